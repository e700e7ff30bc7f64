/* The map as the rules see it: measurements, edges, and where a unit may stand. */
#include "battle/engine.h"

int ground_cell(const Engine *engine, int entity, int seen_from)
{
    const Scenario *scenario = engine->scenario;
    int place = entity - entity_of_place(scenario, 0);
    int from =
        place >= 0 && place < scenario->place_count ? position_cell_of(engine->position, seen_from) : NO_CELL;
    if (from == NO_CELL)
        return position_cell_of(engine->position, entity);
    const Ints *cells = &scenario->places[place].cells;
    int nearest = cells->items[0];
    for (int i = 1; i < cells->count; i++)
        if (grid_remoteness(engine->grid, from, cells->items[i]) <
            grid_remoteness(engine->grid, from, nearest))
            nearest = cells->items[i];
    return nearest;
}

int ground_cell_before_step(const Engine *engine, int entity, int seen_from)
{
    bool moved =
        entity_is_unit(engine->scenario, entity) && engine->notes[entity].step == engine->step_number;
    return moved ? engine->notes[entity].left : ground_cell(engine, entity, seen_from);
}

static int facing_of(const Engine *engine, int entity)
{
    return entity_is_unit(engine->scenario, entity) ? engine->position->units[entity].facing : NO_FACING;
}

int ground_measure(Engine *engine, EngineFact what, int self, int foe)
{
    const Grid *grid = engine->grid;
    int from = grid ? ground_cell(engine, self, foe) : NO_CELL;
    int to = grid ? ground_cell(engine, foe, self) : NO_CELL;
    if (from == NO_CELL || to == NO_CELL)
        return what == ENGINE_SIGHT ? !grid : what == ENGINE_DIAGONAL ? false : VALUE_NONE;
    int facing = facing_of(engine, self);
    int ahead = VALUE_NONE;
    int aside = VALUE_NONE;
    switch (what) {
    case ENGINE_DISTANCE:
        return grid_length(grid, from, to, engine->rules->board->cell, engine->rules->board->diagonal);
    case ENGINE_STEPS:
        return grid_steps(grid, from, to);
    case ENGINE_DIAGONAL:
        return grid_length(grid, from, to, 2, 1) == 1;
    case ENGINE_SIGHT:
        return sight_is_clear(engine, from, to);
    case ENGINE_ANGLE:
        return facing == NO_FACING || facing_of(engine, foe) == NO_FACING
                   ? VALUE_NONE
                   : grid_angle(facing, facing_of(engine, foe));
    case ENGINE_BEARING:
        return facing == NO_FACING ? VALUE_NONE
               : from == to        ? 0
                                   : grid_angle(facing, grid_heading(grid, from, to));
    default:
        if (facing != NO_FACING)
            grid_offset(grid, from, facing, to, &ahead, &aside);
        return what == ENGINE_AHEAD ? ahead : aside;
    }
}

static int edge_value(const Engine *engine, int cell, int direction, int fact)
{
    int other = cell == NO_CELL ? NO_CELL : grid_neighbour(engine->grid, cell, direction);
    const Edge *edge = scenario_edge(engine->scenario, cell, other);
    return edge ? edge->values[fact] : VALUE_UNSET;
}

/* By a corner, a distant foe is behind either of the two sides, and a neighbour behind what bars both ways
 * round. */
int ground_edge(const Engine *engine, int self, int foe, int fact)
{
    const Grid *grid = engine->grid;
    int from = ground_cell(engine, self, foe);
    int to = ground_cell(engine, foe, self);
    if (from == NO_CELL || to == NO_CELL || from == to || engine->scenario->map->edges->len == 0)
        return VALUE_UNSET;
    int direction = grid_direction_to(grid, from, to);
    if (grid->hex || direction % 2 == 0)
        return edge_value(engine, from, direction, fact);
    bool neighbour = grid_steps(grid, from, to) == 1;
    int ways[2];
    for (int way = 0; way < 2; way++) {
        int first = (direction + (way ? 1 : 7)) % 8;
        ways[way] = edge_value(engine, from, first, fact);
        if (neighbour && ways[way] == VALUE_UNSET)
            ways[way] =
                edge_value(engine, grid_neighbour(grid, from, first), (direction + (way ? 7 : 1)) % 8, fact);
    }
    return neighbour ? MIN(ways[0], ways[1]) : MAX(ways[0], ways[1]);
}

int ground_step(Engine *engine, const Expr *expr, int index, Pose from, int to, int amount, int absent)
{
    if (!expr)
        return absent;
    Unit *unit = &engine->position->units[index];
    Pose real = {unit->cell, unit->facing};
    unit->cell = from.cell;
    unit->facing = from.facing;
    int value =
        memo_value(engine->memo, &engine->world, expr, index, entity_of_cell(engine->scenario, to), amount);
    unit->cell = real.cell;
    unit->facing = real.facing;
    return value;
}

/* The rules are asked as if the unit were still outside the cell. */
bool ground_may_stack(Engine *engine, int unit, int cell)
{
    const Expr *stack = engine->rules->board->stack;
    Position *position = engine->position;
    Unit *self = &position->units[unit];
    UnitState state = self->state;
    bool inside = state == UNIT_IN_PLAY && self->cell == cell;
    if (stack && inside)
        position_put(position, unit, UNIT_WAITING, cell);
    bool may = engine_holds(engine, stack, unit, entity_of_cell(engine->scenario, cell));
    if (stack && inside)
        position_put(position, unit, state, cell);
    return may;
}

bool ground_can_enter(Engine *engine, int unit, int cell)
{
    const Grid *grid = engine->grid;
    bool any_way = false;
    for (int direction = 0; direction < grid_direction_count(grid); direction++) {
        int from = grid_neighbour(grid, cell, direction);
        if (from == NO_CELL)
            continue;
        any_way = true;
        Pose pose = {from, grid_facing(grid, grid_facing_index(grid, grid_heading(grid, from, cell)))};
        if (ground_step(engine, engine->rules->board->cost, unit, pose, cell, 0, 0) != VALUE_NONE)
            return true;
    }
    return !any_way;
}

/* A unit that cannot step onto any ground, as a gun in action may not, can still be set down anywhere. */
static bool is_immobile(Engine *engine, int unit)
{
    const Map *map = engine->scenario->map;
    g_autofree bool *tried = g_new0(bool, map->keys->len);
    for (int cell = 0; cell < grid_cell_count(&map->grid); cell++) {
        if (!tried[map->key_of[cell]] && ground_can_enter(engine, unit, cell))
            return false;
        tried[map->key_of[cell]] = true;
    }
    return true;
}

char *ground_refuses(Engine *engine, int unit, int cell, bool crowding)
{
    const Scenario *scenario = engine->scenario;
    const Position *position = engine->position;
    if (!ground_can_enter(engine, unit, cell) && !is_immobile(engine, unit))
        return g_strdup("the rules do not let it enter that ground");
    int friend = NOBODY;
    for (int other = position->first_in_cell[cell]; crowding && other != NOBODY;
         other = position->units[other].next_in_cell) {
        if (scenario->units[other].side != scenario->units[unit].side)
            return g_strdup_printf("the enemy's %s is in that cell", scenario->units[other].id);
        friend = other == unit ? friend : other;
    }
    if (friend == NOBODY || ground_may_stack(engine, unit, cell))
        return NULL;
    return g_strdup_printf("the rules do not let it share a cell with %s", scenario->units[friend].id);
}

void ground_relocate(Engine *engine, int unit, int cell)
{
    UnitNotes *notes = &engine->notes[unit];
    if (notes->step != engine->step_number) {
        notes->step = engine->step_number;
        notes->left = engine->position->units[unit].cell;
    }
    position_put(engine->position, unit, UNIT_IN_PLAY, cell);
    engine->anyone_moved = true;
}

/* Of two facings that are as good, the one nearer the present. */
int ground_facing_towards(const Engine *engine, int index, int cell)
{
    const Grid *grid = engine->grid;
    const Unit *unit = &engine->position->units[index];
    if (cell == NO_CELL || cell == unit->cell)
        return unit->facing;
    int heading = grid_heading(grid, unit->cell, cell);
    int best = unit->facing;
    for (int i = 0; i < grid->facings; i++) {
        int facing = grid_facing(grid, i);
        int better = grid_angle(best, heading) - grid_angle(facing, heading);
        if (better > 0 || (better == 0 && grid_angle(facing, unit->facing) < grid_angle(best, unit->facing)))
            best = facing;
    }
    return best;
}
