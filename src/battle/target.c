/* Choosing an order's target: the first lawful one of those it names, or the nearest. */
#include "battle/engine.h"

#include "base/text.h"

enum { USUAL_REACH = 30 };

static Verdict try_target(Engine *engine, Order *order, int target, char **reason)
{
    if (target != NOBODY && !(engine_in_play(engine, target) && fog_knows(engine, order->side, target))) {
        bool gone = fog_knows(engine, order->side, target);
        if (reason)
            *reason = g_strdup_printf("%s is %s", entity_id(engine->scenario, target),
                                      gone ? "gone" : "out of sight");
        return VERDICT_NO;
    }
    if (engine->grid && target != NOBODY && entity_kind(engine->scenario, target, NULL) == KIND_PLACE)
        target = entity_of_cell(engine->scenario, ground_cell(engine, target, order->units.items[0]));
    order->target = target;
    Verdict verdict = VERDICT_YES;
    for (int i = 0; verdict == VERDICT_YES && i < order->units.count; i++)
        if (engine_takes_part(engine, order, order->units.items[i]))
            verdict = carry_lawful(engine, order, order->units.items[i], target, reason);
    if (verdict == VERDICT_YES)
        admit_aim(engine, order, target);
    return verdict;
}

static Verdict ask_nearest(Engine *engine, Order *order, char **reason)
{
    int unit = order->units.items[0];
    Order *answer = answers_find(engine, ORDER_NEAREST, unit, -1);
    if (answer) {
        answer->progress = FATE_DONE;
        return answer->object == NOBODY ? VERDICT_NO : try_target(engine, order, answer->object, reason);
    }
    /* The umpire is spared the question if no target at all would do. */
    engine->early = engine->measures_change = true;
    Verdict verdict = carry_lawful(engine, order, unit, entity_of_battle(engine->scenario), reason);
    engine->early = engine->measures_change = false;
    if (verdict == VERDICT_NO)
        return verdict;
    Engagement engagement = carry_engagement(engine, order, unit, NOBODY);
    engage_ask(engine, (Question){ASK_NEAREST, unit, NOBODY, unit, NOBODY, -1, VALUE_UNSET,
                                  engagement.procedure, engagement.title, NULL});
    return VERDICT_UNKNOWN;
}

bool target_is_aimed_at(const Engine *engine, int unit, int verb, int target)
{
    const Order *order = engine_slots(engine, unit)[engine->rules->verbs[verb].slot];
    return order_is_live(order) && order->verb == verb && order->target == target;
}

/* A unit that has no orders answers one that is aiming at it before looking for the nearest. */
static Verdict find_nearest(Engine *engine, Order *order)
{
    const Verb *verb = verb_of(engine, order);
    int unit = order->units.items[0];
    int reach = engine_value(engine, verb->reach, unit, NOBODY, 0, USUAL_REACH);
    g_auto(Ints) near = {0};
    g_auto(Ints) ranked = {0};
    if (reach > 0)
        lists_units_near(engine, unit, reach, &near);
    for (int i = 0; i < near.count; i++) {
        int other = near.items[i];
        if ((engine->scenario->units[other].side == order->side) != (verb->target == TARGET_FRIEND) ||
            ints_has(&order->units, other))
            continue;
        bool answers = order->unordered && target_is_aimed_at(engine, other, order->verb, unit);
        int length = grid_remoteness(engine->grid, engine->position->units[unit].cell,
                                     engine->position->units[other].cell);
        ints_add_pair(&ranked, length - (answers ? 4 * GRID_MAX_SIDE : 0), other);
    }
    if (ranked.count > 2)
        qsort(ranked.items, ranked.count / 2, 2 * sizeof(int), ints_compare_pairs);
    Verdict verdict = VERDICT_NO;
    for (int i = 0; verdict == VERDICT_NO && i < ranked.count; i += 2)
        verdict = try_target(engine, order, ranked.items[i + 1], NULL);
    return verdict;
}

Verdict target_choose(Engine *engine, Order *order, char **reason)
{
    if (order->targets.count == 0)
        return try_target(engine, order, NOBODY, reason);
    g_autoptr(GString) reasons = g_string_new(NULL);
    for (int i = 0; i < order->targets.count; i++) {
        int target = order->targets.items[i];
        g_autofree char *why = NULL;
        Verdict verdict = target != TARGET_NEAREST ? try_target(engine, order, target, &why)
                          : engine->grid           ? find_nearest(engine, order)
                                                   : ask_nearest(engine, order, &why);
        if (verdict != VERDICT_NO)
            return verdict;
        const char *text = why ? why : i > 0 ? "it has no other lawful target" : "it has no lawful target";
        if (!g_str_has_suffix(reasons->str, text))
            text_append_item(reasons, "; ", text);
    }
    order->target = NOBODY;
    *reason = g_strdup(reasons->str);
    return VERDICT_NO;
}
