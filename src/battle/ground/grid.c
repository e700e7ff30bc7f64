/* A map of squares or hexes as a Ground. */
#include "battle/ground/grounds.h"

#include "battle/field/watch.h"
#include "battle/ground/march_private.h"
#include "battle/ground/retreat_private.h"

enum { FURTHEST_ENTRY = 3 }; /* in cells, from where a reinforcement was to come on */

static int spot_of(const Scenario *scenario, int cell)
{
    return cell == NO_CELL ? NOBODY : entity_of_cell(scenario, cell);
}

static bool read_spot(const Scenario *scenario, const char *text, int *spot)
{
    int cell = NO_CELL;
    bool is_cell = grid_read_cell(&scenario->map->grid, text, &cell);
    *spot = spot_of(scenario, cell);
    return is_cell;
}

static char *read_facing(const Scenario *scenario, const char *text, int *facing)
{
    *facing = grid_read_facing(&scenario->map->grid, text);
    g_autofree char *list = *facing == NO_FACING ? grid_list_facings(&scenario->map->grid) : NULL;
    return list ? g_strdup_printf("a unit faces %s", list) : NULL;
}

static int whereabouts(const Position *position, int unit)
{
    return spot_of(position->scenario, position->units[unit].cell);
}

static int facing_of(const Position *position, int entity)
{
    return entity_is_unit(position->scenario, entity) ? position->units[entity].facing : NO_FACING;
}

/* Each unit is taken to fill its cell. */
static int offset_measure(EngineFact what, int ahead, int aside, int cell)
{
    if (what == ENGINE_GAP_AHEAD)
        return (ahead - (ahead > 0) + (ahead < 0)) * cell;
    if (what == ENGINE_GAP_ASIDE)
        return MAX(abs(aside) - 1, 0) * cell;
    if (what == ENGINE_FRONTING)
        return ahead > 0 && aside == 0 ? cell : 0;
    return what == ENGINE_AHEAD ? ahead : aside;
}

static int measure(Query *query, EngineFact what, int self, int foe)
{
    const Position *position = query->field->position;
    const Grid *grid = cells_grid(position);
    int from = cells_nearest(position, self, foe), to = cells_nearest(position, foe, self);
    query->read_mutable = true;
    if (from == NO_CELL || to == NO_CELL)
        return what == ENGINE_SIGHT || what == ENGINE_DIAGONAL ? false : VALUE_NONE;
    int facing = facing_of(position, self), ahead = VALUE_NONE, aside = VALUE_NONE;
    switch (what) {
    case ENGINE_DISTANCE:
        return grid_length(grid, from, to, query->world.rules->board->cell,
                           query->world.rules->board->diagonal);
    case ENGINE_STEPS:
        return grid_steps(grid, from, to);
    case ENGINE_DIAGONAL:
        return grid_length(grid, from, to, 2, 1) == 1;
    case ENGINE_SIGHT:
        return sight_is_clear(query, from, to);
    case ENGINE_ANGLE:
        return facing == NO_FACING || facing_of(position, foe) == NO_FACING
                   ? VALUE_NONE
                   : grid_angle(facing, facing_of(position, foe));
    case ENGINE_BEARING:
        return facing == NO_FACING ? VALUE_NONE
               : from == to        ? 0
                                   : grid_angle(facing, grid_heading(grid, from, to));
    case ENGINE_AHEAD:
    case ENGINE_ASIDE:
    case ENGINE_GAP_AHEAD:
    case ENGINE_GAP_ASIDE:
    case ENGINE_FRONTING:
        if (facing == NO_FACING)
            return VALUE_NONE;
        grid_offset(grid, from, facing, to, &ahead, &aside);
        return offset_measure(what, ahead, aside, query->world.rules->board->cell);
    default:
        g_assert_not_reached();
    }
}

/* Edges never change. */
static int keeper(Position *position, int self, int foe, int fact)
{
    bool of_edge = position->scenario->rules->facts[fact].of == OF_EDGE;
    return spot_of(position->scenario, of_edge ? NO_CELL : cells_nearest(position, self, foe));
}

static int aiming_point(const Position *position, int target, int unit)
{
    return target != NOBODY && entity_kind(position->scenario, target, NULL) == KIND_PLACE
               ? spot_of(position->scenario, cells_nearest(position, target, unit))
               : target;
}

static bool may_touch(const Position *position, int unit, int other)
{
    int from = position->units[unit].cell, to = position->units[other].cell;
    return from == NO_CELL || to == NO_CELL || grid_steps(cells_grid(position), from, to) <= 1;
}

static void make_spots(const Scenario *scenario, Ints *cells, int start)
{
    for (int i = start; i < cells->count; i++)
        cells->items[i] = entity_of_cell(scenario, cells->items[i]);
}

static void spots_near(const Position *position, int self, int foe, int radius, Ints *spots)
{
    int centre = cells_nearest(position, self, foe), start = spots->count;
    if (centre != NO_CELL)
        grid_within(cells_grid(position), centre, radius, spots);
    make_spots(position->scenario, spots, start);
}

static void places(const Position *position, Ints *entities)
{
    int start = entities->count;
    position_changed_cells(position, entities);
    make_spots(position->scenario, entities, start);
}

static Cause *refuses(Query *query, int unit, bool crowding)
{
    int cell = query->field->position->units[unit].cell;
    return cell == NO_CELL ? NULL : footing_refuses(query, unit, cell, crowding);
}

static void *notes_new(const Scenario *scenario)
{
    GridNotes *notes = g_new0(GridNotes, 1);
    notes->trails = g_new0(Trail, scenario->unit_count + 1);
    return notes;
}

static void notes_free(void *data)
{
    GridNotes *notes = data;
    path_finder_free(notes->finder);
    g_free(notes->trails);
    g_free(notes);
}

static void turn_to_face(const Mover *mover, const Result *result)
{
    Unit *unit = &mover->position->units[result->entity];
    const Order *order = pending_order(mover->movement->pending, result);
    int facing = order && order->facing != NO_FACING
                     ? order->facing
                     : grid_facing_towards(mover->grid, unit->cell, unit->facing,
                                           cells_nearest(mover->position, result->foe, result->entity));
    if (facing == unit->facing)
        return;
    position_face(mover->position, result->entity, facing);
    mover->movement->field->sight_stale = true;
    mover_record(mover, result, &(Ints){&unit->cell, 1, 1}, NULL);
}

static bool advance_on(const Mover *mover, const Result *result, int foe)
{
    const Unit *unit = &mover->position->units[result->entity];
    int cell = mover_cell_before_step(mover, foe, result->entity);
    if (cell == NO_CELL || grid_steps(mover->grid, unit->cell, cell) != 1)
        return false;
    g_autoptr(Cause) refusal = footing_refuses(mover->query, result->entity, cell, true);
    if (refusal || !footing_may_step(mover->query, result->entity, (Pose){unit->cell, unit->facing}, cell))
        return false;
    mover_shift(mover, result, cell, NULL);
    return true;
}

static void advance(const Mover *mover, const Result *result)
{
    g_auto(Ints) foes = {0};
    movement_list_beaten(mover->movement, result, &foes);
    for (int i = 0; i < foes.count; i++)
        if (advance_on(mover, result, foes.items[i]))
            return;
}

static void carry_out(Movement *movement, const Results *results, const int *spans)
{
    g_auto(Query) query = query_begin(movement->field, NULL);
    Mover mover = mover_begin(movement, &query);
    const Result *all = (const Result *)results->data;
    for (guint i = 0; i < results->len; i++)
        if (movement_calls_for(movement, &all[i], ACTION_FACE))
            turn_to_face(&mover, &all[i]);
    retreat_all(&mover, results, spans);
    if (movement->waiting)
        return;
    march_all(&mover, results);
    g_auto(Ints) advancing = {0};
    movement_by_side(movement, results, ACTION_ADVANCE, &advancing);
    for (int i = 0; i < advancing.count; i++)
        advance(&mover, &all[advancing.items[i]]);
    movement_part_followers(movement, results);
}

static Cause *put(Movement *movement, int unit, int where, G_GNUC_UNUSED int facing)
{
    g_auto(Query) query = query_begin(movement->field, NULL);
    Mover mover = mover_begin(movement, &query);
    int cell = position_cell_of(mover.position, where);
    if (!position_in_play(mover.position, unit)) {
        mover.position->units[unit].cell = cell;
        return NULL;
    }
    Cause *fault = footing_refuses(&query, unit, cell, true);
    if (fault)
        return CAUSE(CAUSE_CANNOT_STAND, .a = unit, .next = fault);
    mover_relocate(&mover, unit, cell);
    movement_moved(movement, unit, &(Effect){.ends_contact = true, .action = ACTION_MOVE});
    return NULL;
}

static bool bring_on(Movement *movement, int unit)
{
    Position *position = movement->field->position;
    g_auto(Query) query = query_begin(movement->field, NULL);
    g_auto(Ints) cells = {0};
    int wanted = position->units[unit].cell, best = NO_CELL;
    grid_within(cells_grid(position), wanted, FURTHEST_ENTRY, &cells);
    for (int i = 0, least = INT_MAX; i < cells.count; i++) {
        int length = grid_remoteness(cells_grid(position), wanted, cells.items[i]);
        g_autoptr(Cause) refusal =
            length < least ? footing_refuses(&query, unit, cells.items[i], true) : NULL;
        if (length < least && !refusal) {
            least = length;
            best = cells.items[i];
        }
    }
    if (best != NO_CELL)
        position_put(position, unit, UNIT_IN_PLAY, best);
    return best != NO_CELL;
}

const Ground grid_ground = {
    .on_map = true,
    .read_spot = read_spot,
    .read_facing = read_facing,
    .whereabouts = whereabouts,
    .measure = measure,
    .fact = cells_fact,
    .keeper = keeper,
    .aiming_point = aiming_point,
    .may_touch = may_touch,
    .out_of_touch = CAUSE_APART,
    .units_near = cells_units_near,
    .units_nearest = cells_units_nearest,
    .units_at = cells_units_at,
    .units_taking = cells_units_at,
    .units_between = cells_units_between,
    .spots_near = spots_near,
    .places = places,
    .is_seen = watch_is_seen,
    .is_known_hidden = watch_is_known_hidden,
    .is_identified = watch_is_identified,
    .watches_around = sight_watches_around,
    .watches_between = sight_watches_between,
    .refuses = refuses,
    .notes_new = notes_new,
    .notes_free = notes_free,
    .span = movement_span,
    .carry_out = carry_out,
    .put = put,
    .bring_on = bring_on,
};
