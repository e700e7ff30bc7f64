#include "battle/advice/reach.h"

#include "battle/advice/rehearsal_private.h"

/* Work is counted in moves of one unit on a grid. One on open ground takes longer. */
enum { MOST_WORK = 40000, OPEN_GROUND_WORK = 3, MOST_IN_A_BODY = 12 };

/* The length along a ray is found to within this part of a cell. */
enum { PARTS_OF_A_CELL = 4 };

struct Surveyor {
    Rehearser *rehearser;
    int work; /* that is left */
};

Surveyor *surveyor_new(const Position *view, int player)
{
    Surveyor *surveyor = g_new(Surveyor, 1);
    *surveyor = (Surveyor){rehearser_new(view), player_has_many(view->scenario, player) ? 0 : MOST_WORK};
    return surveyor;
}

void surveyor_free(Surveyor *surveyor)
{
    rehearser_free(surveyor->rehearser);
    g_free(surveyor);
}

bool surveyor_has_stopped(const Surveyor *surveyor)
{
    return surveyor->work <= 0;
}

static Rehearsal play(Surveyor *surveyor, Script script)
{
    script.length = VALUE_UNSET;
    Rehearsal rehearsal = rehearse(surveyor->rehearser, &script);
    surveyor->work -=
        script.order->units.count * (surveyor->rehearser->scenario->open ? OPEN_GROUND_WORK : 1);
    return rehearsal;
}

static Order *order_for(const Surveyor *surveyor, int verb, const Ints *units)
{
    Order *order = order_new(ORDER_VERB, surveyor->rehearser->scenario->units[units->items[0]].side);
    order->verb = verb;
    order->units = ints_copy(units);
    return order;
}

/* One unit or group, to be sent to one spot after another. */
typedef struct {
    Surveyor *surveyor;
    Order *order;
    GArray *allowances; /* the greatest first, each with the chance of that or more */
} Sortie;

static void sortie_clear(Sortie *sortie)
{
    order_free(sortie->order);
    g_array_unref(sortie->allowances);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sortie, sortie_clear)

static const Allowance *allowance_at(const Sortie *sortie, int index)
{
    return &g_array_index(sortie->allowances, Allowance, index);
}

static int greatest_first(gconstpointer left, gconstpointer right)
{
    return ((const Allowance *)right)->amount - ((const Allowance *)left)->amount;
}

/* The dice are gone through once, with the unit sent to where it stands. */
static Sortie sortie_begin(Surveyor *surveyor, int verb, const Ints *units)
{
    const Position *view = surveyor->rehearser->view;
    Sortie sortie = {surveyor, order_for(surveyor, verb, units),
                     g_array_new(FALSE, FALSE, sizeof(Allowance))};
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Allowance));
    sortie.order->destination = view->scenario->ground->whereabouts(view, units->items[0]);
    g_auto(Rehearsal) rehearsal =
        play(surveyor, (Script){sortie.order, AS_FAR_AS_THE_FIGHT, .allowances = all});
    g_array_sort(all, greatest_first);
    double sum = 0;
    for (guint i = 0; rehearsal.known && i < all->len; i++) {
        const Allowance *each = &g_array_index(all, Allowance, i);
        sum += each->chance;
        if (each->amount > 0 && (i + 1 == all->len || each[1].amount < each->amount))
            g_array_append_val(sortie.allowances,
                               ((Allowance){each->amount, rehearsal.favoured ? CHANCE_UNTOLD : sum}));
    }
    return sortie;
}

/* Whether it gets to a cell with the allowance of that number. If so, sets `arrival`. */
static bool arrives(const Sortie *sortie, int cell, int index, Arrival *arrival)
{
    const Position *view = sortie->surveyor->rehearser->view;
    const OpenTable *table = view->scenario->open;
    const Allowance *allowance = allowance_at(sortie, index);
    sortie->order->destination = entity_of_cell(view->scenario, cell);
    g_auto(Rehearsal) rehearsal =
        play(sortie->surveyor, (Script){sortie->order, AS_FAR_AS_THE_FIGHT, .allowance = allowance->amount});
    int end = rehearsal.known && rehearsal.end != NOBODY ? position_cell_of(view, rehearsal.end) : NO_CELL;
    if (end == NO_CELL ||
        (table ? vec_length(vec_sub(open_point(table, end), open_point(table, cell))) > table->slack
               : end != cell))
        return false;
    *arrival = (Arrival){sortie->order->destination, rehearsal.facing, allowance->chance};
    return true;
}

/* Finds the least allowance that will do, since any more will do too. */
static bool may_arrive(const Sortie *sortie, int cell, Arrival *arrival)
{
    if (!arrives(sortie, cell, 0, arrival))
        return false;
    for (int enough = 0, too_little = (int)sortie->allowances->len, tried = too_little - 1; tried > enough;
         tried = (enough + too_little) / 2)
        *(arrives(sortie, cell, tried, arrival) ? &enough : &too_little) = tried;
    return true;
}

/* The search spreads from each cell that is reached, and through friends who stand next to one. */
static void reach_cells(const Sortie *sortie, GArray *arrivals)
{
    const Position *view = sortie->surveyor->rehearser->view;
    const Order *order = sortie->order;
    const Grid *grid = &view->scenario->map->grid;
    int start = view->units[order->units.items[0]].cell;
    g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
    g_auto(Ints) queue = {0}; /* pairs: a cell, and how many in a row were only passed through */
    ints_add_pair(&queue, start, 0);
    g_hash_table_add(tried, GINT_TO_POINTER(start));
    for (int i = 0; i < queue.count; i += 2) {
        if (surveyor_has_stopped(sortie->surveyor)) { /* A part would pass for the whole. */
            g_array_set_size(arrivals, 0);
            return;
        }
        for (int direction = 0; direction < grid_direction_count(grid); direction++) {
            int cell = grid_neighbour(grid, queue.items[i], direction), passed = queue.items[i + 1];
            if (cell == NO_CELL || !g_hash_table_add(tried, GINT_TO_POINTER(cell)))
                continue;
            Arrival arrival;
            int other = view->first_in_cell[cell];
            if (may_arrive(sortie, cell, &arrival)) {
                g_array_append_val(arrivals, arrival);
                ints_add_pair(&queue, cell, 0);
            } else if (passed < 2 && other != NOBODY && view->scenario->units[other].side == order->side) {
                ints_add_pair(&queue, cell, passed + 1);
            }
        }
    }
}

/* The greatest length along a ray that the allowance of that number covers. The search strides out from
 * `guess`, and then closes in. */
static int furthest(const Sortie *sortie, int degrees, int index, int guess, Arrival *arrival)
{
    const Position *view = sortie->surveyor->rehearser->view;
    const OpenTable *table = view->scenario->open;
    Vec from = open_point(table, view->units[sortie->order->units.items[0]].cell);
    int within = 0, beyond = table->width + table->depth, grain = MAX(table->cell / PARTS_OF_A_CELL, 1);
    for (int length = MAX(guess, grain), step = grain; beyond - within > grain;
         step = MIN(2 * step, beyond)) {
        int cell = open_cell(table, vec_add(from, vec_polar(degrees, length)));
        bool reached = cell != NO_CELL && arrives(sortie, cell, index, arrival);
        *(reached ? &within : &beyond) = length;
        int middle = (within + beyond) / 2;
        length = reached ? MIN(within + step, middle) : MAX(beyond - step, middle);
    }
    return within;
}

/* With an `index` of -1 it is a point. Neighbouring rays are mostly of a length, so each begins from the
 * last. */
static void add_outline(const Sortie *sortie, int index, GArray *arrivals)
{
    const Position *view = sortie->surveyor->rehearser->view;
    const Unit *unit = &view->units[sortie->order->units.items[0]];
    for (int i = 0, length = view->scenario->open->cell; i < REACH_RAYS; i++) {
        Arrival arrival = {entity_of_cell(view->scenario, unit->cell), unit->facing, 1};
        if (index >= 0)
            length = furthest(sortie, (unit->facing + i * 360 / REACH_RAYS) % 360, index, length, &arrival);
        g_array_append_val(arrivals, arrival);
    }
}

static void reach_outlines(const Sortie *sortie, GArray *arrivals)
{
    int least = (int)sortie->allowances->len - 1;
    int sure = allowance_at(sortie, least)->chance >= CHANCE_SURE ? least : -1;
    add_outline(sortie, sure, arrivals);
    if (sure != 0)
        add_outline(sortie, 0, arrivals);
    for (int i = 0; sure == 0 && i < REACH_RAYS; i++) {
        Arrival same = g_array_index(arrivals, Arrival, i);
        g_array_append_val(arrivals, same);
    }
}

GArray *surveyor_reach(Surveyor *surveyor, int verb, const Ints *units)
{
    GArray *arrivals = g_array_new(FALSE, FALSE, sizeof(Arrival));
    if (surveyor_has_stopped(surveyor))
        return arrivals;
    g_auto(Sortie) sortie = sortie_begin(surveyor, verb, units);
    if (sortie.allowances->len > 0)
        (surveyor->rehearser->scenario->open ? reach_outlines : reach_cells)(&sortie, arrivals);
    return arrivals;
}

Cause *surveyor_try(Surveyor *surveyor, const Order *order, Arrival *end, int *amount)
{
    *end = (Arrival){NOBODY, NO_FACING, 0};
    if (surveyor_has_stopped(surveyor))
        return NULL;
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    g_auto(Rehearsal) rehearsal = play(surveyor, (Script){order, AS_FAR_AS_THE_FIGHT, .others = others});
    if (!rehearsal_may_succeed(&rehearsal))
        return rehearsal.known ? g_steal_pointer(&rehearsal.why) : NULL;
    if (rehearsal.prospect.steps.high > 0)
        *end = (Arrival){rehearsal.end, rehearsal.facing, 1};
    *amount = rehearsal.prospect.amount.high;
    return NULL;
}

void surveyor_body(Surveyor *surveyor, int verb, int unit, Ints *units)
{
    const Position *view = surveyor->rehearser->view;
    const Scenario *scenario = view->scenario;
    ints_add(units, unit);
    for (int i = 0; i < units->count && !surveyor_has_stopped(surveyor); i++) {
        g_auto(Ints) near = {0};
        scenario->ground->units_near(view, units->items[i], 1, &near);
        for (int j = 0; j < near.count && units->count < MOST_IN_A_BODY; j++) {
            int other = near.items[j];
            if (ints_has(units, other) || scenario->units[other].command != scenario->units[unit].command ||
                view->units[other].facing != view->units[unit].facing)
                continue;
            ints_add(units, other);
            Order *order = order_for(surveyor, verb, units);
            order->destination = scenario->ground->whereabouts(view, unit);
            g_auto(Rehearsal) rehearsal = play(surveyor, (Script){order, .depth = AS_FAR_AS_LAWFUL});
            units->count -= !rehearsal.known || !rehearsal.lawful;
            order_free(order);
        }
    }
}
