/* One page for passers-by at a show. It is built from what both sides know. */
#include "publish/pack/handout_private.h"

enum { MOST_UNITS_NAMED = 25 };

static bool is_named(const Pack *pack, int side, int unit)
{
    const UnitInfo *info = &pack->scenario->units[unit];
    return info->side == side && !info->guise && pack->view->position->units[unit].state == UNIT_IN_PLAY;
}

static bool has_word(const char *name, const char *word)
{
    g_auto(GStrv) words = g_str_tokenize_and_fold(name, NULL, NULL);
    g_autofree char *sought = g_utf8_casefold(word, -1);
    return g_strv_contains((const char *const *)words, sought);
}

static void add_army(const Pack *pack, DocTable *table, int side, bool in_full)
{
    const Scenario *scenario = pack->scenario;
    int chief = scenario->sides[side].chief, count = 0;
    for (int unit = 0; unit < scenario->unit_count; unit++)
        count += is_named(pack, side, unit) && unit != chief;
    DocText *text = doc_term(table, scenario->sides[side].name);
    bool led = chief != NOBODY && is_named(pack, side, chief);
    if (led)
        doc_add(doc_add(text, DOC_PLAIN, "Under "), DOC_BOLD, entity_name(scenario, chief));
    doc_addf(text, DOC_PLAIN, "%srom the %s", led ? ", f" : "F",
             grid_compass_name(scenario->sides[side].home));
    const char *link = ": ";
    for (int unit = 0; in_full && count <= MOST_UNITS_NAMED && unit < scenario->unit_count; unit++) {
        if (!is_named(pack, side, unit) || unit == chief)
            continue;
        const char *id = entity_id(scenario, unit), *name = entity_name(scenario, unit);
        doc_addf(text, DOC_PLAIN, "%s%s", link, name);
        if (!has_word(name, id))
            doc_addf(text, DOC_MUTED, "\u00A0%s", id);
        link = ", ";
    }
    doc_add(text, DOC_PLAIN, ".");
}

/* With the first `blocks` of the situation, and the plan so high. */
static Doc *build(Pack pack, guint blocks, double plan_height, bool in_full)
{
    const Scenario *scenario = pack.scenario;
    Doc *doc = pack.doc = doc_new(DOC_PLACARD, scenario->title);
    doc_add(&doc->subtitle, DOC_PLAIN, scenario->date);
    doc_addf(&doc->footer, DOC_PLAIN, "Played with %s. Please ask us about the game.",
             scenario->rules->title);
    pack_prose(&pack, scenario->situation);
    while (doc->blocks->len > blocks || (doc->blocks->len > 0 && doc_last_block(doc)->kind == DOC_HEADING))
        g_ptr_array_set_size(doc->blocks, (int)doc->blocks->len - 1);
    pack_add_plan(&pack);
    for (guint i = 0; i < doc->blocks->len; i++) {
        DocBlock *block = doc->blocks->pdata[i];
        double tallest = block->largest > 0 ? plan_height / 2 : plan_height;
        if (block->picture)
            block->largest = tallest * MAX(1, block->picture->width / block->picture->height);
    }
    DocTable *table = doc_text_table(doc, NULL, "", "", NULL);
    for (int side = 0; side < SIDE_COUNT; side++)
        add_army(&pack, table, side, in_full);
    return doc;
}

/* The plan shrinks, then the units go unnamed, and then the situation is cut short. */
Doc *pack_build_placard(Pack pack)
{
    enum { MOST_BLOCKS = 24 };
    static const double LARGE = 0.58, SMALL = 0.45;
    double width, height;
    doc_page_room(doc_press_template(pack.press), &width, &height);
    for (int trial = 0;; trial++) {
        guint blocks = MOST_BLOCKS - MAX(trial - 2, 0);
        Doc *doc = build(pack, blocks, (trial == 0 ? LARGE : SMALL) * height, trial < 2);
        if (blocks == 0 || doc_page_count(pack.press, doc) == 1)
            return doc;
        doc_unref(doc);
    }
}
