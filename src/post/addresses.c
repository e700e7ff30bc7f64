#include "post/addresses.h"

#include "base/file.h"
#include "mail/envelope.h"
#include "post/clock/schedule.h"
#include "post/folder/inbox.h"
#include "post/folder/outbox.h"
#include "post/post.h"
#include "rules/model/names.h"

#include <stdio.h>

static void set_one(Game *game, const char *setting, Diag *diag)
{
    const Scenario *scenario = game->position->scenario;
    g_auto(GStrv) parts = g_strsplit(setting, "=", 2);
    if (g_strv_length(parts) != 2 || !g_utf8_validate(setting, -1, NULL)) {
        diag_error(diag, (Site){0}, "write '%s' as PLAYER=ADDRESS", setting);
        return;
    }
    int player = scenario_find_player(scenario, g_strstrip(parts[0]));
    if (player < 0 && g_ascii_strcasecmp(parts[0], "umpire") != 0) {
        g_autofree const char **known = NAMES_ALL(scenario->players, scenario->player_count);
        g_autofree char *list = g_strjoinv(", ", (char **)known);
        diag_error(diag, (Site){0}, "there is no player '%s': give addresses for %s and umpire", parts[0],
                   list);
    } else if (!envelope_is_address(g_strstrip(parts[1]))) {
        diag_error(diag, (Site){0},
                   "'%s' is not one mail address, such as ann@example.org or Ann <ann@example.org>",
                   parts[1]);
    } else {
        json_object_set_new(json_object_get(game->addresses, "addresses"),
                            player < 0 ? "umpire" : scenario->players[player].id, json_string(parts[1]));
    }
}

bool addresses_set(Game *game, const char *const *settings, Diag *diag)
{
    int errors = diag_errors(diag);
    for (; settings && *settings; settings++)
        set_one(game, *settings, diag);
    return diag_errors(diag) == errors;
}

/* A refusal keeps its sender's address. */
static bool readdress(const Game *game, const Outgoing *mail, Diag *diag)
{
    g_autoptr(GBytes) old = file_read_bytes(mail->path, diag);
    const char *to = mail->kind == OUTGOING_REFUSAL ? NULL : game_address(game, mail->player);
    g_autoptr(GBytes) new = old ? envelope_readdress(old, game_address(game, "umpire"), to) : NULL;
    return old && (!new || store_replace(mail->path, new, game->folder, diag));
}

static void print_address(const Game *game, const char *id)
{
    printf("%s: %s\n", id, *game_address(game, id) ? game_address(game, id) : "(no address)");
}

/* A player whose mail has bounced has never had it. `former` has the addresses as they were. */
static bool recall_bounced(const Game *game, const json_t *former, Diag *diag)
{
    g_autoptr(Diag) unheard = diag_new();
    g_autoptr(Inbox) inbox = inbox_read(game, game->turn, unheard);
    bool good = true;
    for (guint i = 0; good && i < inbox->len; i++) {
        const InboxEntry *entry = inbox->pdata[i];
        g_autofree char *was = envelope_bare_address(record_text(former, entry->player));
        if (*was && g_ascii_strcasecmp(entry->bounced, was) == 0 && !inbox_bounce(inbox, game, entry->player))
            good = outbox_recall_forms(game, entry->player, was, diag);
    }
    return good;
}

static bool change_addresses(Game *game, const char *const *settings, Diag *diag)
{
    json_auto_t *former = json_deep_copy(json_object_get(game->addresses, "addresses"));
    bool good = addresses_set(game, settings, diag) && recall_bounced(game, former, diag) &&
                game_save(game, GAME_ADDRESSES, game->addresses, diag);
    g_autoptr(Outbox) outbox = outbox_read(game);
    for (guint i = 0; good && i < outbox->len; i++)
        good = readdress(game, outbox->pdata[i], diag);
    return good && schedule_publish(game, diag);
}

bool post_address(const char *folder, const char *const *addresses, Diag *diag)
{
    g_autoptr(Game) game = game_open(folder, GAME_QUEUE, diag);
    if (!game || !game_load_position(game, diag) || (*addresses && !change_addresses(game, addresses, diag)))
        return false;
    print_address(game, "umpire");
    for (int player = 0; player < game->position->scenario->player_count; player++)
        print_address(game, game_player_id(game, player));
    return true;
}
