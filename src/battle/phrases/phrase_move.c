/* The words of a move, a turn or an order to stay. course.c works out what they come to. */
#include "battle/phrases/phrase_private.h"

#include "base/text.h"

#include <string.h>

enum { HALF_TURN = 180, LONGEST_LANDMARK = 4 };

typedef struct {
    OrderPhrase *phrase;
    Course course;
    Order *order;
    bool has_verb;
    const Verb *namesake; /* has the verb's word for something else */
} MoveMatch;

/* Finds what the rules themselves mean by the next word. */
static void find_own_verb(MoveMatch *match)
{
    const Reading *reading = &match->phrase->reading;
    const Ruleset *rules = reading->scenario->rules;
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++) {
            if (!reading_is_spelling(reading, form->words, vocabulary_is_verb))
                continue;
            bool turns = form_has_word(form, WORD_FACING) && !form_has_word(form, WORD_DESTINATION);
            if (turns || verb_goes_somewhere(rules, verb)) {
                match->course.verb = (int)(verb - rules->verbs);
                match->course.meaning = turns ? SAYS_TURN : SAYS_MOVE;
                return;
            }
            if (form->word_count == 1 || form->words[1].kind == WORD_TARGET ||
                form->words[1].kind == WORD_ROLE)
                match->namesake = verb;
        }
    }
}

static bool take_verb(MoveMatch *match)
{
    Reading *reading = &match->phrase->reading;
    Course *course = &match->course;
    find_own_verb(match);
    int most = course->verb >= 0, direction = -1;
    for (Meaning meaning = SAYS_MOVE; meaning <= SAYS_TURN; meaning++) {
        int value = 0, length = vocabulary_length(reading, meaning, &value);
        if (length <= most)
            continue;
        most = length;
        direction = meaning == SAYS_MOVE ? value : -1;
        course->verb = meaning == course->meaning ? course->verb : -1;
        course->meaning = meaning;
        course->wheels = meaning == SAYS_TURN && value;
    }
    if (most > 1 || course->verb >= 0 || course->meaning == SAYS_DEFEND || most == 0)
        match->namesake = NULL;
    if (direction >= 0 && course->direction >= 0 && direction != course->direction)
        return false;
    course->direction = direction >= 0 ? direction : course->direction;
    reading->at += most;
    return match->has_verb = most > 0;
}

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
static bool take_bearing(Reading *reading, int *degrees)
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
static bool take_compass(Reading *reading, int *degrees)
{
    Reading ahead = *reading;
    if (take_bearing(reading, degrees))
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
        bool by_compass = take_compass(&compass, side) && reading_take(&compass, "of");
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
    if (piece->is_line && phrase->has_moved)
        return phrase_doubt(&ahead, "after another move, that cannot be reckoned: name the point");
    *goal = entity_of_cell(position->scenario, open_cell(table, point));
    *phrase = ahead;
    return true;
}

/* With no word to introduce it, a unit is a goal only for a verb that needs one. */
static bool take_destination(MoveMatch *match)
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

static bool take_via(MoveMatch *match)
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

static bool take_facing(MoveMatch *match)
{
    OrderPhrase ahead = *match->phrase;
    Course *course = &match->course;
    if (!match->has_verb && course->goal == NOBODY)
        return false;
    if (match->order->facing != NO_FACING || course->faces != NOBODY ||
        !vocabulary_take(&ahead.reading, SAYS_FACING, NULL))
        return false;
    if (course->meaning != SAYS_TURN && !take_compass(&ahead.reading, &match->order->facing)) {
        vocabulary_take(&ahead.reading, SAYS_TOWARDS, NULL);
        if (!take_nearest_enemy(&ahead, &course->faces) &&
            !take_goal(&ahead, false, &course->faces, match->order))
            return false;
    }
    *match->phrase = ahead;
    return true;
}

/* "about", "half", "90 degrees", "two hexsides". */
static bool take_angle(MoveMatch *match)
{
    Reading *reading = &match->phrase->reading, ahead = *reading;
    Course *course = &match->course;
    if (course->angle ||
        (match->has_verb && course->meaning != SAYS_TURN && !vocabulary_length(reading, SAYS_OBLIQUE, NULL)))
        return false;
    int number = 0, unit = 1;
    if (vocabulary_take(&ahead, SAYS_ABOUT, NULL)) {
        if (!match->has_verb && !vocabulary_length(&ahead, SAYS_TURN, NULL))
            return false;
        course->angle = HALF_TURN;
    } else if (course->direction < 0 && vocabulary_take(&ahead, SAYS_OBLIQUE, &number)) {
        course->angle = grid_angle(0, number);
        course->direction = course->angle == number ? DIRECTION_RIGHT : DIRECTION_LEFT;
    } else {
        reading_take_any(&ahead, "by through");
        const char *typed = reading_peek(&ahead);
        if (g_str_has_suffix(typed, "°") && typed[strspn(typed, G_CSET_DIGITS)] == *"°") {
            number = (int)MIN(g_ascii_strtoll(typed, NULL, 10), HALF_TURN + 1);
            ahead.at++;
        } else if (!distance_take_number(&ahead, &number) ||
                   !(vocabulary_take(&ahead, SAYS_ANGLE, &unit) ||
                     (match->has_verb && (reading->scenario->open || number >= HALF_TURN / 6)))) {
            return false;
        }
        if (number == 0 || number > HALF_TURN / unit)
            return false;
        course->angle = number * unit;
    }
    *reading = ahead;
    return true;
}

static bool take_distance(MoveMatch *match)
{
    Reading ahead = match->phrase->reading;
    Course *course = &match->course;
    if (vocabulary_take(&match->phrase->reading, SAYS_ALL_THE_WAY, NULL))
        return true;
    vocabulary_take(&ahead, SAYS_SO_FAR, NULL);
    if (course->has_distance || !distance_take(&ahead, &course->distance))
        return false;
    match->phrase->reading = ahead;
    return course->has_distance = true;
}

static bool take_way(MoveMatch *match)
{
    Reading ahead = match->phrase->reading;
    Course *course = &match->course;
    int way = 0;
    if (take_compass(&ahead, &way) && course->compass == NO_FACING)
        course->compass = way;
    else if (ahead.at == match->phrase->reading.at && vocabulary_take(&ahead, SAYS_DIRECTION, &way) &&
             (course->direction < 0 || course->direction == way))
        course->direction = way;
    else
        return false;
    match->phrase->reading = ahead;
    return true;
}

/* Of a way and a name that begin alike, such as "left" and "left of r2", the longer is meant. */
static bool take_way_or_destination(MoveMatch *match)
{
    OrderPhrase start = *match->phrase;
    Course before = match->course;
    bool has_way = take_way(match);
    OrderPhrase after_way = *match->phrase;
    Course with_way = match->course;
    *match->phrase = start;
    match->course = before;
    if (take_destination(match) && match->phrase->reading.at > after_way.reading.at)
        return true;
    *match->phrase = after_way;
    match->course = with_way;
    return has_way;
}

/* "From H6" and "in line" add nothing if they are true, and are not understood if they are not. */
static bool take_what_is_so(OrderPhrase *phrase)
{
    OrderPhrase ahead = *phrase;
    const Ruleset *rules = ahead.reading.scenario->rules;
    int where = NOBODY;
    if (vocabulary_take(&ahead.reading, SAYS_FROM, NULL) && !phrase->has_moved &&
        phrase_take_name(&ahead, WANT_SPOT, &where) && phrase_is_at(phrase, phrase->units, where)) {
        *phrase = ahead;
        return true;
    }
    ahead = *phrase;
    if (!reading_take(&ahead.reading, "in") || phrase->has_others)
        return false;
    for (const Fact *fact = rules->facts; fact < rules->facts + rules->fact_count; fact++) {
        Reading after = ahead.reading;
        int value = 0;
        bool so = fact->of == OF_UNIT && reading_take_option(&after, fact, &value);
        for (int i = 0; so && i < phrase->units->count; i++) {
            int has = position_get(after.position, phrase->units->items[i], (int)(fact - rules->facts));
            so = value == (has == VALUE_UNSET ? fact_fixed_default(fact) : has);
        }
        if (so) {
            phrase->reading = after;
            return true;
        }
    }
    return false;
}

static bool take_next(MoveMatch *match)
{
    return (!match->has_verb && take_verb(match)) || take_facing(match) ||
           (match->course.compass == NO_FACING &&
            take_bearing(&match->phrase->reading, &match->course.compass)) ||
           take_angle(match) || take_distance(match) || take_via(match) || take_what_is_so(match->phrase) ||
           take_way_or_destination(match) || phrase_take_extra(match->phrase, match->order);
}

static bool whereabouts_are_known(const OrderPhrase *phrase)
{
    const Reading *reading = &phrase->reading;
    return reading->scenario->ground->whereabouts(reading->position, phrase->units->items[0]) != NOBODY;
}

bool phrase_read_move(OrderPhrase *phrase, Order *order)
{
    Course blank = {.verb = -1,
                    .meaning = SAYS_NOTHING,
                    .direction = -1,
                    .compass = NO_FACING,
                    .goal = NOBODY,
                    .faces = NOBODY};
    MoveMatch match = {phrase, blank, .order = order};
    while (!phrase_is_over(phrase) && take_next(&match))
        continue;
    if (phrase->reading.at == phrase->start || !phrase_may_end(phrase))
        return phrase_stuck(phrase);
    if (match.namesake && (match.course.goal == NOBODY || match.course.meaning != SAYS_MOVE))
        return match.course.meaning == SAYS_MOVE &&
               phrase_doubt(phrase,
                            "that could be '%s', which these rules have, or a move: write one or the other",
                            match.namesake->label);
    if (match.course.meaning == SAYS_DEFEND && !phrase->has_moved && !whereabouts_are_known(phrase))
        return false;
    return course_settle(phrase, &match.course, order) || phrase_stuck(phrase);
}

/* "Hold the ridge" is to stay for a unit that is on it, and a move for one that is known not to be. */
static bool take_post(OrderPhrase *phrase, bool defends)
{
    OrderPhrase ahead = *phrase;
    int where = NOBODY;
    bool known = whereabouts_are_known(phrase);
    bool in = vocabulary_take(&ahead.reading, SAYS_IN, NULL);
    if ((!in && !defends) || !phrase_take_name(&ahead, WANT_SPOT, &where))
        return false;
    if (!phrase_is_at(phrase, phrase->units, where) && (known || !in))
        return !(known && defends) &&
               phrase_doubt(&ahead, "it is not known to be at %s: write 'move to' it, or 'hold position'",
                            entity_name(ahead.reading.scenario, where));
    *phrase = ahead;
    return true;
}

bool phrase_read_stay(OrderPhrase *phrase, Order *order)
{
    Reading *reading = &phrase->reading;
    while (vocabulary_take(reading, SAYS_NOTHING, NULL))
        continue;
    bool defends = vocabulary_length(reading, SAYS_DEFEND, NULL) > 0;
    bool keeps = vocabulary_length(reading, SAYS_STAY, NULL) == 0;
    if (!vocabulary_take(reading, SAYS_STAY, NULL) && !vocabulary_take(reading, SAYS_DEFEND, NULL) &&
        !reading_take_any(reading, "keep maintain"))
        return false;
    int bare = reading->at;
    while (!phrase_is_over(phrase)) {
        Reading ahead = *reading;
        while (!vocabulary_length(&ahead, SAYS_STILL, NULL) && !vocabulary_length(&ahead, SAYS_AND, NULL) &&
               vocabulary_take(&ahead, SAYS_SMALL_WORD, NULL))
            continue;
        if (!phrase->has_moved && take_post(phrase, defends))
            continue;
        if (vocabulary_take(&ahead, SAYS_STILL, NULL))
            *reading = ahead;
        else if (!vocabulary_take(reading, SAYS_NOTHING, NULL))
            break;
    }
    order->kind = ORDER_CANCEL;
    order->stays = true;
    return (!keeps || reading->at > bare) && phrase_may_end(phrase);
}
