/* Writes an order of battle as a scenario: a row for each unit, gathered into sides, commands and groups. */
#include "import/forces/forces_private.h"

#include "base/text.h"
#include "battle/xml/position_file.h"
#include "import/cells/cells.h"
#include "rules/model/names.h"
#include "rules/model/numbers.h"

#include <string.h>

/* The whole battle, a side, a command or a group. */
typedef struct {
    SheetCell name;
    ForceField kind;                /* side, command or group */
    const char *id, *head, *player; /* `head` is its chief or leader */
    GPtrArray *units, *parts;
    GHashTable *parts_by_name;
} Formation;

typedef struct {
    const SheetRow *row;
    const char *id;
    Formation *side, *command;
    GString *facts; /* as attributes */
    int arrives, points;
    int copy; /* from 1, where its row has a quantity of more than one */
    bool hidden, leads, is_chief;
} UnitRow;

typedef struct {
    const Spreadsheet *sheet;
    const ForceColumns *columns;
    const SheetRow *header;
    ForceValues *values;
    bool has_hidden, has_points;
    bool on_map; /* the column `at` holds cells, and not words */
    GHashTable *ids;
    GPtrArray *units;
    Formation *battle;
    GHashTable *copies; /* how many have been written with each name */
} Forces;

static void formation_free(Formation *formation)
{
    g_ptr_array_unref(formation->units);
    g_ptr_array_unref(formation->parts);
    g_hash_table_unref(formation->parts_by_name);
    g_free(formation);
}

static Formation *formation_new(SheetCell name, ForceField kind)
{
    Formation *formation = g_new(Formation, 1);
    *formation = (Formation){.name = name,
                             .kind = kind,
                             .units = g_ptr_array_new(),
                             .parts = g_ptr_array_new_with_free_func((GDestroyNotify)formation_free),
                             .parts_by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return formation;
}

static Formation *formation_part(Formation *formation, SheetCell name, ForceField kind)
{
    int length = (int)strlen(name.text) - g_str_has_suffix(name.text, ".");
    g_autofree char *key = g_strdup_printf("%d %.*s", kind, length, name.text);
    g_autofree char *folded = text_fold(key);
    Formation *part = g_hash_table_lookup(formation->parts_by_name, folded);
    if (!part) {
        part = formation_new(name, kind);
        g_ptr_array_add(formation->parts, part);
        g_hash_table_insert(formation->parts_by_name, g_steal_pointer(&folded), part);
    }
    return part;
}

static void unit_row_free(UnitRow *unit)
{
    g_string_free(unit->facts, TRUE);
    g_free(unit);
}

static bool read_flag(const Forces *forces, const SheetRow *row, ForceField field, const char *name,
                      Diag *diag)
{
    int value = 0;
    return forces_value(forces->values, &(Fact){.id = name, .type = TYPE_FLAG},
                        forces_cell(forces->columns, row, field), &value, diag) &&
           value;
}

static int read_arrival(const Forces *forces, const SheetRow *row, Diag *diag)
{
    SheetCell cell = forces_cell(forces->columns, row, FIELD_ARRIVES);
    int turn = 0;
    if (g_ascii_isalpha(*cell.text) &&
        cells_match(forces->sheet, "^(at )?(start|on (the )?table|deployed)$", cell.text))
        return 0;
    if (g_ascii_isalpha(*cell.text) && cells_match(forces->sheet, "^(t|turn) ?[0-9]", cell.text))
        cell.text += strcspn(cell.text, "0123456789");
    return forces_value(forces->values,
                        &(Fact){.id = "the turn of arrival", .type = TYPE_NUMBER, .max = 100000}, cell, &turn,
                        diag)
               ? turn
               : 0;
}

static void read_facts(const Forces *forces, UnitRow *unit, Diag *diag)
{
    const Ruleset *rules = forces->columns->rules;
    for (int i = 0; i < forces->columns->width; i++) {
        SheetCell cell = cells_at(unit->row, i);
        bool is_named = i == forces->columns->of[FIELD_NAME] && forces->columns->named_fact >= 0;
        int index = is_named ? forces->columns->named_fact : forces->columns->facts[i];
        const Fact *fact = index >= 0 ? &rules->facts[index] : NULL;
        int value = 0;
        g_autofree char *text = NULL;
        if (fact && forces_value(forces->values, fact, cell, &value, diag))
            text = names_value_id(rules, fact->type, fact->choice, value);
        else if (forces->columns->roles[i] >= 0 && *cell.text && !cells_is_dash(cell.text))
            text = g_strdelimit(g_utf8_strdown(cell.text, -1), ",;", ' ');
        if (!text)
            continue;
        g_string_append_printf(unit->facts, " %s=\"",
                               fact ? fact->id : rules->roles[forces->columns->roles[i]].id);
        text_append_xml(unit->facts, text);
        g_string_append_c(unit->facts, '"');
    }
    unit->arrives = read_arrival(forces, unit->row, diag);
    unit->hidden = read_flag(forces, unit->row, FIELD_HIDDEN, "hidden", diag);
    unit->leads = read_flag(forces, unit->row, FIELD_LEADER, "leader", diag);
    unit->is_chief = read_flag(forces, unit->row, FIELD_CHIEF, "chief", diag);
}

static void read_player(const Forces *forces, const UnitRow *unit, Diag *diag)
{
    SheetCell cell = forces_cell(forces->columns, unit->row, FIELD_PLAYER);
    Formation *formation = unit->command ? unit->command : unit->side;
    if (!*cell.text)
        return;
    if (!unit->command && !formation->player)
        diag_warning(diag, cell.site, "in row %d, '%.60s' is left out: only a command names its player",
                     cell.site.line, cell.text);
    if (unit->command && formation->player && g_ascii_strcasecmp(formation->player, cell.text) != 0)
        diag_error(diag, cell.site, "in row %d, '%.60s' would be a second player for '%.60s', after '%.60s'",
                   cell.site.line, cell.text, formation->name.text, formation->player);
    formation->player = formation->player ? formation->player : cell.text;
}

static void add_to_formation(Forces *forces, UnitRow *unit, const SheetCell *within, Diag *diag)
{
    SheetCell side = within[FIELD_SIDE];
    guint sides = forces->battle->parts->len;
    Formation *formation = unit->side = formation_part(forces->battle, side, FIELD_SIDE);
    if (forces->battle->parts->len > sides && !*side.text && forces->columns->of[FIELD_SIDE] >= 0)
        diag_error(diag, side.site, "row %d does not say which side this unit is on", side.site.line);
    else if (forces->battle->parts->len > MAX(sides, SIDE_COUNT))
        diag_error(
            diag, side.site,
            "in row %d, '%.60s' would be a third side: a battle has two, and allies are commands within them",
            side.site.line, side.text);
    if (*within[FIELD_COMMAND].text)
        formation = unit->command = formation_part(formation, within[FIELD_COMMAND], FIELD_COMMAND);
    if (*within[FIELD_GROUP].text)
        formation = formation_part(formation, within[FIELD_GROUP], FIELD_GROUP);
    g_ptr_array_add(formation->units, unit);
    forces->has_hidden |= unit->hidden;
    forces->has_points |= unit->points > 0;
    read_player(forces, unit, diag);
}

static void check_cells(const Forces *forces, const SheetRow *row, Diag *diag)
{
    for (ForceField field = FIELD_SIDE; field <= FIELD_NAME; field++)
        dates_check(forces->sheet, forces_cell(forces->columns, row, field), diag);
    SheetCell at = forces_cell(forces->columns, row, FIELD_AT);
    if (forces->on_map && !forces_is_cell(at.text))
        diag_error(diag, at.site,
                   "row %d needs a cell here, such as B2, since other units have one. For words, head the "
                   "column 'where'",
                   row->site.line);
}

/* Cells may be missing from the end, which is harmless, or from the middle, which shifts the rest. */
static bool read_short_row(const Forces *forces, UnitRow *unit, Diag *diag)
{
    g_autoptr(Diag) trial = diag_new();
    ForceValues afresh = forces_values_new(forces->sheet, forces->columns);
    Forces trying = *forces;
    trying.values = &afresh;
    read_facts(&trying, unit, trial);
    g_hash_table_unref(afresh.known);
    (diag_errors(trial) ? diag_error : diag_warning)(
        diag, unit->row->site, "row %d is short: it has %d of the %d cells that the header has%s",
        unit->row->site.line, unit->row->count, forces->columns->width,
        diag_errors(trial)
            ? ", and they do not fit their columns. If a merged cell spans it, repeat that cell's value"
            : ", so the last are taken as blank");
    return diag_errors(trial) == 0;
}

static void read_row(Forces *forces, const PlacedRow *placed, Diag *diag)
{
    const SheetRow *row = placed->row;
    g_autoptr(GString) facts = g_string_new(NULL);
    UnitRow pattern = {.row = row, .facts = facts};
    check_cells(forces, row, diag);
    if (row->count >= forces->columns->width)
        read_facts(forces, &pattern, diag);
    else if (!read_short_row(forces, &pattern, diag))
        return;
    int quantity = forces_quantity(forces->values, row, diag);
    pattern.points = quantity ? forces_points(forces->values, row, quantity, diag) : 0;
    if (quantity > 1 && forces->on_map)
        diag_error(diag, row->site, "row %d puts %d units in one cell: give each a row", row->site.line,
                   quantity);
    for (int i = 1; i <= quantity && forces->units->len <= SCENARIO_MAX_UNITS; i++) {
        UnitRow *unit = g_memdup2(&pattern, sizeof pattern);
        unit->facts = g_string_new(facts->str);
        unit->copy = quantity > 1 ? i : 0;
        g_ptr_array_add(forces->units, unit);
        add_to_formation(forces, unit, placed->within, diag);
        pattern.leads = pattern.is_chief = false;
    }
}

static void name_units(Forces *forces, Diag *diag)
{
    for (guint i = 0; i < forces->units->len; i++) {
        UnitRow *unit = forces->units->pdata[i];
        SheetCell cell = forces_cell(forces->columns, unit->row, FIELD_ID);
        g_autofree char *stem = g_strdelimit(g_utf8_strdown(cell.text, -1), " ./", '_');
        g_autofree char *id =
            *stem && unit->copy ? g_strdup_printf("%s_%d", stem, unit->copy) : g_strdup(stem);
        unit->id = *id ? draft_claim(forces->ids, id) : NULL;
        if (unit->id && strcmp(unit->id, id) != 0)
            diag_error(diag, cell.site, "in row %d, the id '%.60s' is already taken", cell.site.line,
                       cell.text);
    }
    while (forces->battle->parts->len < SIDE_COUNT)
        g_ptr_array_add(forces->battle->parts,
                        formation_new((SheetCell){"", forces->header->site}, FIELD_SIDE));
    Formation *const *sides = (Formation *const *)forces->battle->parts->pdata;
    for (guint i = 0; i < forces->battle->parts->len; i++)
        sides[i]->id = draft_claim_name(forces->ids, sides[i]->name.text, i ? "enemy" : "own");

    int serials[SIDE_COUNT] = {0};
    bool initials_differ =
        g_ascii_isalpha(*sides[0]->id) && g_ascii_isalpha(*sides[1]->id) && *sides[0]->id != *sides[1]->id;
    for (guint i = 0; i < forces->units->len; i++) {
        UnitRow *unit = forces->units->pdata[i];
        int side = unit->side != sides[0];
        while (!unit->id) {
            g_autofree char *id =
                g_strdup_printf("%c_%d", initials_differ ? *sides[side]->id : "xy"[side], ++serials[side]);
            unit->id = g_hash_table_contains(forces->ids, id) ? NULL : draft_claim(forces->ids, id);
        }
    }
}

static void appoint(Formation *formation, const UnitRow *unit, const char *post, Diag *diag)
{
    if (!formation || formation->head)
        diag_error(diag, unit->row->site,
                   formation ? "row %d is a second %s" : "row %d is a %s, but is in no command",
                   unit->row->site.line, post);
    else
        formation->head = unit->id;
}

/* Units that are alike are numbered, so that orders can tell them apart. */
static char *name_of(const Forces *forces, const UnitRow *unit)
{
    const char *name = forces_cell(forces->columns, unit->row, FIELD_NAME).text;
    if (!unit->copy || !*name)
        return g_strdup(name);
    int serial = GPOINTER_TO_INT(g_hash_table_lookup(forces->copies, name)) + 1;
    g_hash_table_insert(forces->copies, (gpointer)name, GINT_TO_POINTER(serial));
    return g_strdup_printf("%s %d", name, serial);
}

static void write_unit(const Forces *forces, const UnitRow *unit, XmlDraft *draft, int depth)
{
    g_autofree char *opening = g_strdup_printf("%*s<unit", 2 * depth, "");
    g_autofree char *turn = g_strdup_printf("%d", unit->arrives);
    g_autofree char *name = name_of(forces, unit);
    g_autofree char *points = numbers_plain_text(SCALE_FRACTION, unit->points);
    draft_line(draft, unit->row->site, opening);
    draft_attribute(draft, "id", unit->id);
    draft_attribute(draft, "name", name);
    draft_append(draft, unit->facts->str);
    draft_attribute(draft, "points", unit->points ? points : NULL);
    draft_attribute(draft, "arrives", unit->arrives > 1 ? turn : NULL);
    draft_attribute(draft, "hidden", unit->hidden ? "yes" : NULL);
    forces_write_position(forces->columns, unit->row, forces->on_map, draft);
    draft_attribute(draft, "note", forces_cell(forces->columns, unit->row, FIELD_NOTE).text);
    draft_append(draft, "/>");
}

static void write_formation(Forces *forces, const Formation *formation, XmlDraft *draft, int depth)
{
    bool is_command = formation->kind == FIELD_COMMAND;
    const char *element = formation->kind == FIELD_SIDE ? "side" : is_command ? "command" : "group";
    g_autofree char *opening = g_strdup_printf("%*s<%s", 2 * depth, "", element);
    g_autofree char *closing = g_strdup_printf("%*s</%s>", 2 * depth, "", element);
    draft_line(draft, formation->name.site, opening);
    draft_attribute(draft, "id",
                    is_command ? draft_claim_name(forces->ids, formation->name.text, "force")
                               : formation->id);
    draft_attribute(draft, "name", formation->name.text);
    draft_attribute(draft, is_command ? "leader" : "chief", formation->head);
    draft_attribute(draft, "player", is_command ? formation->player : NULL);
    draft_append(draft, ">");
    for (guint i = 0; i < formation->units->len; i++)
        write_unit(forces, formation->units->pdata[i], draft, depth + 1);
    for (guint i = 0; i < formation->parts->len; i++)
        write_formation(forces, formation->parts->pdata[i], draft, depth + 1);
    draft_line(draft, formation->name.site, closing);
}

static char *write_scenario(Forces *forces, int header, const ImportOptions *options, Diag *diag)
{
    g_autoptr(XmlDraft) draft = draft_new_scenario(forces->header->site);
    draft_attribute(draft, "title", options->title);
    draft_attribute(draft, "fog", forces->has_hidden ? "yes" : NULL);
    draft_append(draft, ">");
    if (forces->on_map)
        forces_write_map(forces->sheet, header, forces->columns->of[FIELD_AT], draft, diag);
    for (guint i = 0; i < forces->battle->parts->len; i++)
        write_formation(forces, forces->battle->parts->pdata[i], draft, 1);
    draft_line(draft, forces->header->site, "</scenario>");
    return draft_finish_scenario(draft, forces->has_points ? 2 : 1,
                                 options->rules ? options->rules : forces->columns->rules->id,
                                 options->output, diag);
}

char *import_forces(const Spreadsheet *sheet, int header, const ImportOptions *options, Diag *diag)
{
    int errors = diag_errors(diag);
    int count = (int)sheet->rows->len - header - 1;
    if (count == 0 || count > SCENARIO_MAX_UNITS) {
        diag_error(diag, cells_row(sheet, header)->site,
                   "an order of battle has from 1 to %d units below its headings, and this has %d",
                   SCENARIO_MAX_UNITS, count);
        return NULL;
    }
    g_autoptr(ForceColumns) columns = forces_columns_read(sheet, header, options->rules, diag);
    if (!columns)
        return NULL;
    g_autoptr(GHashTable) ids = draft_new_ids("public position questions battle");
    g_autoptr(GPtrArray) units = g_ptr_array_new_with_free_func((GDestroyNotify)unit_row_free);
    g_autoptr(GHashTable) copies = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) rows = forces_place_units(sheet, header, columns, diag);
    ForceValues values = forces_values_new(sheet, columns);
    SheetCell blank = {"", cells_row(sheet, header)->site};
    Forces forces = {.sheet = sheet,
                     .columns = columns,
                     .header = cells_row(sheet, header),
                     .ids = ids,
                     .units = units,
                     .battle = formation_new(blank, FIELD_SIDE),
                     .values = &values,
                     .copies = copies};
    for (int i = 1; columns->rules->board && i <= count; i++)
        forces.on_map |= forces_is_cell(forces_cell(columns, cells_row(sheet, header + i), FIELD_AT).text);
    for (guint i = 0; i < rows->len; i++)
        read_row(&forces, &g_array_index(rows, PlacedRow, i), diag);
    g_hash_table_unref(values.known);
    if (rows->len == 0 && diag_errors(diag) == errors)
        diag_error(diag, forces.header->site, "there are no units below these headings");
    name_units(&forces, diag);
    for (guint i = 0; i < units->len; i++) {
        const UnitRow *unit = units->pdata[i];
        if (unit->side && unit->is_chief)
            appoint(unit->side, unit, "chief", diag);
        if (unit->side && unit->leads)
            appoint(unit->command, unit, "leader", diag);
    }
    char *xml = diag_errors(diag) == errors ? write_scenario(&forces, header, options, diag) : NULL;
    formation_free(forces.battle);
    return xml;
}
