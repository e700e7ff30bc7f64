#include "battle/machine.h"

#include "battle/engine.h"

enum {
    TARGETS_TRIED = 3,
    FIRST_LOOK = 4, /* cells; the search for an enemy widens from this */
    WAYPOINT = 5,   /* cells; a far goal is approached by stages, which keeps each search small */
    LARGEST_GROUP = 4,
};

typedef struct {
    Engine *engine;
    Orders *orders;
    guint64 *chance;
    int unit;
    Ints enemies;  /* pairs: a length and a known enemy, nearest first */
    Order **given; /* for each unit and slot */
} Mind;

/* SplitMix64. These choices need to be repeatable, not unguessable. */
static int below(Mind *mind, int limit)
{
    guint64 z = *mind->chance += 0x9e3779b97f4a7c15U;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9U;
    z = (z ^ z >> 27) * 0x94d049bb133111ebU;
    return (int)((z ^ z >> 31) % (guint64)MAX(limit, 1));
}

static const Unit *unit_at(const Mind *mind, int unit)
{
    return &mind->engine->position->units[unit];
}

static int side_of(const Mind *mind, int unit)
{
    return mind->engine->scenario->units[unit].side;
}

static int length_to(const Mind *mind, int cell)
{
    return grid_remoteness(mind->engine->grid, unit_at(mind, mind->unit)->cell, cell);
}

static void find_enemies(Mind *mind)
{
    Engine *engine = mind->engine;
    Ints *stack = &engine->world.stack;
    int widest = MAX(engine->grid->width, engine->grid->height) * 2;
    mind->enemies.count = 0;
    for (int radius = engine->scenario->unit_count < 100 ? widest : FIRST_LOOK;
         mind->enemies.count == 0 && radius < 2 * widest; radius *= 2) {
        int start = stack->count;
        lists_units_near(engine, mind->unit, radius, stack);
        for (int i = start; i < stack->count; i++)
            if (side_of(mind, stack->items[i]) != side_of(mind, mind->unit) &&
                !unit_at(mind, stack->items[i])->hidden)
                ints_add_pair(&mind->enemies, length_to(mind, unit_at(mind, stack->items[i])->cell),
                              stack->items[i]);
        stack->count = start;
    }
    /* Only the nearest few are wanted, so they are picked out rather than all sorted. */
    int *pairs = mind->enemies.items;
    for (int i = 0; i < MIN(2 * TARGETS_TRIED, mind->enemies.count); i += 2) {
        for (int j = i + 2; j < mind->enemies.count; j += 2) {
            for (int k = 1; k >= 0 && pairs[j] < pairs[i]; k--) {
                int held = pairs[i + k];
                pairs[i + k] = pairs[j + k];
                pairs[j + k] = held;
            }
        }
    }
    mind->enemies.count = MIN(2 * TARGETS_TRIED, mind->enemies.count);
}

static int nearest_enemy(const Mind *mind)
{
    return mind->enemies.count > 0 ? mind->enemies.items[1] : NOBODY;
}

/* The nearest enemy or objective not yet won; with neither, anywhere at all. */
static int goal_cell(Mind *mind)
{
    Engine *engine = mind->engine;
    const Scenario *scenario = engine->scenario;
    int side = side_of(mind, mind->unit);
    int goal = position_cell_of(engine->position, nearest_enemy(mind));
    for (int i = 0; i < scenario->objective_count; i++) {
        if (objectives_holder_known(engine->position, i, side) == side ||
            scenario->objectives[i].side == !side)
            continue;
        int cell = ground_cell(engine, entity_of_place(scenario, scenario->objectives[i].place), mind->unit);
        goal = goal == NO_CELL || length_to(mind, cell) < length_to(mind, goal) ? cell : goal;
    }
    return goal != NO_CELL ? goal : below(mind, grid_cell_count(engine->grid));
}

static int stage_towards(Mind *mind, int goal)
{
    const Grid *grid = mind->engine->grid;
    int from = unit_at(mind, mind->unit)->cell;
    int cells[2] = {goal, goal};
    if (grid_steps(grid, from, goal) > WAYPOINT)
        grid_line_cells(grid, from, goal, WAYPOINT, cells);
    return MAX(cells[0], cells[1]);
}

static int some_friend(Mind *mind, int radius)
{
    Ints *stack = &mind->engine->world.stack;
    int start = stack->count;
    int friend = NOBODY;
    lists_units_near(mind->engine, mind->unit, radius, stack);
    for (int i = start, seen = 0; i < stack->count; i++)
        if (side_of(mind, stack->items[i]) == side_of(mind, mind->unit) && below(mind, ++seen) == 0)
            friend = stack->items[i];
    stack->count = start;
    return friend;
}

/* A form is the better for saying where to go or whom to attack, and the worse for any other blank. */
static const Form *plainest_form(const Verb *verb, bool *purposeful)
{
    const Form *best = verb->forms;
    int most = INT_MIN;
    for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++) {
        int worth = 0;
        for (const Word *word = form->words; word < form->words + form->word_count; word++)
            worth += word->kind == WORD_TARGET || word->kind == WORD_DESTINATION ? 100
                     : word->kind == WORD_FIXED                                  ? 0
                                                                                 : -1;
        best = worth > most ? form : best;
        most = MAX(most, worth);
    }
    *purposeful = most > 0;
    return best;
}

static bool fill_blanks(Mind *mind, const Form *form, Order *order)
{
    Engine *engine = mind->engine;
    for (const Word *word = form->words; word < form->words + form->word_count; word++) {
        if (word->kind == WORD_DESTINATION) {
            order->destination = entity_of_cell(engine->scenario, stage_towards(mind, goal_cell(mind)));
        } else if (word->kind == WORD_FACING) {
            order->facing = ground_facing_towards(engine, mind->unit, goal_cell(mind));
        } else if (word->kind == WORD_FACT) {
            const Fact *fact = &engine->rules->facts[word->index];
            int value = fact->type == TYPE_FLAG
                            ? below(mind, 2)
                            : fact->min + below(mind, MIN((gint64)fact->max - fact->min + 1, VALUE_MAX));
            int usual = fact->type == TYPE_NUMBER ? engine_fact(engine, mind->unit, word->index) : VALUE_NONE;
            ints_add_pair(&order->presets, word->index, usual != VALUE_NONE ? usual : value);
        } else if (word->kind == WORD_ROLE) {
            int friend = some_friend(mind, 1);
            if (friend == NOBODY)
                return false;
            ints_add_pair(&order->links, word->index, friend);
        }
    }
    return true;
}

static int candidate(Mind *mind, const Verb *verb, int rank)
{
    if (verb->target == TARGET_FRIEND)
        return rank == 0 ? some_friend(mind, 2) : NOBODY;
    int enemy = 2 * rank < mind->enemies.count ? mind->enemies.items[2 * rank + 1] : NOBODY;
    return verb->target == TARGET_PLACE && enemy != NOBODY
               ? entity_of_cell(mind->engine->scenario, unit_at(mind, enemy)->cell)
               : enemy;
}

static Order **given_to(const Mind *mind, int unit, const Verb *verb)
{
    return &mind->given[(gsize)unit * mind->engine->rules->verb_count + verb->slot];
}

/* Where orders cost something, neighbours who want the same move share one. */
static bool join_group(Mind *mind, const Verb *verb)
{
    Engine *engine = mind->engine;
    int friend = verb->group && verb->pay >= 0 ? some_friend(mind, 1) : NOBODY;
    Order *order = friend != NOBODY ? *given_to(mind, friend, verb) : NULL;
    if (!order || verb_of(engine, order) != verb || order->destination == NOBODY ||
        order->units.count >= LARGEST_GROUP ||
        engine->scenario->units[friend].command != engine->scenario->units[mind->unit].command)
        return false;
    ints_add(&order->units, mind->unit);
    if (!turn_lawful(engine, order, mind->unit, NOBODY)) {
        order->units.count--;
        return false;
    }
    *given_to(mind, mind->unit, verb) = order;
    return true;
}

static bool try_order(Mind *mind, const Verb *verb, const Form *form, int target)
{
    Order *order = order_new(ORDER_VERB, side_of(mind, mind->unit));
    order->verb = (int)(verb - mind->engine->rules->verbs);
    ints_add(&order->units, mind->unit);
    if (target != NOBODY)
        ints_add(&order->targets, target);
    if (!fill_blanks(mind, form, order) || !turn_lawful(mind->engine, order, mind->unit, target)) {
        order_free(order);
        return false;
    }
    g_ptr_array_add(mind->orders->all, order);
    *given_to(mind, mind->unit, verb) = order;
    return true;
}

static void consider(Mind *mind, const Verb *verb, const Form *form, bool purposeful)
{
    Engine *engine = mind->engine;
    bool aimed = form_has_word(form, WORD_TARGET);
    int whim = below(mind, 100);
    int reach = aimed ? engine_value(engine, verb->reach, mind->unit, NOBODY, 0, VALUE_MAX) : 0;
    for (int rank = 0; rank < (aimed ? TARGETS_TRIED : 1); rank++) {
        int target = aimed ? candidate(mind, verb, rank) : NOBODY;
        if (aimed && (target == NOBODY || grid_steps(engine->grid, unit_at(mind, mind->unit)->cell,
                                                     position_cell_of(engine->position, target)) > reach))
            return;
        int appetite = engine_value(engine, verb->appetite, mind->unit, aimed ? target : nearest_enemy(mind),
                                    0, purposeful ? 100 : 10);
        if (whim < appetite && ((!aimed && join_group(mind, verb)) || try_order(mind, verb, form, target)))
            return;
    }
}

/* A plain move is the last resort, so that it does not crowd out a charge or a change of formation. */
static void command_unit(Mind *mind, const Form *const *forms, const bool *purposeful, int verb_count)
{
    const Engine *engine = mind->engine;
    const Ruleset *rules = engine->rules;
    bool own_bound = engine->bound == NO_SIDE || engine->scenario->both_bounds ||
                     engine->bound == side_of(mind, mind->unit);
    bool looked = false;
    bool busy = false;
    for (int moves = 0; moves < 2; moves++) {
        for (int i = 0; i < verb_count; i++) {
            const Verb *verb = &rules->verbs[i];
            bool never = verb->appetite && verb->appetite->kind == EXPR_LITERAL && verb->appetite->value <= 0;
            if (never || form_has_word(forms[i], WORD_DESTINATION) != moves ||
                *given_to(mind, mind->unit, verb) || !(own_bound || verb->either_bound || verb->phase < 0) ||
                (moves && busy))
                continue;
            if (!looked)
                find_enemies(mind);
            looked = true;
            consider(mind, verb, forms[i], purposeful[i]);
            busy |= *given_to(mind, mind->unit, verb) && verb->pay >= 0;
        }
    }
}

Orders *machine_orders(Engine *engine, const Position *position, guint64 *chance)
{
    const Ruleset *rules = engine->rules;
    int units = engine->scenario->unit_count;
    int verbs = rules->verb_count;
    engine_look_at(engine, position);
    g_autofree Order **given = g_new0(Order *, (gsize)units * verbs + 1);
    g_autofree const Form **forms = g_new0(const Form *, verbs + 1);
    g_autofree bool *purposeful = g_new0(bool, verbs + 1);
    for (int i = 0; i < verbs; i++)
        forms[i] = plainest_form(&rules->verbs[i], &purposeful[i]);
    Mind mind = {engine, orders_new(), chance, NOBODY, {0}, given};

    /* It thinks afresh each turn, and in a new order, since the first orders are the ones that get paid for.
     */
    for (guint i = 0; i < position->standing->len; i++) {
        const Order *old = position->standing->pdata[i];
        if (!old->standing)
            orders_add(mind.orders, ORDER_CANCEL, old->side)->units = ints_copy(&old->units);
    }
    g_autofree int *shuffled = g_new0(int, units + 1);
    for (int unit = 0; unit < units; unit++) {
        int place = below(&mind, unit + 1);
        shuffled[unit] = shuffled[place];
        shuffled[place] = unit;
    }
    for (int i = 0; i < units; i++) {
        mind.unit = shuffled[i];
        if (engine_in_play(engine, mind.unit))
            command_unit(&mind, forms, purposeful, verbs);
    }
    ints_clear(&mind.enemies);
    return mind.orders;
}
