/* Sending the outbox. A mail leaves it only once the server has said that it has it. */
#include "post/sync/exchange_private.h"

#include "base/file.h"
#include "base/text.h"
#include "mail/envelope.h"
#include "mail/server/smtp.h"
#include "mail/stamp.h"
#include "post/clock/schedule.h"
#include "post/folder/outbox.h"
#include "post/status.h"

#include <stdio.h>
#include <string.h>

enum { MOST_REFUSALS_A_DAY = 5 };

typedef struct {
    Exchange *exchange;
    Smtp *smtp;
    Inbox *inbox;
    const char *from;
    GHashTable *stuck; /* the addresses for which a mail has failed, whose later mail must not pass it */
    bool broken;
} Sending;

static bool has_later_receipt(const Sending *sending, const Outgoing *mail)
{
    const Game *game = sending->exchange->game;
    g_autoptr(Diag) unheard = diag_new();
    g_autoptr(Inbox) inbox = inbox_read(game, mail->turn, unheard);
    if (mail->kind == OUTGOING_RECEIPT)
        return mail->serial + 1 < inbox_next_serial(inbox, mail->player);
    for (guint i = 0; i < inbox->len; i++) {
        const InboxEntry *refusal = inbox->pdata[i];
        const InboxEntry *set = !refusal->accepted && refusal->serial == mail->serial
                                    ? inbox_newest(inbox, refusal->player, true)
                                    : NULL;
        json_int_t refused = json_integer_value(json_object_get(refusal->record, "date"));
        if (set && refused && !*record_text(refusal->record, "late") &&
            g_ascii_strcasecmp(record_text(set->record, "sender"), record_text(refusal->record, "sender")) ==
                0)
            return json_integer_value(json_object_get(set->record, "date")) > refused;
    }
    return false;
}

static bool still_owes(const Sending *sending, const Outgoing *mail)
{
    const Game *game = sending->exchange->game;
    int player = scenario_find_player(game->position->scenario, mail->player);
    PlayerStatus his = player < 0 ? (PlayerStatus){0} : status_of(game, sending->inbox, player);
    return his.awaited || his.faults > 0;
}

/* The times of the last day's refusals to this address, in the log. */
static json_t *recent_refusals(const Exchange *exchange, const char *to)
{
    json_t *all = json_under(exchange->log, "refusals");
    if (!json_is_array(json_object_get(all, to)))
        json_object_set_new(all, to, json_array());
    json_t *times = json_object_get(all, to);
    while (json_array_size(times) > 0 &&
           json_integer_value(json_array_get(times, 0)) < schedule_now() - DAY_HOURS * HOUR_SECONDS)
        json_array_remove(times, 0);
    return times;
}

/* `to` is in lower case. NULL if the mail should go. */
static const char *why_needless(const Sending *sending, const Outgoing *mail, const char *to)
{
    const Game *game = sending->exchange->game;
    bool receipt = mail->kind == OUTGOING_RECEIPT || mail->kind == OUTGOING_REFUSAL;
    if (receipt && has_later_receipt(sending, mail))
        return "a later receipt has overtaken it";
    if (mail->kind >= OUTGOING_DEADLINE && mail->turn < game->turn)
        return "its turn has been played";
    if (mail->kind == OUTGOING_REMINDER && !still_owes(sending, mail))
        return "he has written since";
    if (mail->kind == OUTGOING_REFUSAL && to &&
        json_array_size(recent_refusals(sending->exchange, to)) >= MOST_REFUSALS_A_DAY)
        return "so many refusals have gone there today that a machine may be answering them";
    return NULL;
}

static bool withhold(const Sending *sending, const Outgoing *mail, const char *why)
{
    const Exchange *exchange = sending->exchange;
    g_autofree char *name = text_printable(mail->name),
                    *place = outbox_place_in(exchange->game, OUTBOX_UNSENT, mail);
    printf("%s %s, since %s.\n", exchange->dry_run ? "Would not send" : "Not sending", name, why);
    return exchange->dry_run || store_move(mail->path, place, exchange->diag);
}

/* The same each time that this mail is tried, so that if it does arrive twice it is known for one. */
static char *id_of(const Sending *sending, const char *place, GBytes *contents)
{
    const Game *game = sending->exchange->game;
    g_autoptr(GHmac) hmac = g_hmac_new(G_CHECKSUM_SHA256, (const guchar *)game->secret, strlen(game->secret));
    g_hmac_update(hmac, (const guchar *)strrchr(place, '/'), -1);
    g_hmac_update(hmac, g_bytes_get_data(contents, NULL), (gssize)g_bytes_get_size(contents));
    return g_strdup_printf("<%.20s%s%s>", g_hmac_get_string(hmac), sending->exchange->mark,
                           strchr(sending->from, '@') + 1);
}

static bool record_sent(const Sending *sending, const Outgoing *mail, const char *to, const char *id,
                        const char *place)
{
    const Exchange *exchange = sending->exchange;
    if (mail->kind == OUTGOING_REFUSAL)
        json_array_append_new(recent_refusals(exchange, to), json_integer(schedule_now()));
    if (mail->kind == OUTGOING_FORM)
        json_object_set_new(json_under(exchange->log, "threads"), mail->player, json_string(id));
    return store_move(mail->path, place, exchange->diag) && exchange_save(exchange);
}

static void report_failure(const Sending *sending, const Outgoing *mail, const char *to, SmtpOutcome outcome)
{
    const Exchange *exchange = sending->exchange;
    g_autofree char *what =
        g_strdup_printf("the server %s a mail to %s (%s)", outcome == SMTP_REFUSED ? "refused" : "put off",
                        to, smtp_reason(sending->smtp));
    diag_error(exchange->diag, (Site){g_intern_string(mail->path), 0, 0}, "%s. It stays in the outbox%s",
               what,
               outcome == SMTP_REFUSED ? "; if the address is wrong, 'adjutant game address' mends it"
                                       : " for the next sync");
    if (outcome == SMTP_REFUSED)
        text_append_item(exchange->refused, "; ", what);
}

static bool deliver(Sending *sending, const Outgoing *mail, GBytes *contents, const char *to, const char *key)
{
    const Exchange *exchange = sending->exchange;
    g_autofree char *name = text_printable(mail->name),
                    *place = outbox_place_in(exchange->game, OUTBOX_SENT, mail);
    if (exchange->dry_run) {
        printf("Would send %s to %s.\n", name, to);
        return true;
    }
    g_autofree char *id = id_of(sending, place, contents);
    g_autofree char *follows =
        text_printable(record_text(json_under(exchange->log, "threads"), mail->player));
    g_autoptr(GBytes) stamped = stamp_postmark(contents, id, *follows ? follows : NULL);
    SmtpOutcome outcome = smtp_send(sending->smtp, sending->from, to, stamped, exchange->diag);
    if (outcome == SMTP_SENT) {
        /* Were sending to go on with a full disk, every sync would send it all again. */
        sending->broken = !record_sent(sending, mail, key, id, place);
        printf("Sent %s to %s.\n", name, to);
        return !sending->broken;
    }
    if (outcome == SMTP_REFUSED && mail->kind == OUTGOING_REFUSAL)
        return withhold(sending, mail, "the server will not take a reply to that sender");
    if (outcome != SMTP_BROKEN)
        report_failure(sending, mail, to, outcome);
    sending->broken = outcome == SMTP_BROKEN;
    g_hash_table_add(sending->stuck, g_strdup(key));
    return false;
}

static bool send_one(Sending *sending, const Outgoing *mail)
{
    const Exchange *exchange = sending->exchange;
    Site site = {g_intern_string(mail->path), 0, 0};
    g_autoptr(GBytes) contents = file_read_bytes(mail->path, exchange->diag);
    if (!contents)
        return false;
    g_autofree char *to = stamp_recipient(contents);
    g_autofree char *key = to ? g_ascii_strdown(to, -1) : NULL;
    const char *needless = why_needless(sending, mail, key);
    if (needless)
        return withhold(sending, mail, needless);
    if (!to) {
        diag_error(exchange->diag, site,
                   "this mail needs one address to go to: 'adjutant game address DIR WHO=MAIL' gives it");
        return false;
    }
    return !g_hash_table_contains(sending->stuck, key) && deliver(sending, mail, contents, to, key);
}

bool exchange_send(Exchange *exchange)
{
    const Game *game = exchange->game;
    g_autoptr(Outbox) outbox = outbox_read(game);
    if (outbox->len == 0) {
        puts("There is nothing to send.");
        return true;
    }
    g_autoptr(Smtp) smtp = exchange->dry_run ? NULL : smtp_new(exchange->account, exchange->diag);
    g_autoptr(Diag) unheard = diag_new();
    g_autoptr(Inbox) inbox = inbox_read(game, game->turn, unheard);
    g_autoptr(GHashTable) stuck = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *from = envelope_bare_address(game_address(game, "umpire"));
    Sending sending = {exchange, smtp, inbox, from, stuck, !smtp && !exchange->dry_run};
    bool all = true;
    for (guint i = 0; !sending.broken && i < outbox->len; i++)
        all &= send_one(&sending, outbox->pdata[i]);
    return all && !sending.broken;
}
