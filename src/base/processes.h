/* Makes files side by side in copies of this process. Threads will not do for that, since Cairo's caches of
 * fonts are not safe from two at once. */
#pragma once

#include "base/batch.h"
#include "base/diag.h"

/* It may run in a copy, so nothing of its work lasts but what it adds to `files` and `diag`. */
typedef void (*FileJob)(int job, Batch *files, Diag *diag, void *data);

/* Calls `make` once for each job from 0 to `count` - 1, starting them in that order, in up to `processes`
 * processes, of which this is one. It is the only one if it has ever started a thread, as Pango does.
 * Files and messages come in the order of the jobs. The caller unrefs the batch, which is NULL if a job
 * gave an error or was never finished. */
Batch *processes_make_files(int count, int processes, FileJob make, void *data, Diag *diag);
