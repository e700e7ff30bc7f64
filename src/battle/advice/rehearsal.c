#include "battle/advice/rehearsal_private.h"

#include "battle/advice/probe_private.h"
#include "battle/advice/purpose_private.h"

enum { MOST_WAYS = 200 };

/* One playing of a Script, with one fall of the dice. */
typedef struct {
    Rehearser *rehearser;
    Battlefield *field;
    const Script *script;
    Rehearsal *whole;
    Order *order; /* this way's copy */
    int unit;
    Results *results; /* of the current step */

    bool unknown, lawful, over;
    int before_move; /* steps of the order still to come, in which nothing is yet its fight */
    unsigned faults;
    int effect, amount; /* of its move */
    int procedure;      /* of its fight, */
    Odds *odds;
    int party;
} Way;

Rehearser *rehearser_new(const Position *view)
{
    Rehearser *rehearser = g_new(Rehearser, 1);
    const Ruleset *rules = view->scenario->rules;
    *rehearser = (Rehearser){view, view->scenario, rules, stage_new(view), forks_new(rules)};
    return rehearser;
}

void rehearser_free(Rehearser *rehearser)
{
    stage_free(rehearser->stage);
    forks_free(rehearser->forks);
    g_free(rehearser);
}

static Probe probe_for(const Way *way, const Order *order, int unit, int target)
{
    return probe_begin(way->field, order, unit, target, way->script->length);
}

/* Whether an answer can be relied on. */
static bool is_sound(Way *way, const Probe *probe, const Eval *eval)
{
    if (probe->unmeasured >= 0)
        way->whole->unmeasured = probe->unmeasured;
    return !probe_has_guessed(probe) && eval->error.kind == EVAL_OK;
}

/* Why it may not, or NULL. Of the faults of range, arc and sight it finds all, unless something else is wrong
 * first. */
static Cause *why_unlawful(Way *way, const Order *order, int unit, unsigned *faults)
{
    const Verb *verb = order_verb(order, way->field->rules);
    View view = view_of(unit, order->target);
    Cause *why = NULL;
    bool unknown = false;
    for (int i = 0; i < verb->requirement_count && (!why || (faults && *faults)); i++) {
        const Requirement *need = &verb->requirements[i];
        g_auto(Probe) probe = probe_for(way, order, unit, order->target);
        Eval eval = {.world = &probe.query.world};
        bool unmet = eval_holds(&eval, need->when, view) && !eval_holds(&eval, need->that, view);
        bool sound = is_sound(way, &probe, &eval) && !(unmet && probe.supposed);
        unknown |= !sound;
        if (!sound || !unmet)
            continue;
        if (!why)
            why = order_cause_for(
                order, unit,
                CAUSE(CAUSE_WORDS, .text = faults ? eval_phrase(&eval, &need->reason, view) : NULL));
        if (faults)
            *faults |= probe_faults(&probe, need);
    }
    way->unknown |= unknown && !why;
    return why;
}

/* Aims it at the first lawful target, or fails it with what is wrong with the first of all. */
static void choose_target(Way *way, Order *order)
{
    Battlefield *field = way->field;
    int lead = order->units.items[0];
    g_auto(Ints) targets = {0};
    for (int i = 0; i < order->targets.count; i++) {
        if (order->targets.items[i] >= 0)
            ints_add(&targets, order->targets.items[i]);
        else if (!rehearser_targets(field, order_verb(order, field->rules), lead, &targets))
            way->unknown |= order == way->order;
    }
    if (order->targets.count == 0)
        ints_add(&targets, NOBODY);
    g_autoptr(Cause) first = NULL;
    for (int i = 0; i < targets.count; i++) {
        bool told = i == 0 && order == way->order && way->script->others;
        order->target = field->ground->aiming_point(field->position, targets.items[i], lead);
        g_autoptr(Cause) why = NULL;
        if (!position_in_play(field->position, order->target))
            why = CAUSE(CAUSE_TARGET_UNSEEN, .a = order->target);
        for (int j = 0; !why && j < order->units.count; j++)
            why = why_unlawful(way, order, order->units.items[j], told ? &way->faults : NULL);
        if (!why) {
            book_aim(field->book, order, order->target);
            return;
        }
        if (!first)
            first = g_steal_pointer(&why);
    }
    order_fail(order, first ? g_steal_pointer(&first) : CAUSE(CAUSE_NO_TARGET));
}

static void note_fight(Way *way, int procedure, int a, int b)
{
    g_auto(Probe) probe = probe_for(way, way->order, way->unit, way->order->target);
    g_clear_pointer(&way->odds, odds_free);
    way->procedure = procedure;
    way->party = a != way->unit;
    if (way->script->depth == WITH_CHANCES && way->whole->prospect.procedure < 0)
        way->odds = forks_odds(way->rehearser->forks, procedure, &probe.query.world, a, b);
    if (probe_has_guessed(&probe) || probe.supposed)
        g_clear_pointer(&way->odds, odds_free);
}

/* The dice of a group would multiply, so each of its units is given its best. */
static void keep_best(const Ruleset *rules, Fork *fork, int unit)
{
    guint best = 0;
    for (guint i = 1; i < fork->branches->len; i++)
        if (purpose_move_length(rules, g_array_index(fork->branches, Branch, i).results, unit, NULL) >
            purpose_move_length(rules, g_array_index(fork->branches, Branch, best).results, unit, NULL))
            best = i;
    fork_keep_only(fork, best);
}

/* Adds the effects of this way's branch, unless it is a fight, which is only noted. False if it is not known.
 */
static bool run_procedure(Way *way, Order *order, int procedure, int unit)
{
    const Ruleset *rules = way->field->rules;
    int target = order ? order->target : NOBODY;
    g_auto(Probe) probe = probe_for(way, order, unit, target);
    Fork *fork = forks_meet(way->rehearser->forks, procedure, &probe.query.world, unit, target);
    probe.unmeasured = fork->unmeasured = MAX(fork->unmeasured, probe.unmeasured);
    if (!is_sound(way, &probe, &(Eval){0}) || fork->branches->len == 0) {
        g_array_set_size(fork->branches, 0);
        return false;
    }
    bool approaching = order && order == way->order && way->before_move > 0 && way->effect < 0;
    if (!fork->is_fight && !approaching && purpose_is_fight(rules, fork, unit, target)) {
        fork_keep_only(fork, fork->branches->len - 1);
        fork->is_fight = true;
    }
    if (fork->is_fight) {
        if (order && order == way->order && unit == way->unit && way->procedure < 0)
            note_fight(way, procedure, unit, target);
        return true;
    }
    if (probe.supposed) {
        g_array_set_size(fork->branches, 0);
        return false;
    }
    if (order && order->units.count > 1) {
        way->whole->favoured |= fork->branches->len > 1;
        keep_best(rules, fork, unit);
    }
    const Branch *branch = &g_array_index(fork->branches, Branch, fork->taken);
    if (order && branch->refusal)
        order_fail(order,
                   order_cause_for(order, unit, CAUSE(CAUSE_WORDS, .text = g_strdup(branch->refusal))));
    g_array_append_vals(way->results, branch->results->data, branch->results->len);
    return true;
}

/* False if it is not known. `order` is NULL in a step for each unit. */
static bool run_engagement(Way *way, Order *order, int unit, int procedure, const Expr *then)
{
    if (procedure >= 0 && !run_procedure(way, order, procedure, unit))
        return false;
    if (!then || (order && (!order_is_live(order) ||
                            purpose_move_length(way->field->rules, way->results, unit, NULL) < 0)))
        return true;
    int target = order ? order->target : NOBODY;
    g_auto(Probe) probe = probe_for(way, order, unit, target);
    Eval eval = {.world = &probe.query.world};
    bool given = eval_effects(&eval, then, view_of(unit, target), way->results);
    bool sound = is_sound(way, &probe, &eval) && !probe.supposed;
    if (sound && !given && order)
        order_fail(order, CAUSE(CAUSE_NO_RESULT));
    return sound;
}

/* What is not known is taken not to call for the step. */
static bool is_called_for(Way *way, const Each *step, const Order *order, int a, int b)
{
    if (!step->when)
        return true;
    g_auto(Probe) probe = probe_for(way, order, way->unit, way->order->target);
    Eval eval = {.world = &probe.query.world};
    bool holds = eval_holds(&eval, step->when, view_of(a, b));
    bool sound = is_sound(way, &probe, &eval);
    way->unknown |= !sound && order;
    return holds && sound;
}

static void note_move(Way *way)
{
    way->amount = purpose_move_length(way->field->rules, way->results, way->unit, &way->effect);
    for (guint i = 0; way->script->allowance && i < way->results->len; i++) {
        Result *result = &g_array_index(way->results, Result, i);
        if (result->entity == way->unit && result->effect == way->effect) {
            result->amount += way->script->allowance - way->amount;
            way->amount = way->script->allowance;
        }
    }
}

static void make_results(Way *way, Order *order, bool known)
{
    if (order && order == way->order && known && way->effect < 0)
        note_move(way);
    if (known && (!order || order_is_live(order)))
        known = stage_make(way->rehearser->stage, way->results, order);
    way->unknown |= order && !known;
    g_array_set_size(way->results, 0);
}

static void carry_out(Way *way, const Each *step, Order *order)
{
    const Verb *verb = order_verb(order, way->field->rules);
    bool own_step = step->kind == EACH_ORDERS, known = true;
    if (own_step && (order->progress != FATE_WAITING ||
                     !is_called_for(way, step, order, order->units.items[0], order->target)))
        return;
    if (own_step) {
        choose_target(way, order);
        if (!order_is_live(order) || way->unknown)
            return;
        order->progress = FATE_DONE;
        way->lawful |= order == way->order;
        if ((way->over = way->lawful && way->script->depth == AS_FAR_AS_LAWFUL))
            return;
    }
    for (int i = 0; known && i < order->units.count && order_is_live(order); i++) {
        int unit = order->units.items[i];
        if (own_step)
            known = run_engagement(way, order, unit, verb->procedure, verb->then);
        else if (is_called_for(way, step, order, unit, order->target))
            known = run_engagement(way, order, unit, step->procedure, step->then);
    }
    way->over = own_step && way->procedure >= 0;
    if (!way->over)
        make_results(way, order, known);
}

static const Contact *contact_with_target(const Way *way)
{
    return position_contact(way->field->position, way->unit, way->order->target);
}

static void fight_in_contact(Way *way, const Each *step)
{
    const Contact *contact = way->lawful ? contact_with_target(way) : NULL;
    if (!contact || step->procedure < 0)
        return;
    int a = contact->attacker ? way->unit : contact->other,
        b = contact->attacker ? contact->other : way->unit;
    if ((way->over = is_called_for(way, step, NULL, a, b)))
        note_fight(way, step->procedure, a, b);
}

static void take_step(Way *way, const Each *step)
{
    const GPtrArray *orders = way->field->book->queue;
    way->field->clock.step = step;
    way->field->clock.step_number++;
    if (step->kind == EACH_CONTACT)
        fight_in_contact(way, step);
    if (step->kind == EACH_UNIT && !step->foe && is_called_for(way, step, NULL, way->unit, NOBODY))
        make_results(way, NULL, run_engagement(way, NULL, way->unit, step->procedure, step->then));
    for (guint i = 0; !way->over && i < orders->len; i++)
        if (order_is_live(orders->pdata[i]) && step_has_verb(step, ((Order *)orders->pdata[i])->verb))
            carry_out(way, step, orders->pdata[i]);
}

/* It goes on past the order's last step only to find the fight that is to come of a contact. */
static void take_steps(Way *way)
{
    const Sequence *sequence = &way->field->rules->sequence;
    int left = purpose_count_steps(way->field->rules, way->order->verb, &way->before_move);
    for (int phase = 0; phase < sequence->phase_count; phase++) {
        way->field->clock.phase = phase;
        for (int i = 0; i < sequence->phases[phase].step_count; i++) {
            if (way->over || way->unknown || !order_is_live(way->order) ||
                !position_in_play(way->field->position, way->unit) ||
                (left == 0 && !contact_with_target(way)))
                return;
            take_step(way, &sequence->phases[phase].steps[i]);
            bool named = step_has_verb(&sequence->phases[phase].steps[i], way->order->verb);
            left -= named;
            way->before_move -= named;
        }
        if (way->field->position->changed->count > 0)
            position_forget(way->field->position, way->unit, LASTS_PHASE);
    }
}

static int steps_taken(const Way *way)
{
    const Position *now = way->field->position;
    int from = way->field->ground->whereabouts(way->rehearser->view, way->unit);
    int to = way->field->ground->whereabouts(now, way->unit);
    g_auto(Query) query = query_begin(way->field, NULL);
    EngineFact what = now->scenario->open ? ENGINE_DISTANCE : ENGINE_STEPS;
    return scenario_is_mapped(now->scenario) ? MAX(0, way->field->ground->measure(&query, what, from, to))
                                             : 0;
}

/* One that moves on a target must come to blows with it. */
static bool has_succeeded(const Way *way)
{
    if (way->script->any_way)
        return way->effect >= 0;
    bool in_vain = scenario_is_mapped(way->field->scenario) && way->order->target != NOBODY &&
                   way->effect >= 0 && way->procedure < 0 && !contact_with_target(way);
    return way->lawful && order_is_live(way->order) && !in_vain;
}

static void widen(Span *span, int value, bool first)
{
    *span = first ? (Span){value, value} : (Span){MIN(span->low, value), MAX(span->high, value)};
}

static void add_way(Way *way, bool first)
{
    Rehearsal *whole = way->whole;
    Prospect *prospect = &whole->prospect;
    bool succeeded = has_succeeded(way), moved = way->effect >= 0;
    bool further = moved && (prospect->effect < 0 || way->amount > prospect->amount.high);
    if (first || further || (way->lawful && !whole->lawful) ||
        (succeeded && mpq_sgn(prospect->chance) == 0)) {
        cause_free(whole->why);
        whole->why = g_steal_pointer(&way->order->reason);
        whole->faults = way->faults;
        whole->unfinished = way->order->unfinished;
        whole->end = way->field->ground->whereabouts(way->field->position, way->unit);
        whole->facing = way->field->position->units[way->unit].facing;
    }
    whole->known &= !way->unknown;
    whole->lawful |= way->lawful;
    if (moved) {
        widen(&prospect->amount, way->amount, prospect->effect < 0);
        widen(&prospect->steps, steps_taken(way), prospect->effect < 0);
        prospect->effect = way->effect;
    }
    mpq_t chance;
    mpq_init(chance);
    forks_chance(way->rehearser->forks, chance);
    if (moved && way->script->allowances)
        g_array_append_val(way->script->allowances, ((Allowance){way->amount, mpq_get_d(chance)}));
    if (succeeded)
        mpq_add(prospect->chance, prospect->chance, chance);
    mpq_clear(chance);
    if (succeeded && prospect->procedure < 0) {
        prospect->procedure = way->procedure;
        prospect->odds = g_steal_pointer(&way->odds);
        prospect->party = way->party;
    }
}

static void play_way(Rehearser *rehearser, const Script *script, Rehearsal *whole, bool first)
{
    Battlefield *field = stage_field(rehearser->stage);
    g_autoptr(GPtrArray) orders = g_ptr_array_new_with_free_func((GDestroyNotify)order_free);
    g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(Result));
    for (guint i = 0; script->others && i < script->others->len; i++)
        g_ptr_array_add(orders, order_copy(script->others->pdata[i]));
    Order *order = order_copy(script->order);
    g_ptr_array_insert(orders, (int)script->written_after, order);
    for (guint i = 0; i < orders->len; i++)
        book_enter(field->book, orders->pdata[i]);
    Way way = {rehearser, field,        script,         whole, order, order->units.items[0],
               results,   .effect = -1, .procedure = -1};
    take_steps(&way);
    add_way(&way, first);
    odds_free(way.odds);
    stage_reset(rehearser->stage);
}

Rehearsal rehearse(Rehearser *rehearser, const Script *script)
{
    const Order *order = script->order;
    int bound = position_leading_side(rehearser->view);
    bool later = rehearser_must_wait(rehearser, order);
    TurnClock *clock = &stage_field(rehearser->stage)->clock;
    clock->bound = bound != NO_SIDE && (later || rehearser->scenario->both_bounds) ? order->side : bound;
    clock->toss = order->side;
    Rehearsal whole = {.known = true,
                       .prospect = {order->verb, order_first_target(order), later, .effect = -1, .within = -1,
                                    .within_fact = -1, .procedure = -1},
                       .unmeasured = -1};
    mpq_init(whole.prospect.chance);
    forks_start(rehearser->forks);
    int ways = 0;
    do
        play_way(rehearser, script, &whole, ways == 0);
    while ((whole.known &= ++ways < MOST_WAYS) && !(script->allowance && whole.prospect.effect >= 0) &&
           forks_next_way(rehearser->forks));
    return whole;
}

void rehearsal_clear(Rehearsal *rehearsal)
{
    prospect_clear(&rehearsal->prospect);
    cause_free(rehearsal->why);
}
