/* The commands that talk to mail servers (docs/sync.md). As those of post.h, each prints
 * what it did, reports faults to `diag`, and returns false if it could not finish. */
#pragma once

#include "base/diag.h"

typedef struct {
    const char *accounts; /* the file of them, or NULL for the usual one */
    bool dry_run;         /* for post_sync */
    bool offline;         /* for post_auto */
} SyncOptions;

/* A player's faulty mail is no failure. */
bool post_sync(const char *folder, const SyncOptions *options, Diag *diag);

/* `*held` says whether the game waits for the umpire. */
bool post_auto(const char *folder, const SyncOptions *options, bool *held, Diag *diag);
