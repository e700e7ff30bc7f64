/* Puts the parts of a pack in order, and chooses where its pages end. */
#include "publish/pack/handout_private.h"

enum { USUAL_PAGES = 4 }; /* before the playsheet */

typedef void (*PackPart)(const Pack *pack);

/* Parts that may stand anywhere, and take the first room that there is. Each is set to NULL once added. */
enum { LOOSE_VICTORY, LOOSE_MEASUREMENTS, LOOSE_SOURCES, LOOSE_PARTS };

typedef struct {
    Pack pack;
    PackPart loose[LOOSE_PARTS];
    bool overflows; /* the map and the order of battle do not fit their opening */
    int pages;      /* as last counted, */
    guint counted;  /* when there were this many blocks */
} PackLayout;

static int pages_of(PackLayout *layout)
{
    const Pack *pack = &layout->pack;
    if (pack->press && layout->counted != pack->doc->blocks->len) {
        layout->pages = doc_page_count(pack->press, pack->doc);
        layout->counted = pack->doc->blocks->len;
    }
    return layout->pages;
}

/* How many pages there would be with this part added, on a new page or not. */
static int pages_with(const PackLayout *layout, PackPart part, bool new_page)
{
    PackLayout trial = *layout;
    Doc *doc = trial.pack.doc;
    int blocks = (int)doc->blocks->len, accent = doc->accent;
    if (!trial.pack.press)
        return trial.pages;
    if (new_page)
        doc_page_break(doc);
    part(&trial.pack);
    int pages = pages_of(&trial);
    g_ptr_array_set_size(doc->blocks, blocks);
    doc->accent = accent;
    return pages;
}

/* Adds a part only if it finishes on the present page. */
static bool add_if_room(PackLayout *layout, PackPart part)
{
    int pages = pages_of(layout);
    if (pages_with(layout, part, false) > pages)
        return false;
    part(&layout->pack);
    layout->counted = layout->pack.doc->blocks->len;
    return true;
}

/* True of a part that would run over the page, and takes no more paper for starting on the next. */
static bool wants_new_page(PackLayout *layout, PackPart part)
{
    int pages = pages_of(layout), flowing = pages_with(layout, part, false);
    return flowing > pages && pages_with(layout, part, true) == flowing;
}

static void add_unbroken(PackLayout *layout, PackPart part)
{
    if (wants_new_page(layout, part))
        doc_page_break(layout->pack.doc);
    part(&layout->pack);
}

/* Nothing follows, so being terse is of no use unless it saves a page. */
static void add_last(PackLayout *layout, PackPart part)
{
    if (layout->pack.terse) {
        int terse_pages = pages_with(layout, part, false);
        layout->pack.terse = false;
        layout->pack.terse = pages_with(layout, part, false) > terse_pages;
    }
    add_unbroken(layout, part);
}

static void try_loose(PackLayout *layout, int which)
{
    if (layout->loose[which] && add_if_room(layout, layout->loose[which]))
        layout->loose[which] = NULL;
}

static void fill_page(PackLayout *layout)
{
    for (int i = 0; i < LOOSE_PARTS; i++)
        try_loose(layout, i);
}

static void add_field_and_reinforcements(const Pack *pack)
{
    pack_add_field(pack);
    pack_add_reinforcements(pack);
}

/* Printed on both sides, an even page faces the next. Whichever page the briefing ends on, the map and the
 * order of battle share an opening. */
static void add_opening(PackLayout *layout)
{
    const Pack *pack = &layout->pack;
    if (pages_of(layout) % 2 == 0) {
        pack_add_forces(pack);
        add_field_and_reinforcements(pack);
        return;
    }
    try_loose(layout, LOOSE_VICTORY);
    bool crowded = pages_with(layout, add_field_and_reinforcements, true) > pages_of(layout) + 1;
    bool arrivals_told = crowded && add_if_room(layout, pack_add_reinforcements);
    fill_page(layout);
    doc_page_break(pack->doc);
    pack_add_field(pack);
    if (!arrivals_told)
        pack_add_reinforcements(pack);
    if (pages_of(layout) % 2 == 0 && wants_new_page(layout, pack_add_forces)) {
        fill_page(layout);
        add_if_room(layout, pack_add_turn_record);
        if (pack->view->side != NO_SIDE)
            add_if_room(layout, pack_add_measurements);
        doc_page_break(pack->doc);
    }
    pack_add_forces(pack);
}

static PackLayout lay_out(Pack model)
{
    const Scenario *scenario = model.scenario;
    const ReaderView *view = model.view;
    /* In print, a player has the measurements only if there is room beneath his map. */
    PackLayout layout = {
        .pack = model,
        .loose = {[LOOSE_VICTORY] = pack_add_victory,
                  [LOOSE_MEASUREMENTS] = view->side == NO_SIDE || !model.press ? pack_add_measurements : NULL,
                  [LOOSE_SOURCES] = view->player == UMPIRE ? pack_add_sources : NULL},
        .pages = 1};
    const Pack *pack = &layout.pack;
    layout.pack.doc = doc_new(DOC_FLOWING, scenario->title);
    pack_add_title(pack);
    pack_add_situation(pack);
    pack_add_briefings(pack);
    pack_add_special_rules(pack);
    if (pack->press && (scenario_is_mapped(scenario) || scenario->sketch || pack->picture)) {
        int last_of_opening = (pages_of(&layout) + 1) | 1;
        add_opening(&layout);
        layout.overflows = pages_of(&layout) > last_of_opening;
    } else {
        add_field_and_reinforcements(pack);
        pack_add_forces(pack);
    }
    fill_page(&layout);
    if (view->player == UMPIRE)
        add_unbroken(&layout, pack_add_umpiring);
    for (int i = 0; i < LOOSE_PARTS; i++)
        if (layout.loose[i])
            add_unbroken(&layout, layout.loose[i]);
    if (view->side != NO_SIDE && !view->position->over)
        add_last(&layout, pack_add_orders);
    return layout;
}

/* A page too many is worse than an opening that overflows. */
static int faults_of(PackLayout *layout)
{
    return 2 * MAX(pages_of(layout) - USUAL_PAGES, 0) + layout->overflows;
}

/* Being terse saves about a page, which is not worth a second try for a pack that is far longer. */
Doc *pack_build(Pack pack)
{
    PackLayout full = lay_out(pack);
    if (faults_of(&full) == 0 || pages_of(&full) > 2 * USUAL_PAGES)
        return full.pack.doc;
    pack.terse = true;
    PackLayout terse = lay_out(pack);
    bool better = faults_of(&terse) < faults_of(&full);
    doc_unref(better ? full.pack.doc : terse.pack.doc);
    return better ? terse.pack.doc : full.pack.doc;
}

Doc *pack_build_for_screen(Pack pack)
{
    const ReaderView *view = pack.view;
    pack.doc = doc_new(DOC_FLOWING, pack.scenario->title);
    pack_add_title(&pack);
    pack_add_situation(&pack);
    pack_add_briefings(&pack);
    pack_add_special_rules(&pack);
    add_field_and_reinforcements(&pack);
    pack_add_forces(&pack);
    pack_add_victory(&pack);
    pack_add_measurements(&pack);
    if (view->player == UMPIRE) {
        pack_add_umpiring(&pack);
        pack_add_sources(&pack);
    }
    if (view->side != NO_SIDE && !view->position->over)
        pack_add_orders(&pack);
    return pack.doc;
}
