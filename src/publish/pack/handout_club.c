/* The packs for a game that is played face to face, on as few sides as will do. */
#include "publish/pack/handout_private.h"

#include "publish/roster/roster.h"

/* In order of preference: a later one is taken only if it saves a side. */
typedef enum { FORCES_ON_NEW_PAGE, RUN_ON, PLAN_LATER, BRIEFINGS_FIRST, RECORD_FIRST } Arrangement;

static void add_own_forces(const Pack *pack)
{
    doc_section(pack->doc, ACCENT_FORCES, "Your forces");
    roster_add_side(pack->doc, pack->view, pack->view->side, ROSTER_CHECKLIST);
}

static bool name_units(const Pack *pack, DocText *text, int side)
{
    ReaderView *view = pack->view;
    bool any = false;
    for (int unit = 0; unit < pack->scenario->unit_count; unit++) {
        if (pack->scenario->units[unit].side != side || view->position->units[unit].state != UNIT_IN_PLAY)
            continue;
        const char *id = entity_id(pack->scenario, unit), *name = entity_name(pack->scenario, unit);
        g_autofree char *kind = roster_kind(view, unit);
        doc_add(doc_add(text, DOC_PLAIN, any ? "; " : NULL), DOC_BOLD, id);
        if (g_ascii_strcasecmp(id, name) != 0)
            doc_addf(text, DOC_PLAIN, "\u00A0%s", name);
        if (*kind && !pack->scenario->units[unit].guise && g_ascii_strcasecmp(kind, name) != 0)
            doc_addf(text, DOC_MUTED, " (%s)", kind);
        any = true;
    }
    doc_add(text, DOC_PLAIN, any ? "." : NULL);
    return any;
}

/* Enough to read the plan by. */
static void add_enemy(const Pack *pack)
{
    int side = !pack->view->side;
    g_auto(DocText) units = {0};
    if (!name_units(pack, &units, side))
        return;
    g_autofree char *title = g_strconcat("The enemy: ", pack->scenario->sides[side].name, NULL);
    DocTable *table = doc_text_table(pack->doc, title, "", NULL);
    doc_row(table, DOC_ROW_BODY);
    doc_add_text(&doc_cell(table, NULL)->text, &units);
}

static void add_for_player(const Pack *pack, Arrangement arrangement)
{
    if (arrangement == PLAN_LATER) {
        add_own_forces(pack);
        add_enemy(pack);
        pack_add_field(pack);
        return;
    }
    pack_add_field(pack);
    add_enemy(pack);
    if (arrangement == FORCES_ON_NEW_PAGE)
        doc_page_break(pack->doc);
    add_own_forces(pack);
}

/* In what is left of the page: its two columns of turns would be in a muddle if it were broken. */
static bool add_record_if_it_fits(const Pack *pack)
{
    int blocks = (int)pack->doc->blocks->len, pages = doc_page_count(pack->press, pack->doc);
    pack_add_record(pack);
    bool fits = doc_page_count(pack->press, pack->doc) == pages;
    if (!fits)
        g_ptr_array_set_size(pack->doc->blocks, blocks);
    return fits;
}

/* The plan seldom fits on the first page, so most arrangements are ways to fill that. */
static void add_for_umpire(const Pack *pack, Arrangement arrangement, bool on_paper)
{
    if (arrangement == BRIEFINGS_FIRST)
        pack_add_all_briefings(pack);
    if (arrangement == PLAN_LATER)
        pack_add_timetable(pack);
    bool recorded = arrangement == RECORD_FIRST && add_record_if_it_fits(pack);
    pack_add_field(pack);
    pack_add_measurements(pack);
    if (arrangement != PLAN_LATER)
        pack_add_timetable(pack);
    if (arrangement == FORCES_ON_NEW_PAGE)
        doc_page_break(pack->doc);
    pack_add_forces(pack);
    if (arrangement != BRIEFINGS_FIRST)
        pack_add_all_briefings(pack);
    pack_add_sources(pack);
    if (recorded || (on_paper && add_record_if_it_fits(pack)))
        return;
    if (on_paper)
        doc_page_break(pack->doc);
    pack_add_record(pack);
}

static void add_for_everyone(const Pack *pack, Arrangement arrangement)
{
    if (arrangement != PLAN_LATER)
        pack_add_field(pack);
    if (arrangement == FORCES_ON_NEW_PAGE)
        doc_page_break(pack->doc);
    pack_add_forces(pack);
    if (arrangement == PLAN_LATER)
        pack_add_field(pack);
}

static Doc *build(Pack pack, Arrangement arrangement, bool on_paper)
{
    pack.doc = doc_new(DOC_FLOWING, pack.scenario->title);
    pack.terse = pack.press != NULL;
    pack_add_title(&pack);
    pack_add_situation(&pack);
    pack_add_briefings(&pack);
    pack_add_special_rules(&pack);
    pack_add_victory(&pack);
    if (pack.view->side != NO_SIDE)
        add_for_player(&pack, arrangement);
    else if (pack.view->player == UMPIRE)
        add_for_umpire(&pack, arrangement, on_paper);
    else
        add_for_everyone(&pack, arrangement);
    return pack.doc;
}

Doc *pack_build_for_table(Pack pack, bool on_paper)
{
    enum { MOST_WORTH_TRYING = 12 };
    Doc *best = build(pack, on_paper ? FORCES_ON_NEW_PAGE : RUN_ON, on_paper);
    Arrangement last = pack.view->player == UMPIRE ? RECORD_FIRST : PLAN_LATER;
    int least = on_paper ? doc_page_count(pack.press, best) : 0;
    for (Arrangement other = RUN_ON; least > 1 && least <= MOST_WORTH_TRYING && other <= last; other++) {
        Doc *trial = build(pack, other, on_paper);
        int pages = doc_page_count(pack.press, trial);
        doc_unref(pages < least ? best : trial);
        best = pages < least ? trial : best;
        least = MIN(least, pages);
    }
    return best;
}

void handout_tighten_look(DocTemplate *look)
{
    static const double MARGIN = 12 * DOC_POINTS_PER_MM, SMALL_ENOUGH = 10;
    look->report_margin = MIN(look->report_margin, MAX(look->sheet_margin, MARGIN));
    if (look->report_size > SMALL_ENOUGH)
        look->report_size =
            MAX(look->report_size - 1, MAX(SMALL_ENOUGH, MIN(look->report_size, look->smallest)));
}
