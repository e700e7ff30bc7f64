/* One step of a game that runs by the clock: when a turn is run, and when it is left to the umpire. */
#include "post/sync/sync.h"

#include "base/path.h"
#include "base/text.h"
#include "base/wrap.h"
#include "post/folder/changes.h"
#include "post/run.h"
#include "post/status.h"
#include "post/sync/chase_private.h"
#include "post/sync/exchange_private.h"
#include "publish/report/form.h"

#include <stdio.h>

enum { MOST_MISSED_RUNNING = 2, TEXT_WIDTH = 72 };

typedef struct {
    Game *game;
    Schedule *schedule;
    char *folder; /* as a command line needs it, from anywhere */
    bool held;
    Diag *diag;
} Tick;

/* Who stands where. */
typedef struct {
    GPtrArray *awaited, *faulty, *unreached; /* of ids */
    GPtrArray *heirs; /* whose orders were sent before they took over, or before an ending was undone */
    int playing;
    bool any_set;
} Attendance;

static void attendance_clear(Attendance *who)
{
    g_ptr_array_unref(who->awaited);
    g_ptr_array_unref(who->faulty);
    g_ptr_array_unref(who->unreached);
    g_ptr_array_unref(who->heirs);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attendance, attendance_clear)

static Attendance take_attendance(const Tick *tick, const Inbox *inbox)
{
    const Game *game = tick->game;
    Attendance who = {g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new(), g_ptr_array_new(), 0, false};
    for (int player = 0; player < game->position->scenario->player_count; player++) {
        PlayerStatus his = status_of(game, inbox, player);
        who.playing += status_is_playing(&his);
        who.any_set |= his.set != NULL;
        if (his.faults > 0 && !inbox_has_asked(inbox, game))
            g_ptr_array_add(who.faulty, (gpointer)his.id);
        if (his.set && changes_release(game, his.id, record_int(his.set->record, "changes")) &&
            status_is_playing(&his) && !inbox_has_asked(inbox, game))
            g_ptr_array_add(who.heirs, (gpointer)his.id);
        if (!his.awaited)
            continue;
        g_ptr_array_add(who.awaited, (gpointer)his.id);
        if (his.bounce || schedule_form_was_late(tick->schedule, his.id))
            g_ptr_array_add(who.unreached, (gpointer)his.id);
    }
    return who;
}

static char *names(GPtrArray *ids)
{
    return text_list(text_vector(ids), "and");
}

/* Takes `why`. `more` is set as it is. */
static bool hold(Tick *tick, const char *topic, char *why, const char *more)
{
    g_autoptr(GString) news = g_string_new(NULL);
    wrap_append(news, "", "", TEXT_WIDTH, why);
    g_free(why);
    g_string_append_printf(news, "\n%s%s    adjutant game status %s\n", more, *more ? "\n" : "",
                           tick->folder);
    g_autofree char *subject = g_strdup_printf("Turn %d needs you", tick->game->turn);
    printf("%s. %s", subject, news->str);
    tick->held = true;
    return chase_umpire(tick->game, tick->schedule, topic, subject, news->str, tick->diag);
}

/* It names the turn, since the umpire may read it when the game has gone on without him. */
static char *run_command(const Tick *tick, bool allow_missing)
{
    return g_strdup_printf("    adjutant game run %s --turn %d%s\n", tick->folder, tick->game->turn,
                           allow_missing ? " --allow-missing" : "");
}

static bool hold_for_silence(Tick *tick, char *why)
{
    g_autofree char *command = run_command(tick, true);
    g_autofree char *ways = g_strdup_printf("You can give more time, or go on with standing orders:\n\n"
                                            "    adjutant game extend %s 2 days\n%s\nTo see who is in:\n",
                                            tick->folder, command);
    return hold(tick, "turn", why, ways);
}

static char *questions_path(const Game *game)
{
    return game_path(game, "inbox/turn-%d/" FORM_QUESTIONS_FILE, game->turn);
}

/* The form of a paused turn, less the # before 'pass over'; NULL unless the pause is for a player. */
static char *form_passing_over(const Game *game)
{
    g_autofree char *path = questions_path(game), *form = NULL;
    g_autoptr(GRegex) line = g_regex_new("^#? ?(?=pass over \\S+\\s*\\n(?:\\s*bound .*\\n|\\s)*end\\s*\\z)",
                                         G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
    return g_file_get_contents(path, &form, NULL, NULL) && g_regex_match(line, form, 0, NULL)
               ? g_regex_replace_literal(line, form, -1, 0, "", 0, NULL)
               : NULL;
}

/* Running such a turn again would confirm claims that he has not looked at. */
static bool has_paused_for_umpire(const Game *game)
{
    g_autofree char *path = questions_path(game), *form = form_passing_over(game);
    return !form && g_file_test(path, G_FILE_TEST_EXISTS);
}

static bool hold_for_answers(Tick *tick)
{
    g_autofree char *path = questions_path(tick->game);
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *command = run_command(tick, true), *ways = g_strdup_printf("    %s\n%s", whole, command);
    return hold(
        tick, "turn",
        g_strdup("It has paused for your answers. Fill in this file, and then run the turn yourself."), ways);
}

/* The turns that he has missed since he last sent orders, as the schedule keeps them. */
static json_t *missed_by(const Tick *tick, const Inbox *past, const char *id)
{
    g_autofree char *person = chase_person(tick->game, id);
    json_t *missed = json_under(json_under(tick->schedule->file, "missed"), person);
    const InboxEntry *last = inbox_newest(past, id, true);
    const char *key = NULL;
    json_t *turn = NULL;
    void *next = NULL;
    json_object_foreach_safe(missed, next, key, turn)
    {
        if (json_integer_value(turn) >= tick->game->turn ||
            (last && json_integer_value(turn) <= record_int(last->record, "turn")))
            json_object_del(missed, key);
    }
    return missed;
}

/* NULL if the turn may go on without those who are awaited; it is then noted that they have missed it. */
static char *why_too_silent(const Tick *tick, Attendance *who, bool asked)
{
    int most = tick->schedule->most_silent >= 0 ? tick->schedule->most_silent : who->playing / 2;
    g_autofree char *silent = names(who->awaited);
    if ((int)who->awaited->len > most)
        return g_strdup_printf("Time is up, and too many players are silent: %s.", silent);
    g_autoptr(Inbox) past = inbox_read_past(tick->game);
    g_autofree char *turn = g_strdup_printf("%d", tick->game->turn);
    for (guint i = 0; !asked && i < who->awaited->len; i++) {
        json_t *missed = missed_by(tick, past, who->awaited->pdata[i]);
        if (json_object_size(missed) >= MOST_MISSED_RUNNING)
            return g_strdup_printf(
                "Time is up, and %s has sent no orders for %d turns running. If he has left, "
                "'adjutant game replace' hands his troops to another.",
                (const char *)who->awaited->pdata[i], (int)json_object_size(missed) + 1);
        json_object_set_new(missed, turn, json_integer(tick->game->turn));
    }
    return NULL;
}

static bool run(Tick *tick, bool pass_over)
{
    Game *game = tick->game;
    g_autofree char *path = questions_path(game), *form = pass_over ? form_passing_over(game) : NULL;
    if (!schedule_save(tick->schedule, game, tick->diag) ||
        (form && !store_replace_text(path, form, game->folder, tick->diag)))
        return false;
    g_autoptr(Diag) faults = diag_new();
    bool paused = false, ran = run_next_turn(game, &(RunOptions){.allow_missing = true}, &paused, faults);
    g_autofree char *said = diag_text(faults);
    if (!ran)
        return hold(tick, "turn",
                    g_strdup("It could not be run, and will be tried again once this is put right."), said);
    fputs(said, stdout);
    return game_load_position(game, tick->diag) && schedule_settle(tick->schedule, game, tick->diag) &&
           (!paused || !has_paused_for_umpire(game) || hold_for_answers(tick));
}

static void print_waiting(const Tick *tick, Attendance *who)
{
    g_autofree char *line = schedule_deadline_line(tick->schedule, tick->game);
    g_autofree char *awaited = names(who->awaited), *faulty = names(who->faulty), *heirs = names(who->heirs);
    printf("%s\n", line);
    if (who->awaited->len > 0)
        printf("The turn waits for %s.\n", awaited);
    if (who->faulty->len > 0)
        printf("It gives %s until then to put faults right.\n", faulty);
    if (who->heirs->len > 0)
        printf("It gives %s until then to change the orders that are in.\n", heirs);
}

static bool tend(Tick *tick)
{
    const Game *game = tick->game;
    g_autoptr(Diag) unheard = diag_new(); /* Running the turn will report them. */
    g_autoptr(Inbox) inbox = inbox_read(game, game->turn, unheard);
    if (game_undone_count(game, game->turn) > 0)
        return hold(tick, "turn", g_strdup("You undid it, so it is for you to run it again."), "");
    if (has_paused_for_umpire(game))
        return hold_for_answers(tick);
    bool late = schedule_now() >= tick->schedule->due, asked = inbox_has_asked(inbox, game);
    g_auto(Attendance) who = take_attendance(tick, inbox);
    bool ready =
        who.awaited->len == 0 && who.faulty->len == 0 && who.heirs->len == 0 && (who.any_set || asked);
    if (!chase_players(game, inbox, tick->schedule, tick->diag))
        return false;
    g_autofree char *unreached = names(who.unreached);
    if (who.unreached->len > 0)
        return hold_for_silence(
            tick, g_strdup_printf("Mail for %s has bounced or was not sent in time, so the turn "
                                  "will not be run without him. Check the address.",
                                  unreached));
    if (!ready && !late) {
        print_waiting(tick, &who);
        return true;
    }
    if (!tick->schedule->unattended) {
        g_autofree char *command = run_command(tick, who.awaited->len > 0);
        g_autofree char *ways =
            g_strdup_printf("%s    adjutant game schedule %s --unattended\n", command, tick->folder);
        return hold(tick, "turn",
                    g_strdup_printf("%s. Run it, or ask for turns to be run without you.",
                                    ready ? "All are in" : "Time is up"),
                    ways);
    }
    char *too_silent = why_too_silent(tick, &who, asked);
    return too_silent ? hold_for_silence(tick, too_silent) : run(tick, asked && who.awaited->len > 0);
}

static bool tell_of_end(const Tick *tick)
{
    g_autofree char *news =
        g_strdup_printf("The battle is over, so 'game auto' has no more to do and can come out of\nyour "
                        "crontab. To tell the battle to the players:\n\n"
                        "    adjutant game story %s -o story.pdf\n",
                        tick->folder);
    fputs(news, stdout);
    return chase_umpire(tick->game, tick->schedule, "end", "The battle is over", news, tick->diag);
}

static bool take_tick(Tick *tick, Exchange *exchange)
{
    Game *game = tick->game;
    /* Orders may be waiting on the server, so without them nobody is late. */
    if (exchange && !exchange_fetch(exchange))
        return false;
    g_autoptr(Schedule) schedule = tick->schedule = schedule_load(game, tick->diag);
    if (!schedule || !schedule_settle(schedule, game, tick->diag) ||
        !schedule_note_late_forms(schedule, game, tick->diag))
        return false;
    bool good = (game->position->over || tend(tick)) && (!game->position->over || tell_of_end(tick)) &&
                schedule_stamp(schedule, game, tick->diag);
    if (!good || !exchange || exchange_send(exchange))
        return good;
    /* This goes with the next step's mail. */
    g_autofree char *news =
        g_strdup_printf("Some mail is stuck in the outbox: %s.\n\n    adjutant game address %s\n",
                        exchange->refused->str, tick->folder);
    if (exchange->refused->len > 0)
        chase_umpire(game, schedule, "refused", "Mail could not be sent", news, tick->diag);
    return false;
}

bool post_auto(const char *folder, const SyncOptions *options, bool *held, Diag *diag)
{
    g_autoptr(Game) game = game_open(folder, GAME_YIELD, diag);
    if (!game && diag_errors(diag) == 0)
        puts("Another command is at work on this game, so this step is left to the next.");
    if (!game)
        return diag_errors(diag) == 0;
    g_autoptr(Schedule) sound = game_load_position(game, diag) ? schedule_load(game, diag) : NULL;
    g_autoptr(Exchange) exchange =
        sound && !options->offline ? exchange_new(game, options->accounts, false, diag) : NULL;
    if (!sound || (!options->offline && !exchange))
        return false;
    g_autofree char *whole = g_canonicalize_filename(folder, NULL);
    g_autofree char *quoted = path_typed(whole);
    Tick tick = {.game = game, .folder = quoted, .diag = diag};
    bool good = take_tick(&tick, exchange);
    *held = tick.held;
    return good;
}
