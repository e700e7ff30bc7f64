/* Reinforcements come on at the end of the turn before theirs, so that they are on its order form. */
#include "battle/engine.h"

enum { FURTHEST_ENTRY = 3 };

static int free_cell_near(Engine *engine, int unit, int wanted)
{
    g_auto(Ints) cells = {0};
    grid_within(engine->grid, wanted, FURTHEST_ENTRY, &cells);
    int best = NO_CELL;
    for (int i = 0, least = INT_MAX; i < cells.count; i++) {
        int length = grid_remoteness(engine->grid, wanted, cells.items[i]);
        g_autofree char *refusal = length < least ? ground_refuses(engine, unit, cells.items[i], true) : NULL;
        if (length < least && !refusal) {
            least = length;
            best = cells.items[i];
        }
    }
    return best;
}

void arrivals_bring_on(Engine *engine)
{
    Position *position = engine->position;
    g_auto(Ints) arrived = {0};
    for (int index = 0; index < engine->scenario->unit_count; index++) {
        Unit *unit = &position->units[index];
        if (unit->state != UNIT_WAITING || unit->arrives > position->turn + 1)
            continue;
        int cell = engine->grid ? free_cell_near(engine, index, unit->cell) : NO_CELL;
        if (engine->grid && cell == NO_CELL) {
            unit->arrives = position->turn + 2;
            continue;
        }
        position_put(position, index, UNIT_IN_PLAY, cell);
        ints_add(&arrived, index);
    }
    if (arrived.count > 0)
        fog_settle(engine);
    for (int i = 0; i < arrived.count; i++) {
        int cell = position->units[arrived.items[i]].cell;
        char name[CELL_NAME_SIZE];
        Event *event =
            engine_say(engine, EVENT_ARRIVED, arrived.items[i], "arrives%s%s", engine->grid ? " at " : "",
                       engine->grid ? grid_cell_name(engine->grid, cell, name) : "");
        if (event && engine->grid)
            ints_add(&event->path, cell);
    }
}
