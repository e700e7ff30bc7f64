#include "post/clock/schedule.h"

#include "base/file.h"
#include "mail/stamp.h"
#include "post/folder/changes.h"
#include "post/folder/inbox.h"
#include "post/folder/outbox.h"

#include <string.h>

#define OPENING "Deadline for turn "

gint64 schedule_now(void)
{
    return g_get_real_time() / G_USEC_PER_SEC;
}

void schedule_free(Schedule *schedule)
{
    json_decref(schedule->file);
    rhythm_clear(&schedule->rhythm);
    g_free(schedule);
}

bool schedule_exists(const Game *game)
{
    g_autofree char *path = game_path(game, SCHEDULE_FILE);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

Schedule *schedule_read(json_t *file, Site site, Diag *diag)
{
    g_autoptr(Schedule) schedule = g_new0(Schedule, 1);
    schedule->file = json_incref(file);
    const char *remind = record_text(file, "remind");
    bool good = diag_passes(diag, site, rhythm_read_every(&schedule->rhythm, record_text(file, "every")));
    good &= diag_passes(diag, site, rhythm_read_time(&schedule->rhythm, record_text(file, "at")));
    good &= diag_passes(diag, site, rhythm_read_zone(&schedule->rhythm, record_text(file, "zone")));
    good &= g_ascii_strcasecmp(remind, "never") == 0 ||
            diag_passes(diag, site, rhythm_read_span(remind, &schedule->remind_hours));
    schedule->most_silent =
        json_is_integer(json_object_get(file, "silent")) ? record_int(file, "silent") : -1;
    schedule->unattended = json_is_true(json_object_get(file, "unattended"));
    return good ? g_steal_pointer(&schedule) : NULL;
}

Schedule *schedule_load(const Game *game, Diag *diag)
{
    if (!schedule_exists(game)) {
        diag_error(diag, (Site){game->folder, 0, 0},
                   "this game has no schedule: 'adjutant game schedule DIR --every friday' gives it one");
        return NULL;
    }
    g_autofree char *path = game_path(game, SCHEDULE_FILE);
    json_auto_t *file = record_load(path, diag);
    return file ? schedule_read(file, (Site){path, 0, 0}, diag) : NULL;
}

bool schedule_save(const Schedule *schedule, const Game *game, Diag *diag)
{
    return game_save(game, SCHEDULE_FILE, schedule->file, diag);
}

static json_t *moment_json(gint64 moment)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_utc(moment);
    g_autofree char *text = g_date_time_format_iso8601(time);
    return json_string(text);
}

/* 0 if it is not a time that a deadline could have. */
static gint64 moment_in(const json_t *object, const char *key)
{
    g_autoptr(GDateTime) time = g_date_time_new_from_iso8601(record_text(object, key), NULL);
    return time && g_date_time_get_year(time) < 4000 ? MAX(g_date_time_to_unix(time), 0) : 0;
}

/* The serial of the question that the turn waits on, or 0. */
static int open_question(const Game *game)
{
    g_autoptr(Diag) unheard = diag_new();
    g_autoptr(Inbox) inbox = inbox_read(game, game->turn, unheard);
    const InboxEntry *open = inbox_open_question(inbox, game);
    return open ? open->serial : 0;
}

/* How often a player has been replaced, or an ending taken back. Either brings somebody in who needs time. */
static int fresh_starts(const Game *game)
{
    int count = 0;
    for (int i = 0; i < changes_count(game); i++) {
        const char *kind = record_text(json_array_get(game->changes, i), "kind");
        count += strcmp(kind, CHANGE_REPLACE) == 0 || strcmp(kind, CHANGE_REOPEN) == 0;
    }
    return count;
}

void schedule_set_due(Schedule *schedule, const Game *game, gint64 due)
{
    schedule->opened = schedule_now();
    schedule->due = due;
    schedule->deadline =
        json_pack("{si ss si si so so}", "turn", game->turn, "previous", record_text(game->record, "seal"),
                  "rerun", game_undone_count(game, game->turn), "question", open_question(game), "opened",
                  moment_json(schedule->opened), "due", moment_json(due));
    json_object_set_new(schedule->deadline, "fresh_starts", json_integer(fresh_starts(game)));
    json_object_set_new(schedule->file, "deadline", schedule->deadline);
}

/* The seal tells this turn from one of the same number that followed a turn since undone. */
static bool is_current(const json_t *deadline, const Game *game)
{
    int question = open_question(game);
    return strcmp(record_text(deadline, "previous"), record_text(game->record, "seal")) == 0 &&
           record_int(deadline, "rerun") == game_undone_count(game, game->turn) &&
           (!question || question == record_int(deadline, "question")) && moment_in(deadline, "due");
}

bool schedule_settle(Schedule *schedule, const Game *game, Diag *diag)
{
    schedule->deadline = game->position->over ? NULL : json_object_get(schedule->file, "deadline");
    schedule->opened = moment_in(schedule->deadline, "opened");
    schedule->due = moment_in(schedule->deadline, "due");
    bool current = is_current(schedule->deadline, game);
    if (game->position->over ||
        (current && record_int(schedule->deadline, "fresh_starts") == fresh_starts(game)))
        return true;
    schedule_set_due(schedule, game,
                     MAX(current ? schedule->due : 0, rhythm_next(&schedule->rhythm, schedule_now())));
    return schedule_save(schedule, game, diag);
}

bool schedule_note_late_forms(Schedule *schedule, const Game *game, Diag *diag)
{
    if (!schedule->deadline || schedule_now() < schedule->due - (schedule->due - schedule->opened) / 4)
        return true;
    g_autoptr(Outbox) outbox = outbox_read(game);
    bool any = false;
    for (int player = 0; player < game->position->scenario->player_count; player++) {
        const char *id = game_player_id(game, player);
        if (!outbox_has(outbox, id, OUTGOING_FORM) || schedule_form_was_late(schedule, id))
            continue;
        json_object_set_new(json_under(schedule->deadline, "unsent"), id, json_true());
        any = true;
    }
    return !any || schedule_save(schedule, game, diag);
}

bool schedule_form_was_late(const Schedule *schedule, const char *player)
{
    return json_object_get(json_object_get(schedule->deadline, "unsent"), player) != NULL;
}

char *schedule_deadline_line(const Schedule *schedule, const Game *game)
{
    if (!schedule || !schedule->deadline)
        return g_strdup("");
    g_autofree char *when = rhythm_moment_words(&schedule->rhythm, schedule->due);
    return g_strdup_printf(OPENING "%d: %s", game->turn, when);
}

static bool stamp_outbox(const Game *game, const char *line, Diag *diag)
{
    g_autoptr(Outbox) outbox = outbox_read(game);
    bool good = true;
    for (guint i = 0; good && i < outbox->len; i++) {
        const char *path = ((const Outgoing *)outbox->pdata[i])->path;
        g_autoptr(GBytes) old = file_read_bytes(path, diag);
        g_autoptr(GBytes) new = old ? stamp_notice(old, OPENING, line) : NULL;
        good = !new || store_replace(path, new, game->folder, diag);
    }
    return good;
}

/* The texts that an umpire with webmail pastes. */
static bool stamp_webmail(const Game *game, const char *line, Diag *diag)
{
    g_autofree char *folder = game_turn_folder(game, game->turn - 1);
    g_autofree char *name = g_path_get_basename(folder);
    bool good = true;
    for (int player = 0; good && player < game->position->scenario->player_count; player++) {
        g_autofree char *path = game_path(game, "%s/webmail/%s.txt", name, game_player_id(game, player));
        g_autofree char *old = NULL;
        g_autofree char *new =
            g_file_get_contents(path, &old, NULL, NULL) ? stamp_text(old, OPENING, line) : NULL;
        good = g_strcmp0(old, new) == 0 || store_replace_text(path, new, game->folder, diag);
    }
    return good;
}

bool schedule_stamp(const Schedule *schedule, const Game *game, Diag *diag)
{
    g_autofree char *line = schedule_deadline_line(schedule, game);
    return stamp_outbox(game, line, diag) && stamp_webmail(game, line, diag);
}

bool schedule_publish(Game *game, Diag *diag)
{
    if (!schedule_exists(game))
        return true;
    if (game->position->turn != game->turn && !game_load_position(game, diag))
        return false;
    g_autoptr(Schedule) schedule = schedule_load(game, diag);
    return schedule && schedule_settle(schedule, game, diag) &&
           schedule_note_late_forms(schedule, game, diag) && schedule_stamp(schedule, game, diag);
}
