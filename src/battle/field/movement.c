#include "battle/field/movement.h"

#include "battle/field/query.h"

Movement movement_begin(Battlefield *field, Fog *fog, const Journal *journal, Pending *pending)
{
    const Ground *ground = field->ground;
    return (Movement){field,
                      fog,
                      journal,
                      pending,
                      g_new0(Errand *, field->scenario->unit_count + 1),
                      .notes = ground->notes_new ? ground->notes_new(field->scenario) : NULL};
}

void movement_clear(Movement *movement)
{
    ints_clear(&movement->cornered);
    g_clear_pointer(&movement->delayed, g_array_unref);
    g_free(movement->errands);
    if (movement->notes)
        movement->field->ground->notes_free(movement->notes);
}

bool movement_calls_for(const Movement *movement, const Result *result, Action action)
{
    const Battlefield *field = movement->field;
    return field->rules->effects[result->effect].action == action &&
           entity_is_unit(field->scenario, result->entity) &&
           position_in_play(field->position, result->entity);
}

int movement_span(Query *query, const Result *result)
{
    return query_value(query, query->world.rules->effects[result->effect].span, result->entity, result->foe,
                       result->amount, result->amount);
}

void movement_by_side(const Movement *movement, const Results *results, Action action, Ints *indexes)
{
    Battlefield *field = movement->field;
    for (int late = 0; late < 2; late++) {
        for (guint i = 0; i < results->len; i++) {
            const Result *result = &g_array_index(results, Result, i);
            if (movement_calls_for(movement, result, action) &&
                (field->scenario->units[result->entity].side != clock_first_side(&field->clock)) == late)
                ints_add(indexes, (int)i);
        }
    }
}

void movement_moved(const Movement *movement, int index, const Effect *effect)
{
    Battlefield *field = movement->field;
    Unit *unit = &field->position->units[index];
    for (guint i = unit->contacts ? unit->contacts->len : 0; i-- > 0;) {
        int other = g_array_index(unit->contacts, Contact, i).other;
        if (!field->ground->may_touch(field->position, index, other))
            position_disengage(field->position, index, other);
    }
    if (!effect->ends_contact)
        return;
    position_disengage(field->position, index, NOBODY);
    position_forget(field->position, index, LASTS_MOVE);
    unit->moves++;
    unit->place = NOBODY;
    g_clear_pointer(&unit->where, g_free);
    if (effect->action != ACTION_MOVE)
        measures_note_displaced(field->measures, index);
}

Event *movement_record(const Movement *movement, EventKind kind, const Result *result)
{
    Event *event = journal_add(movement->journal, kind, result->entity, NOBODY);
    if (event) {
        const Effect *effect = &movement->field->rules->effects[result->effect];
        event->action = effect->action;
        event->mark = &effect->mark;
        event->order = pending_order(movement->pending, result);
    }
    return event;
}

void movement_fall_short(Movement *movement, const Result *result, bool at_edge)
{
    const Effect *effect = &movement->field->rules->effects[result->effect];
    const Expr *effects = at_edge && effect->off ? effect->off : effect->blocked;
    g_auto(Query) query = query_begin(movement->field, NULL);
    g_autoptr(GArray) results = g_array_new(FALSE, FALSE, sizeof(Result));
    if (effects)
        eval_effects(&(Eval){.world = &query.world, .amount = result->amount}, effects,
                     view_of(result->entity, result->foe), results);
    g_array_append_vals(movement->pending->results, results->data, results->len);
    if (effect->search && results->len > 0)
        ints_add(&movement->cornered, result->entity);
    Event *event =
        journal_add(movement->journal, at_edge ? EVENT_AT_EDGE : EVENT_BLOCKED, result->entity, NOBODY);
    if (event) {
        event->results = g_steal_pointer(&results);
        event->mark = &effect->mark;
    }
}

void movement_list_beaten(Movement *movement, const Result *result, Ints *foes)
{
    const Ruleset *rules = movement->field->rules;
    ints_add(foes, result->foe);
    for (int slot = 0; slot < rules->verb_count; slot++) {
        const Order *order = book_slots(movement->field->book, result->entity)[slot];
        if (!order_is_live(order) || order_verb(order, rules)->targets < 0 || order->target == NOBODY)
            continue;
        ints_add_once(foes, order->target);
        for (int i = 0; i < order->engaged.count; i++)
            ints_add_once(foes, order->engaged.items[i]);
    }
    bool waits = false;
    for (int i = 0; i < foes->count; i++)
        waits |= ints_has(&movement->cornered, foes->items[i]);
    if (!waits)
        return;
    foes->count = 0;
    if (!movement->delayed)
        movement->delayed = g_array_new(FALSE, FALSE, sizeof(Result));
    g_array_append_val(movement->delayed, *result);
}

static void part_followers(const Battlefield *field, int index)
{
    const Unit *unit = &field->position->units[index];
    for (int end = 0; end < 2; end++) {
        const Ints *pairs = end ? &unit->backlinks : &unit->links;
        for (int i = 0; i < pairs->count; i += 2) {
            int role = pairs->items[i], other = pairs->items[i + 1];
            if (field->rules->roles[role].follows && entity_is_unit(field->scenario, other) &&
                !field->ground->may_touch(field->position, index, other))
                position_unlink(field->position, end ? other : index, role);
        }
    }
}

void movement_part_followers(const Movement *movement, const Results *results)
{
    const Battlefield *field = movement->field;
    for (guint i = 0; i < results->len; i++) {
        int entity = g_array_index(results, Result, i).entity;
        if (entity_is_unit(field->scenario, entity) && position_in_play(field->position, entity))
            part_followers(field, entity);
    }
}
