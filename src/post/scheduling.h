/* The commands that give a game a schedule, and move a deadline (docs/sync.md). They are as those of
 * post.h. */
#pragma once

#include "base/diag.h"

/* Each text is as the umpire typed it, or NULL to leave that as it is. */
typedef struct {
    const char *every, *at, *zone, *remind, *silent;
    bool unattended, attended, off;
} ScheduleOptions;

bool post_schedule(const char *folder, const ScheduleOptions *options, Diag *diag);
bool post_extend(const char *folder, const char *when, Diag *diag);
