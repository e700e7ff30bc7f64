#include "battle/turn/plans_private.h"

#include "battle/field/acting.h"
#include "battle/turn/admit_private.h"
#include "battle/turn/judge_private.h"

Verdict plans_is_next(const Order *order, const Ruleset *rules)
{
    const Order *before = order->after;
    if (!before)
        return VERDICT_YES;
    if (before->plan.ended)
        return verdict_of(before->fate == FATE_DONE);
    bool tries_again = before->unfinished || (before->standing && before->plan.conditions[CLAUSE_UNTIL]);
    if (before->fate == FATE_REFUSED || (before->fate == FATE_FAILED && !tries_again))
        return VERDICT_NO;
    if (before->kind != ORDER_VERB)
        return VERDICT_YES;
    bool done = !tries_again && (before->fate == FATE_DONE || order_verb(before, rules)->phase < 0);
    return !before->plan.held && (done || !order->plan.then) ? VERDICT_YES : VERDICT_UNKNOWN;
}

/* Only its own side is told. */
static void record(const Engager *engager, const Order *order, Clause clause, int culprit)
{
    Event *event = journal_add(engager->journal, EVENT_CONDITION, order->units.items[0], culprit);
    if (!event)
        return;
    event->order = order;
    event->clause = clause;
    event->deferred = order->plan.held;
    event->seen_by[!order->side] = false;
}

/* An order that found nothing to aim at has not used the unit's chance to act. */
static bool is_spent(const Order *order)
{
    bool idle = order->progress == FATE_FAILED && order->targets.count > 0 && order->target == NOBODY;
    return order->progress != FATE_WAITING && !idle;
}

/* An order whose condition is met comes before a plain one; one that merely follows, before a standing one.
 */
static bool has_room(const Battlefield *field, const Order *order)
{
    for (int i = 0; i < order->units.count; i++) {
        const Order *holder = book_order(field->book, order->units.items[i], order->verb);
        if (holder && (is_spent(holder) || holder->plan.met ||
                       !(order->plan.conditions[CLAUSE_IF] || holder->standing || holder->unordered)))
            return false;
    }
    return true;
}

static void let_go(Battlefield *field, Order *order)
{
    order->plan.held = false;
    for (int i = 0; i < order->units.count; i++) {
        Order **slot = &book_slots(field->book, order->units.items[i])[order_verb(order, field->rules)->slot];
        Order *holder = *slot;
        *slot = order;
        if (holder && !holder->standing && book_first_unit(field->book, holder) == NOBODY)
            order_fail(holder, CAUSE(CAUSE_REPLACED, .text = admit_wording(field, order)));
    }
    book_aim(field->book, order, order_first_target(order));
    if (order->claims)
        measures_add(field->measures, order, order->units.items[0], order_first_target(order));
}

/* One that the enemy has since put out of sight is not named. */
static void note_met(const Engager *engager, Order *order, int culprit)
{
    order->plan.met = true;
    order->plan.culprit = position_knows(engager->field->position, order->side, culprit) ? culprit : NOBODY;
}

static bool is_waiting_its_turn(const Battlefield *field, const Order *order)
{
    return order->plan.held && !order->plan.ended && order_has_survivor(order, field->position) &&
           plans_is_next(order, field->rules) == VERDICT_YES;
}

static void try_to_start(const Engager *engager, Order *order, bool ask)
{
    bool conditional = order->plan.conditions[CLAUSE_IF] != NULL;
    int culprit = NOBODY;
    if (!is_waiting_its_turn(engager->field, order) || !has_room(engager->field, order) ||
        (conditional && judge_condition(engager, order, CLAUSE_IF, ask, &culprit) != VERDICT_YES))
        return;
    if (conditional)
        note_met(engager, order, culprit);
    let_go(engager->field, order);
    if (conditional)
        record(engager, order, CLAUSE_IF, order->plan.culprit);
}

static void give_up_slots(Battlefield *field, const Order *order)
{
    for (int i = 0; i < order->units.count; i++)
        if (book_order(field->book, order->units.items[i], order->verb) == order)
            book_slots(field->book, order->units.items[i])[order_verb(order, field->rules)->slot] = NULL;
}

static bool is_in_force(const Battlefield *field, const Order *order)
{
    return order->plan.held ? is_waiting_its_turn(field, order) : !order->plan.ended;
}

static void try_to_end(const Engager *engager, Order *order, bool ask)
{
    int culprit = NOBODY;
    if (is_in_force(engager->field, order) &&
        judge_condition(engager, order, CLAUSE_UNTIL, ask, &culprit) == VERDICT_YES) {
        order->plan.ended = true;
        order->unfinished = false;
        order_settle(order, FATE_DONE, CAUSE(CAUSE_ENDED));
        note_met(engager, order, culprit);
        record(engager, order, CLAUSE_UNTIL, order->plan.culprit);
    }
    if (order->plan.ended && order->progress == FATE_WAITING)
        give_up_slots(engager->field, order);
}

/* It keeps its slot if the rules would only give the unit the same order again. */
static void try_to_excuse(const Engager *engager, Order *order, bool ask)
{
    int culprit = NOBODY;
    if (order->plan.held || order->plan.ended || book_first_unit(engager->field->book, order) == NOBODY ||
        judge_condition(engager, order, CLAUSE_UNLESS, ask, &culprit) != VERDICT_YES)
        return;
    order_fail(order, CAUSE(CAUSE_EXCUSED));
    record(engager, order, CLAUSE_UNLESS, NOBODY);
    if (!order_verb(order, engager->field->rules)->unordered)
        give_up_slots(engager->field, order);
}

void plans_open_bound(const Engager *engager)
{
    const Battlefield *field = engager->field;
    for (guint i = 0; i < field->book->planned->len; i++) {
        Order *order = field->book->planned->pdata[i];
        bool acts = order_acts_in(order, field->rules, field->clock.bound);
        bool has_no_step = order_verb(order, field->rules)->phase < 0;
        try_to_end(engager, order, has_no_step);
        /* That it has not been attacked says nothing yet. */
        if (acts && (has_no_step || !condition_has_blow(order->plan.conditions[CLAUSE_IF], true)))
            try_to_start(engager, order, has_no_step);
        if (has_no_step)
            try_to_excuse(engager, order, true);
    }
}

/* Whether the step is about to spend the slot that a held order needs in a later phase. */
static bool is_forestalled(const Battlefield *field, const Each *step, const Order *order)
{
    const Order *holder = book_order(field->book, order->units.items[0], order->verb);
    return order->plan.held && holder && step_has_verb(step, holder->verb) &&
           order_verb(order, field->rules)->phase > field->clock.phase;
}

static bool may_aim_at(const Order *order, int enemy)
{
    return order->targets.count == 0 || ints_has(&order->targets, enemy) ||
           ints_has(&order->targets, TARGET_CULPRIT) || ints_has(&order->targets, TARGET_NEAREST);
}

/* A reaction answers the enemy who struck the blow, and no other. */
static void try_to_react(const Engager *engager, const Each *step, Order *order)
{
    Battlefield *field = engager->field;
    if (!step_has_verb(step, order->verb) || !condition_has_blow(order->plan.conditions[CLAUSE_IF], false) ||
        !is_waiting_its_turn(field, order) || !has_room(field, order))
        return;
    g_auto(Ints) enemies = {0};
    blows_on(field->blows, step->reacts_to, order->units.items[0], &enemies);
    int culprit = NOBODY;
    if (enemies.count == 0 || judge_condition(engager, order, CLAUSE_IF, true, &culprit) != VERDICT_YES ||
        !ints_has(&enemies, culprit) || !may_aim_at(order, culprit))
        return;
    Engagement engagement = engagement_of_order(field->rules, order, order->units.items[0], culprit);
    g_auto(Query) query = query_begin(field, NULL);
    if (!questions_allow(engager->questions, &query, step->when, &engagement))
        return;
    note_met(engager, order, culprit);
    order->plan.reaction = step;
    order->plan.reaction_bound = field->clock.bound;
    let_go(field, order);
    record(engager, order, CLAUSE_IF, order->plan.culprit);
    try_to_excuse(engager, order, true);
}

void plans_before_step(const Engager *engager, const Each *step)
{
    const Battlefield *field = engager->field;
    for (guint i = 0; i < field->book->planned->len; i++) {
        Order *order = field->book->planned->pdata[i];
        bool acts = !step->reacts_to && order_acts_in(order, field->rules, field->clock.bound) &&
                    acting_order(field, order);
        bool its_step = acts && step_has_verb(step, order->verb) && order->progress == FATE_WAITING;
        try_to_end(engager, order, its_step);
        if (step->reacts_to)
            try_to_react(engager, step, order);
        else if (its_step || (acts && is_forestalled(field, step, order)))
            try_to_start(engager, order, true);
        if (its_step)
            try_to_excuse(engager, order, true);
    }
}

bool plans_follow_on(const Engager *engager, Order *order)
{
    /* Who sees whom is not settled until the step is over. */
    if (engager->field->scenario->fog && engager->field->sight_stale && order_has_condition(order))
        return false;
    try_to_end(engager, order, true);
    try_to_start(engager, order, true);
    try_to_excuse(engager, order, true);
    return !order->plan.held;
}

static bool has_answer_due(const Battlefield *field, const Order *order)
{
    const GPtrArray *others = order_lists_get(field->book->planned_for, order->units.items[0]);
    for (guint i = 0; i < others->len; i++) {
        const Order *other = others->pdata[i];
        if (other->plan.held && other->plan.met && !other->plan.ended &&
            order_verb(other, field->rules)->slot == order_verb(order, field->rules)->slot)
            return true;
    }
    return false;
}

void plans_close_turn(const Engager *engager)
{
    const Battlefield *field = engager->field;
    for (guint i = 0; i < field->book->planned->len; i++) {
        Order *order = field->book->planned->pdata[i];
        Condition *const *conditions = order->plan.conditions;
        if (order->plan.held || order_goes_on(order, field->rules))
            try_to_end(engager, order, condition_has_blow(conditions[CLAUSE_UNTIL], false));
        if (!order->standing && order_goes_on(order, field->rules) &&
            condition_has_blow(conditions[CLAUSE_UNLESS], false))
            try_to_excuse(engager, order, true);
        int culprit = NOBODY;
        if (condition_has_blow(conditions[CLAUSE_IF], false) && is_waiting_its_turn(field, order) &&
            !has_answer_due(field, order) &&
            judge_condition(engager, order, CLAUSE_IF, true, &culprit) == VERDICT_YES) {
            note_met(engager, order, culprit);
            record(engager, order, CLAUSE_IF, order->plan.culprit);
        }
    }
}
