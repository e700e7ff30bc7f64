/* One order in plain English, after its units: a verb and what goes with it, in any order. Every word must be
 * accounted for, or there is no order. */
#pragma once

#include "battle/phrases/sentence.h"
#include "battle/phrases/verb_parts.h"
#include "battle/words/distance.h"
#include "battle/words/short_names.h"
#include "battle/words/verb_sense.h"

enum { FULL_TURN = 360, HALF_TURN = 180, ANY_OWN = WANT_FRIEND | WANT_FORMATION };

typedef struct {
    Reading reading;
    int start; /* its first token */
    const Ints *units;
    int player; /* whose units come first, or -1 */
    /* After an earlier order of the sentence, where they will stand, or which way they will face, is unknown.
     */
    bool has_moved, has_turned;
    bool has_others; /* it is not the first order of its sentence */
    Puzzle *puzzle;
} OrderPhrase;

/* Both are false, for the caller to return. */
bool phrase_doubt(const OrderPhrase *phrase, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool phrase_stuck(const OrderPhrase *phrase);

/* Takes a name, or notes why it is in doubt. */
bool phrase_take_name(OrderPhrase *phrase, unsigned want, int *entity);

/* Whether other units and their verb come next. */
bool phrase_meets_subject(const OrderPhrase *phrase);
/* Whether nothing more can be added to the order: the line or sentence ends, or after a pause another begins.
 */
bool phrase_is_over(const OrderPhrase *phrase);
/* Whether the order may end here. If not, the next word is noted. */
bool phrase_may_end(const OrderPhrase *phrase);

void phrase_units_at(const OrderPhrase *phrase, int where, Ints *units);
/* Whether any of these units is at a cell or place. */
bool phrase_is_at(const OrderPhrase *phrase, const Ints *units, int where);
bool phrase_knows_whereabouts(const OrderPhrase *phrase); /* of its first unit */

/* How many of the next words are a verb, of the rules or of English. */
int phrase_verb_length(const Reading *reading);

/* Takes what any order may have: a word that says nothing, "always", a fact, or a remark in quotes. */
bool phrase_take_extra(OrderPhrase *phrase, Order *order);

/* The one verb of the rules with this meaning, or -1. */
int phrase_verb_for(const OrderPhrase *phrase, Meaning meaning);

/* subject.c: takes the units that a sentence is for. */
bool subject_take(const Speaker *speaker, OrderPhrase *phrase, UnitOrders *statement);

/* Each of these fills in a blank order, and may spoil it and the reading if it fails. */

/* phrase_form.c: one of a verb's own wordings, loosely. */
bool phrase_read_form(OrderPhrase *phrase, const Verb *verb, const Form *form, Order *order);

/* phrase_move.c and phrase_stay.c: a move or a turn; and an order to stay. */
bool phrase_read_move(OrderPhrase *phrase, Order *order);
bool phrase_read_stay(OrderPhrase *phrase, Order *order);

/* course.c: what a move's words come to on the ground. */
typedef struct {
    int verb;        /* of the rules, if one of theirs was used; or -1 */
    Meaning meaning; /* of the verb; SAYS_NOTHING if there is none */
    int direction;   /* a Direction, or -1 */
    int compass;     /* degrees, or NO_FACING */
    bool has_distance;
    Distance distance;
    int goal;             /* an entity, or NOBODY */
    const char *landmark; /* on a table, in place of a goal: an area of its sketch */
    Meaning approach;     /* SAYS_TO, SAYS_TOWARDS, SAYS_BESIDE, SAYS_WITHIN, SAYS_SIDE_OF or SAYS_COMPASS */
    int side;             /* for the last two, in degrees */
    Distance gap;         /* for SAYS_WITHIN */
    int faces;            /* an entity, or NOBODY */
    bool wheels;          /* the turn is to be made on a front corner */
    int angle;            /* of a turn, or 0 */
} Course;

bool course_knows_start(const OrderPhrase *phrase); /* not after an earlier move, which is then its doubt */
bool course_settle(const OrderPhrase *phrase, Course *course, Order *order);

/* Makes one order of a move and the turn before or after it, if the rules have one. */
bool course_combine(const OrderPhrase *phrase, Order *first, const Order *second);

/* phrase_goal.c: where a move goes. */
typedef struct {
    OrderPhrase *phrase;
    Course course;
    Order *order;
    bool has_verb;
    const Verb *namesake; /* has the verb's word for something else */
} MoveMatch;

bool goal_take_bearing(Reading *reading, int *degrees);
bool goal_take_compass(Reading *reading, int *degrees);
bool goal_take_destination(MoveMatch *match);
bool goal_take_crossing(MoveMatch *match); /* with its verb: "cross the bridge" */
bool goal_take_via(MoveMatch *match);
bool goal_take_facing(MoveMatch *match);

/* crossing.c: where a unit stands once it is just over a piece of terrain. */
bool crossing_point(const OrderPhrase *phrase, int index, Vec *point);
/* Whether this is the word for one of its facts, or for how it looks. */
bool crossing_is_a(const OpenTable *table, const TerrainPiece *piece, const char *word);
#define CROSSING_UNCLEAR "say where it is to end up, with 'move to': it finds its own way across"

/* course_open.c: what a move comes to on open ground. */
bool course_open_set_goal(const OrderPhrase *phrase, Vec point, Course *course); /* if it is on the table */
/* Makes the goal a point just clear of it, on the side that `heading` points to. */
bool course_open_beside(const OrderPhrase *phrase, Course *course, int heading, Order *order);
/* Makes the goal the point at which its front is just within `gap` of it. False if it is as near already. */
bool course_open_within(const OrderPhrase *phrase, Course *course, int gap);
/* Makes the goal the point that is so much of the way there. */
bool course_open_cut_short(const OrderPhrase *phrase, Course *course);
/* A length that goes with a turn is what the unit is to go, and not what it is to spend. False if the order
 * has no such length. */
bool course_open_measure_out(const OrderPhrase *phrase, Order *order);
