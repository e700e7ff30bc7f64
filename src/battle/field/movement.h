/* What a Ground has to work with when it moves units, and what follows from a move on any ground. */
#pragma once

#include "battle/field/fog.h"
#include "battle/field/pending.h"
#include "eval/decision.h"

typedef struct Errand Errand; /* errand.h */

struct Movement {
    Battlefield *field;
    Fog *fog;
    const Journal *journal;
    Pending *pending;
    Errand **errands; /* for each unit, the one that it is now on, or NULL */
    void *notes;      /* the ground's own */
    Decider *decider; /* NULL leaves each choice to its default */
    bool waiting;     /* for a player's answer, so that nothing more is to move */
    Ints cornered;    /* units that have just searched in vain for a way back */
    Results *delayed; /* advances, to be carried out after the next effects; may be NULL */
};

Movement movement_begin(Battlefield *field, Fog *fog, const Journal *journal, Pending *pending);
void movement_clear(Movement *movement);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Movement, movement_clear)

/* Whether a result falls on a unit that is still in play, and calls for this action. */
bool movement_calls_for(const Movement *movement, const Result *result, Action action);

/* Puts the indexes of such results in `indexes`, those of the side that goes first before the other's. */
void movement_by_side(const Movement *movement, const Results *results, Action action, Ints *indexes);

/* A unit has moved: it loses the contacts that it has left, and whatever else the effect ends. */
void movement_moved(const Movement *movement, int unit, const Effect *effect);

/* The member of Ground, for one that measures. */
int movement_span(Query *query, const Result *result);

/* Records a result's action, for the caller to fill in; NULL if nothing is being recorded. */
Event *movement_record(const Movement *movement, EventKind kind, const Result *result);

/* A result's push or run has been blocked, or has come to the edge. What follows is added to those pending.
 */
void movement_fall_short(Movement *movement, const Result *result, bool at_edge);

/* Appends those whose ground a result's advance may take, the best first: its foe, and any other target of an
 * order for several. There are none yet if it must wait for what befalls one that is `cornered`; it is then
 * `delayed`. */
void movement_list_beaten(Movement *movement, const Result *result, Ints *foes);

/* A link that keeps one unit behind another is broken once these results have parted them. */
void movement_part_followers(const Movement *movement, const Results *results);
