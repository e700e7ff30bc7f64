/* What an umpire keeps by him at the table: who arrives when, and a record of the turns. */
#include "publish/pack/handout_private.h"

#include "base/text.h"
#include "publish/roster/roster.h"

enum { TURNS_IF_ENDLESS = 20, MOST_TURNS = 120, MOST_IN_A_COLUMN = 20 };

static void add_arrival(const Pack *pack, DocTable *table, int turn, int side, const char *units,
                        const char *place)
{
    doc_row(table, DOC_ROW_BODY);
    doc_number(&doc_cell(table, NULL)->text, DOC_BOLD, turn, false);
    if (pack->view->player == UMPIRE)
        doc_cell(table, pack->scenario->sides[side].name);
    doc_cell(table, units);
    doc_add(&doc_cell(table, NULL)->text, *place ? DOC_PLAIN : DOC_MUTED,
            *place ? place : "where the umpire says");
}

/* A view has no waiting units but its own side's. Those that come on together share a row. */
DocTable *pack_add_arrivals(const Pack *pack, const char *heading)
{
    ReaderView *view = pack->view;
    const Scenario *scenario = pack->scenario;
    g_auto(Ints) waiting = {0};
    for (int unit = 0; unit < scenario->unit_count; unit++)
        if (view->position->units[unit].state == UNIT_WAITING)
            ints_add_pair(&waiting, view->position->units[unit].arrives, unit);
    if (waiting.count == 0)
        return NULL;
    ints_sort_rows(&waiting, 2);
    doc_section(pack->doc, ACCENT_FORCES, heading);
    DocTable *table = doc_table(pack->doc, NULL);
    doc_column(table, DOC_FIGURES, "Turn");
    if (view->player == UMPIRE)
        doc_column(table, DOC_LEFT, "Side");
    doc_column(table, DOC_LEFT, "Unit");
    doc_column(table, DOC_LEFT, "Comes on");
    for (const int *at = waiting.items, *end = at + waiting.count; at < end;) {
        int turn = at[0], side = scenario->units[at[1]].side;
        g_autofree char *place = roster_place(view, at[1]);
        g_autoptr(GString) units = g_string_new(NULL);
        for (; at < end && at[0] == turn && scenario->units[at[1]].side == side; at += 2) {
            g_autofree char *other = roster_place(view, at[1]);
            if (!g_str_equal(place, other))
                break;
            text_append_item(units, ", ", reader_title(view, at[1]));
        }
        add_arrival(pack, table, turn, side, units->str, place);
    }
    return table;
}

void pack_add_timetable(const Pack *pack)
{
    const char heading[] = "Timetable of arrivals";
    DocTable *table = pack_add_arrivals(pack, heading);
    if (table) {
        doc_add(&table->lead, DOC_PLAIN,
                "Each comes on at the start of its turn. Only its own side has it in its roster.");
        if (!pack->scenario->fog && pack->press)
            doc_footnote(
                table,
                "The enemy’s playsheet lacks any rows that only these use, so be ready to lend him yours.");
        return;
    }
    doc_section(pack->doc, ACCENT_FORCES, heading);
    doc_add(doc_paragraph(pack->doc), DOC_PLAIN, "No reinforcements are to come.");
}

static int moving_side(const Pack *pack, int turn)
{
    const Position *position = pack->view->position;
    return (position_leading_side(position) + turn - position->turn) % SIDE_COUNT;
}

static void add_turn(const Pack *pack, DocTable *table, int turn, bool alternate)
{
    const Scenario *scenario = pack->scenario;
    g_autoptr(GString) due = g_string_new(NULL);
    for (int unit = 0; unit < scenario->unit_count; unit++)
        if (pack->view->position->units[unit].state == UNIT_WAITING &&
            pack->view->position->units[unit].arrives == turn)
            text_append_item(due, " ", entity_id(scenario, unit));
    doc_number(&doc_cell(table, NULL)->text, DOC_BOLD, turn, false);
    if (alternate)
        doc_cell(table, scenario->sides[moving_side(pack, turn)].name);
    for (int side = 0; side < SIDE_COUNT; side++)
        doc_cell(table, NULL);
    DocText *notes = &doc_cell(table, NULL)->text;
    if (due->len)
        doc_addf(notes, DOC_BOLD | DOC_ACCENT, "Due: %s", due->str);
}

/* A long game has its turns in two columns. */
void pack_add_record(const Pack *pack)
{
    const Scenario *scenario = pack->scenario;
    const Position *position = pack->view->position;
    int count =
        scenario->turns > 0 ? MIN(scenario->turns - position->turn + 1, MOST_TURNS) : TURNS_IF_ENDLESS;
    if (position->over || count < 1)
        return;
    bool alternate = position_leading_side(position) != NO_SIDE && !scenario->both_bounds;
    int abreast = count > MOST_IN_A_COLUMN ? 2 : 1, rows = (count + abreast - 1) / abreast;
    doc_section(pack->doc, ACCENT_ORDERS, "Record of turns");
    DocTable *table = doc_table(pack->doc, NULL);
    table->to_fill_in = true;
    table->banded = false;
    for (int i = 0; i < abreast; i++) {
        doc_column(table, DOC_CENTRE, "Turn");
        if (alternate)
            doc_column(table, DOC_CENTRE, "Moves");
        for (int side = 0; side < SIDE_COUNT; side++)
            doc_column(table, DOC_CENTRE, scenario->sides[side].name);
        doc_spanner(table, (int)table->columns->len - SIDE_COUNT, SIDE_COUNT, "Losses");
        doc_column(table, DOC_LEFT, "Events");
    }
    for (int row = 0; row < rows; row++) {
        doc_row(table, DOC_ROW_BODY);
        for (int nth = row; nth < count; nth += rows)
            add_turn(pack, table, position->turn + nth, alternate);
    }
}
