#include "battle/field/query_private.h"

static const char *name_of(World *world, int entity)
{
    return entity_id(((Query *)world)->field->scenario, entity);
}

Query query_begin(Battlefield *field, const Order *order)
{
    return (Query){.world = {.rules = field->rules,
                             .on_map = field->ground->on_map,
                             .fog = field->scenario->fog,
                             .get = query_get,
                             .set = query_set,
                             .members = query_members,
                             .name = name_of,
                             .rows_used = field->rows_used},
                   .field = field,
                   .occasion = {field->clock.bound, order, false},
                   .planner = NO_SIDE,
                   .unconfirmed = NO_CLAIM,
                   .unmeasured = {.centre = NOBODY}};
}

void query_clear(Query *query)
{
    ints_clear(&query->world.stack);
}

int query_value(Query *query, const Expr *expr, int self, int foe, int amount, int absent)
{
    return expr ? eval_value(&(Eval){.world = &query->world, .amount = amount}, expr, view_of(self, foe))
                : absent;
}

bool query_holds(Query *query, const Expr *condition, int self, int foe)
{
    return query_value(query, condition, self, foe, 0, false) > 0;
}

int query_fact(Query *query, int entity, int fact)
{
    return eval_fact(&(Eval){.world = &query->world}, fact, view_of(entity, NOBODY));
}

static bool has_look(const Fact *fact)
{
    for (int i = 0; i < fact->option_count; i++)
        if (fact->options[i].look)
            return true;
    return fact->type == TYPE_FLAG && fact->look;
}

const char *query_look(Query *query, int entity)
{
    const Ruleset *rules = query->world.rules;
    const Scenario *scenario = query->field->scenario;
    Scope of = entity_is_unit(scenario, entity) ? OF_UNIT : OF_PLACE;
    if (of == OF_UNIT && scenario->units[entity].guise)
        return scenario->units[entity].guise->look;
    for (int i = rules->fact_count - 1; i >= 0; i--) {
        const Fact *fact = &rules->facts[i];
        int value = fact->of == of && has_look(fact) ? query_fact(query, entity, i) : VALUE_NONE;
        const char *look = fact->type == TYPE_CHOICE ? (value >= 0 ? fact->options[value].look : NULL)
                                                     : (value > 0 ? fact->look : NULL);
        if (look)
            return look;
    }
    return NULL;
}

int query_height(Query *query, int spot)
{
    int height = query_value(query, query->world.rules->board->height, spot, NOBODY, 0, 0);
    return height == VALUE_NONE ? 0 : height;
}
