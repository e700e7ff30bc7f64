#include "battle/turn/retell_private.h"

#include "battle/field/secrets.h"
#include "battle/field/witness.h"

RunStatus rerun_roll(const Rerun *rerun, const TurnClock *clock)
{
    if (rerun->dice)
        return dice_run_given(rerun->run, rerun->dice->words);
    g_autofree char *label = clock_dice_label(clock, rerun->engagement->a, rerun->engagement->b);
    return dice_run_seeded(rerun->run, clock->key, label);
}

typedef struct {
    Decider decider;
    const GArray *decisions;
    guint next;
    const Witness *witness;
} Replayer;

/* The enemy's choice is seen, but not how he came to it. */
static bool decide_as_before(Decider *decider, Decision *decision)
{
    Replayer *replayer = (Replayer *)decider;
    if (!replayer->decisions || replayer->next == replayer->decisions->len)
        return false;
    const Decision *before = &g_array_index(replayer->decisions, Decision, replayer->next++);
    const Watch *watch = &replayer->witness->watch;
    decision->value = before->value;
    decision->how = entity_side(watch->query->field->scenario, before->chooser) == watch->side
                        ? before->how
                        : DECIDED_BY_NEED;
    return true;
}

static void run_again(Witness *witness, const Rerun *rerun, Working *working)
{
    run_start(rerun->run, &witness->world, rerun->engagement->a, rerun->engagement->b, working);
    Replayer replayer = {{decide_as_before}, rerun->decisions, 0, witness};
    rerun->run->decider = &replayer.decider;
    rerun_roll(rerun, &witness->watch.query->field->clock);
    rerun->run->decider = NULL;
}

/* Whether the side could have foreseen that the engagement would take place. */
static bool knows_occasion(Query *query, int side, const Engagement *engagement)
{
    if (engagement->order && engagement->order->side != side)
        return false;
    g_auto(Witness) witness = witness_begin(query, side);
    Eval eval = {.world = &witness.world};
    const Each *step = query->field->clock.step;
    if (step->foe)
        eval_list(&eval, step->foe, view_of(engagement->a, NOBODY));
    eval_holds(&eval, step->when, view_of(engagement->a, engagement->b));
    return !witness.asked_secret;
}

/* Whether all that an effect does is to change what the side cannot know of a stranger. */
static bool is_out_of_view(const Position *position, int side, const Result *result)
{
    const Effect *effect = &position->scenario->rules->effects[result->effect];
    for (int i = 0; i < effect->change_count; i++)
        if (!position_is_unlearnt(position, side, result->entity, effect->changes[i].fact))
            return false;
    return effect->change_count > 0 && effect->action == ACTION_NONE;
}

/* Says whether any of them would show by itself that the engagement took place. The enemy's moves are seen
 * as they are made, and how far he might have gone is his own affair. */
static bool copy_results(const Position *position, int side, const Event *event, Event *version)
{
    bool shows = false;
    for (guint i = 0; i < event->results->len; i++) {
        const Result *result = &g_array_index(event->results, Result, i);
        const Effect *effect = &position->scenario->rules->effects[result->effect];
        bool enemy = entity_side(position->scenario, result->entity) == !side;
        if (!position_knows(position, side, result->entity) ||
            (effect->quiet && effect->action != ACTION_MOVE))
            continue;
        if (enemy && effect_is_secret(position->scenario->rules, effect))
            continue;
        if ((enemy && effect->action == ACTION_MOVE) ||
            (!event->fought && is_out_of_view(position, side, result))) {
            version->partial = true;
            continue;
        }
        g_array_append_val(version->results, *result);
        shows |= !enemy || (effect->action != ACTION_FACE && effect->action != ACTION_ENGAGE &&
                            effect->action != ACTION_FAIL);
    }
    return shows;
}

/* `screened`: its dice may decide a secret. */
static void retell_to(Query *query, int side, const Rerun *rerun, Event *event, bool screened)
{
    const Position *position = query->field->position;
    Event *version = event_add_version(event, side);
    bool own = entity_side(position->scenario, event->a) == side;
    if (screened && own && query->world.rules->procedures[event->procedure].party_count == 1)
        screened = false;
    version->fought &= !screened || entity_is_unit(position->scenario, event->b);
    bool shows = copy_results(position, side, event, version) || version->fought;
    event->seen_by[side] = shows || own || knows_occasion(query, side, rerun->engagement);
    if (!event->seen_by[side])
        return;
    if (event->cause && knows_occasion(query, side, rerun->engagement))
        version->cause = cause_copy(event->cause);
    if (event->order && event->order->side != side)
        version->order = NULL;
    for (int i = 0; i < event->helpers.count; i++)
        if (position_knows(position, side, event->helpers.items[i]))
            ints_add(&version->helpers, event->helpers.items[i]);
    version->partial |= screened;
    if (!rerun->run || screened)
        return;
    g_auto(Witness) witness = witness_begin(query, side);
    run_again(&witness, rerun, version->working);
    version->partial |= witness.asked_secret;
    /* Other dice might have led to other questions. */
    if (event->chances && !version->partial)
        version->chances =
            aftermath_chances(rerun->aftermath, side, rerun->run, &witness.world, rerun->engagement);
    if (witness.asked_secret)
        g_clear_pointer(&version->chances, chances_free);
}

void retell_engagement(Query *query, const Rerun *rerun, Event *event)
{
    const Ruleset *rules = query->world.rules;
    unsigned secrets = rules_have_secrets(rules) ? secrets_in_procedure(rules, event->procedure) : 0;
    if (!query->field->scenario->fog && !secrets && !secrets_in(rules, rerun->engagement->then) &&
        !secrets_in(rules, query->field->clock.step->when))
        return;
    for (int side = 0; side < SIDE_COUNT; side++)
        if (event->seen_by[side])
            retell_to(query, side, rerun, event, secrets & GIVES_SECRET);
}

Working *retell_so_far(Query *query, const Rerun *rerun, int side)
{
    const Ruleset *rules = query->world.rules;
    if (rules_have_secrets(rules) && secrets_in_procedure(rules, rerun->engagement->procedure) & GIVES_SECRET)
        return NULL;
    g_auto(Witness) witness = witness_begin(query, side);
    Working *working = working_new();
    run_again(&witness, rerun, working);
    return working;
}

Cause *retell_refusal(Query *query, const Rerun *rerun)
{
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (entity_side(query->field->scenario, rerun->engagement->a) == !side)
            continue;
        g_auto(Witness) witness = witness_begin(query, side);
        g_autoptr(GArray) working = working_new();
        run_again(&witness, rerun, working);
        if (witness.world.secret)
            return CAUSE(CAUSE_SECRET);
    }
    return CAUSE(CAUSE_WORDS, .text = g_strdup(rerun->run->reason));
}

Cause *retell_plainly_unmet(Query *query, const Requirement *need, const Engagement *engagement)
{
    g_auto(Witness) witness = witness_begin(query, engagement->order->side);
    Eval eval = {.world = &witness.world};
    View view = view_of(engagement->a, engagement->b);
    if (!eval_holds(&eval, need->when, view) || eval_holds(&eval, need->that, view))
        return NULL;
    g_autoptr(Cause) cause = CAUSE(CAUSE_WORDS, .text = eval_phrase(&eval, &need->reason, view));
    return !witness.asked_secret && eval.error.kind == EVAL_OK ? g_steal_pointer(&cause) : NULL;
}

/* Which requirement failed first may itself be a secret, so it is the first that he can see to be unmet. */
Cause *retell_unmet(Query *query, const Engagement *engagement)
{
    const Verb *verb = order_verb(engagement->order, query->world.rules);
    Cause *cause = NULL;
    for (int i = 0; !cause && i < verb->requirement_count; i++)
        cause = retell_plainly_unmet(query, &verb->requirements[i], engagement);
    return cause ? cause : CAUSE(CAUSE_SECRET);
}
