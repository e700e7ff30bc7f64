/* Where a game stands: who is in, faulty or missing, and what the umpire should do next. */
#include "post/post.h"

#include "base/text.h"
#include "post/dispatch.h"
#include "publish/form.h"

#include <stdio.h>
#include <string.h>

/* True if the turn waits for him. */
static bool print_player(const Game *game, const Inbox *inbox, int player, int width)
{
    const char *id = game->position->scenario->players[player].id;
    const Entry *entry = inbox_newest(inbox, id, true), *refused = inbox_newest(inbox, id, false);
    int faults = entry ? record_int(entry->record, "faults") : 0;
    bool needed = game_needs(game->position, player);
    g_autofree char *cause = text_printable(refused ? record_text(refused->record, "cause") : "");
    printf("  %-*s  ", width, id);
    if (faults > 0)
        printf("faulty   %d thing%s to put right, and the rest will run: %s/receipt.txt\n", faults,
               faults == 1 ? "" : "s", entry->folder);
    else if (entry)
        printf("in       set %d\n", entry->serial);
    else if (refused)
        printf("faulty   no orders are in, since a mail was refused: %s\n", cause);
    else
        puts(needed ? "missing" : "excused  this turn does not wait for him");
    return needed && !entry;
}

static void print_result(const Position *position)
{
    if (position->winner == NO_SIDE)
        printf("The game ended with turn %d, in a draw.\n", position->turn - 1);
    else
        printf("The game ended with turn %d. The winner: %s.\n", position->turn - 1,
               position->scenario->sides[position->winner].name);
}

static void print_turn(const Game *game, const Inbox *inbox)
{
    const Scenario *scenario = game->position->scenario;
    printf("Turn %d", game->turn);
    if (scenario->turns > 0)
        printf(" of %d", scenario->turns);
    printf(" is next%s.\n\n", game_undone_count(game, game->turn) ? ", as a rerun" : "");
    int width = 0, awaited = 0;
    for (int player = 0; player < scenario->player_count; player++)
        width = MAX(width, (int)strlen(scenario->players[player].id));
    for (int player = 0; player < scenario->player_count; player++)
        awaited += print_player(game, inbox, player, width);
    g_autofree char *questions = game_path(game, "inbox/turn-%d/" FORM_QUESTIONS_FILE, game->turn);
    g_autofree char *own = game_path(game, "inbox/turn-%d/" PAPERS_UMPIRE_FILE, game->turn);
    printf("\nYour own lines go in %s\n", own);
    if (g_file_test(questions, G_FILE_TEST_EXISTS))
        printf("It has paused for questions, and your answers go in %s\n", questions);
    if (awaited == 0)
        printf("The turn is ready: adjutant game run %s\n", game->folder);
}

bool post_status(const char *folder, Diag *diag)
{
    g_autoptr(Game) game = game_open(folder, GAME_QUEUE, diag);
    if (!game || !game_load_position(game, diag))
        return false;
    g_autoptr(Inbox) inbox = inbox_read(game, game->turn, diag);
    printf("%s (game %s)\n", game->position->scenario->title, game->name);
    if (game->position->over)
        print_result(game->position);
    else
        print_turn(game, inbox);
    dispatch_print_outbox(game);
    return diag_errors(diag) == 0;
}
