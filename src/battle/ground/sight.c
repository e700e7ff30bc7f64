/* Lines of sight on a grid. */
#include "battle/ground/cells_private.h"

#include "battle/field/watch.h"

typedef enum { CELL_NOT_TRIED, CELL_SEEN, CELL_UNSEEN } CellSight;

/* `past_crest` if ground as high as the higher end would there be in the way of the lower. */
static bool blocks_sight(Query *query, int cell, int highest_end, bool past_crest)
{
    const BoardRules *board = query->world.rules->board;
    const Position *position = query->field->position;
    if (cell == NO_CELL)
        return true;
    int height = query_height(query, entity_of_cell(query->field->scenario, cell));
    if (height != highest_end)
        return height > highest_end;
    if (past_crest)
        return true;
    for (int unit = position->first_in_cell[cell]; unit != NOBODY; unit = position->units[unit].next_in_cell)
        if (query_holds(query, board->hides, unit, NOBODY))
            return true;
    return query_holds(query, board->screen, entity_of_cell(position->scenario, cell), NOBODY);
}

bool sight_is_clear(Query *query, int from, int to)
{
    const Grid *grid = cells_grid(query->field->position);
    int steps = grid_steps(grid, from, to);
    if (steps <= 1)
        return true;
    int first = MIN(from, to), last = MAX(from, to);
    int heights[] = {query_height(query, entity_of_cell(query->field->scenario, first)),
                     query_height(query, entity_of_cell(query->field->scenario, last))};
    int highest_end = MAX(heights[0], heights[1]);
    int crest =
        query->field->scenario->fog && heights[0] != heights[1] ? query->world.rules->board->crest : 0;
    for (int step = 1; step < steps; step++) {
        int cells[2];
        grid_line_cells(grid, first, last, step, cells);
        bool past_crest = crest > 0 && (heights[0] > heights[1] ? step : steps - step) >= crest;
        if (blocks_sight(query, cells[0], highest_end, past_crest) &&
            (cells[0] == cells[1] || blocks_sight(query, cells[1], highest_end, past_crest)))
            return false;
    }
    return true;
}

/* A World in which a cell stands in for any unit that might be in it. */
typedef struct {
    World world;
    Query *query;
    int watcher;
    bool varies; /* something has been asked that might differ from one such unit to another */
} StandIn;

static bool is_same_for_any_unit(const Fact *fact, bool of_watcher)
{
    switch (fact->engine) {
    case ENGINE_NO_FACT:
        return fact_is_of_ground(fact) || fact->of == OF_BATTLE || (of_watcher && fact->of == OF_UNIT);
    case ENGINE_AHEAD:
    case ENGINE_ASIDE:
    case ENGINE_BEARING:
        return of_watcher;
    default:
        return fact->engine == ENGINE_DISTANCE || fact->engine == ENGINE_STEPS ||
               fact->engine == ENGINE_DIAGONAL || fact->engine == ENGINE_TURN;
    }
}

static int stand_in_get(World *world, int self, int foe, int fact)
{
    StandIn *stand_in = (StandIn *)world;
    stand_in->varies |= !is_same_for_any_unit(&world->rules->facts[fact], self == stand_in->watcher);
    return stand_in->varies ? VALUE_NONE
                            : stand_in->query->world.get(&stand_in->query->world, self, foe, fact);
}

static bool stand_in_members(World *world, G_GNUC_UNUSED int self, G_GNUC_UNUSED int foe,
                             G_GNUC_UNUSED int role, G_GNUC_UNUSED int radius, G_GNUC_UNUSED Ints *out)
{
    ((StandIn *)world)->varies = true;
    return true;
}

/* Whether the ground and the distance alone show that no unit could lie concealed from him in a cell. */
static bool would_find(Query *query, int watcher, int cell)
{
    const Ruleset *rules = query->world.rules;
    if (!rules->board->conceals)
        return true;
    StandIn stand_in = {
        .world = {.rules = rules, .on_map = true, .get = stand_in_get, .members = stand_in_members},
        .query = query,
        .watcher = watcher};
    bool concealed =
        eval_holds(&(Eval){.world = &stand_in.world}, rules->board->conceals, view_of(cell, watcher));
    ints_clear(&stand_in.world.stack);
    return !concealed && !stand_in.varies;
}

/* Rules with `sees` may let some troops hide where others cannot, and then no cell can be vouched for. */
static bool watches_cells(Watch *watch, const Ints *cells)
{
    Query *query = watch->query;
    for (int i = 0; i < cells->count; i++) {
        gpointer key = GINT_TO_POINTER(cells->items[i]);
        CellSight sight = GPOINTER_TO_INT(g_hash_table_lookup(watch->spots, key));
        if (sight == CELL_NOT_TRIED) {
            bool seen = !query->world.rules->board->sees &&
                        watch_is_watched(query, watch->side,
                                         entity_of_cell(query->field->scenario, cells->items[i]), would_find);
            sight = seen ? CELL_SEEN : CELL_UNSEEN;
            g_hash_table_insert(watch->spots, key, GINT_TO_POINTER(sight));
        }
        if (sight == CELL_UNSEEN)
            return false;
    }
    return true;
}

bool sight_watches_around(Watch *watch, int entity, int radius)
{
    const Position *position = watch->query->field->position;
    int centre = position_cell_of(position, entity), index = 0;
    if (radius == ANY_RADIUS || centre == NO_CELL)
        return false;
    g_auto(Ints) cells = {0};
    grid_within(cells_grid(position), centre, radius, &cells);
    return watches_cells(watch, &cells) && (entity_kind(position->scenario, entity, &index) != KIND_PLACE ||
                                            watches_cells(watch, &position->scenario->places[index].cells));
}

bool sight_watches_between(Watch *watch, int self, int foe)
{
    g_auto(Ints) cells = {0};
    cells_line(watch->query->field->position, self, foe, &cells);
    return watches_cells(watch, &cells);
}
