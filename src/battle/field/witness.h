/* A Query as one side could follow it under fog: a World that answers truly, but notes what that side could
 * not know. A question is judged by what it asks and never by its answer: "no general is near" is as much a
 * secret as "one is", wherever one could stand unseen. It holds only while nothing moves. */
#pragma once

#include "battle/field/query.h"

typedef struct {
    World world;
    Watch watch;
    bool asked_secret; /* at any time, where `world.secret` is only for the step being run */
    /* The query's, which are put back: the umpire is asked nothing on a witness's account. */
    int unconfirmed;
    Vicinity unmeasured;
} Witness;

Witness witness_begin(Query *query, int side);
void witness_clear(Witness *witness);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Witness, witness_clear)
