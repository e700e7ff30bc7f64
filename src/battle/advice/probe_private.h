/* A Query for one side's planning, which can suppose that things lie otherwise between a unit and its target.
 * Make one on the stack with g_auto, and do not copy it. */
#pragma once

#include "battle/advice/advice.h"
#include "battle/field/query.h"

typedef struct {
    Query query;
    World plain; /* the Query's own ways of answering */
    int unit, target;

    int length;      /* supposed for a distance between them that nobody has measured; or VALUE_UNSET */
    int unmeasured;  /* the fact that was asked for such a distance, or -1 */
    bool supposed;   /* something that its side cannot know was taken to be as is usual */
    unsigned mended; /* of AimFault: supposed to be as good as can be */
    unsigned read;   /* of AimFault */
} Probe;

Probe probe_begin(Battlefield *field, const Order *order, int unit, int target, int length);

static inline void probe_clear(Probe *probe)
{
    query_clear(&probe->query);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Probe, probe_clear)

/* Whether what has been read rests on a distance that is neither known nor supposed. */
static inline bool probe_has_guessed(const Probe *probe)
{
    return probe->unmeasured >= 0 && probe->length == VALUE_UNSET;
}

/* The fewest of range, arc and sight that would have to be mended for an unmet requirement to be met; or 0.
 */
unsigned probe_faults(Probe *probe, const Requirement *need);
