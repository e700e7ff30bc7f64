/* The words of a move or a turn. phrase_goal.c reads where to, and course.c works out what they come to. */
#include "battle/phrases/phrase_private.h"

#include <string.h>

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
    if (goal_take_compass(&ahead, &way) && course->compass == NO_FACING)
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
    if (goal_take_destination(match) && match->phrase->reading.at > after_way.reading.at)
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
    return (!match->has_verb && (goal_take_crossing(match) || take_verb(match))) || goal_take_facing(match) ||
           (match->course.compass == NO_FACING &&
            goal_take_bearing(&match->phrase->reading, &match->course.compass)) ||
           take_angle(match) || take_distance(match) || goal_take_via(match) ||
           take_what_is_so(match->phrase) || take_way_or_destination(match) ||
           phrase_take_extra(match->phrase, match->order);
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
    if (match.course.meaning == SAYS_DEFEND && !phrase->has_moved && !phrase_knows_whereabouts(phrase))
        return false;
    return course_settle(phrase, &match.course, order) || phrase_stuck(phrase);
}
