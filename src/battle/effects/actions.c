#include "battle/effects/actions.h"

#include "battle/effects/reshape.h"
#include "battle/field/secrets.h"
#include "eval/effects.h"
#include "rules/model/names.h"

static const Effect *effect_of(const Actions *actions, const Result *result)
{
    return &actions->movement.field->rules->effects[result->effect];
}

void actions_remove(Actions *actions, int index)
{
    Battlefield *field = actions->movement.field;
    Unit *unit = &field->position->units[index];
    unit->hidden |= field->scenario->fog && unit->state == UNIT_WAITING;
    event_note_place(journal_add(actions->movement.journal, EVENT_REMOVED, index, NOBODY), unit);
    position_disengage(field->position, index, NOBODY);
    position_drop_links(field->position, index);
    g_clear_pointer(&unit->pair_facts, g_array_unref);
    position_set_state(field->position, index, UNIT_GONE);
    field->sight_stale = true;
}

/* All that needs no ground. */
static void link_and_remove(Actions *actions, const Result *result)
{
    Position *position = actions->movement.field->position;
    const Effect *effect = effect_of(actions, result);
    if (!movement_calls_for(&actions->movement, result, effect->action))
        return;
    if (effect->unlink >= 0)
        position_unlink(position, result->entity, effect->unlink);
    if (effect->link >= 0 && result->foe != NOBODY && position_in_play(position, result->foe))
        position_link(position, result->entity, effect->link, result->foe);
    if (effect->action == ACTION_REMOVE || result->effect == EFFECT_DESTROYED)
        actions_remove(actions, result->entity);
    else if (effect->ends_contact && !action_moves(effect->action))
        position_disengage(position, result->entity, NOBODY);
}

static void fail_orders(Actions *actions, const Result *result)
{
    const OrderBook *book = actions->movement.field->book;
    Order *own = pending_order(actions->movement.pending, result);
    g_autoptr(Cause) cause =
        CAUSE(CAUSE_WORDS, .text = names_effect_label(effect_of(actions, result), result->amount));
    if (own)
        order_fail(own, cause_copy(cause));
    for (int slot = 0; !own && slot < book->rules->verb_count; slot++) {
        Order *order = book_slots(book, result->entity)[slot];
        if (order && order->progress == FATE_WAITING && order_verb(order, book->rules)->phase >= 0)
            order_fail(order, cause_copy(cause));
    }
}

static void make_contact(const Movement *movement, const Result *result)
{
    const Battlefield *field = movement->field;
    Order *order = pending_order(movement->pending, result);
    bool aimed = order && order->target == result->foe;
    g_autoptr(Cause) forbidden = field_forbids_contact(field->position, result->entity, result->foe);
    if (forbidden && aimed && order_is_live(order) && entity_is_unit(field->scenario, result->foe))
        order_fail(order, CAUSE(CAUSE_NOT_REACHED, .a = result->foe));
    if (forbidden || (aimed && !order_is_live(order)))
        return;
    const Contact *contact = position_contact(field->position, result->entity, result->foe);
    if (contact && aimed && !contact->attacker && contact->serial >= field->clock.first_new_contact &&
        field->clock.bound == NO_SIDE && !order->reason)
        order->reason = CAUSE(CAUSE_LOST_TOSS, .a = result->foe);
    if (contact)
        return;
    position_engage(field->position, result->entity, result->foe);
    fog_reveal(movement->fog, result->entity);
    fog_reveal(movement->fog, result->foe);
    blows_note(field->blows, HOSTILE_ATTACK, result->entity, result->foe, NULL);
    journal_add(movement->journal, EVENT_CONTACT, result->entity, result->foe);
}

static void record_settling(const Journal *journal, const Working *working)
{
    for (guint i = 0; working && i < working->len; i++) {
        const Line *line = &g_array_index(working, Line, i);
        Event *event = journal_add(journal, EVENT_SETTLED, line->entity, NOBODY);
        event->text = g_strjoin(": ", line->label, line->text, NULL);
        event->mark = line->mark;
        const Ruleset *rules = journal->clock->position->scenario->rules;
        for (const Settle *rule = rules->settles; rule < rules->settles + rules->settle_count; rule++)
            if (line->mark == &rule->mark && rules_have_secrets(rules) && settle_has_secret(rules, rule))
                journal_keep_secret(journal, event);
    }
}

/* Taken before anything is done, since a span may turn on contacts that these same effects will end. */
static int *spans_of(const Actions *actions, Query *query, const Results *results)
{
    int *spans = g_new0(int, results->len + 1);
    const Ground *ground = query->field->ground;
    for (guint i = 0; ground->span && i < results->len; i++) {
        const Result *result = &g_array_index(results, Result, i);
        const Effect *effect = effect_of(actions, result);
        if (effect->action == ACTION_PUSH || effect->action == ACTION_RUN)
            spans[i] = ground->span(query, result);
    }
    return spans;
}

static void move_units(Actions *actions, const Results *results, const int *spans)
{
    Movement *movement = &actions->movement;
    g_autoptr(GArray) delayed = g_steal_pointer(&movement->delayed);
    Asker asker = questions_asker(actions->questions, NULL, NULL);
    movement->decider = &asker.decider;
    movement->cornered.count = 0;
    reshape_all(movement, results);
    movement->field->ground->carry_out(movement, results, spans);
    reshape_all(movement, results);
    movement->decider = NULL;
    g_autofree int *none = delayed ? g_new0(int, delayed->len) : NULL;
    if (delayed && !movement->waiting)
        movement->field->ground->carry_out(movement, delayed, none);
}

/* What is left to do once the facts have been changed. Effects are made on a player's word, unconfirmed. */
static void act_on(Actions *actions, Query *query, const Results *results, const Working *working,
                   EvalError error)
{
    Movement *movement = &actions->movement;
    query->unconfirmed = NO_CLAIM;
    Engagement occasion = {error.kind ? error.self : NOBODY, error.kind ? error.foe : NOBODY,
                           .procedure = -1};
    if (questions_raise(actions->questions, query, &error, &occasion))
        return;
    record_settling(movement->journal, working);
    g_autofree int *spans = spans_of(actions, query, results);
    for (guint i = 0; i < results->len; i++)
        link_and_remove(actions, &g_array_index(results, Result, i));
    move_units(actions, results, spans);
    if (movement->waiting)
        return;
    /* After the moves, since an order may go part of the way and then fail. */
    for (guint i = 0; i < results->len; i++)
        if (movement_calls_for(movement, &g_array_index(results, Result, i), ACTION_FAIL))
            fail_orders(actions, &g_array_index(results, Result, i));
    g_auto(Ints) engaging = {0};
    movement_by_side(movement, results, ACTION_ENGAGE, &engaging);
    for (int i = 0; i < engaging.count; i++)
        make_contact(movement, &g_array_index(results, Result, engaging.items[i]));
}

/* Returns one of the effects made that could have set off others, or NULL. */
static const Effect *make_wave(Actions *actions)
{
    Pending *pending = actions->movement.pending;
    g_autoptr(GArray) results = pending->results;
    pending->results = g_array_new(FALSE, FALSE, sizeof(Result));
    g_autoptr(GArray) working = actions->movement.journal->events ? working_new() : NULL;
    g_auto(Query) query = query_begin(actions->movement.field, NULL);
    g_auto(Ints) shapes = {0};
    reshape_remember(&actions->movement, results, &shapes);
    EvalError error = effects_make(&query.world, results, working);
    reshape_or_refuse(&actions->movement, results, &shapes);
    act_on(actions, &query, results, working, error);
    if (actions->made)
        g_array_append_vals(actions->made, results->data, results->len);
    for (guint i = 0; i < results->len; i++) {
        const Effect *effect = effect_of(actions, &g_array_index(results, Result, i));
        if (effect->blocked || effect->off)
            return effect;
    }
    return NULL;
}

void actions_flush(Actions *actions)
{
    Pending *pending = actions->movement.pending;
    const Effect *trigger = NULL;
    for (int wave = 0; pending->results->len > 0 && !questions_waiting(actions->questions); wave++) {
        if (wave == MOST_WAVES) {
            actions->endless = trigger;
            break;
        }
        trigger = make_wave(actions);
    }
    if (!questions_waiting(actions->questions))
        actions->events_made = journal_length(actions->movement.journal);
    g_array_set_size(pending->results, 0);
    g_ptr_array_set_size(pending->orders, 0);
}

void actions_follow(Actions *actions, const Results *results)
{
    g_auto(Query) query = query_begin(actions->movement.field, NULL);
    act_on(actions, &query, results, NULL, (EvalError){0});
    actions_flush(actions);
}

void actions_settle(Actions *actions, int entity, const Ints *facts)
{
    g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(Result));
    g_autoptr(GArray) working = actions->movement.journal->events ? working_new() : NULL;
    g_auto(Query) query = query_begin(actions->movement.field, NULL);
    act_on(actions, &query, results, working, effects_settle(&query.world, entity, facts, results, working));
    reshape_one(&actions->movement, entity);
    actions_flush(actions);
}
