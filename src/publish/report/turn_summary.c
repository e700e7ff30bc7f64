#include "publish/report/turn_summary.h"

#include "base/text.h"
#include "eval/outcome.h"
#include "publish/roster/roster.h"
#include "publish/view/engagement_kind.h"
#include "rules/model/names.h"

enum { USUAL_SEVERITY = 1 };

typedef struct {
    TurnSummary *summary;
    ReaderView *before, *after;
    bool *told;      /* for each fact: whether a change in it is news */
    int *severity;   /* for each unit, that of its headline */
    Result *gravest; /* for each unit, its headline's effect, with all of it that befell in the turn */
    int grave;       /* the least severity that makes one */
    int combats;
} Digest;

/* The top third of the rule set's own scale. */
static int grave_severity(const Ruleset *rules)
{
    int worst = 0;
    for (int i = EFFECT_DESTROYED + 1; i < rules->effect_count; i++)
        if (rules->effects[i].action != ACTION_REMOVE && !rules->effects[i].quiet)
            worst = MAX(worst, rules->effects[i].severity);
    return MAX(USUAL_SEVERITY, 2 * worst / 3) + 1;
}

/* Takes `words`. */
static void tell(UnitNews *news, NewsWeight weight, char *words)
{
    news->weight = MAX(news->weight, weight);
    news->words = news->words ? news->words : g_string_new(NULL);
    if (!g_str_has_suffix(news->words->str, words))
        text_append_item(news->words, "; ", words);
    g_free(words);
}

/* Takes `words`. */
static void set_headline(UnitNews *news, NewsWeight weight, char *words)
{
    g_free(news->headline);
    news->headline = words;
    news->restated = false;
    news->weight = MAX(news->weight, weight);
}

static bool changes_a_told_fact(const Digest *digest, const Effect *effect)
{
    for (int i = 0; i < effect->change_count; i++)
        if (digest->told[effect->changes[i].fact])
            return true;
    return false;
}

static void note_result(Digest *digest, const Result *result)
{
    const Effect *effect = &digest->after->rules->effects[result->effect];
    if (!entity_is_unit(digest->after->scenario, result->entity) || effect->quiet ||
        result->effect == EFFECT_DESTROYED || effect->action == ACTION_REMOVE)
        return;
    UnitNews *news = &digest->summary->units[result->entity];
    Result *gravest = &digest->gravest[result->entity];
    bool adds = effect->severity == digest->severity[result->entity] && gravest->effect == result->effect &&
                effect->action == ACTION_NONE && !effect->worst;
    if (effect->severity >= digest->grave && (adds || effect->severity > digest->severity[result->entity])) {
        digest->severity[result->entity] = effect->severity;
        *gravest =
            (Result){.effect = result->effect, .amount = result->amount + (adds ? gravest->amount : 0)};
        set_headline(news, NEWS_GRAVE, outcome_label(&digest->after->naming, effect, gravest->amount));
        news->restated = effect->action == ACTION_NONE;
    }
    if (effect->severity > USUAL_SEVERITY && effect->action == ACTION_NONE &&
        !changes_a_told_fact(digest, effect))
        tell(news, NEWS_CHANGED, names_effect_label(effect, result->amount));
}

static void note_party(Digest *digest, int unit, int foe)
{
    if (!entity_is_unit(digest->after->scenario, unit))
        return;
    UnitNews *news = &digest->summary->units[unit];
    ints_add_once(&news->foes, foe);
    ints_add(&news->combats, digest->combats);
    news->weight = MAX(news->weight, NEWS_MOVED);
}

static void note_combat(Digest *digest, const Event *event)
{
    const Scenario *scenario = digest->after->scenario;
    digest->combats++;
    note_party(digest, event->a, event->b);
    note_party(digest, event->b, event->a);
    for (int i = 0; i < event->helpers.count; i++) {
        int helper = event->helpers.items[i];
        note_party(digest, helper,
                   entity_side(scenario, helper) == entity_side(scenario, event->a) ? event->b : event->a);
    }
}

static void note_event(Digest *digest, const Event *event)
{
    for (guint i = 0; event->results && i < event->results->len; i++)
        note_result(digest, &g_array_index(event->results, Result, i));
    if (engagement_kind(digest->after->rules, event) == ENGAGEMENT_COMBAT)
        note_combat(digest, event);
    if (!entity_is_unit(digest->after->scenario, event->a))
        return;
    UnitNews *news = &digest->summary->units[event->a];
    bool driven = event->action == ACTION_PUSH || event->action == ACTION_RUN;
    if (event->kind == EVENT_TASK)
        tell(news, driven ? NEWS_CHANGED : NEWS_MOVED,
             names_effect_label(event->task.effect, event->task.amount));
    else if (event->kind == EVENT_MOVE && driven && event->path.count > 1)
        tell(news, NEWS_CHANGED, g_strdup(event->action == ACTION_RUN ? "runs" : "falls back"));
    else if (event->kind == EVENT_AT_EDGE)
        tell(news, NEWS_CHANGED, g_strdup("reaches the edge"));
    else if (event->kind == EVENT_REMOVED)
        set_headline(news, NEWS_LOST, g_strdup("lost"));
    digest->severity[event->a] = news->weight == NEWS_LOST ? G_MAXINT : digest->severity[event->a];
}

static char *change_words(const Ruleset *rules, const Fact *fact, int old, int new)
{
    if (fact->type == TYPE_NUMBER) {
        g_autofree char *was = names_fact_value(rules, fact, old), *is = names_fact_value(rules, fact, new);
        return g_strdup_printf("%s %s → %s", fact->label, was, is);
    }
    if (fact->type == TYPE_CHOICE)
        return g_strconcat("now ", rules->facts[fact->choice].options[new].label, NULL);
    return g_strconcat(new ? "now " : "no longer ", fact->label, NULL);
}

static void compare_facts(Digest *digest, int unit)
{
    const Ruleset *rules = digest->after->rules;
    UnitNews *news = &digest->summary->units[unit];
    for (int i = 0; i < rules->fact_count; i++) {
        if (!digest->told[i])
            continue;
        int old = engine_fact(digest->before->engine, unit, i);
        int new = engine_fact(digest->after->engine, unit, i);
        if (old == new || old <= VALUE_UNSET || new <= VALUE_UNSET)
            continue;
        ints_add(&news->facts, i);
        tell(news, NEWS_CHANGED, change_words(rules, &rules->facts[i], old, new));
    }
}

static void compare_places(Digest *digest, int index)
{
    const Unit *old = &digest->before->position->units[index], *new = &digest->after->position->units[index];
    UnitNews *news = &digest->summary->units[index];
    if (news->from != news->to)
        news->weight = MAX(news->weight, NEWS_MOVED);
    else if (new->cell != NO_CELL &&
             old->facing != new->facing &&scenario_has_facings(digest->after->scenario))
        tell(news, NEWS_MOVED,
             g_strconcat("faces ", scenario_facing_name(digest->after->scenario, new->facing), NULL));
    if (new->cell != NO_CELL || (old->place == new->place &&g_strcmp0(old->where, new->where) == 0))
        return;
    g_autofree char *place = roster_place(digest->after, index);
    if (*place)
        tell(news, NEWS_MOVED, g_strconcat("now: ", place, NULL));
}

static void tell_contacts(Digest *digest, int unit)
{
    const GArray *contacts = digest->after->position->units[unit].contacts;
    if (!contacts || contacts->len == 0)
        return;
    const Ints *foes = &digest->summary->units[unit].foes;
    bool named = foes->count == (int)contacts->len;
    for (guint i = 0; i < contacts->len; i++)
        named &= ints_has(foes, g_array_index(contacts, Contact, i).other);
    GString *words = g_string_new("engaged");
    for (guint i = 0; !named && i < contacts->len; i++)
        g_string_append_printf(words, "%s%s", i ? " and " : " with ",
                               entity_id(digest->after->scenario, g_array_index(contacts, Contact, i).other));
    tell(&digest->summary->units[unit], NEWS_CHANGED, g_string_free(words, FALSE));
}

/* Says what a unit is, now that the reader can see that. */
static void introduce(Digest *digest, int unit, const char *lead)
{
    ReaderView *view = digest->after;
    g_autofree char *kind = roster_kind(view, unit), *state = roster_state(view, unit, true);
    GString *words = g_string_new(kind);
    text_append_item(words, ", ", state);
    g_string_prepend(words, words->len ? ": " : "");
    g_string_prepend(words, lead);
    tell(&digest->summary->units[unit], NEWS_CHANGED, g_string_free(words, FALSE));
}

static void compare_unit(Digest *digest, int index)
{
    const Unit *old = &digest->before->position->units[index], *new = &digest->after->position->units[index];
    UnitNews *news = &digest->summary->units[index];
    bool was_there = old->state == UNIT_IN_PLAY;
    news->from = was_there ? old->cell : NO_CELL;
    news->to = new->state == UNIT_IN_PLAY || news->weight == NEWS_LOST ? new->cell : NO_CELL;
    if (new->state == UNIT_IN_PLAY && was_there) {
        const UnitInfo *was = &digest->before->scenario->units[index];
        g_autofree char *words =
            was->number ? g_strdup_printf("(%s until now) is identified", was->number) : NULL;
        if (was->guise && !digest->after->scenario->units[index].guise)
            introduce(digest, index, words ? words : "is identified");
        else
            compare_facts(digest, index);
        compare_places(digest, index);
        tell_contacts(digest, index);
    } else if (new->state == UNIT_IN_PLAY && old->state == UNIT_UNKNOWN) {
        introduce(digest, index, "comes into sight");
    } else if (new->state == UNIT_IN_PLAY) {
        tell(news, NEWS_CHANGED, g_strdup("comes on"));
    } else if (new->state == UNIT_UNKNOWN && news->weight != NEWS_LOST &&
               (was_there || new->last_seen.turn > old->last_seen.turn)) {
        news->to = new->last_seen.turn > 0 ? new->last_seen.cell : NO_CELL;
        tell(news, NEWS_CHANGED, g_strdup(was_there ? "lost from sight" : "glimpsed, and lost from sight"));
    } else if (new->state == UNIT_WAITING && was_there) {
        tell(news, NEWS_CHANGED, roster_state(digest->after, index, false));
    }
}

/* Whatever the severities are, it is grave that a unit now counts against its army. */
static void headline_the_spent(Digest *digest, int side)
{
    g_auto(Breaking) earlier = breaking_of(digest->before, side);
    const Ints *spent = &digest->summary->armies[side].spent;
    for (int i = 0, old = 0; i < spent->count; i++) {
        UnitNews *news = &digest->summary->units[spent->items[i]];
        while (old < earlier.spent.count && earlier.spent.items[old] < spent->items[i])
            old++;
        bool already = old < earlier.spent.count && earlier.spent.items[old] == spent->items[i];
        if (already || news->facts.count == 0)
            continue;
        if (!news->headline)
            set_headline(news, NEWS_GRAVE, roster_state(digest->after, spent->items[i], true));
        if (!*news->headline)
            set_headline(news, NEWS_GRAVE, g_strdup("counts as lost"));
        news->restated = true;
    }
}

TurnSummary *turn_summary_new(ReaderView *before, ReaderView *after, const Events *events)
{
    const Ruleset *rules = after->rules;
    TurnSummary *summary = g_new0(TurnSummary, 1);
    summary->unit_count = after->scenario->unit_count;
    summary->units = g_new0(UnitNews, summary->unit_count + 1);
    g_autofree bool *told = g_new0(bool, rules->fact_count + 1);
    g_autofree int *severity = g_new0(int, summary->unit_count + 1);
    g_autofree Result *gravest = g_new0(Result, summary->unit_count + 1);
    for (int i = 0; i < rules->fact_count; i++)
        told[i] = rules->facts[i].of == OF_UNIT && !rules->facts[i].quiet &&
                  (after->changeable[i] || roster_is_state(after, i));
    Digest digest = {summary, before, after, told, severity, gravest, grave_severity(rules), 0};
    for (guint i = 0; i < events->len; i++)
        note_event(&digest, events->pdata[i]);
    for (int unit = 0; unit < summary->unit_count; unit++)
        compare_unit(&digest, unit);
    for (int i = 0; i < after->scenario->objective_count; i++)
        if (reader_knows_objective(after, &after->scenario->objectives[i]) &&
            before->position->holders[i] != after->position->holders[i])
            ints_add(&summary->objectives, i);
    for (int side = 0; side < SIDE_COUNT; side++) {
        summary->armies[side] = breaking_of(after, side);
        headline_the_spent(&digest, side);
    }
    return summary;
}

void turn_summary_free(TurnSummary *summary)
{
    for (UnitNews *news = summary->units; news < summary->units + summary->unit_count; news++) {
        g_free(news->headline);
        if (news->words)
            g_string_free(news->words, TRUE);
        ints_clear(&news->facts);
        ints_clear(&news->foes);
        ints_clear(&news->combats);
    }
    for (int side = 0; side < SIDE_COUNT; side++)
        breaking_clear(&summary->armies[side]);
    ints_clear(&summary->objectives);
    g_free(summary->units);
    g_free(summary);
}
