/* The places, units and points of the compass that a move goes to, goes by or ends facing. */
#include "battle/phrases/phrase_private.h"

#include "base/text.h"

#include <string.h>

enum { LONGEST_LANDMARK = 4 };

/* After "to", "b4" is the cell, as it is in the standard wording; elsewhere it is the unit. */
static bool take_goal(OrderPhrase *phrase, bool cell_first, int *goal, Order *order)
{
    OrderPhrase ahead = *phrase;
    cell_first |= g_ascii_isupper(*reading_peek(&ahead.reading));
    if (!phrase_take_name(&ahead, (cell_first ? WANT_SPOT : WANT_PLACE | WANT_CELL) | WANT_UNIT, goal) &&
        (cell_first || ahead.reading.scenario->fog || !phrase_take_name(&ahead, WANT_SPOT, goal)))
        return false;
    read_remark_on_namesake(phrase->reading, WANT_SPOT | WANT_UNIT, *goal, order);
    *phrase = ahead;
    return true;
}

/* "Behind the guns" is behind one's own, if both sides have some. */
static bool take_friend(OrderPhrase *phrase, int *friend)
{
    Reading own = phrase->reading, any = own;
    g_auto(Named) ours = {0};
    g_auto(Named) theirs = {0};
    if (short_names_take(&any, WANT_UNIT | WANT_PLACE, -1, &theirs) ||
        !short_names_take(&own, WANT_FRIEND, -1, &ours) || own.at < any.at)
        return false;
    for (int i = 0; i < theirs.entities.count; i++)
        if (!entity_is_unit(own.scenario, theirs.entities.items[i]))
            return false;
    *friend = ours.entities.items[0];
    phrase->reading = own;
    return true;
}

/* "The enemy" is the nearest that can now be seen. */
static bool take_nearest_enemy(OrderPhrase *phrase, int *enemy)
{
    Reading ahead = phrase->reading, name = ahead;
    g_auto(Named) named = {0};
    reading_take(&ahead, "the");
    if (!vocabulary_take(&ahead, SAYS_NEAREST, NULL) ||
        short_names_take(&name, WANT_UNIT | WANT_PLACE, -1, &named) || named.doubt || phrase->has_moved)
        return false;
    for (int radius = 4; radius < 4 * GRID_MAX_SIDE; radius *= 2) {
        g_auto(Ints) near = {0};
        ahead.scenario->ground->units_nearest(ahead.position, phrase->units->items[0], radius, &near);
        for (int i = 0; i < near.count; i++) {
            if (reading_wants(&ahead, WANT_ENEMY, near.items[i])) {
                *enemy = near.items[i];
                phrase->reading = ahead;
                return true;
            }
        }
    }
    return false;
}

static bool comes_after(Reading reading, const char *word)
{
    return reading.at-- > 0 && read_is_inflected(&reading, word);
}

/* On open ground: "bearing 330", "to 330 degrees", or after "face" a number that no left or right goes with.
 */
bool goal_take_bearing(Reading *reading, int *degrees)
{
    Reading ahead = *reading;
    bool faces = comes_after(ahead, "face") || comes_after(ahead, "facing");
    bool to = vocabulary_take(&ahead, SAYS_TO, NULL), named = vocabulary_take(&ahead, SAYS_BEARING, NULL);
    const char *typed = reading_peek(&ahead);
    int facing = reading->scenario->open && g_ascii_isdigit(*typed) ? open_read_facing(typed) : NO_FACING;
    ahead.at++;
    if (facing == NO_FACING)
        return false;
    bool in_degrees = vocabulary_take(&ahead, SAYS_ANGLE, NULL) || g_str_has_suffix(typed, "°");
    if (!named && !(to && in_degrees) && (!faces || vocabulary_length(&ahead, SAYS_DIRECTION, NULL)))
        return false;
    *degrees = facing;
    *reading = ahead;
    return true;
}

/* "to the north", "due west". */
bool goal_take_compass(Reading *reading, int *degrees)
{
    Reading ahead = *reading;
    if (goal_take_bearing(reading, degrees))
        return true;
    if (!vocabulary_take(&ahead, SAYS_TO, NULL))
        vocabulary_take(&ahead, SAYS_TOWARDS, NULL);
    reading_take(&ahead, "the");
    Reading name = ahead;
    g_auto(Named) named = {0};
    bool is_name = short_names_take(&name, WANT_UNIT | WANT_PLACE, -1, &named);
    if (!vocabulary_take(&ahead, SAYS_COMPASS, degrees) || (is_name && name.at >= ahead.at))
        return false;
    *reading = ahead;
    return true;
}

/* "to within 200 paces of". */
static bool take_gap(Reading *reading, Distance *gap)
{
    Reading ahead = *reading;
    if (!vocabulary_take(&ahead, SAYS_WITHIN, NULL) || !distance_take(&ahead, gap) ||
        !vocabulary_take(&ahead, SAYS_OF, NULL))
        return false;
    *reading = ahead;
    return true;
}

/* Takes the words that say how a goal is to be approached. */
static Meaning take_approach(Reading *reading, int *side)
{
    Reading ahead = *reading;
    Meaning plain = vocabulary_take(&ahead, SAYS_TO, NULL)        ? SAYS_TO
                    : vocabulary_take(&ahead, SAYS_TOWARDS, NULL) ? SAYS_TOWARDS
                    : vocabulary_take(&ahead, SAYS_IN, NULL)      ? SAYS_IN
                                                                  : SAYS_NOTHING;
    for (Reading at = *reading;; at = ahead) {
        Reading compass = at;
        bool by_compass = goal_take_compass(&compass, side) && reading_take(&compass, "of");
        Meaning near = by_compass                                 ? SAYS_COMPASS
                       : vocabulary_take(&at, SAYS_SIDE_OF, side) ? SAYS_SIDE_OF
                       : vocabulary_take(&at, SAYS_BESIDE, NULL)  ? SAYS_BESIDE
                                                                  : SAYS_NOTHING;
        if (near != SAYS_NOTHING || at.at == ahead.at) {
            *reading = by_compass ? compass : at;
            return near != SAYS_NOTHING ? near : plain;
        }
    }
}

/* A landmark is an area or line that has a name but is no place. One that is a side's may be a secret. */
static const char *landmark_name(const Scenario *scenario, int index)
{
    const TerrainPiece *piece = scenario->open ? open_piece(scenario->open, index) : NULL;
    if (piece)
        return piece->place < 0 && piece->side == NO_SIDE ? piece->name : NULL;
    const XmlNode *area = scenario->sketch->children->pdata[index];
    return xml_get(area, "side") ? NULL : xml_get(area, "name");
}

static bool take_landmark(OrderPhrase *phrase, int *landmark)
{
    Reading *reading = &phrase->reading, ahead = *reading;
    const Scenario *scenario = reading->scenario;
    int drawn = (int)(scenario->open ? scenario->open->pieces->len : scenario->sketch->children->len);
    reading_take(&ahead, "the");
    for (int span = MIN(LONGEST_LANDMARK, ahead.end - ahead.at); span > 0; span--) {
        g_autofree char *typed = reading_words(&ahead, span);
        g_autoptr(GString) meant = g_string_new(NULL);
        int count = 0;
        for (int i = 0; i < drawn; i++) {
            const char *name = landmark_name(scenario, i);
            if (name && short_names_abbreviates(scenario, typed, name)) {
                text_append_item(meant, "' or '", name);
                *landmark = i;
                count++;
            }
        }
        if (count > 0) {
            reading->at = ahead.at + span;
            return count == 1 || phrase_doubt(phrase, "'%s' could be '%s'", typed, meant->str);
        }
    }
    return false;
}

/* On open ground a landmark stands for a point: the nearest of a line, or the middle of an area. */
static bool take_landmark_point(OrderPhrase *phrase, int *goal)
{
    const Position *position = phrase->reading.position;
    const OpenTable *table = position->scenario->open;
    OrderPhrase ahead = *phrase;
    Reading name = phrase->reading;
    g_auto(Named) named = {0};
    int index = 0;
    if (!table || short_names_take(&name, WANT_UNIT | WANT_PLACE, -1, &named) || named.doubt ||
        !take_landmark(&ahead, &index))
        return false;
    const TerrainPiece *piece = open_piece(table, index);
    Vec from = position_footprint(position, phrase->units->items[0]).centre;
    Vec point = piece->is_line ? open_piece_nearest(table, index, from) : piece->middle;
    if (piece->is_line && !course_knows_start(&ahead))
        return false;
    *goal = entity_of_cell(position->scenario, open_cell(table, point));
    *phrase = ahead;
    return true;
}

/* A piece of open ground by its name, or else by what it is: "the bridge". */
static bool take_piece(OrderPhrase *phrase, int *index)
{
    Reading *reading = &phrase->reading;
    const OpenTable *table = reading->scenario->open;
    int start = reading->at, place = 0, count = 0;
    if (phrase_take_name(phrase, WANT_PLACE, &place)) {
        entity_kind(reading->scenario, place, &place);
        *index = reading->scenario->places[place].piece;
        return true;
    }
    bool is_named = take_landmark(phrase, index);
    if (is_named || reading->at > start)
        return is_named;
    reading_take(reading, "the");
    const char *word = reading_peek(reading);
    for (int i = 0; i < (int)table->pieces->len; i++) {
        if (crossing_is_a(table, open_piece(table, i), word)) {
            *index = i;
            count++;
        }
    }
    reading->at += count > 0;
    return count == 1 ||
           (count > 1 && phrase_doubt(phrase, "there is more than one %s: name the point to move to", word));
}

bool goal_take_crossing(MoveMatch *match)
{
    OrderPhrase ahead = *match->phrase;
    const Scenario *scenario = ahead.reading.scenario;
    int index = 0;
    Vec point = {0};
    if (!scenario->open || match->course.goal != NOBODY ||
        !vocabulary_take(&ahead.reading, SAYS_CROSS, NULL) || !take_piece(&ahead, &index) ||
        !course_knows_start(&ahead) || !crossing_point(&ahead, index, &point) ||
        !course_open_set_goal(&ahead, point, &match->course))
        return false;
    match->course.meaning = SAYS_MOVE;
    match->course.approach = SAYS_TO;
    *match->phrase = ahead;
    return match->has_verb = true;
}

/* With no word to introduce it, a unit is a goal only for a verb that needs one. */
bool goal_take_destination(MoveMatch *match)
{
    OrderPhrase ahead = *match->phrase;
    Course *course = &match->course;
    int side = 0, goal = NOBODY;
    bool moves = course->meaning == SAYS_MOVE || course->meaning == SAYS_GO;
    Distance gap = {0};
    Meaning approach =
        moves && take_gap(&ahead.reading, &gap) ? SAYS_WITHIN : take_approach(&ahead.reading, &side);
    if (approach == SAYS_NOTHING && vocabulary_take(&ahead.reading, SAYS_ALONG, NULL) &&
        (approach = take_approach(&ahead.reading, &side)) == SAYS_NOTHING)
        ahead = *match->phrase;
    bool follows = course->meaning == SAYS_FOLLOW || course->meaning == SAYS_JOIN;
    bool bare = approach == SAYS_NOTHING;
    if (course->goal != NOBODY || course->landmark || ((bare || approach == SAYS_IN) && !match->has_verb))
        return false;
    if (!bare || course->meaning == SAYS_TURN) {
        Reading cell = ahead.reading;
        if (vocabulary_take(&cell, SAYS_CELLS, NULL) && strpbrk(reading_peek(&cell), G_CSET_DIGITS))
            ahead.reading = cell;
    }
    OrderPhrase area = ahead, place = ahead;
    int landmark = 0;
    bool is_area = ahead.reading.scenario->sketch && !follows && approach != SAYS_WITHIN &&
                   take_landmark(&area, &landmark) &&
                   !(phrase_take_name(&place, WANT_PLACE, &goal) && place.reading.at >= area.reading.at) &&
                   !(phrase_take_name(&place, WANT_UNIT, &goal) && place.reading.at > area.reading.at);
    ahead = is_area ? area : ahead;
    goal = NOBODY;
    bool exact = bare || approach == SAYS_IN || approach == SAYS_TO || approach == SAYS_TOWARDS;
    bool friendly = follows || approach == SAYS_BESIDE || approach == SAYS_SIDE_OF;
    if (!is_area && !(friendly && take_friend(&ahead, &goal)) && !take_nearest_enemy(&ahead, &goal) &&
        (follows ? !phrase_take_name(&ahead, WANT_UNIT, &goal)
                 : !take_goal(&ahead, approach == SAYS_TO, &goal, match->order) &&
                       !(exact && take_landmark_point(&ahead, &goal))))
        return false;
    if ((bare || approach == SAYS_IN) && entity_is_unit(ahead.reading.scenario, goal) && !follows &&
        course->meaning != SAYS_TURN)
        return false;
    course->goal = goal;
    course->landmark = is_area ? landmark_name(ahead.reading.scenario, landmark) : NULL;
    course->approach = bare || approach == SAYS_IN ? SAYS_TO : approach;
    course->side = side;
    course->gap = gap;
    *match->phrase = ahead;
    return true;
}

bool goal_take_via(MoveMatch *match)
{
    OrderPhrase ahead = *match->phrase;
    int via = NOBODY;
    if (match->order->via.count > 0 || !vocabulary_take(&ahead.reading, SAYS_VIA, NULL))
        return false;
    for (Reading before = ahead.reading; !phrase_is_over(&ahead) && !phrase_meets_subject(&ahead) &&
                                         phrase_take_name(&ahead, WANT_SPOT, &via);
         before = ahead.reading) {
        read_remark_on_namesake(before, WANT_SPOT, via, match->order);
        ints_add(&match->order->via, via);
        *match->phrase = ahead;
        vocabulary_take(&ahead.reading, SAYS_AND, NULL);
    }
    return match->order->via.count > 0;
}

bool goal_take_facing(MoveMatch *match)
{
    OrderPhrase ahead = *match->phrase;
    Course *course = &match->course;
    if (!match->has_verb && course->goal == NOBODY)
        return false;
    if (match->order->facing != NO_FACING || course->faces != NOBODY ||
        !vocabulary_take(&ahead.reading, SAYS_FACING, NULL))
        return false;
    if (course->meaning != SAYS_TURN && !goal_take_compass(&ahead.reading, &match->order->facing)) {
        vocabulary_take(&ahead.reading, SAYS_TOWARDS, NULL);
        if (!take_nearest_enemy(&ahead, &course->faces) &&
            !take_goal(&ahead, false, &course->faces, match->order))
            return false;
    }
    *match->phrase = ahead;
    return true;
}
