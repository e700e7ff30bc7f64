/* A list of modifiers as a sum, with a fact for each line. */
#include "import/playsheet/playsheet_private.h"

#include <string.h>

#define UNIT "(?:d\\d{0,3}|\"|%| ?cm)?"
#define AMOUNT "(?:[-+] ?\\d{1,3}" UNIT "|\\d[lr])"
#define MODIFIES "modif|\\bmods?\\b|\\bdrms?\\b|bonus|penalt|shift|adjust|\\+/-"

static bool read_line(const Importer *importer, const SheetPart *part, bool leads, bool is_first,
                      ModifierLine *line)
{
    if (part->kind != PART_LINE && part->kind != PART_ITEM)
        return false;
    const char *text = part->lead ? importer_printf(importer, "%s %s", part->lead, part->text) : part->text;
    g_auto(GStrv) groups = importer_groups(
        importer,
        leads ? "^(" AMOUNT "|0)(?: ?[:=]| -)? (?=\\pL|\\d\\S|[\"(])(.*\\pL.*)"
              : "^(\\pL.{0,90}?[^\\d\\s.:=…]|\\pL.{0,90}?\\d(?=[.:=…]))[ .:=…]+((?![-+] )" AMOUNT "|0)$",
        text);
    if (!groups || !importer_match(importer, "\\pL{3}", groups[1 + leads]) ||
        (is_first && strcmp(groups[2 - leads], "0") == 0))
        return false;
    *line = (ModifierLine){importer_printf(importer, "%s", groups[2 - leads]),
                           importer_printf(importer, "%s", groups[1 + leads]), NULL, part->site};
    return true;
}

int modifiers_in_lines(const Importer *importer, SheetParts rest, GArray *lines)
{
    ModifierLine line;
    bool leads = rest.count > 0 && read_line(importer, rest.parts, true, true, &line);
    int count = 0;
    for (; count < rest.count && read_line(importer, &rest.parts[count], leads, count == 0, &line); count++)
        g_array_append_val(lines, line);
    return count;
}

static bool is_amount(const Importer *importer, const char *text)
{
    return importer_match(importer, "^(" AMOUNT "|0)$", text);
}

/* `side` is 0 where each amount comes before its words, and 1 where after. */
static bool read_pairs(const Importer *importer, const Matrix *table, int top, int side, GArray *lines)
{
    for (int column = 0; column < table->width; column += 2) {
        const char *group =
            top ? importer_printf(importer, "%s · %s", matrix_text(importer, table, 0, column + side),
                                  matrix_text(importer, table, 0, column + !side))
                : NULL;
        for (int row = top; row < table->height; row++) {
            const char *amount = matrix_text(importer, table, row, column + side);
            const char *text = matrix_text(importer, table, row, column + !side);
            if (table->width == 2 && matrix_is_lone(table, row) && row + 1 < table->height &&
                !matrix_is_lone(table, row + 1) &&
                !is_amount(importer, matrix_text(importer, table, row, 0))) {
                const char *own = matrix_text(importer, table, row, 0);
                group = top && row == top ? importer_printf(importer, "%s: %s", group, own) : own;
            } else if (is_amount(importer, amount) && importer_match(importer, "\\pL\\pL", text)) {
                ModifierLine line = {importer_plain(importer, amount), text, group,
                                     matrix_at(table, row, column)->site};
                g_array_append_val(lines, line);
            } else if (*amount || *text) {
                return false;
            }
        }
    }
    return lines->len > 0;
}

/* Signed figures may also be the keys or the values of a lookup, so under headings a word must say which. */
bool modifiers_in_table(const Importer *importer, const Matrix *table, const char *title, GArray *lines)
{
    for (int side = 0; side < 2 && table->width % 2 == 0; side++) {
        const char *heading = matrix_text(importer, table, 0, side);
        int top = !is_amount(importer, heading);
        g_array_set_size(lines, 0);
        if (!read_pairs(importer, table, top, side, lines))
            continue;
        bool has_nought = false;
        for (guint i = 0; i < lines->len; i++)
            has_nought |= *g_array_index(lines, ModifierLine, i).amount == '0';
        if (importer_match(importer, MODIFIES, heading) || importer_match(importer, MODIFIES, title) ||
            (!top && !has_nought))
            return true;
    }
    return false;
}

/* What a line says that it adds to: "hit" in "+1 to hit", or "dice" in "+1 die". "" if it does not say. */
static const char *measure_of(const Importer *importer, const char *text)
{
    if (importer_match(importer, "^(dice|die|d\\d+)\\b", text))
        return "dice";
    if (importer_match(importer, "^(to|from|on) (the |each )?(dic?e|roll|score)", text))
        return "roll";
    g_auto(GStrv) groups =
        importer_groups(importer, "^(?:to (?:the )?(\\w+)|(cm|inch|column|hex|move|morale))", text);
    return groups ? importer_take(importer, g_ascii_strdown(groups[*groups[1] ? 1 : 2], -1)) : "";
}

static const char *unit_of(const Importer *importer, const char *amount)
{
    return importer_match(importer, "[lr]$", amount) ? "" : amount + strspn(amount, "+- " G_CSET_DIGITS);
}

/* Returns the unit of their amounts, or NULL if they cannot simply be added up. */
static const char *shared_unit(Importer *importer, const GArray *lines)
{
    const char *unit = NULL, *measure = "";
    bool has_bare = false, are_alike = true;
    for (guint i = 0; i < lines->len; i++) {
        const ModifierLine *line = &g_array_index(lines, ModifierLine, i);
        const char *own = measure_of(importer, line->text), *own_unit = unit_of(importer, line->amount);
        if (importer_match(importer, "(^|[ (])[-+]\\d|\\binstead\\b|\\bpart\\b.*\\bof\\b|thereof|\\bor part",
                           line->text)) {
            importer_doubt(importer,
                           importer_printf(importer, "'%s' is more than one plain modifier", line->text));
            return NULL;
        }
        if (*line->amount == '0')
            continue;
        are_alike &= (!unit || g_ascii_strcasecmp(unit, own_unit) == 0) &&
                     (!*own || !*measure || strcmp(own, measure) == 0);
        has_bare |= !*own;
        measure = *own ? own : measure;
        unit = own_unit;
    }
    if (are_alike && !(has_bare && *measure && strcmp(measure, "roll") != 0 && strcmp(measure, "hit") != 0))
        return unit ? unit : "";
    importer_doubt(importer, "its lines do not all modify the same thing");
    return NULL;
}

static const char *declare_fact(const Importer *importer, const ModifierLine *line, bool counts,
                                XmlDraft *draft)
{
    g_auto(GStrv) groups = importer_groups(
        importer, "^(?:(?:if|when|for|each|per|the|in|an?|\\d+) )*((?:\\S+ ?){0,4})", line->text);
    const char *id = importer_id(importer, groups ? groups[1] : "", "case");
    draft_line(draft, line->site, "  <fact");
    draft_attribute(draft, "id", id);
    draft_attribute(draft, "label", counts ? NULL : line->text);
    draft_append(draft,
                 counts ? " of=\"situation\" min=\"0\" max=\"999\" default=\"0\"/>" : " of=\"situation\"/>");
    return id;
}

/* For "+1 per 3 figures", the fact is the number of figures. */
static void write_line(const Importer *importer, const ModifierLine *line, XmlDraft *rows, Trial *trial)
{
    g_auto(GStrv) each =
        importer_groups(importer, "\\b(?:per|each|every) (?:full |complete )?(\\d*)", line->text);
    const char *id = declare_fact(importer, line, each != NULL, trial->draft);
    g_autoptr(GString) amount = g_string_new_len(
        line->amount, (gssize)(strlen(line->amount) - strlen(unit_of(importer, line->amount))));
    g_string_replace(amount, " ", "", 0);
    draft_line(rows, line->site, "    <row");
    draft_attribute(rows, "id", id);
    draft_attribute(rows, "add", amount->str);
    draft_attribute(rows, each ? "per" : "when",
                    each && *each[1] ? importer_printf(importer, "%s / %s", id, each[1]) : id);
    draft_attribute(rows, "caption", each ? line->text : NULL);
    draft_attribute(rows, "group", line->group);
    draft_append(rows, "/>");
    trial_expect(trial, (const char *[]){amount->str, line->text, NULL});
}

bool modifiers_import(Importer *importer, const Entry *entry, const GArray *lines)
{
    const char *unit = shared_unit(importer, lines);
    if (!unit)
        return false;
    g_auto(Trial) trial = trial_new();
    g_autoptr(XmlDraft) rows = draft_new();
    size_t start = rows->xml->len;
    for (guint i = 0; i < lines->len; i++)
        write_line(importer, &g_array_index(lines, ModifierLine, i), rows, &trial);
    draft_line(trial.draft, entry->site, "  <sum");
    draft_attribute(trial.draft, "id", entry->id);
    draft_attribute(trial.draft, "title",
                    *unit ? importer_printf(importer, "%s (%s)", entry->title, *unit == '"' ? "inches" : unit)
                          : entry->title);
    draft_append(trial.draft, ">");
    draft_append(trial.draft, rows->xml->str + start);
    g_array_append_vals(trial.draft->sites, &g_array_index(rows->sites, Site, 1), lines->len);
    footnotes_write(importer, trial.draft, entry->key, true);
    draft_line(trial.draft, entry->site, "  </sum>");
    return trial_passes(importer, &trial);
}
