/* A game's schedule and the deadline of its present turn, as schedule.json keeps them (docs/sync.md).
 * The caller frees a Schedule. */
#pragma once

#include "post/clock/rhythm.h"
#include "post/folder/game.h"

#define SCHEDULE_FILE "schedule.json"

typedef struct {
    json_t *file;
    Rhythm rhythm;
    int remind_hours; /* before the deadline; 0 for no reminders */
    int most_silent;  /* -1 unless the umpire has said */
    bool unattended;

    /* After schedule_settle, unless the battle is over: */
    json_t
        *deadline; /* part of `file`. It starts afresh with each deadline, and others may keep notes in it */
    gint64 opened, due;
} Schedule;

void schedule_free(Schedule *schedule);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Schedule, schedule_free)

bool schedule_exists(const Game *game);

/* NULL, with an error, if the game has none or it is not sound. */
Schedule *schedule_load(const Game *game, Diag *diag);
/* The same for the contents of a file; faults are reported at `site`. */
Schedule *schedule_read(json_t *file, Site site, Diag *diag);
bool schedule_save(const Schedule *schedule, const Game *game, Diag *diag);

/* Gives a turn, or a question that it has paused for, a deadline if it has none yet, and saves that. A player
 * who has just taken over gets as long as if the turn had just begun. */
bool schedule_settle(Schedule *schedule, const Game *game, Diag *diag);
/* Not saved. */
void schedule_set_due(Schedule *schedule, const Game *game, gint64 due);

/* A form that is still in the outbox in the last quarter of a turn's time leaves its player too little, even
 * once it has gone. The first notes and saves that, until the deadline is moved; the second asks. */
bool schedule_note_late_forms(Schedule *schedule, const Game *game, Diag *diag);
bool schedule_form_was_late(const Schedule *schedule, const char *player);

/* "Deadline for turn 3: Friday ...", or "" if there is none or `schedule` is NULL. The caller frees it. */
char *schedule_deadline_line(const Schedule *schedule, const Game *game);

/* Puts that line at the head of each mail that waits to be sent, in place of any earlier one. */
bool schedule_stamp(const Schedule *schedule, const Game *game, Diag *diag);

/* What a command does after it has written mail: if the game has a schedule, settles, notes and stamps. If
 * that is cut short, the next command finishes it. */
bool schedule_publish(Game *game, Diag *diag);

gint64 schedule_now(void);
