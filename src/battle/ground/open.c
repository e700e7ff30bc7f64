/* Open ground as a Ground. */
#include "battle/ground/grounds.h"

#include "battle/field/watch.h"
#include "battle/manoeuvre/manoeuvre.h"
#include "battle/open/open.h"
#include "plane/sweep.h"

#define UNUSED G_GNUC_UNUSED

enum { WIDEST_CLOSED = 6 }; /* in slacks */

static bool read_spot(const Scenario *scenario, const char *text, int *spot)
{
    Vec point = {0, 0};
    g_autofree char *fault = open_read_point(scenario->open, text, &point);
    int cell = fault ? NO_CELL : open_cell(scenario->open, point);
    *spot = cell == NO_CELL ? NOBODY : entity_of_cell(scenario, cell);
    return !fault;
}

static char *read_facing(UNUSED const Scenario *scenario, const char *text, int *facing)
{
    *facing = open_read_facing(text);
    return *facing == NO_FACING
               ? g_strdup(
                     "a unit faces a point of the compass, or so many whole degrees clockwise from north")
               : NULL;
}

static int whereabouts(const Position *position, int unit)
{
    int cell = position_cell_of(position, unit);
    return cell == NO_CELL ? NOBODY : entity_of_cell(position->scenario, cell);
}

/* Edges never change. */
static int keeper(Position *position, int self, UNUSED int foe, int fact)
{
    if (position->scenario->rules->facts[fact].of == OF_EDGE)
        return NOBODY;
    return entity_kind(position->scenario, self, NULL) == KIND_PLACE ? self : whereabouts(position, self);
}

static int aiming_point(UNUSED const Position *position, int target, UNUSED int unit)
{
    return target;
}

static void places(const Position *position, Ints *entities)
{
    const Scenario *scenario = position->scenario;
    g_auto(Ints) cells = {0};
    position_changed_cells(position, &cells);
    for (int i = 0; i < scenario->place_count; i++)
        ints_add(entities, entity_of_place(scenario, i));
    for (int i = 0; i < cells.count; i++)
        ints_add(entities, entity_of_cell(scenario, cells.items[i]));
}

/* No stretch of ground can be vouched for: a base may be hidden between any two points that are in view. */
static bool watches(UNUSED Watch *watch, UNUSED int entity, UNUSED int other)
{
    return false;
}

static bool reshape(Movement *movement, int unit)
{
    g_auto(Query) query = query_begin(movement->field, NULL);
    return open_refit(&query, unit);
}

/* Ahead, back or to one side, whichever is least. */
static void close_up(Movement *movement, int unit, int other)
{
    Position *position = movement->field->position;
    if (!position_in_play(position, unit) || !position_in_play(position, other) ||
        open_may_touch(position, unit, other))
        return;
    g_auto(Query) query = query_begin(movement->field, NULL);
    Footprint base = position_footprint(position, unit), tried = base;
    int slack = open_table_of(position)->slack, least = WIDEST_CLOSED * slack + 1;
    for (int heading = base.facing; heading < base.facing + 360; heading += 90) {
        int length =
            sweep_meets(base, vec_polar(heading, PLANE_SIDE), position_footprint(position, other), slack);
        if (length >= least)
            continue;
        tried.centre = vec_add(base.centre, vec_polar(heading, length));
        g_autoptr(Cause) fault = open_lacks_room(&query, unit, tried, true);
        if (fault)
            continue;
        least = length;
        position_set_base(position, unit, tried);
        movement->field->sight_stale = true;
    }
}

const Ground open_ground = {
    .on_map = true,
    .open_ground = true,
    .read_spot = read_spot,
    .read_facing = read_facing,
    .whereabouts = whereabouts,
    .measure = open_measure,
    .fact = open_fact,
    .keeper = keeper,
    .aiming_point = aiming_point,
    .may_touch = open_may_touch,
    .out_of_touch = CAUSE_BASES_APART,
    .units_near = open_units_near,
    .units_nearest = open_units_nearest,
    .units_at = open_units_at,
    .units_taking = open_units_at,
    .units_between = open_units_between,
    .spots_near = open_spots_near,
    .places = places,
    .is_seen = watch_is_seen,
    .is_known_hidden = watch_is_known_hidden,
    .is_identified = watch_is_identified,
    .watches_around = watches,
    .watches_between = watches,
    .refuses = open_refuses,
    .notes_new = manoeuvre_notes_new,
    .notes_free = g_free,
    .span = movement_span,
    .carry_out = manoeuvre_carry_out,
    .reshape = reshape,
    .put = open_put,
    .put_together = open_put_together,
    .close_up = close_up,
    .bring_on = open_bring_on,
};
