/* Bringing the survivors of one battle into the scenario of the next (docs/endings.md). */
#pragma once

#include "battle/state/position.h"

typedef struct {
    const Position *first, *last; /* of the battle that is over */
    const char *scenario;         /* the path of the next */
    const char *folder;           /* where the result is to be written */
    bool only_listed;             /* a survivor that the scenario does not list stays behind */
} Campaign;

/* The scenario's own text with the survivors in it; or if that would not find its files from `folder`, the
 * same as a position. NULL after errors. It appends what became of each unit to `account`. The caller frees
 * it. */
char *survivors_bring(const Campaign *campaign, GString *account, Diag *diag);
