/* The middle of a pack: the map, and the order of battle that faces it. */
#include "publish/handout_inner.h"

#include "publish/map.h"
#include "publish/roster.h"
#include "publish/sketch.h"

enum { MOST_CELLS_NAMED = 4 };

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
        text = text ? doc_add(text, DOC_PLAIN, "; ") : doc_add(doc_paragraph(pack->doc), DOC_BOLD, "Places that orders can name. ");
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
        g_autofree char *moment = position->over ? g_strdup("At the end") : g_strdup_printf("Before turn %d", position->turn);
        g_autoptr(DocPicture) map = map_picture(outlook, NULL, moment);
        doc_picture(pack->doc, map, false);
    } else if (scenario->sketch && pack->press) {
        g_autoptr(DocPicture) sketch = sketch_picture(outlook);
        doc_picture(pack->doc, sketch, false);
    }
    if (pack->picture && pack->press)
        doc_picture(pack->doc, pack->picture, false);
    add_places(pack);
    if (!scenario->map && scenario->sketch && (outlook->side == NO_SIDE || !pack->press))
        sketch_add_measurements(pack->doc, outlook);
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
static void add_reinforcements(const Pack *pack)
{
    Outlook *outlook = pack->outlook;
    const Scenario *scenario = pack->scenario;
    g_auto(Ints) waiting = {0};
    if (by_arrival(outlook, &waiting) == 0)
        return;
    DocTable *table = doc_table(pack->doc, "Reinforcements");
    doc_add(&table->lead, DOC_PLAIN, "The enemy is not told of these. Each takes orders from the turn that is shown.");
    doc_column(table, DOC_FIGURES, "Turn");
    if (outlook->player == UMPIRE)
        doc_column(table, DOC_LEFT, "Side");
    doc_column(table, DOC_LEFT, "Unit");
    doc_column(table, DOC_LEFT, "Comes on at");
    for (int i = 0; i < waiting.count; i += 2) {
        int unit = waiting.items[i + 1];
        const Side *side = &scenario->sides[scenario->units[unit].side];
        g_autofree char *place = roster_place(outlook, unit);
        g_autofree char *edge = g_strdup_printf("the %s edge", grid_compass_name(side->home));
        doc_row(table, DOC_ROW_BODY);
        doc_number(&doc_cell(table, NULL)->text, DOC_BOLD, waiting.items[i], false);
        if (outlook->player == UMPIRE)
            doc_cell(table, side->name);
        doc_cell(table, outlook_title(outlook, unit));
        doc_cell(table, *place ? place : edge);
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
            doc_add(doc_add(doc_paragraph(doc), DOC_BOLD, pack->scenario->sides[side].name), DOC_PLAIN, ": none in sight.");
        if (outlook->side == NO_SIDE ? i == SIDE_COUNT - 1 : side == outlook->side) {
            add_reinforcements(pack);
            add_standing_orders(pack);
        }
    }
}
