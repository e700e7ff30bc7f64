/* An author's words as a typographer would set them, distances for a tape measure, and the marks of origin.
 */
#include "publish/sheet_inner.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

static const double USUAL_BASE_MM = 40;

static const struct {
    const char *name, *after_figure;
    double millimetres;
} measures[] = {[MEASURE_INCHES] = {"inches", "″", 25.4},
                [MEASURE_CM] = {"cm", "\u00A0cm", 10},
                [MEASURE_MM] = {"mm", "\u00A0mm", 1}};

static const char *const marks[] = {[ORIGIN_READING] = "†", [ORIGIN_HOUSE] = "‡", [ORIGIN_CLUB] = "§"};

SheetMeasure sheet_measure_named(const char *name)
{
    const char *const spellings[][5] = {[MEASURE_INCHES] = {"inches", "inch", "in", "\""},
                                        [MEASURE_CM] = {"cm", "centimetres", "centimeters"},
                                        [MEASURE_MM] = {"mm", "millimetres", "millimeters"}};
    g_autofree char *folded = g_strstrip(text_fold(name ? name : ""));
    for (SheetMeasure measure = MEASURE_INCHES; measure <= MEASURE_MM; measure++)
        if (g_strv_contains(spellings[measure], folded))
            return measure;
    return MEASURE_AS_WRITTEN;
}

double sheet_measure_millimetres(SheetMeasure measure)
{
    return measures[measure].millimetres;
}

/* 0 unless the rule set's unit is itself a length on a ruler. */
static double unit_millimetres(const char *unit)
{
    return sheet_measure_millimetres(sheet_measure_named(unit));
}

static double base_millimetres(const Ruleset *rules, const SheetOptions *options)
{
    return options->base_mm > 0 || unit_millimetres(rules->distance_unit) > 0 ? options->base_mm
                                                                              : USUAL_BASE_MM;
}

bool sheet_set_measure(Sheet *sheet, const SheetOptions *options, Diag *diag)
{
    const Ruleset *rules = sheet->rules;
    if (options->measure == MEASURE_AS_WRITTEN)
        return true;
    double base = base_millimetres(rules, options);
    if (base > 0 && (rules->frontage <= 0 || !rules->distance_unit)) {
        diag_error(diag, (Site){0},
                   "the distances of %s cannot be scaled to your bases, as it has no <scale> with a frontage",
                   rules->id);
        return false;
    }
    double millimetres = base > 0 ? base / rules->frontage : unit_millimetres(rules->distance_unit);
    sheet->per_unit = millimetres / measures[options->measure].millimetres;
    bool same = unit_millimetres(rules->distance_unit) == millimetres && sheet->per_unit == 1;
    sheet->measure = same ? MEASURE_AS_WRITTEN : options->measure;
    return true;
}

char *sheet_measure_text(const Sheet *sheet, const SheetOptions *options)
{
    const char *unit = sheet->measure ? measures[sheet->measure].name : sheet->rules->distance_unit;
    double base = sheet->measure ? base_millimetres(sheet->rules, options) : 0;
    if (!unit || !*unit)
        return NULL;
    return base > 0 ? g_strdup_printf("Distances in %s, for %g mm bases", unit, base)
                    : g_strdup_printf("Distances in %s", unit);
}

/* To what a tape measure shows: a quarter of an inch, or a millimetre. */
static void append_distance(GString *out, const Sheet *sheet, double value)
{
    const char *const quarters[] = {"", "¼", "½", "¾"};
    int parts = sheet->measure == MEASURE_INCHES ? 4 : sheet->measure == MEASURE_CM ? 10 : 1;
    long long count = MAX(llround(value * sheet->per_unit * parts), value > 0);
    if (count >= parts || count == 0 || parts == 10)
        g_string_append_printf(out, "%lld", count / parts);
    if (parts == 4)
        g_string_append(out, quarters[count % parts]);
    else if (count % parts)
        g_string_append_printf(out, ".%lld", count % parts);
}

static bool in_word(const char *at)
{
    return g_unichar_isalnum(g_utf8_get_char(at));
}

/* The length of the rule set's unit, with any space before it, if that is the word at `at`. */
static size_t unit_at(const Sheet *sheet, const char *at)
{
    const char *const names[] = {sheet->rules->distance_unit, sheet->rules->distance_short};
    size_t space = *at == ' ';
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        if (names[i] && *names[i] && g_str_has_prefix(at + space, names[i]) &&
            !in_word(at + space + strlen(names[i])))
            return space + strlen(names[i]);
    return 0;
}

/* In "100 to 300 paces" both numbers are distances, though only one has the unit. */
static bool leads_to_unit(const Sheet *sheet, const char *after_number)
{
    const char *const links[] = {"-", "–", " to ", " or ", " and "};
    for (size_t i = 0; i < G_N_ELEMENTS(links); i++) {
        const char *next = g_str_has_prefix(after_number, links[i]) ? after_number + strlen(links[i]) : "";
        if (g_ascii_isdigit(*next))
            return unit_at(sheet, next + strspn(next, "0123456789")) > 0;
    }
    return unit_at(sheet, after_number) > 0;
}

/* Takes the number at `at`, and its unit if it has one. Returns what follows. */
static const char *append_number(GString *out, const Sheet *sheet, const char *at, bool bare_distance)
{
    const char *end = at + strspn(at, "0123456789");
    if (end[0] == '.' && g_ascii_isdigit(end[1]))
        end += 1 + strspn(end + 1, "0123456789");
    size_t unit = unit_at(sheet, end);
    if (sheet->measure && end - at < 12 && ((bare_distance && !in_word(end)) || leads_to_unit(sheet, end))) {
        g_autofree char *digits = g_strndup(at, end - at);
        append_distance(out, sheet, g_ascii_strtod(digits, NULL));
        g_string_append(out, unit ? measures[sheet->measure].after_figure : "");
        return end + unit;
    }
    g_string_append_len(out, at, end - at);
    bool tied = *end == ' ' && (unit || (g_ascii_isupper(end[1]) && g_ascii_isupper(end[2])));
    g_string_append(out, tied ? "\u00A0" : "");
    return end + tied;
}

DocText *sheet_say(const Sheet *sheet, DocText *text, unsigned style, unsigned how, const char *words)
{
    g_autofree char *line = text_squeeze(words ? words : "");
    g_autoptr(GString) out = g_string_new(NULL);
    for (const char *at = line; *at;) {
        gunichar letter = g_utf8_get_char(at),
                 before = at > line ? g_utf8_get_char(g_utf8_prev_char(at)) : ' ';
        bool after_word = g_unichar_isalnum(before);
        if (g_ascii_isdigit(*at) && !after_word) {
            at = append_number(out, sheet, at, how & SAY_DISTANCES);
            continue;
        }
        if (letter == '-' && g_ascii_isdigit(at[1]) && !g_unichar_isalpha(before))
            letter = after_word ? 0x2013 : 0x2212;
        else if (letter == '\'' && g_unichar_isalpha(before))
            letter = 0x2019;
        else if (at == line && how & SAY_CAPITAL && !g_ascii_isdigit(at[1]))
            letter = g_unichar_totitle(letter);
        g_string_append_unichar(out, letter);
        at = g_utf8_next_char(at);
    }
    return doc_add(text, style, out->str);
}

DocText *sheet_mark(Sheet *sheet, DocText *text, const Mark *mark, const Mark *within)
{
    if (mark->origin == ORIGIN_PRINTED || (within && within->origin == mark->origin))
        return text;
    sheet->origins |= 1U << mark->origin;
    return doc_add(text, DOC_MARK | DOC_MUTED, marks[mark->origin]);
}

void sheet_add_key(const Sheet *sheet, DocText *text)
{
    bool club = false, scenario = false;
    for (int i = 0; i < sheet->rules->layer_count; i++) {
        club |= sheet->rules->layers[i].kind == LAYER_CLUB;
        scenario |= sheet->rules->layers[i].kind == LAYER_SCENARIO;
    }
    const char *const meanings[] = {[ORIGIN_READING] = "Our reading of the source.",
                                    [ORIGIN_HOUSE] = "House rule.",
                                    [ORIGIN_CLUB] = club && scenario ? "Club or scenario rule."
                                                    : scenario       ? "Special rule."
                                                                     : "Club rule."};
    for (Origin origin = ORIGIN_READING; origin <= ORIGIN_CLUB; origin++)
        if (sheet->origins >> origin & 1)
            doc_addf(text, DOC_PLAIN, "%s\u00A0%s  ", marks[origin], meanings[origin]);
}
