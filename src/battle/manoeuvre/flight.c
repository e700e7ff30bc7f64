#include "battle/manoeuvre/flight_private.h"

#include "battle/field/refuge.h"
#include "battle/manoeuvre/toll_private.h"

enum {
    MOST_OVERRUN = 3,  /* cells, to get clear of friends */
    OVERRUN_STEPS = 8, /* in each */
    SWERVE = 15,
    MOST_SWERVE = 60,
    SEARCH_STEP = 30,
};

/* One that would end among friends goes further to get clear of them, or else stops short of them. */
Flight flight_straight(const Crowd *crowd, int heading, int span)
{
    const OpenTable *table = crowd->body->mover->table;
    int overrun = crowd->through ? MOST_OVERRUN * table->cell : 0, step = MAX(table->cell / OVERRUN_STEPS, 1);
    Leg leg = flight_leg(crowd->body, heading, span + MOST_OVERRUN * table->cell);
    Clearance clearance = crowd_clearance(crowd, &leg, 0, span + overrun, false);
    int most = toll_passable(crowd->body, &leg, clearance.gone);
    int gone = span;
    while (gone <= most && crowd_objector(crowd, leg_stance(&leg, gone)) != NOBODY)
        gone += step;
    if (gone > most)
        for (gone = MIN(most, span); gone > 0 && crowd_objector(crowd, leg_stance(&leg, gone)) != NOBODY;)
            gone = MAX(gone - step, 0);
    bool whole = gone >= span - table->slack;
    return (Flight){heading,
                    gone,
                    whole,
                    !whole && most == clearance.gone && clearance.blocker == TABLE_EDGE,
                    leg_stance(&leg, gone),
                    false};
}

/* The straightest first; and of two, that nearer home. */
static int nth_heading(const Recoil *recoil, const Body *body, int nth, int step)
{
    int home = angle_turn(recoil->heading, refuge_home(recoil->mover->scenario, recoil->result->entity));
    int first = home % HALF_TURN
                    ? home / abs(home)
                    : open_side_of_middle(recoil->mover->table, body_start(body).at, recoil->heading);
    return angle_normal(recoil->heading + (nth % 2 ? first : -first) * ((nth + 1) / 2) * step);
}

/* The first way that is clear, or else one that goes much further. */
static Flight swerve(const Recoil *recoil, const Crowd *crowd, Flight best)
{
    for (int i = 1; !best.whole && i <= 2 * MOST_SWERVE / SWERVE; i++) {
        Flight flight = flight_straight(crowd, nth_heading(recoil, crowd->body, i, SWERVE), recoil->span);
        flight.at_edge = false;
        best = flight.whole || flight.gone > best.gone + recoil->mover->table->cell ? flight : best;
    }
    return best;
}

/* Cuts a flight short of the first cell's length after which the search's `to` does not hold, and appends its
 * merits. */
static Flight judge_refuge(const Recoil *recoil, const Crowd *crowd, int heading, Ints *merits)
{
    const OpenMover *mover = recoil->mover;
    int unit = recoil->result->entity, allowed = 0;
    Flight flight = flight_straight(crowd, heading, recoil->span);
    Footprint start = body_part(crowd->body, 0)->base, base = start;
    while (allowed < flight.gone) {
        int next = MIN(allowed + mover->table->cell, flight.gone);
        base.centre =
            vec_add(start.centre, vec_scale(vec_sub(flight.end.at, start.centre), next, flight.gone));
        position_set_base(mover->position, unit, base);
        if (!refuge_allows(mover->query, recoil->result))
            break;
        allowed = next;
    }
    ints_add(merits, -MIN(allowed, recoil->span));
    refuge_add_merits(mover->query, recoil->result, merits);
    position_set_base(mover->position, unit, start);
    if (allowed == flight.gone)
        return flight;
    flight = flight_straight(&(Crowd){crowd->body, .as_known = crowd->as_known, .by_enemy = crowd->by_enemy},
                             heading, allowed);
    flight.whole = flight.at_edge = false;
    return flight;
}

/* Appends a fan of Flights: those that get furthest first, then by the search's preferences. */
static void find_refuges(const Recoil *recoil, const Crowd *crowd, GArray *flights)
{
    SearchWay way = recoil->effect->search->way;
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(Flight));
    g_auto(Ints) rows = {0};
    for (int i = 0; i < 2 * HALF_TURN / SEARCH_STEP; i++) {
        int heading = nth_heading(recoil, crowd->body, i, SEARCH_STEP);
        if (way != SEARCH_ANY &&
            abs(angle_turn(heading, way == SEARCH_HOME
                                        ? refuge_home(recoil->mover->scenario, recoil->result->entity)
                                        : recoil->heading)) >= QUARTER_TURN)
            continue;
        Flight flight = judge_refuge(recoil, crowd, heading, &rows);
        ints_add(&rows, (int)found->len);
        g_array_append_val(found, flight);
    }
    int width = rows.count / (int)found->len;
    ints_sort_rows(&rows, width);
    for (int i = width - 1; i < rows.count; i += width)
        g_array_append_vals(flights, &g_array_index(found, Flight, rows.items[i]), 1);
}

/* The heading that its player wants, of those that he supposes to be open; or NO_FACING. */
static int wish_among(const Recoil *recoil, const GArray *flights, bool *chosen)
{
    const OpenMover *mover = recoil->mover;
    const Flight *all = (const Flight *)flights->data;
    g_auto(Ints) spots = {0};
    for (guint i = 0; i < flights->len && all[i].whole && all[i].gone > 0; i++)
        ints_add(&spots, entity_of_cell(mover->scenario, open_cell(mover->table, all[i].end.at)));
    int spot = spots.count ? refuge_choose(mover->movement, recoil->result, &spots, chosen) : NOBODY;
    for (int i = 0; i < spots.count; i++)
        if (spots.items[i] == spot)
            return all[i].heading;
    return NO_FACING;
}

static Flight search(const Recoil *recoil, const Crowd *crowd)
{
    const OpenMover *mover = recoil->mover;
    g_autoptr(GArray) flights = g_array_new(FALSE, FALSE, sizeof(Flight));
    g_autoptr(GArray) supposed = g_array_new(FALSE, FALSE, sizeof(Flight));
    find_refuges(recoil, crowd, flights);
    if (mover->scenario->fog) {
        Crowd known = *crowd;
        mover->query->planner = refuge_side(mover->movement, recoil->result);
        known.as_known = true;
        known.by_enemy = mover->query->planner != body_side(crowd->body);
        find_refuges(recoil, &known, supposed);
        mover->query->planner = NO_SIDE;
    }
    bool chosen = false, at_edge = false;
    int wish = wish_among(recoil, mover->scenario->fog ? supposed : flights, &chosen);
    Flight best = g_array_index(flights, Flight, 0);
    for (guint i = 0; i < flights->len; i++) {
        Flight flight = g_array_index(flights, Flight, i);
        flight.chosen = chosen;
        best = flight.whole && flight.heading == wish ? flight : best;
        at_edge |= flight.at_edge;
    }
    best.at_edge = !best.whole && at_edge && recoil->effect->off;
    return best;
}

Flight flight_find(const Recoil *recoil, const Crowd *crowd)
{
    if (recoil->effect->search)
        return search(recoil, crowd);
    Flight flight = flight_straight(crowd, recoil->heading, recoil->span);
    return recoil->effect->action == ACTION_RUN && !flight.at_edge ? swerve(recoil, crowd, flight) : flight;
}
