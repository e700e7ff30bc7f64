/* The middle of a pack: the map, and the order of battle that faces it. */
#include "publish/handout_inner.h"

#include "publish/map.h"
#include "publish/roster.h"
#include "publish/sketch.h"

enum { MOST_CELLS_NAMED = 4, TURNS_IN_A_ROW = 20, MOST_TURNS_RECORDED = 100 };

static void add_cells(DocText *text, const Grid *grid, const Ints *cells)
{
    char name[CELL_NAME_SIZE];
    for (int i = 0; i < MIN(cells->count, MOST_CELLS_NAMED); i++)
        doc_addf(text, DOC_PLAIN, ", %s%s", i ? "" : "at ", grid_cell_name(grid, cells->items[i], name));
    if (cells->count > MOST_CELLS_NAMED)
        doc_addf(text, DOC_PLAIN, " and %d more", cells->count - MOST_CELLS_NAMED);
}

static void add_places(const Pack *pack)
{
    const Scenario *scenario = pack->scenario;
    DocText *text = NULL;
    for (int i = 0; i < scenario->place_count; i++) {
        int entity = entity_of_place(scenario, i);
        text = text ? doc_add(text, DOC_PLAIN, "; ")
                    : doc_add(doc_paragraph(pack->doc), DOC_BOLD, "Places that orders can name. ");
        doc_addf(text, DOC_PLAIN, "%s (", entity_name(scenario, entity));
        doc_add(text, DOC_CODE, entity_id(scenario, entity));
        if (scenario->map)
            add_cells(text, &scenario->map->grid, &scenario->places[i].cells);
        doc_add(text, DOC_PLAIN, i + 1 < scenario->place_count ? ")" : ").");
    }
}

void pack_add_field(const Pack *pack)
{
    const Scenario *scenario = pack->scenario;
    Outlook *outlook = pack->outlook;
    const Position *position = outlook->position;
    if (!scenario->map && !scenario->sketch && !pack->picture && scenario->place_count == 0)
        return;
    doc_section(pack->doc, ACCENT_FIELD, "The field");
    if (scenario->map && !pack->press) {
        map_add_letters(pack->doc, outlook);
    } else if (scenario->map) {
        g_autofree char *moment =
            position->over ? g_strdup("At the end") : g_strdup_printf("Before turn %d", position->turn);
        g_autoptr(DocPicture) map = map_picture(outlook, NULL, moment);
        doc_picture(pack->doc, map, false);
    } else if (scenario->sketch && pack->press) {
        g_autoptr(DocPicture) sketch = sketch_picture(outlook);
        doc_picture(pack->doc, sketch, false);
    }
    if (pack->picture && pack->press)
        doc_picture(pack->doc, pack->picture, false);
    add_places(pack);
}

void pack_add_measurements(const Pack *pack)
{
    if (!pack->scenario->map && pack->scenario->sketch)
        sketch_add_measurements(pack->doc, pack->outlook, ACCENT_FIELD);
}

static int by_arrival(const Outlook *outlook, Ints *pairs)
{
    for (int unit = 0; unit < outlook->scenario->unit_count; unit++)
        if (outlook->position->units[unit].state == UNIT_WAITING)
            ints_add_pair(pairs, outlook->position->units[unit].arrives, unit);
    if (pairs->count > 0)
        qsort(pairs->items, pairs->count / 2, 2 * sizeof(int), ints_compare_pairs);
    return pairs->count;
}

/* A view has no waiting units but its own side's. */
void pack_add_reinforcements(const Pack *pack)
{
    Outlook *outlook = pack->outlook;
    const Scenario *scenario = pack->scenario;
    g_auto(Ints) waiting = {0};
    if (by_arrival(outlook, &waiting) == 0)
        return;
    doc_section(pack->doc, ACCENT_FORCES, "Reinforcements");
    DocTable *table = doc_table(pack->doc, NULL);
    doc_add(&table->lead, DOC_PLAIN,
            "The enemy is not told of these. Each takes orders from the turn that is shown.");
    doc_column(table, DOC_FIGURES, "Turn");
    if (outlook->player == UMPIRE)
        doc_column(table, DOC_LEFT, "Side");
    doc_column(table, DOC_LEFT, "Unit");
    doc_column(table, DOC_LEFT, "Comes on");
    for (int i = 0; i < waiting.count; i += 2) {
        int unit = waiting.items[i + 1];
        const Side *side = &scenario->sides[scenario->units[unit].side];
        g_autofree char *place = roster_place(outlook, unit);
        doc_row(table, DOC_ROW_BODY);
        doc_number(&doc_cell(table, NULL)->text, DOC_BOLD, waiting.items[i], false);
        if (outlook->player == UMPIRE)
            doc_cell(table, side->name);
        doc_cell(table, outlook_title(outlook, unit));
        doc_add(&doc_cell(table, NULL)->text, *place ? DOC_PLAIN : DOC_MUTED,
                *place ? place : "where the umpire says");
    }
}

void pack_add_turn_record(const Pack *pack)
{
    const Position *position = pack->outlook->position;
    int turns = pack->scenario->turns;
    if (turns < 2 || turns > MOST_TURNS_RECORDED)
        return;
    int rows = (turns + TURNS_IN_A_ROW - 1) / TURNS_IN_A_ROW, columns = (turns + rows - 1) / rows;
    bool arrivals[MOST_TURNS_RECORDED + 1] = {false}, any = false;
    for (const Unit *unit = position->units; unit < position->units + pack->scenario->unit_count; unit++)
        if (unit->state == UNIT_WAITING && unit->arrives <= turns)
            any = arrivals[unit->arrives] = true;
    DocTable *table = doc_table(pack->doc, "Turns");
    table->banded = false;
    for (int i = 0; i < columns; i++)
        doc_column(table, DOC_CENTRE, NULL);
    for (int turn = 1; turn <= turns; turn++) {
        if ((turn - 1) % columns == 0)
            doc_row(table, DOC_ROW_BODY);
        DocCell *cell = doc_cell(table, NULL);
        doc_boxes(doc_addf(&cell->text, arrivals[turn] ? DOC_BOLD : DOC_PLAIN, "%d\n", turn), 1,
                  turn < position->turn);
        cell->shade = arrivals[turn] ? 0.6 : 0;
    }
    if (any)
        doc_add(doc_footnote(table, NULL), DOC_PLAIN,
                "Reinforcements come on in the turns that are in bold.");
}

static bool has_boxes(const DocRow *row)
{
    for (guint i = 0; i < row->cells->len; i++) {
        const DocText *text = &((const DocCell *)row->cells->pdata[i])->text;
        if (text->count > 0 && text->runs[0].style & DOC_BOX)
            return true;
    }
    return false;
}

/* Where the rules keep no count that boxes can show, a unit can still be ticked off as a whole. */
static void add_lost_boxes(const Pack *pack, DocTable *roster)
{
    for (guint i = 0; i < roster->rows->len; i++)
        if (has_boxes(roster->rows->pdata[i]))
            return;
    doc_column(roster, DOC_CENTRE, "Lost");
    for (guint i = 0; i < roster->rows->len; i++) {
        DocRow *row = roster->rows->pdata[i];
        DocCell *first = row->cells->pdata[0];
        first->span += row->kind == DOC_ROW_GROUP;
        if (row->kind != DOC_ROW_BODY)
            continue;
        g_autofree char *id = doc_text_string(&first->text);
        int unit = scenario_find(pack->scenario, id)->items[0];
        DocCell *cell = g_new0(DocCell, 1);
        cell->span = 1;
        doc_boxes(&cell->text, 1, pack->outlook->position->units[unit].state == UNIT_GONE);
        g_ptr_array_add(row->cells, cell);
    }
}

static void add_standing_orders(const Pack *pack)
{
    const GPtrArray *standing = pack->outlook->position->standing;
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < standing->len; i++) {
        const Order *order = standing->pdata[i];
        int player = scenario_player_of(pack->scenario, order->units.items[0]);
        if (pack->outlook->player != UMPIRE && pack->outlook->player != player)
            continue;
        g_autofree char *words = order_wording(order, pack->scenario);
        g_string_append_printf(lines, "%s%s", lines->len ? "\n" : "", words);
    }
    if (lines->len == 0)
        return;
    doc_subheading(pack->doc, "Orders in force");
    doc_preformatted(pack->doc, lines->str);
}

void pack_add_forces(const Pack *pack)
{
    Outlook *outlook = pack->outlook;
    Doc *doc = pack->doc;
    doc_section(doc, ACCENT_FORCES, "Order of battle");
    for (int i = 0; i < SIDE_COUNT; i++) {
        int side = (i + MAX(outlook->side, 0)) % SIDE_COUNT;
        guint before = doc->blocks->len;
        roster_add_side(doc, outlook, side, pack->press != NULL);
        if (doc->blocks->len == before)
            doc_add(doc_add(doc_paragraph(doc), DOC_BOLD, pack->scenario->sides[side].name), DOC_PLAIN,
                    ": none in sight.");
        else if (pack->press)
            add_lost_boxes(pack, ((DocBlock *)doc->blocks->pdata[before])->table);
        if (outlook->side == NO_SIDE ? i == SIDE_COUNT - 1 : side == outlook->side)
            add_standing_orders(pack);
    }
}
