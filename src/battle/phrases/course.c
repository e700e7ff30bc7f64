/* What the words of a move come to, for these units on this ground and in the verbs that the rules have. */
#include "battle/phrases/phrase_private.h"

enum { QUARTER_TURN = 90, HEX_TURN = 60 };

static const Grid *grid_of(const OrderPhrase *phrase)
{
    const Map *map = phrase->reading.scenario->map;
    return map ? &map->grid : NULL;
}

static const OpenTable *open_table(const OrderPhrase *phrase)
{
    return phrase->reading.scenario->open;
}

static bool is_mapped(const OrderPhrase *phrase)
{
    return scenario_is_mapped(phrase->reading.scenario);
}

static const Unit *leader_of(const OrderPhrase *phrase)
{
    return &phrase->reading.position->units[phrase->units->items[0]];
}

/* A heading that lies between two directions, as it may on hexes, takes each in turn. */
static int step_on(const Grid *grid, int cell, int heading, int step)
{
    return grid_neighbour(grid, cell,
                          grid_direction_of(grid, (heading + (step % 2 ? FULL_TURN - 1 : 0)) % FULL_TURN));
}

bool course_knows_start(const OrderPhrase *phrase)
{
    return !phrase->has_moved ||
           phrase_doubt(phrase, "after another move, that cannot be reckoned: name the %s",
                        open_table(phrase) ? "point" : "cell");
}

/* The first cell outside the goal, on the side that is meant. A place's front is away from the side's own
 * edge. */
static bool find_cell_by(const OrderPhrase *phrase, Course *course, Order *order)
{
    const Reading *reading = &phrase->reading;
    const Scenario *scenario = reading->scenario;
    const Grid *grid = grid_of(phrase);
    int index = 0, cell = position_cell_of(reading->position, course->goal), heading = course->side;
    EntityKind kind = entity_kind(scenario, course->goal, &index);
    if (cell == NO_CELL)
        return false;
    if (course->approach == SAYS_SIDE_OF)
        heading += kind == KIND_UNIT ? reading->position->units[index].facing
                                     : scenario->sides[reading->side].home + HALF_TURN;
    if (!grid)
        return course_open_beside(phrase, course, heading, order);
    if (course->approach == SAYS_BESIDE)
        heading = grid_heading(grid, cell, leader_of(phrase)->cell);
    int step = 0;
    do
        cell = step_on(grid, cell, heading % FULL_TURN, step++);
    while (cell != NO_CELL && kind == KIND_PLACE && ints_has(&scenario->places[index].cells, cell));
    if (cell == NO_CELL)
        return phrase_doubt(phrase, "that would be off the map");
    course->goal = entity_of_cell(scenario, cell);
    return true;
}

/* A distance with a goal is so much of the way there. */
static bool cut_short(const OrderPhrase *phrase, Course *course)
{
    const Reading *reading = &phrase->reading;
    const Scenario *scenario = reading->scenario;
    const Grid *grid = grid_of(phrase);
    if (!grid)
        return course_knows_start(phrase) && course_open_cut_short(phrase, course);
    const BoardRules *board = scenario->rules->board;
    bool in_cells = course->distance.how == MEASURED_IN_CELLS;
    int length = verb_length_fact(scenario->rules, &scenario->rules->verbs[course->verb]);
    if (!in_cells && (length < 0 || course->distance.how > MEASURED_IN_POINTS ||
                      (scenario->rules->facts[length].is_distance && course->distance.amount < board->cell)))
        return phrase_doubt(phrase, "give that distance in %s", grid->hex ? "hexes" : "squares");
    int from = leader_of(phrase)->cell;
    int to =
        position_cell_of(reading->position, scenario->ground->aiming_point(reading->position, course->goal,
                                                                           phrase->units->items[0]));
    if (!course_knows_start(phrase) || to == NO_CELL || course->distance.amount < 1)
        return false;
    int whole = grid_steps(grid, from, to), cells[2] = {from, from};
    course->has_distance = false;
    if (course->distance.amount >=
        (in_cells ? whole : grid_length(grid, from, to, board->cell, board->diagonal)))
        return true;
    if (course->approach != SAYS_TOWARDS && entity_kind(scenario, course->goal, NULL) == KIND_CELL)
        return phrase_doubt(phrase, "%s is further than that: give the cell or the distance",
                            entity_id(scenario, course->goal));
    int cell = from;
    for (int step = 1; step < whole; step++) {
        grid_line_cells(grid, from, to, step, cells);
        int next = cells[0] == NO_CELL ? cells[1] : cells[0];
        if (step > 1 && course->distance.amount <
                            (in_cells ? step : grid_length(grid, from, next, board->cell, board->diagonal)))
            break;
        cell = next;
    }
    course->goal = entity_of_cell(scenario, cell);
    return whole > 1;
}

/* The first cell on the line to the goal that is so near to it. False if the unit is as near already. */
static bool find_cell_within(const OrderPhrase *phrase, Course *course, int gap)
{
    const Position *position = phrase->reading.position;
    const Scenario *scenario = position->scenario;
    const BoardRules *board = scenario->rules->board;
    const Grid *grid = grid_of(phrase);
    int diagonal = course->gap.how == MEASURED_IN_CELLS ? board->cell : board->diagonal;
    int from = leader_of(phrase)->cell, cell = from;
    int to = position_cell_of(
        position, scenario->ground->aiming_point(position, course->goal, phrase->units->items[0]));
    for (int step = 1, cells[2]; grid_length(grid, cell, to, board->cell, diagonal) > gap; step++) {
        grid_line_cells(grid, from, to, step, cells);
        cell = cells[0] == NO_CELL ? cells[1] : cells[0];
    }
    course->goal = entity_of_cell(scenario, cell);
    return cell != from;
}

static bool stop_within(const OrderPhrase *phrase, Course *course, Order *order)
{
    const Scenario *scenario = phrase->reading.scenario;
    const Grid *grid = grid_of(phrase);
    int gap = 0;
    g_autofree char *fault = distance_value(scenario, course->gap, &PLAIN_DISTANCE, &gap);
    if (fault)
        return phrase_doubt(phrase, "%s", fault);
    if (!is_mapped(phrase)) {
        g_autofree char *length = distance_wording(scenario->rules, &PLAIN_DISTANCE, gap);
        g_autofree char *words =
            g_strdup_printf("to within %s of %s", length, entity_id(scenario, course->goal));
        order->bearing = g_intern_string(words);
        return true;
    }
    if (grid && gap < scenario->rules->board->cell)
        return phrase_doubt(phrase, "give that distance in %s", grid->hex ? "hexes" : "squares");
    return order->via.count == 0 && course_knows_start(phrase) &&
           ((grid ? find_cell_within : course_open_within)(phrase, course, gap) ||
            phrase_doubt(phrase, "it is as near as that already"));
}

static bool set_facing(const OrderPhrase *phrase, int degrees, Order *order)
{
    const Scenario *scenario = phrase->reading.scenario;
    order->facing = degrees;
    g_autofree char *fault =
        scenario->map ? scenario->ground->read_facing(scenario, grid_compass_name(degrees), &order->facing)
                      : NULL;
    return !fault || phrase_doubt(phrase, "%s", fault);
}

static bool face_towards(const OrderPhrase *phrase, int from, int entity, Order *order)
{
    int to = position_cell_of(phrase->reading.position, entity);
    if (!is_mapped(phrase))
        return phrase_doubt(phrase, "on a table, face a point of the compass, or turn left, right or about");
    if (from == NO_CELL || to == NO_CELL || from == to)
        return false;
    const OpenTable *table = open_table(phrase);
    order->facing = table ? vec_heading(vec_sub(open_point(table, to), open_point(table, from)))
                          : grid_facing_towards(grid_of(phrase), from, leader_of(phrase)->facing, to);
    return true;
}

bool course_resolve_turn(const Position *position, Order *order)
{
    if (!order->turn || !scenario_is_mapped(position->scenario))
        return true;
    int facing = position->units[order->units.items[0]].facing;
    for (int i = 1; i < order->units.count; i++)
        if (position->units[order->units.items[i]].facing != facing)
            return false;
    order->facing = (facing + order->turn) % FULL_TURN;
    order->turn = 0;
    return true;
}

static bool settle_turn(const OrderPhrase *phrase, const Course *course, Order *order)
{
    const Grid *grid = grid_of(phrase);
    bool sideways = course->direction == DIRECTION_LEFT || course->direction == DIRECTION_RIGHT;
    if (course->has_distance || order->via.count > 0 || (course->direction >= 0 && !sideways) ||
        (course->goal != NOBODY && course->approach != SAYS_TO && course->approach != SAYS_TOWARDS))
        return false;
    if (course->compass != NO_FACING)
        return course->goal == NOBODY && set_facing(phrase, course->compass, order);
    if (course->goal != NOBODY)
        return course_knows_start(phrase) &&
               face_towards(phrase, leader_of(phrase)->cell, course->goal, order);
    int angle = course->angle ? course->angle : grid && grid->hex ? HEX_TURN : QUARTER_TURN;
    if (!sideways && angle != HALF_TURN)
        return open_table(phrase) && course->angle &&
               phrase_doubt(phrase, "say left or right, or write 'face %d' for that bearing", angle);
    if (grid && angle % (FULL_TURN / grid->facings) != 0)
        return phrase_doubt(phrase, "on this map a unit turns by %d degrees at a time",
                            FULL_TURN / grid->facings);
    order->turn = course->direction == DIRECTION_LEFT ? FULL_TURN - angle : angle;
    return !is_mapped(phrase) || !phrase->has_turned ||
           phrase_doubt(phrase,
                        "after another move, which way that is cannot be known: name a point of the compass");
}

/* Cells are counted as they are gone through, whatever each costs, where the rules need no length. */
static bool set_length(const OrderPhrase *phrase, const Course *course, Order *order)
{
    const Scenario *scenario = phrase->reading.scenario;
    const Verb *verb = &scenario->rules->verbs[course->verb];
    int index = verb_length_fact(scenario->rules, verb), value = 0;
    if (index < 0)
        return !course->has_distance || phrase_doubt(phrase, "'%s' takes no distance", verb->label);
    const Fact *fact = &scenario->rules->facts[index];
    if (!course->has_distance)
        return fact->fallback || course->goal != NOBODY || course->landmark ||
               phrase_doubt(phrase, "say how far it is to go");
    if (course->distance.how == MEASURED_IN_CELLS && fact->fallback && !scenario->open &&
        (scenario->map || !fact->is_distance)) {
        order->steps = course->distance.amount;
        return order->steps > 0 && order->steps <= GRID_MAX_SIDE;
    }
    g_autofree char *fault = distance_value(scenario, course->distance, fact, &value);
    ints_add_pair(&order->presets, index, value);
    return !fault || phrase_doubt(phrase, "%s", fault);
}

static const char *bearing_of(const Course *course, const char *name)
{
    static const char *const sides[] = {"in front of", "right of", "behind", "left of"};
    const char *way = course->approach == SAYS_SIDE_OF   ? sides[course->side / QUARTER_TURN]
                      : course->approach == SAYS_COMPASS ? grid_compass_name(course->side)
                      : course->approach == SAYS_BESIDE  ? "next to"
                                                         : "to";
    g_autofree char *words = g_strconcat(way, course->approach == SAYS_COMPASS ? " of " : " ", name, NULL);
    return g_intern_string(words);
}

/* For a goal that it is to stand near, and not at. */
static bool settle_approach(const OrderPhrase *phrase, Course *course, Order *order)
{
    if (course->approach == SAYS_WITHIN)
        return stop_within(phrase, course, order);
    if (is_mapped(phrase))
        return find_cell_by(phrase, course, order);
    order->bearing = bearing_of(course, entity_id(phrase->reading.scenario, course->goal));
    return true;
}

static bool settle_goal(const OrderPhrase *phrase, Course *course, Order *order)
{
    const Reading *reading = &phrase->reading;
    const Verb *verb = &reading->scenario->rules->verbs[course->verb];
    bool is_unit = entity_is_unit(reading->scenario, course->goal);
    bool exact = course->approach == SAYS_TO || course->approach == SAYS_TOWARDS ||
                 (course->approach == SAYS_BESIDE && is_unit);
    g_autofree char *absent = read_not_in_play(reading, course->goal);
    if (absent || ints_has(phrase->units, course->goal))
        return phrase_doubt(phrase, "%s", absent ? absent : "a unit cannot go to itself");
    if (!verb_has_word(verb, WORD_DESTINATION) || (order->via.count > 0 && !verb_has_word(verb, WORD_VIA)))
        return phrase_doubt(phrase, "in these rules '%s' cannot be told where to go", verb->label);
    if ((!exact && !settle_approach(phrase, course, order)) ||
        (course->has_distance && is_mapped(phrase) && (order->via.count > 0 || !cut_short(phrase, course))))
        return false;
    order->destination = course->goal;
    if (course->faces != NOBODY)
        return face_towards(phrase, position_cell_of(reading->position, course->goal), course->faces, order);
    return set_length(phrase, course, order);
}

/* A straight move that is to end with a turn goes to the cell where it ends. */
static bool end_at_cell(const OrderPhrase *phrase, Order *order)
{
    static const int turns[] = {[DIRECTION_BACK] = HALF_TURN,
                                [DIRECTION_LEFT] = FULL_TURN - QUARTER_TURN,
                                [DIRECTION_RIGHT] = QUARTER_TURN};
    const Scenario *scenario = phrase->reading.scenario;
    const Verb *verb = order_verb(order, scenario->rules);
    int way = order_direction_fact(order, scenario->rules), cell = leader_of(phrase)->cell;
    if (open_table(phrase))
        return course_open_measure_out(phrase, order);
    if (!grid_of(phrase) || !order->steps || phrase->has_moved || phrase->has_turned ||
        order->presets.count > (way < 0 ? 0 : 2) || !verb_has_word(verb, WORD_DESTINATION))
        return false;
    int heading =
        order->heading != NO_FACING
            ? order->heading
            : (leader_of(phrase)->facing + (way < 0 ? 0 : turns[order_preset(order, way)])) % FULL_TURN;
    for (int step = 0; cell != NO_CELL && step < order->steps; step++)
        cell = step_on(grid_of(phrase), cell, heading, step);
    if (cell == NO_CELL)
        return false;
    order->destination = entity_of_cell(scenario, cell);
    order->heading = NO_FACING;
    order->steps = order->presets.count = 0;
    return true;
}

static bool can_end_facing(const OrderPhrase *phrase, Order *order)
{
    const Verb *verb = order_verb(order, phrase->reading.scenario->rules);
    for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++)
        if (form_has_word(form, WORD_DESTINATION) && form_has_word(form, WORD_FACING))
            return order->destination != NOBODY || end_at_cell(phrase, order);
    return false;
}

/* To fall back towards the point of the compass that is behind a unit is not to turn its back. */
static bool settle_way(const OrderPhrase *phrase, const Course *course, Order *order)
{
    const Ruleset *rules = phrase->reading.scenario->rules;
    const Verb *verb = &rules->verbs[course->verb];
    int fact = verb_direction_fact(rules, verb), direction = course->direction;
    bool behind = direction == DIRECTION_BACK && is_mapped(phrase) && !phrase->has_turned &&
                  (leader_of(phrase)->facing + HALF_TURN) % FULL_TURN == course->compass;
    if (order->via.count > 0 || course->faces != NOBODY ||
        (course->compass != NO_FACING && direction > DIRECTION_BACK))
        return false;
    if (course->compass != NO_FACING && !behind) {
        order->heading = course->compass;
        course_open_measure_out(phrase, order);
        return fact >= 0 || verb_has_word(verb, WORD_DESTINATION) ||
               phrase_doubt(phrase, "in these rules '%s' only goes ahead", verb->label);
    }
    if (fact >= 0 && (direction >= 0 || !course->has_distance))
        ints_add_pair(&order->presets, fact, MAX(direction, DIRECTION_AHEAD));
    return fact >= 0 || direction <= DIRECTION_AHEAD ||
           phrase_doubt(phrase, "in these rules '%s' takes no direction", verb->label);
}

/* The rules may measure ranges in hexes and moves in points. */
static void count_in_cells(const Ruleset *rules, Course *course)
{
    int length = verb_length_fact(rules, &rules->verbs[course->verb]);
    if (course->distance.how == MEASURED_BY_RULES && length >= 0 && !rules->facts[length].is_distance &&
        rules->distance_unit && vocabulary_row(SAYS_CELLS, rules->distance_unit))
        course->distance.how = MEASURED_IN_CELLS;
}

bool course_settle(const OrderPhrase *phrase, Course *course, Order *order)
{
    bool turns = course->meaning == SAYS_TURN;
    bool straight = course->compass != NO_FACING || course->direction == DIRECTION_AHEAD ||
                    course->direction == DIRECTION_BACK || (course->direction >= 0 && course->has_distance);
    bool says_enough = course->meaning == SAYS_MOVE || (course->meaning == SAYS_NOTHING && straight) ||
                       (course->meaning == SAYS_GO && (straight || course->has_distance));
    if (course->landmark ? turns || course->meaning == SAYS_DEFEND || order->via.count > 0 ||
                               order->facing != NO_FACING || course->angle
                         : course->goal == NOBODY && !turns && !says_enough)
        return false;
    /* A wheel is a move, and is paid for as one. */
    order->wheels = turns && course->wheels && open_table(phrase) && course->angle != HALF_TURN;
    if (course->verb < 0 &&
        (course->verb = phrase_verb_for(phrase, turns && !order->wheels ? SAYS_TURN : SAYS_MOVE)) < 0)
        return false;
    order->kind = ORDER_VERB;
    order->verb = course->verb;
    count_in_cells(phrase->reading.scenario->rules, course);
    if (turns)
        return settle_turn(phrase, course, order);
    if (course->landmark) {
        order->bearing = bearing_of(course, course->landmark);
        return set_length(phrase, course, order);
    }
    int facing = order->facing;
    if (course->angle == QUARTER_TURN / 2 && is_mapped(phrase) && !phrase->has_turned &&
        course->compass == NO_FACING) {
        course->compass =
            (leader_of(phrase)->facing +
             (course->direction == DIRECTION_LEFT ? FULL_TURN - course->angle : course->angle)) %
            FULL_TURN;
        course->direction = -1;
        course->angle = 0;
    }
    if (course->angle ||
        (course->goal != NOBODY ? !settle_goal(phrase, course, order)
                                : !set_length(phrase, course, order) || !settle_way(phrase, course, order)))
        return false;
    if (order->facing != NO_FACING && !can_end_facing(phrase, order))
        return phrase_doubt(phrase, "for a move to end with a turn, name the place that it goes to");
    return facing == NO_FACING || set_facing(phrase, facing, order);
}

static bool only_turns(const Order *order)
{
    return order->kind == ORDER_VERB && order->destination == NOBODY && !order->steps &&
           (order->facing != NO_FACING || order->turn);
}

bool course_combine(const OrderPhrase *phrase, Order *first, const Order *second)
{
    const Reading *reading = &phrase->reading;
    const Ruleset *rules = reading->scenario->rules;
    const Order *move = only_turns(first) ? second : first;
    if (only_turns(first) == only_turns(second) || move->kind != ORDER_VERB || first->standing ||
        second->standing || second->claims || second->words || move->facing != NO_FACING ||
        move->joins >= 0 || !verb_goes_somewhere(rules, order_verb(move, rules)))
        return false;
    if (move == first) {
        Order turned = *second;
        if (!course_resolve_turn(reading->position, &turned) || turned.turn ||
            (second->wheels && first->destination != NOBODY) || (first->wheels && !second->wheels) ||
            !can_end_facing(phrase, first))
            return false;
        first->wheels |= second->wheels;
        first->facing = turned.facing;
        return true;
    }
    int way = order_direction_fact(move, rules);
    if (move->destination != NOBODY || move->bearing || move->heading != NO_FACING ||
        (way >= 0 && order_preset(move, way) != DIRECTION_AHEAD) ||
        !course_resolve_turn(reading->position, first) || first->turn)
        return false;
    first->verb = move->verb;
    first->heading = first->facing;
    first->facing = NO_FACING;
    first->steps = move->steps;
    for (int i = 0; i < move->presets.count; i += 2)
        if (move->presets.items[i] != way)
            ints_add_pair(&first->presets, move->presets.items[i], move->presets.items[i + 1]);
    course_open_measure_out(phrase, first);
    return true;
}
