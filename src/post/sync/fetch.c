/* Finding the game's new mail in the umpire's folders, and submitting it. */
#include "post/sync/belongs_private.h"

#include "mail/server/imap.h"
#include "post/intake/arrivals.h"
#include "post/intake/select_orders.h"
#include "post/submit.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { HEADERS_AT_ONCE = 500, DAYS_LOOKED_BACK = 90 };

typedef struct {
    Exchange *exchange;
    Imap *imap;
    Known *known;
    gint64 turn_began;
    GPtrArray *letters;
    bool afresh; /* the folder in hand has not been read before, or has been numbered anew */
} Fetch;

/* No record has a date, so this goes by a file's, which copying the folder may have made later. */
static gint64 when_turn_began(const Game *game)
{
    g_autofree char *folder = game_turn_folder(game, game->turn - 1);
    g_autofree char *path = g_build_filename(folder, RECORD_FILE, NULL);
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime : 0;
}

static bool was_pasted(const Known *known, const Offer *offer)
{
    for (guint i = 0; i < known->inbox->len; i++) {
        const InboxEntry *entry = known->inbox->pdata[i];
        if (entry->accepted && entry->serial == offer->repeats &&
            strcmp(entry->player, game_player_id(known->game, offer->player)) == 0)
            return !record_has(entry->record, "original.eml");
    }
    return false;
}

/* A game that has been played by hand has a mailbox full of what was pasted or typed in at the time. */
static bool is_history(const Fetch *fetch, const Letter *letter)
{
    bool early = letter->arrived < fetch->turn_began;
    if (letter->kind == LETTER_BOUNCE)
        return early;
    g_autoptr(Selection) selection = select_orders(fetch->known, letter);
    for (guint i = 0; i < selection->offers->len; i++) {
        const Offer *offer = selection->offers->pdata[i];
        if (!was_pasted(fetch->known, offer) && (!early || offer->dated))
            return false;
    }
    return early || selection->offers->len > 0 || g_array_index(selection->refusals, Refusal, 0).old;
}

static char *name_of(const Letter *header)
{
    g_autoptr(GDateTime) time = header->date ? g_date_time_new_from_unix_local(header->date) : NULL;
    g_autofree char *when = time ? g_date_time_format(time, " of %-d %B, %H:%M") : g_strdup("");
    return g_strdup_printf("%s's mail%s", header->sender ? header->sender : "somebody", when);
}

static void consider(Fetch *fetch, const char *name, const Fetched *mail)
{
    g_autoptr(GPtrArray) letters = letters_read(name, mail->text);
    Letter *letter = letters->pdata[0];
    /* The server's clock is better than the sender's, and tells apart two mails with no date. */
    letter->arrived = letter->arrived == letter->date && mail->arrived ? mail->arrived : letter->arrived;
    letter->date = letter->date ? letter->date : mail->arrived;
    letter->in_mailbox = true;
    Belonging belonging = belongs(fetch->exchange, letter);
    g_autofree char *digest = letter_digest(letter);
    json_t *seen = json_under(fetch->exchange->log, "seen");
    if (belonging == BELONGS_NOT || json_object_get(seen, digest))
        return;
    json_object_set_new(seen, digest, json_integer(fetch->exchange->game->turn));
    if (belonging == BELONGS_UNSURE)
        printf("%s has orders, but neither this game's name nor a password of it, so it is left alone.\n",
               name);
    else if (fetch->afresh && is_history(fetch, letter))
        printf("%s has nothing new for this turn, so it is left alone.\n", name);
    else
        g_ptr_array_add(fetch->letters, g_ptr_array_steal_index(letters, 0));
}

static bool look_at(Fetch *fetch, const Fetched *head, bool has_password)
{
    const Exchange *exchange = fetch->exchange;
    g_autoptr(GPtrArray) headers = letters_read("", head->text);
    const Letter *header = headers->pdata[0];
    if (belongs_was_sent(exchange, header) ||
        !(has_password || belongs_perhaps(exchange, header, head->structure)))
        return true;
    g_autofree char *name = name_of(header);
    if (head->size > SOURCE_MAX_BYTES) {
        diag_warning(exchange->diag, (Site){0}, "%s is over the size limit of %d MiB, so it is left alone",
                     name, SOURCE_MAX_BYTES >> 20);
        return true;
    }
    g_autoptr(GPtrArray) whole = imap_peek(fetch->imap, &head->uid, 1, NULL);
    if (whole && whole->len > 0)
        consider(fetch, name, whole->pdata[0]);
    return whole != NULL;
}

/* Orders may come from any address and under any subject; and only the server can look through other people's
 * mail for them without giving it out. */
static GArray *find_passwords(const Fetch *fetch, guint32 first, guint32 last)
{
    g_autoptr(GPtrArray) passwords = belongs_passwords(fetch->exchange->game);
    g_autoptr(GString) criteria = g_string_new(NULL);
    g_string_printf(criteria, "UID %u:%u", first, last);
    for (guint left = passwords->len; left-- > 0;)
        g_string_append_printf(criteria, " %sBODY %s", left ? "OR " : "",
                               (const char *)passwords->pdata[left]);
    return passwords->len ? imap_search(fetch->imap, criteria->str) : g_array_new(FALSE, FALSE, sizeof first);
}

static bool look_through(Fetch *fetch, const guint32 *uids, guint count)
{
    g_autoptr(GArray) with_password = find_passwords(fetch, uids[0], uids[count - 1]);
    g_autoptr(GPtrArray) heads = with_password ? imap_peek(fetch->imap, uids, count, BELONGS_FIELDS) : NULL;
    for (guint i = 0; heads && i < heads->len; i++) {
        const Fetched *head = heads->pdata[i];
        bool found = false;
        for (guint j = 0; j < with_password->len; j++)
            found |= g_array_index(with_password, guint32, j) == head->uid;
        if (!look_at(fetch, head, found))
            return false;
    }
    return heads != NULL;
}

static char *criteria_for(const Fetch *fetch, guint32 next)
{
    if (!fetch->afresh)
        return g_strdup_printf("UID %u:*", next);
    g_autoptr(GDateTime) began = g_date_time_new_from_unix_utc(fetch->turn_began);
    g_autoptr(GDateTime) since = g_date_time_add_days(began, -DAYS_LOOKED_BACK);
    return g_date_time_format(since, "SINCE %d-%b-%Y");
}

static bool read_folder(Fetch *fetch, const char *name)
{
    const Account *account = fetch->exchange->account;
    ImapFolder folder;
    if (!imap_examine(fetch->imap, name, &folder))
        return false;
    g_autofree char *place = g_strjoin("\n", account->imap, account->user, name, NULL);
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA256, place, -1);
    json_t *folders = json_under(fetch->exchange->log, "folders"), *before = json_object_get(folders, key);
    guint32 next = (guint32)json_integer_value(json_object_get(before, "next"));
    fetch->afresh = !next || json_integer_value(json_object_get(before, "validity")) != folder.validity ||
                    (folder.next && folder.next < next);
    if (!fetch->afresh && folder.next == next)
        return true;
    next = fetch->afresh ? 1 : next;
    g_autofree char *criteria = criteria_for(fetch, next);
    g_autoptr(GArray) uids = imap_search(fetch->imap, criteria);
    if (!uids)
        return false;
    for (guint done = 0; done < uids->len;) {
        const guint32 *first = &g_array_index(uids, guint32, done);
        /* "N:*" has the newest mail, even if that is older than N. */
        guint count = *first < next ? 1 : MIN(uids->len - done, HEADERS_AT_ONCE);
        if (*first >= next && !look_through(fetch, first, count))
            return false;
        next = MAX(next, first[count - 1] + 1);
        done += count;
    }
    json_object_set_new(folders, key,
                        json_pack("{sI sI}", "validity", (json_int_t)folder.validity, "next",
                                  (json_int_t)MAX(next, folder.next)));
    return true;
}

static bool gather(Exchange *exchange, GPtrArray **letters)
{
    const Game *game = exchange->game;
    g_autoptr(Imap) imap = imap_open(exchange->account, exchange->diag);
    g_auto(GStrv) folders = !imap                        ? NULL
                            : exchange->account->folders ? g_strdupv(exchange->account->folders)
                                                         : imap_arrival_folders(imap);
    if (!folders)
        return false;
    g_autoptr(Diag) unheard = diag_new(); /* Submitting will report them. */
    g_autoptr(Inbox) inbox = inbox_read(game, game->turn, unheard), past = inbox_read_past(game);
    g_autoptr(Known) known = known_new(game, inbox, past);
    Fetch fetch = {exchange, imap, known, when_turn_began(game), *letters = letters_new(), false};
    for (char **folder = folders; *folder; folder++)
        if (**folder && !read_folder(&fetch, *folder))
            return false;
    arrivals_sort(*letters);
    return true;
}

bool exchange_fetch(Exchange *exchange)
{
    if (exchange->game->position->over)
        return true;
    g_autoptr(GPtrArray) letters = NULL;
    if (!gather(exchange, &letters))
        return false;
    if (letters->len == 0)
        puts("No mail has come for this game.");
    for (guint i = 0; exchange->dry_run && i < letters->len; i++)
        printf("Would take %s.\n", ((const Letter *)letters->pdata[i])->name);
    g_autoptr(Diag) faults = diag_new();
    bool stored = exchange->dry_run || letters->len == 0 ||
                  submit_letters(exchange->game, letters, faults, exchange->diag);
    g_autofree char *said = diag_text(faults);
    fputs(said, stdout);
    return stored && exchange_save(exchange);
}
