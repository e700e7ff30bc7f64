#include "post/sync/chase_private.h"

#include "base/path.h"
#include "base/wrap.h"
#include "post/folder/outbox.h"
#include "post/status.h"
#include "publish/report/form.h"

#include <stdio.h>
#include <string.h>

enum { MAIL_WIDTH = 72 };

char *chase_person(const Game *game, const char *player)
{
    g_autofree char *both = g_strconcat(game_password(game, player), game_address(game, player), NULL);
    g_autofree char *hash = g_compute_checksum_for_string(G_CHECKSUM_SHA256, both, -1);
    return g_strdup_printf("%s/%.4s", player, hash);
}

/* Adds the form that he was sent, for orders or for an answer, to both the body and the attachments. */
static void add_form(const Game *game, const Inbox *inbox, const PlayerStatus *his, GString *body,
                     Batch *files)
{
    g_autofree char *folder = his->question ? g_strdup(inbox_open_question(inbox, game)->folder)
                                            : game_turn_folder(game, game->turn - 1);
    g_autofree char *plain = g_strconcat(his->id, his->question ? FORM_CHOICE_ENDING : ".orders", NULL);
    g_autofree char *name = path_portable(plain);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *form = NULL;
    if (!g_file_get_contents(path, &form, NULL, NULL) || !strstr(form, game_password(game, his->id)))
        return;
    wrap_append(g_string_append_c(body, '\n'), "", "", MAIL_WIDTH,
                "Here is your form again. It holds your password, so do not forward this mail.");
    g_string_append_printf(body, "\n%s", form);
    batch_add_text(files, name, form);
}

static bool remind(const Game *game, const Inbox *inbox, int player, Diag *diag)
{
    PlayerStatus his = status_of(game, inbox, player);
    g_autoptr(GString) body = g_string_new(NULL);
    g_autoptr(Batch) files = batch_new();
    wrap_append(
        body, "", "", MAIL_WIDTH,
        his.question  ? "The turn still waits for your answer. If none comes by the deadline, it may go on "
                        "without you."
        : his.set     ? "Your orders are in, but your receipt lists things to put right. To do that, send "
                        "all your orders again before the deadline. Otherwise the rest of them will run."
        : his.refusal ? "No orders of yours are in, since your mail was refused. If none come by the "
                        "deadline, the turn may be run with your units on their standing orders."
                      : "No orders have come from you. If none come by the deadline, the turn may be "
                        "run with your units on their standing orders.");
    if (his.awaited)
        add_form(game, inbox, &his, body, files);
    g_autofree char *subject = g_strdup_printf("Reminder of turn %d, for %s", game->turn,
                                               game->position->scenario->players[player].name);
    printf("Reminding %s.\n", his.id);
    return outbox_write(game, his.id, "reminder", subject, body->str, files, diag);
}

bool chase_players(const Game *game, const Inbox *inbox, Schedule *schedule, Diag *diag)
{
    gint64 notice =
        MIN((gint64)schedule->remind_hours * HOUR_SECONDS, (schedule->due - schedule->opened) / 2);
    if (schedule_now() < schedule->due - notice || schedule_now() >= schedule->due)
        return true;
    json_t *reminded = json_under(schedule->deadline, "reminded");
    g_autoptr(Outbox) outbox = outbox_read(game);
    for (int player = 0; player < game->position->scenario->player_count; player++) {
        PlayerStatus his = status_of(game, inbox, player);
        g_autofree char *person = chase_person(game, his.id);
        bool owes = his.awaited || (his.faults > 0 && !inbox_has_asked(inbox, game));
        if (!owes || json_object_get(reminded, person) || outbox_has(outbox, his.id, OUTGOING_FORM))
            continue;
        json_object_set_new(reminded, person, json_true());
        bool told = outbox_has(outbox, his.id, OUTGOING_RECEIPT); /* of his faults, just now */
        if ((!told && !remind(game, inbox, player, diag)) || !schedule_save(schedule, game, diag))
            return false;
    }
    return true;
}

bool chase_umpire(const Game *game, Schedule *schedule, const char *topic, const char *subject,
                  const char *news, Diag *diag)
{
    json_t *told = json_under(schedule->file, "told");
    g_autofree char *said = g_strdup_printf("%d %" G_GINT64_FORMAT " %s", game->turn, schedule->due, news);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, said, -1);
    if (strcmp(record_text(told, topic), digest) == 0)
        return true;
    json_object_set_new(told, topic, json_string(digest));
    g_autofree char *word = g_strconcat("notice-", topic, NULL);
    return (!*game_address(game, "umpire") ||
            outbox_write(game, "umpire", word, subject, news, NULL, diag)) &&
           schedule_save(schedule, game, diag);
}
