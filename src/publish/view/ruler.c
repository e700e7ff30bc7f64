#include "publish/view/ruler.h"

#include "base/text.h"
#include "rules/wording/wording_prose.h"

#include <math.h>
#include <string.h>

static const double USUAL_BASE_MM = 40;

/* In characters, and in numbers. */
enum { LONGEST_NUMBER = 11, LONGEST_QUOTATION = 300, LONGEST_LIST = 12 };

typedef struct {
    const char *name, *after_figure;
    double millimetres;
    int parts;
    const char *spellings[5]; /* that can be nothing else after a number; ends with NULL */
} Measure;

static const Measure measures[] = {
    [MEASURE_INCHES] = {"inches", "″", 25.4, 4, {"inches", "inch", "\"", "″"}},
    [MEASURE_CM] = {"cm", "\u00A0cm", 10, 10, {"cm", "centimetres", "centimeters"}},
    [MEASURE_MM] = {"mm", "\u00A0mm", 1, 1, {"mm", "millimetres", "millimeters"}}};

static const char *const quarters[] = {"", "¼", "½", "¾"};

MeasureUnit ruler_unit_named(const char *name)
{
    g_autofree char *folded = g_strstrip(text_fold(name ? name : ""));
    for (MeasureUnit measure = MEASURE_INCHES; measure <= MEASURE_MM; measure++)
        if (g_strv_contains(measures[measure].spellings, folded))
            return measure;
    return g_str_equal(folded, "in") ? MEASURE_INCHES : MEASURE_AS_WRITTEN;
}

double ruler_unit_millimetres(MeasureUnit unit)
{
    return measures[unit].millimetres;
}

bool ruler_follows_bases(const Ruleset *rules)
{
    return rules->frontage > 0 && rules->distance_unit;
}

bool ruler_counts_cells(const Ruleset *rules)
{
    return !ruler_unit_named(rules->distance_unit) && !ruler_follows_bases(rules) && rules->board &&
           rules->board->cell == 1;
}

Ruler ruler_of_cells(const Ruleset *rules, MeasureUnit tape, double cell_mm)
{
    MeasureUnit own = ruler_unit_named(rules->distance_unit);
    double millimetres = cell_mm / rules->board->cell;
    bool same = tape == own && millimetres == ruler_unit_millimetres(own);
    return (Ruler){rules, tape, millimetres, tape && !same && !ruler_counts_cells(rules), true, cell_mm};
}

Ruler ruler_of(const Ruleset *rules, MeasureUnit tape, double base_mm)
{
    MeasureUnit own = ruler_unit_named(rules->distance_unit);
    Ruler ruler = {rules, MEASURE_AS_WRITTEN,        ruler_unit_millimetres(own),
                   false, ruler_counts_cells(rules), 0};
    bool follows = ruler_follows_bases(rules);
    if (!tape || (!own && !follows && !ruler.by_cells))
        return ruler;
    if (!own || (follows && base_mm > 0)) {
        ruler.base_mm = base_mm > 0 ? base_mm : USUAL_BASE_MM;
        ruler.millimetres = ruler.base_mm / (follows ? rules->frontage : 1);
    }
    ruler.tape = tape;
    ruler.converts = (own || follows) && (tape != own || ruler.millimetres != ruler_unit_millimetres(own));
    return ruler;
}

const char *ruler_unit_name(const Ruler *ruler)
{
    return ruler->converts ? measures[ruler->tape].name : ruler->rules->distance_unit;
}

char *ruler_caption(const Ruler *ruler)
{
    const char *unit = ruler_unit_name(ruler);
    if (!unit || !*unit)
        return NULL;
    g_autofree char *basis = ruler->converts ? ruler_basis(ruler) : NULL;
    return g_strconcat("Distances in ", unit, basis ? ", " : NULL, basis, NULL);
}

char *ruler_basis(const Ruler *ruler)
{
    return ruler->base_mm > 0
               ? g_strdup_printf("for %g mm %s", ruler->base_mm,
                                 ruler->by_cells ? wording_cell_word(ruler->rules, true) : "bases")
               : NULL;
}

/* To what a tape measure shows: a quarter of an inch, or a millimetre. */
static long long marks_in(const Ruler *ruler, double distance)
{
    const Measure *measure = &measures[ruler->tape];
    double per_unit = ruler->millimetres / measure->millimetres;
    return MAX(llround(fabs(distance) * per_unit * measure->parts), distance != 0);
}

static void append_marks(GString *out, const Ruler *ruler, long long count)
{
    int parts = measures[ruler->tape].parts;
    if (count >= parts || count == 0 || parts == 10)
        g_string_append_printf(out, "%lld", count / parts);
    if (parts == 4)
        g_string_append(out, quarters[count % parts]);
    else if (count % parts)
        g_string_append_printf(out, ".%lld", count % parts);
}

char *ruler_figure(const Ruler *ruler, double distance)
{
    GString *out = g_string_new(distance < 0 ? "−" : "");
    if (ruler->converts)
        append_marks(out, ruler, marks_in(ruler, distance));
    else
        g_string_append_printf(out, "%.10g", fabs(distance));
    return g_string_free(out, FALSE);
}

char *ruler_distance(const Ruler *ruler, double distance)
{
    const Ruleset *rules = ruler->rules;
    g_autofree char *figure = ruler_figure(ruler, distance);
    const char *unit = rules->distance_short ? rules->distance_short : rules->distance_unit;
    return ruler->converts ? g_strconcat(figure, measures[ruler->tape].after_figure, NULL)
                           : g_strconcat(figure, unit ? "\u00A0" : NULL, unit, NULL);
}

char *ruler_span(const Ruler *ruler, double distance)
{
    enum { QUARTERS_IN_A_FOOT = 48 };
    GString *out = g_string_new(NULL);
    long long count = marks_in(ruler, distance);
    if (ruler->tape == MEASURE_INCHES && count >= QUARTERS_IN_A_FOOT) {
        g_string_printf(out, "%lld′%s", count / QUARTERS_IN_A_FOOT,
                        count % QUARTERS_IN_A_FOOT ? "\u00A0" : "");
        count %= QUARTERS_IN_A_FOOT;
    }
    if (count > 0 || out->len == 0) {
        append_marks(out, ruler, count);
        g_string_append(out, measures[ruler->tape].after_figure);
    }
    return g_string_free(out, FALSE);
}

static bool in_word(const char *at)
{
    return g_unichar_isalnum(g_utf8_get_char(at));
}

/* Whether the straight quote at `at` ends a quotation, and so is no sign for inches. */
static bool closes_quotation(const char *line, const char *at)
{
    const char *first = at - MIN(at - line, LONGEST_QUOTATION);
    while (at > first && *--at != '"')
        continue;
    return *at == '"' && (at == line || strchr(" ([", at[-1]));
}

static size_t word_at(const char *at, const char *word)
{
    size_t space = g_str_has_prefix(at, "\u00A0") ? strlen("\u00A0") : *at == ' ';
    return word && *word && g_str_has_prefix(at + space, word) && !in_word(at + space + strlen(word))
               ? space + strlen(word)
               : 0;
}

/* The length of the rule set's unit, with any space before it, if that is the word at `at` in `line`. */
static size_t unit_at(const Ruler *ruler, const char *line, const char *at)
{
    size_t length = MAX(word_at(at, ruler->rules->distance_unit), word_at(at, ruler->rules->distance_short));
    MeasureUnit own = ruler->converts ? ruler_unit_named(ruler->rules->distance_unit) : MEASURE_AS_WRITTEN;
    for (const char *const *spelling = measures[own].spellings; length == 0 && *spelling; spelling++)
        length = word_at(at, *spelling);
    return length > 0 && at[length - 1] == '"' && (length > 1 || closes_quotation(line, at)) ? 0 : length;
}

static const char *after_digits(const char *at)
{
    return at + strspn(at, "0123456789");
}

/* A number may be written as 1,200 or 2.5. */
static const char *after_number(const char *at)
{
    const char *end = after_digits(at);
    if (end - at <= 3)
        while (*end == ',' && after_digits(end + 1) == end + 4)
            end += 4;
    return end[0] == '.' && g_ascii_isdigit(end[1]) ? after_digits(end + 1) : end;
}

/* The end of a proper fraction at `at`, such as 1/2 or ¾, whose worth is added to `value`; or NULL. */
static const char *after_fraction(const char *at, double *value)
{
    for (size_t i = 1; i < G_N_ELEMENTS(quarters); i++)
        if (g_str_has_prefix(at, quarters[i])) {
            *value += (double)i / G_N_ELEMENTS(quarters);
            return at + strlen(quarters[i]);
        }
    if (!g_ascii_isdigit(at[0]) || at[1] != '/' || after_digits(at + 2) != at + 3 || at[0] >= at[2])
        return NULL;
    *value += (double)(at[0] - '0') / (at[2] - '0');
    return at + 3;
}

/* The end of a number with any fraction, as in 1 1/2 or 1½. */
static const char *after_amount(const char *at, double *value)
{
    *value = 0;
    const char *end = after_fraction(at, value);
    if (end)
        return end;
    end = after_number(at);
    g_autoptr(GString) digits = g_string_new_len(at, end - at);
    g_string_replace(digits, ",", "", 0);
    *value = g_ascii_strtod(digits->str, NULL);
    const char *mixed = after_fraction(end + (*end == ' '), value);
    return mixed ? mixed : end;
}

bool ruler_starts_number(const char *at)
{
    return g_ascii_isdigit(*at) || after_fraction(at, &(double){0});
}

/* The end of the number that `link` joins to the one that ends at `at`; or NULL. */
static const char *after_linked(const char *at, const char *link)
{
    bool linked = g_str_has_prefix(at, link) && ruler_starts_number(at + strlen(link));
    return linked ? after_amount(at + strlen(link), &(double){0}) : NULL;
}

/* In "100, 200 or 300 paces" all are distances, though only one has the unit. In "on a 6, 300 paces" the
 * comma ends no list. */
static bool leads_to_unit(const Ruler *ruler, const char *line, const char *end)
{
    const char *const links[] = {", ", "-", "–", "/", " to ", " or ", " and "};
    bool list_ended = true;
    for (int joined = 0; joined < LONGEST_LIST && !unit_at(ruler, line, end); joined++) {
        const char *next = NULL;
        for (size_t i = 0; !next && i < G_N_ELEMENTS(links); i++) {
            next = after_linked(end, links[i]);
            list_ended = i > 0;
        }
        if (!next)
            return false;
        end = next;
    }
    return list_ended && unit_at(ruler, line, end) > 0;
}

/* Whether the number at `at` is only part of a length, as in "D6 + 5 cm" or "1,5 cm". */
static bool is_part_of_length(const char *line, const char *at)
{
    if (at - line >= 2 && at[-1] == ',' && g_ascii_isdigit(at[-2]))
        return true;
    const char *before = at;
    while (before > line && before[-1] == ' ')
        before--;
    if (before == line || !strchr("+-", before[-1]))
        return false;
    for (before--; before > line && before[-1] == ' ';)
        before--;
    const char *sides = before;
    while (before > line && g_ascii_isdigit(before[-1]))
        before--;
    return before < sides && before > line && g_ascii_tolower(before[-1]) == 'd';
}

const char *ruler_append_number(const Ruler *ruler, GString *out, const char *line, const char *at,
                                bool is_distance)
{
    double value;
    const char *end = after_amount(at, &value);
    size_t unit = unit_at(ruler, line, end);
    if (ruler->converts && end - at <= LONGEST_NUMBER && !is_part_of_length(line, at) &&
        ((is_distance && !in_word(end)) || leads_to_unit(ruler, line, end))) {
        append_marks(out, ruler, marks_in(ruler, value));
        g_string_append(out, unit ? measures[ruler->tape].after_figure : "");
        return end + unit;
    }
    g_string_append_len(out, at, end - at);
    bool tied = *end == ' ' && (unit || (g_ascii_isupper(end[1]) && g_ascii_isupper(end[2])));
    g_string_append(out, tied ? "\u00A0" : "");
    return end + tied;
}

char *ruler_words(const Ruler *ruler, const char *words)
{
    GString *out = g_string_new(NULL);
    for (const char *at = words; *at;)
        if (ruler->converts && ruler_starts_number(at) && (at == words || !in_word(g_utf8_prev_char(at))))
            at = ruler_append_number(ruler, out, words, at, false);
        else
            g_string_append_c(out, *at++);
    return g_string_free(out, FALSE);
}
