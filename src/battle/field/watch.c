#include "battle/field/watch.h"

static bool has_in_sight(Query *query, int watcher, int entity)
{
    const Expr *sees = query->world.rules->board->sees;
    return sees ? query_holds(query, sees, watcher, entity)
                : query->field->ground->measure(query, ENGINE_SIGHT, watcher, entity);
}

bool watch_is_watched(Query *query, int side, int entity, WatchTest *test)
{
    const Battlefield *field = query->field;
    g_auto(Ints) near = {0};
    field->ground->units_near(field->position, entity, field->scenario->visibility, &near);
    for (int i = 0; i < near.count; i++) {
        int other = near.items[i];
        if (field->scenario->units[other].side == side && (!test || test(query, other, entity)) &&
            has_in_sight(query, other, entity))
            return true;
    }
    return false;
}

static bool finds(Query *query, int watcher, int unit)
{
    return !query_holds(query, query->world.rules->board->conceals, unit, watcher);
}

static bool identifies(Query *query, int watcher, int unit)
{
    return query_holds(query, query->world.rules->board->identifies, watcher, unit);
}

/* Cover is no help to a unit that the enemy already has his eye on. */
bool watch_is_seen(Query *query, int index, bool given_away)
{
    const Unit *unit = &query->field->position->units[index];
    bool followed = !unit->hidden && unit->last_seen.turn > 0;
    return given_away || watch_is_watched(query, !query->field->scenario->units[index].side, index,
                                          followed ? NULL : finds);
}

/* Whether the enemy has spotted it is the enemy's knowledge. */
bool watch_is_known_hidden(G_GNUC_UNUSED const Unit *unit)
{
    return false;
}

bool watch_is_identified(Query *query, int unit)
{
    return watch_is_watched(query, !query->field->scenario->units[unit].side, unit, identifies);
}
