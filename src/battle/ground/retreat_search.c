/* A retreat that may take any way that the rules allow. It spreads out a ring at a time, so each cell of a
 * way is one further from the start than the last. */
#include "battle/ground/retreat_private.h"

#include "battle/field/refuge.h"

typedef struct {
    int cell;
    int before; /* the place among those reached that it was reached from, or -1 */
    bool rests; /* the unit may stay there */
} Reached;

typedef struct {
    const Retreat *retreat;
    int unit, start;
    int foe_cell;     /* or NO_CELL */
    int side;         /* whose knowledge the search goes by, or NO_SIDE for the truth */
    GArray *reached;  /* of Reached, ring by ring */
    GHashTable *seen; /* the cells among those */
    Ints ends;        /* the places in `reached` where it may end, the best first */
    int steps;        /* to those */
    bool met_edge;
} Spread;

static void spread_clear(Spread *spread)
{
    g_array_unref(spread->reached);
    g_hash_table_unref(spread->seen);
    ints_clear(&spread->ends);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Spread, spread_clear)

static const Reached *reached_at(const Spread *spread, int place)
{
    return &g_array_index(spread->reached, Reached, place);
}

/* `to` is NO_CELL for a step off the edge. */
static bool goes_the_right_way(const Spread *spread, int from, int direction, int to)
{
    const Grid *grid = spread->retreat->mover->grid;
    int degrees = grid_direction_degrees(grid, direction);
    SearchWay way = spread->retreat->effect->search->way;
    if (way == SEARCH_HOME)
        return grid_angle(degrees, refuge_home(spread->retreat->mover->scenario, spread->unit)) < 90;
    if (to == NO_CELL || (way == SEARCH_FURTHER && spread->foe_cell == NO_CELL))
        return grid_angle(degrees, spread->retreat->heading) < 90;
    return way == SEARCH_ANY ||
           grid_steps(grid, spread->foe_cell, to) > grid_steps(grid, spread->foe_cell, from);
}

/* As far as the units in the cell are concerned. */
static bool may_enter(const Spread *spread, int cell, bool *rests)
{
    const Mover *mover = spread->retreat->mover;
    const Position *position = mover->position;
    bool passes = true, friends = false;
    for (int other = position->first_in_cell[cell]; other != NOBODY;
         other = position->units[other].next_in_cell) {
        if (spread->side != NO_SIDE && !position_knows(position, spread->side, other))
            continue;
        if (mover->scenario->units[other].side != mover->scenario->units[spread->unit].side)
            return false;
        friends = true;
        passes = passes && query_value(mover->query, spread->retreat->effect->through, spread->unit, other,
                                       spread->retreat->result->amount, false) > 0;
    }
    *rests = !friends || footing_may_stack(mover->query, spread->unit, cell);
    return *rests || passes;
}

static void stand_at(const Spread *spread, int cell)
{
    position_put(spread->retreat->mover->position, spread->unit, UNIT_IN_PLAY, cell);
}

static void try_step(Spread *spread, int place, int direction)
{
    const Mover *mover = spread->retreat->mover;
    int from = reached_at(spread, place)->cell, to = grid_neighbour(mover->grid, from, direction);
    if (!goes_the_right_way(spread, from, direction, to))
        return;
    spread->met_edge |= to == NO_CELL;
    Reached next = {to, place, false};
    if (to == NO_CELL || g_hash_table_contains(spread->seen, GINT_TO_POINTER(to)) ||
        grid_steps(mover->grid, spread->start, to) <= grid_steps(mover->grid, spread->start, from) ||
        !footing_may_step(mover->query, spread->unit,
                          (Pose){from, mover->position->units[spread->unit].facing}, to) ||
        !may_enter(spread, to, &next.rests))
        return;
    stand_at(spread, to);
    bool allowed = refuge_allows(mover->query, spread->retreat->result);
    stand_at(spread, spread->start);
    if (!allowed)
        return;
    g_hash_table_add(spread->seen, GINT_TO_POINTER(to));
    g_array_append_val(spread->reached, next);
}

/* After the rules' preferences: the furthest from the foe, the straightest, and the nearer home. */
static void rank_ends(Spread *spread)
{
    const Retreat *retreat = spread->retreat;
    const Grid *grid = retreat->mover->grid;
    g_auto(Ints) rows = {0};
    for (int i = 0; i < spread->ends.count; i++) {
        int cell = reached_at(spread, spread->ends.items[i])->cell;
        int heading = grid_heading(grid, spread->start, cell);
        stand_at(spread, cell);
        refuge_add_merits(retreat->mover->query, retreat->result, &rows);
        ints_add(&rows, spread->foe_cell == NO_CELL ? 0 : -grid_steps(grid, spread->foe_cell, cell));
        ints_add_pair(&rows, grid_angle(heading, retreat->heading),
                      grid_angle(heading, refuge_home(spread->retreat->mover->scenario, spread->unit)));
        ints_add(&rows, spread->ends.items[i]);
    }
    stand_at(spread, spread->start);
    int width = rows.count / spread->ends.count;
    ints_sort_rows(&rows, width);
    for (int i = 0; i < spread->ends.count; i++)
        spread->ends.items[i] = rows.items[(i + 1) * width - 1];
}

/* The ends are the cells to rest in that are `steps` away; or else a little further; or else the furthest. */
static Spread spread_out(const Retreat *retreat, int steps, int side)
{
    const Mover *mover = retreat->mover;
    const Result *result = retreat->result;
    bool hostile = result->foe != NOBODY &&
                   entity_side(mover->scenario, result->foe) != entity_side(mover->scenario, result->entity);
    Spread spread = {retreat,
                     result->entity,
                     mover->position->units[result->entity].cell,
                     hostile ? mover_cell_before_step(mover, result->foe, result->entity) : NO_CELL,
                     side,
                     g_array_new(FALSE, FALSE, sizeof(Reached)),
                     .seen = g_hash_table_new(NULL, NULL)};
    g_array_append_vals(spread.reached, &(Reached){spread.start, -1, true}, 1);
    mover->query->planner = side;
    for (int ring = 1, first = 0;
         spread.steps < steps && ring <= steps + MOST_OVERRUN && first < (int)spread.reached->len; ring++) {
        int end = (int)spread.reached->len;
        for (; first < end; first++)
            for (int direction = 0; direction < grid_direction_count(mover->grid); direction++)
                try_step(&spread, first, direction);
        for (int place = end; place < (int)spread.reached->len; place++) {
            if (!reached_at(&spread, place)->rests)
                continue;
            spread.ends.count = spread.steps < ring ? 0 : spread.ends.count;
            spread.steps = ring;
            ints_add(&spread.ends, place);
        }
    }
    if (spread.ends.count > 1)
        rank_ends(&spread);
    mover->query->planner = NO_SIDE;
    return spread;
}

/* The cell that its player wants, or NO_CELL. */
static int wish_among(const Spread *spread, bool *chosen)
{
    const Mover *mover = spread->retreat->mover;
    g_auto(Ints) spots = {0};
    for (int i = 0; i < spread->ends.count; i++)
        ints_add(&spots, entity_of_cell(mover->scenario, reached_at(spread, spread->ends.items[i])->cell));
    int spot = spots.count ? refuge_choose(mover->movement, spread->retreat->result, &spots, chosen) : NOBODY;
    return spot == NOBODY ? NO_CELL : position_cell_of(mover->position, spot);
}

static void add_way_to(const Spread *spread, int place, Ints *path)
{
    if (place == 0)
        return;
    add_way_to(spread, reached_at(spread, place)->before, path);
    ints_add(path, reached_at(spread, place)->cell);
}

static int steps_in(const Retreat *retreat, int span)
{
    return CLAMP(span / MAX(retreat->mover->rules->board->cell, 1), 0, GRID_MAX_SIDE);
}

int retreat_count_ways(const Retreat *retreat, int span)
{
    const Mover *mover = retreat->mover;
    g_auto(Spread) spread =
        spread_out(retreat, steps_in(retreat, span),
                   mover->scenario->fog ? refuge_side(mover->movement, retreat->result) : NO_SIDE);
    return spread.steps >= steps_in(retreat, span) ? spread.ends.count : 0;
}

Way retreat_search(const Retreat *retreat, int span, Ints *path, bool *chosen)
{
    const Mover *mover = retreat->mover;
    int steps = steps_in(retreat, span);
    g_auto(Spread) spread = spread_out(retreat, steps, NO_SIDE);
    int wish = NO_CELL;
    if (mover->scenario->fog) {
        g_auto(Spread) supposed = spread_out(retreat, steps, refuge_side(mover->movement, retreat->result));
        wish = wish_among(&supposed, chosen);
    } else {
        wish = wish_among(&spread, chosen);
    }
    int end = spread.ends.count ? spread.ends.items[0] : 0;
    for (int i = 0; i < spread.ends.count; i++)
        end = reached_at(&spread, spread.ends.items[i])->cell == wish ? spread.ends.items[i] : end;
    *chosen &= reached_at(&spread, end)->cell == wish;
    add_way_to(&spread, end, path);
    return spread.steps >= steps                     ? WAY_CLEAR
           : spread.met_edge && retreat->effect->off ? WAY_OFF
                                                     : WAY_BLOCKED;
}
