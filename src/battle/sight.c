/* Lines of sight on a map. */
#include "battle/engine.h"

/* What is known of a cell in the survey that `survey` numbers. */
struct SightNotes {
    gint64 survey;
    int height;
    int obstructs; /* or VALUE_UNSET until it is needed */
};

void sight_begin_survey(Engine *engine)
{
    if (!engine->sight_notes)
        engine->sight_notes = g_new0(SightNotes, grid_cell_count(engine->grid));
    engine->survey++;
    engine->surveying = true;
}

void sight_end_survey(Engine *engine)
{
    engine->surveying = false;
}

static int find_height(Engine *engine, int cell)
{
    int place = entity_of_cell(engine->scenario, cell);
    int height = engine_value(engine, engine->rules->board->height, place, NOBODY, 0, 0);
    return height == VALUE_NONE ? 0 : height;
}

static int height_of(Engine *engine, int cell)
{
    if (!engine->surveying)
        return find_height(engine, cell);
    SightNotes *notes = &engine->sight_notes[cell];
    if (notes->survey != engine->survey)
        *notes = (SightNotes){engine->survey, find_height(engine, cell), VALUE_UNSET};
    return notes->height;
}

static bool holds_obstruction(Engine *engine, int cell)
{
    const BoardRules *board = engine->rules->board;
    const Position *position = engine->position;
    for (int unit = position->first_in_cell[cell]; unit != NOBODY; unit = position->units[unit].next_in_cell)
        if (engine_holds(engine, board->hides, unit, NOBODY))
            return true;
    return engine_holds(engine, board->screen, entity_of_cell(engine->scenario, cell), NOBODY);
}

static bool blocks_sight(Engine *engine, int cell, int highest_end)
{
    if (cell == NO_CELL)
        return true;
    int height = height_of(engine, cell);
    if (height != highest_end)
        return height > highest_end;
    if (!engine->surveying)
        return holds_obstruction(engine, cell);
    SightNotes *notes = &engine->sight_notes[cell];
    if (notes->obstructs == VALUE_UNSET)
        notes->obstructs = holds_obstruction(engine, cell);
    return notes->obstructs;
}

bool sight_is_clear(Engine *engine, int from, int to)
{
    int steps = grid_steps(engine->grid, from, to);
    if (steps <= 1)
        return true;
    int heights[] = {height_of(engine, from), height_of(engine, to)};
    int highest_end = MAX(heights[0], heights[1]);
    for (int step = 1; step < steps; step++) {
        int cells[2];
        grid_line_cells(engine->grid, MIN(from, to), MAX(from, to), step, cells);
        if (blocks_sight(engine, cells[0], highest_end) &&
            (cells[0] == cells[1] || blocks_sight(engine, cells[1], highest_end)))
            return false;
    }
    return true;
}
