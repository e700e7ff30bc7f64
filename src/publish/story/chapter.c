/* A turn in a few lines. */
#include "publish/story/story_private.h"

#include "base/text.h"
#include "publish/view/engagement_kind.h"

/* Units that are lost or fare gravely have a line each, up to the first limit; others fill up to the second.
 */
enum { MOST_GRAVE = 7, FEW_LINES = 4, MOST_NAMED = 5 };

static char *titles_of(ReaderView *view, const Ints *units)
{
    g_autoptr(GPtrArray) titles = g_ptr_array_new();
    for (int i = 0; i < MIN(units->count, MOST_NAMED); i++)
        g_ptr_array_add(titles, (gpointer)reader_title(view, units->items[i]));
    g_autofree char *more = g_strdup_printf("%d more", units->count - MOST_NAMED);
    if (units->count > MOST_NAMED)
        g_ptr_array_add(titles, more);
    return text_list(text_vector(titles), "and");
}

/* Troops that are ridden down may be lost with no die thrown. */
bool chapter_is_blow(const Report *report, const Event *event)
{
    const Scenario *scenario = report->view->scenario;
    if (event->kind != EVENT_ENGAGEMENT || !entity_is_unit(scenario, event->a) ||
        !entity_is_unit(scenario, event->b) ||
        entity_side(scenario, event->a) == entity_side(scenario, event->b))
        return false;
    bool kills = false;
    for (guint i = 0; event->results && i < event->results->len; i++)
        kills |= g_array_index(event->results, Result, i).effect == EFFECT_DESTROYED;
    return kills || engagement_kind(scenario->rules, event) == ENGAGEMENT_COMBAT;
}

Ints chapter_foes(const Report *report, int unit)
{
    const UnitNews *news = &report->summary->units[unit];
    Ints foes = ints_copy(&news->foes);
    for (guint i = 0; news->weight == NEWS_LOST && i < report->events->len; i++) {
        const Event *event = report->events->pdata[i];
        if ((event->a == unit || event->b == unit) && chapter_is_blow(report, event))
            ints_add_once(&foes, event->a == unit ? event->b : event->a);
    }
    return foes;
}

char *chapter_how(Report *report, int unit)
{
    const UnitNews *news = &report->summary->units[unit];
    g_auto(Ints) enemies = chapter_foes(report, unit);
    g_autofree char *foes = titles_of(report->view, &enemies);
    bool fled = false;
    for (guint i = 0; news->weight == NEWS_LOST && i < report->events->len; i++) {
        const Event *event = report->events->pdata[i];
        fled |= event->kind == EVENT_AT_EDGE && event->a == unit;
    }
    return g_strconcat(fled ? ", off the edge of the field" : "", *foes ? ", against " : "", foes, NULL);
}

/* An objective that changed hands; or else whoever fared worst, and a chief before others. */
void chapter_add_headline(DocText *text, Report *report)
{
    const Scenario *scenario = report->view->scenario;
    const TurnSummary *summary = report->summary;
    int worst = NOBODY, lost = 0;
    for (int unit = 0; unit < summary->unit_count; unit++) {
        NewsWeight weight = summary->units[unit].weight;
        bool is_chief = scenario->sides[scenario->units[unit].side].chief == unit;
        lost += weight == NEWS_LOST;
        if (weight >= NEWS_GRAVE && (worst == NOBODY || weight + is_chief > summary->units[worst].weight))
            worst = unit;
    }
    int objective = summary->objectives.count ? summary->objectives.items[0] : -1;
    if (objective >= 0 && report->view->position->holders[objective] != NO_SIDE)
        doc_addf(text, DOC_PLAIN, ": %s falls to %s",
                 entity_name(scenario, entity_of_objective(scenario, objective)),
                 scenario->sides[report->view->position->holders[objective]].name);
    else if (lost > 1 && summary->units[worst].weight == NEWS_LOST)
        doc_addf(text, DOC_PLAIN, ": %s and %d more lost", entity_name(scenario, worst), lost - 1);
    else if (worst != NOBODY)
        doc_addf(text, DOC_PLAIN, ": %s %s", entity_name(scenario, worst), summary->units[worst].headline);
}

static void add_unit(DocList *list, Report *report, int unit)
{
    const Scenario *scenario = report->view->scenario;
    const UnitNews *news = &report->summary->units[unit];
    DocText *text = doc_add(doc_item(list), DOC_BOLD, reader_title(report->view, unit));
    doc_addf(text, DOC_PLAIN, ", %s: ", scenario->sides[scenario->units[unit].side].name);
    doc_add(text, news->headline ? DOC_BOLD | DOC_ACCENT : DOC_PLAIN,
            news->headline ? news->headline : news->words->str);
    g_autofree char *how = chapter_how(report, unit);
    doc_add(text, DOC_PLAIN, how);
    for (int i = 0; scenario_is_mapped(scenario) && i < news->combats.count; i++)
        doc_addf(text, DOC_MUTED, "%s%d%s",
                 i                         ? ", "
                 : news->combats.count > 1 ? " (combats "
                                           : " (combat ",
                 news->combats.items[i], i + 1 == news->combats.count ? ")" : "");
    doc_add(text, DOC_PLAIN, ".");
}

static void add_units(DocList *list, Report *report)
{
    int lines = 0, unnamed = 0;
    for (NewsWeight weight = NEWS_LOST; weight >= NEWS_CHANGED; weight--) {
        for (int unit = 0; unit < report->summary->unit_count; unit++) {
            const UnitNews *news = &report->summary->units[unit];
            bool grave = weight > NEWS_CHANGED;
            if (news->weight != weight ||
                (!grave && (!news->words || (news->foes.count + news->facts.count) == 0)))
                continue;
            if (lines++ < (grave ? MOST_GRAVE : FEW_LINES))
                add_unit(list, report, unit);
            else
                unnamed += grave;
        }
    }
    if (unnamed > 0)
        doc_addf(doc_item(list), DOC_PLAIN, "%d more %s lost or hard hit.", unnamed,
                 unnamed == 1 ? "is" : "are");
}

static void add_objectives(DocList *list, Report *report)
{
    const Scenario *scenario = report->view->scenario;
    for (int i = 0; i < report->summary->objectives.count; i++) {
        int index = report->summary->objectives.items[i], holder = report->view->position->holders[index];
        doc_addf(doc_add(doc_item(list), DOC_BOLD,
                         reader_title(report->view, entity_of_objective(scenario, index))),
                 DOC_PLAIN, " is now held by %s.",
                 holder == NO_SIDE ? "neither side" : scenario->sides[holder].name);
    }
}

static void add_count(GString *deeds, const char *verb, int count, const char *noun)
{
    g_autofree char *words = g_strdup_printf("%s %d %s%s", verb, count, noun, count == 1 ? "" : "s");
    text_append_item(deeds, ", ", count > 0 ? words : NULL);
}

static int count_movers(const Report *report, int side)
{
    const Scenario *scenario = report->view->scenario;
    g_autoptr(GHashTable) movers = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < report->events->len; i++) {
        const Event *event = report->events->pdata[i];
        bool moves = (event->kind == EVENT_MOVE || event->kind == EVENT_TASK) && event->action == ACTION_MOVE;
        if (moves && !event->discovered && entity_side(scenario, event->a) == side)
            g_hash_table_add(movers, GINT_TO_POINTER(event->a));
    }
    return (int)g_hash_table_size(movers);
}

static void add_side(DocText *text, Report *report, int side)
{
    const Scenario *scenario = report->view->scenario;
    g_autofree CombatKind *kinds = combat_kinds(scenario->rules);
    int combats[COMBAT_MELEE + 1] = {0};
    for (guint i = 0; i < report->events->len; i++) {
        const Event *event = report->events->pdata[i];
        if (engagement_kind(scenario->rules, event) == ENGAGEMENT_COMBAT && event->procedure >= 0 &&
            entity_side(scenario, event->a) == side)
            combats[kinds[event->procedure]]++;
    }
    g_auto(Ints) come = {0};
    for (int unit = 0; unit < scenario->unit_count; unit++)
        if (scenario->units[unit].side == side && report->view->position->units[unit].state == UNIT_IN_PLAY &&
            report->before->position->units[unit].state != UNIT_IN_PLAY)
            ints_add(&come, unit);
    g_autoptr(GString) deeds = g_string_new(NULL);
    add_count(deeds, "moved", count_movers(report, side), "unit");
    add_count(deeds, "fired", combats[COMBAT_SHOT], "shot");
    add_count(deeds, "made", combats[COMBAT_CHARGE], "charge");
    add_count(deeds, "pressed", combats[COMBAT_MELEE], "melee");
    bool veiled = scenario->fog && !reader_trusted(report->view, side);
    doc_add(text, DOC_BOLD, scenario->sides[side].name);
    doc_addf(text, DOC_PLAIN, "%s: %s. ", veiled ? ", as seen" : "",
             deeds->len ? deeds->str : "no move or attack");
    g_autofree char *titles = titles_of(report->view, &come);
    if (come.count > 0)
        doc_addf(text, DOC_PLAIN, "%s: %s. ", veiled ? "Came into sight" : "Came on", titles);
}

/* What the players wrote to each other, and to the umpire, stays their own. */
static void add_umpires_words(Doc *doc, const Report *report)
{
    for (guint i = 0; i < report->events->len; i++) {
        const Event *event = report->events->pdata[i];
        if (event->kind == EVENT_WORDS && event->from == UMPIRE && event->to == EVERYONE)
            doc_add(doc_paragraph(doc), DOC_ITALIC, event->text);
    }
}

void chapter_add_lines(Doc *doc, Report *report, const Upset *upset)
{
    add_umpires_words(doc, report);
    DocText *text = report->events->len > 0 ? doc_paragraph(doc) : NULL;
    for (int side = 0; text && side < SIDE_COUNT; side++)
        add_side(text, report, side);
    DocList *list = doc_list(doc, NULL, false);
    add_objectives(list, report);
    add_units(list, report);
    if (upset)
        luck_add_upset(doc_add(doc_item(list), DOC_BOLD, "Against the odds. "), upset,
                       report->view->scenario);
}
