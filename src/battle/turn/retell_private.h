/* What each side is told under fog. The rules are read again before that side's Witness, so that what comes
 * out holds nothing that rests on a secret. `query` is the one that read them first. */
#pragma once

#include "battle/effects/aftermath.h"
#include "battle/state/events.h"
#include "eval/run.h"

/* A run of an engagement's procedure, which can be made again with the same dice. */
typedef struct {
    const Engagement *engagement;
    Run *run;          /* NULL if it has no procedure */
    const Order *dice; /* the umpire's, or NULL for the seed's */
    GArray *decisions; /* of Decision: the choices that were made in it; may be NULL */
    Aftermath *aftermath;
} Rerun;

/* Goes on with a run that has been started, to its end. */
RunStatus rerun_roll(const Rerun *rerun, const TurnClock *clock);

/* Gives the engagement's event a version for each side that sees it. */
void retell_engagement(Query *query, const Rerun *rerun, Event *event);

/* The working of a run that waits for a choice, as `side` may see it; or NULL. The caller unrefs it. */
Working *retell_so_far(Query *query, const Rerun *rerun, int side);

/* Why the procedure refused, or why the order is unlawful, as the side of `a` may be told. */
Cause *retell_refusal(Query *query, const Rerun *rerun);
Cause *retell_unmet(Query *query, const Engagement *engagement);

/* The reason, if that side can see for itself that a requirement is unmet; or else NULL. */
Cause *retell_plainly_unmet(Query *query, const Requirement *need, const Engagement *engagement);
