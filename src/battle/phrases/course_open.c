/* What the words of a move come to on open ground, where that is not as on a grid. */
#include "battle/phrases/phrase_private.h"

enum { STEPS_IN_A_CELL = 4 };

static const OpenTable *table_of(const OrderPhrase *phrase)
{
    return phrase->reading.scenario->open;
}

static Footprint leader_of(const OrderPhrase *phrase)
{
    return position_footprint(phrase->reading.position, phrase->units->items[0]);
}

bool course_open_set_goal(const OrderPhrase *phrase, Vec point, Course *course)
{
    int cell = open_cell(table_of(phrase), point);
    course->goal = cell == NO_CELL ? course->goal : entity_of_cell(phrase->reading.scenario, cell);
    return cell != NO_CELL || phrase_doubt(phrase, "that would be off the table");
}

/* How far a base reaches from its middle in some direction. */
static int reach_towards(Footprint base, int heading)
{
    Vec across = vec_polar(heading - base.facing, base.frontage),
        along = vec_polar(heading - base.facing, base.depth);
    return (abs(across.x) + abs(along.y) + 1) / 2;
}

/* By a unit, it is to stand edge to edge with him if it faces as he does. */
bool course_open_beside(const OrderPhrase *phrase, Course *course, int heading, Order *order)
{
    const Scenario *scenario = phrase->reading.scenario;
    const OpenTable *table = table_of(phrase);
    Footprint goal = position_footprint(phrase->reading.position, course->goal), own = leader_of(phrase);
    int index = 0, length = 0;
    EntityKind kind = entity_kind(scenario, course->goal, &index);
    if (course->approach == SAYS_BESIDE)
        heading = vec_heading(vec_sub(own.centre, goal.centre));
    while (kind == KIND_PLACE && open_piece_covers(table, scenario->places[index].piece,
                                                   vec_add(goal.centre, vec_polar(heading, length))))
        length += table->cell / STEPS_IN_A_CELL;
    bool dresses = kind == KIND_UNIT && scenario->units[index].side == phrase->reading.side;
    own.facing = dresses ? goal.facing : heading;
    length += reach_towards(goal, heading) + reach_towards(own, heading);
    if (dresses && order->facing == NO_FACING && course->faces == NOBODY && !course->has_distance &&
        verb_has_word(&scenario->rules->verbs[course->verb], WORD_FACING))
        order->facing = goal.facing;
    return course_open_set_goal(phrase, vec_add(goal.centre, vec_polar(heading, length)), course);
}

bool course_open_within(const OrderPhrase *phrase, Course *course, int gap)
{
    const Scenario *scenario = phrase->reading.scenario;
    const OpenTable *table = table_of(phrase);
    Footprint own = leader_of(phrase), goal = position_footprint(phrase->reading.position, course->goal);
    int place = 0, ticks = open_ticks(table, gap);
    if (entity_kind(scenario, course->goal, &place) == KIND_PLACE)
        goal.centre = open_piece_nearest(table, scenario->places[place].piece, own.centre);
    if (footprint_gap(own, goal) <= ticks)
        return false;
    Vec way = vec_sub(footprint_nearest(goal, own.centre), own.centre);
    int length = vec_length(way) - own.depth / 2 - MAX(ticks - table->slack, 0);
    return course_open_set_goal(phrase, vec_add(own.centre, vec_scale(way, MAX(length, 0), vec_length(way))),
                                course);
}

bool course_open_cut_short(const OrderPhrase *phrase, Course *course)
{
    const Reading *reading = &phrase->reading;
    const OpenTable *table = table_of(phrase);
    if (course->distance.how != MEASURED_BARE && course->distance.how != MEASURED_BY_RULES)
        return phrase_doubt(phrase, "give that distance in %s",
                            table->rules->distance_unit ? table->rules->distance_unit : "the rules' unit");
    int index = 0, length = open_ticks(table, course->distance.amount);
    EntityKind kind = entity_kind(reading->scenario, course->goal, &index);
    Vec from = leader_of(phrase).centre;
    Vec way =
        vec_sub(kind == KIND_PLACE ? open_piece_nearest(table, reading->scenario->places[index].piece, from)
                                   : position_footprint(reading->position, course->goal).centre,
                from);
    course->has_distance = false;
    if (length >= vec_length(way))
        return true;
    if (course->approach != SAYS_TOWARDS && kind == KIND_CELL)
        return phrase_doubt(phrase, "%s is further than that: give the point or the distance",
                            entity_id(reading->scenario, course->goal));
    return length > 0 &&
           course_open_set_goal(phrase, vec_add(from, vec_scale(way, length, vec_length(way))), course);
}

bool course_open_measure_out(const OrderPhrase *phrase, Order *order)
{
    const Ruleset *rules = phrase->reading.scenario->rules;
    int fact = verb_length_fact(rules, order_verb(order, rules)), kept = 0;
    if (!table_of(phrase) || fact < 0 || !rules->facts[fact].fallback || !rules->facts[fact].is_distance ||
        order_preset(order, fact) <= 0)
        return order->steps > 0;
    order->steps = order_preset(order, fact);
    for (int i = 0; i < order->presets.count; i += 2) {
        if (order->presets.items[i] == fact)
            continue;
        order->presets.items[kept++] = order->presets.items[i];
        order->presets.items[kept++] = order->presets.items[i + 1];
    }
    order->presets.count = kept;
    return true;
}
