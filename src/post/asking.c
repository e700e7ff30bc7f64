#include "post/asking.h"

#include "base/array.h"
#include "base/text.h"
#include "battle/orders/choice_words.h"
#include "post/dispatch.h"
#include "post/folder/changes.h"
#include "post/folder/keys.h"
#include "publish/report/form.h"

#include <string.h>

enum { MOST_LINES_TRIED = 1000 };

bool asking_send(const Game *game, const Play *play, bool *sent, Diag *diag)
{
    const Question *question = turn_awaits_player(play->turn);
    const char *id = play->position->scenario->players[question->player].id;
    g_autoptr(Inbox) inbox = inbox_read(game, game->turn, diag);
    g_autoptr(ReaderView) view = reader_view_new(play->position, question->player);
    g_autofree char *form = form_choice(view, &play->played, "");
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, form, -1);
    const InboxEntry *open = inbox_open_question(inbox, game);
    *sent = !open || strcmp(record_text(open->record, "form"), digest) != 0 || open->lapsed;
    if (!*sent)
        return true;
    int serial = inbox_next_serial(inbox, NULL);
    json_auto_t *record =
        record_new("{si ss sb si si si ss si}", "turn", game->turn, "player", id, "accepted", false, "serial",
                   serial, "question", question->number, "rerun", game_undone_count(game, game->turn), "form",
                   digest, "changes", changes_count(game));
    g_autoptr(Batch) batch = batch_new();
    g_autofree char *folder = game_path(game, "inbox/turn-%d/question.mail.%d", game->turn, serial);
    if (!dispatch_question(game, play, record, batch, diag) ||
        !store_commit(batch, folder, game->folder, diag))
        return false;
    game_hand_over(game, diag);
    return true;
}

/* A line of a letter that may be an answer. */
typedef struct {
    int number; /* 0 if it is only words */
    char *words;
    bool quoted;
} Saying;

static void saying_clear(gpointer saying)
{
    g_free(((Saying *)saying)->words);
}

static GArray *sayings_in(const Letter *letter)
{
    GArray *sayings = array_new(sizeof(Saying), saying_clear);
    g_autoptr(GRegex) pattern =
        g_regex_new("^([> ]*)(?:answer +([0-9]{1,6})\\b[ :]*)?([^#]*)", G_REGEX_CASELESS, 0, NULL);
    for (guint i = 0; i < letter->parts->len; i++) {
        g_auto(GStrv) lines = g_strsplit(g_array_index(letter->parts, LetterPart, i).text->text, "\n", -1);
        for (char **line = lines; *line; line++) {
            g_autofree char *plain = text_plain(*line);
            g_autoptr(GMatchInfo) match = NULL;
            g_regex_match(pattern, plain, 0, &match);
            g_autofree char *marks = g_match_info_fetch(match, 1), *digits = g_match_info_fetch(match, 2);
            Saying saying = {0, g_strstrip(g_strdelimit(g_match_info_fetch(match, 3), "?", ' ')),
                             strchr(marks, '>') != NULL};
            text_to_int(digits, &saying.number);
            g_array_append_val(sayings, saying);
        }
    }
    return sayings;
}

static bool has_answer(const Letter *letter)
{
    g_autoptr(GArray) sayings = sayings_in(letter);
    for (guint i = 0; i < sayings->len; i++)
        if (g_array_index(sayings, Saying, i).number > 0 && *g_array_index(sayings, Saying, i).words)
            return true;
    return false;
}

typedef enum { SAID_ON_FORM, SAID_IN_QUOTED_FORM, SAID_BY_ITSELF, SAID_WAYS } SaidWay;

/* A word by itself counts only beside the very question, since it has no number. */
static bool is_said(const GArray *sayings, const Saying *saying, SaidWay way, int number)
{
    if (!*saying->words || way != SAID_BY_ITSELF)
        return *saying->words && saying->number == number && saying->quoted == (way == SAID_IN_QUOTED_FORM);
    bool beside = false;
    for (guint i = 0; saying->number == 0 && !saying->quoted && !beside && i < sayings->len; i++)
        beside = g_array_index(sayings, Saying, i).number == number;
    return beside;
}

static Reply judge(const Play *play, const Question *question, const GArray *sayings)
{
    g_autoptr(Scenario) scenario =
        position_wording_for(play->position, play->position->scenario->players[question->player].side);
    const Choice *choice = &scenario->rules->choices[question->decision.choice];
    g_auto(Ints) values = {0};
    bool amiss = false;
    for (SaidWay way = 0; way < SAID_WAYS && values.count == 0 && !amiss; way++) {
        for (guint i = 0; i < MIN(sayings->len, MOST_LINES_TRIED); i++) {
            const Saying *saying = &g_array_index(sayings, Saying, i);
            int value = 0;
            if (!is_said(sayings, saying, way, question->number))
                continue;
            g_autoptr(Cause) fault = choices_judge_reply(play->position, question->player,
                                                         &question->decision, saying->words, &value);
            amiss |= fault != NULL;
            if (!fault)
                ints_add_once(&values, value);
        }
    }
    g_autofree char *words =
        choice_values_wording(scenario, choice, values.count ? &values : &question->decision.among);
    if (values.count != 1)
        return (Reply){.words = g_strdup_printf(values.count
                                                    ? "this has more than one answer to question %d: %s"
                                                    : "the turn still waits for your answer to question %d, "
                                                      "which must be %s",
                                                question->number, words),
                       .awaited = true};
    return (Reply){question->number, g_strdup_printf("answer %d: %s", question->number, words),
                   .words = g_strdup_printf("Your answer to question %d of turn %d is taken: %s.\n",
                                            question->number, play->played.number, words)};
}

static Reply unasked(const Game *game, const Inbox *inbox, const Letter *letter, const char *player)
{
    if (!has_answer(letter))
        return (Reply){0};
    json_auto_t *answers = inbox_answers(inbox, game, game->turn);
    const json_t *his = json_object_get(answers, player);
    return (Reply){.words =
                       his ? g_strdup_printf("you have sent '%s' already, and an answer cannot be changed",
                                             json_string_value(json_array_get(his, json_array_size(his) - 1)))
                           : g_strdup("no question is waiting for you")};
}

/* The turn as far as it now gets, or NULL. */
static Play *play_so_far(const Game *game, const TurnInputs *inputs, Diag *diag)
{
    Play *play = inputs ? play_new(game->position, game->source, inputs, diag) : NULL;
    json_auto_t *words = play ? keys_fixed_words(game, game->turn, diag) : NULL;
    g_autofree char *seed = play ? keys_seed(game->secret, game->turn, words ? words : play->words) : NULL;
    if (play) {
        play_turn(play, seed, NULL);
        play->played.seed = NULL;
    }
    return play;
}

bool asking_again(const Game *game, Diag *diag)
{
    g_autoptr(TurnInputs) inputs = turn_inputs_from_inbox(game, diag);
    g_autoptr(Play) play = play_so_far(game, inputs, diag);
    return play && (!turn_awaits_player(play->turn) || asking_send(game, play, &(bool){false}, diag));
}

/* What is offered is found by playing the turn again. */
Reply asking_read_reply(const Game *game, const Inbox *inbox, const Letter *letter, int player, Diag *diag)
{
    const InboxEntry *open = inbox_open_question(inbox, game);
    const char *id = game->position->scenario->players[player].id;
    bool his = open && strcmp(open->player, id) == 0;
    g_autoptr(TurnInputs) inputs = his ? turn_inputs_from_inbox(game, diag) : NULL;
    g_autoptr(Play) play = play_so_far(game, inputs, diag);
    const Question *question = play ? turn_awaits_player(play->turn) : NULL;
    if (!question || question->player != player || question->number != open->question)
        return unasked(game, inbox, letter, id);
    g_autoptr(GArray) sayings = sayings_in(letter);
    return judge(play, question, sayings);
}

void reply_clear(Reply *reply)
{
    g_free(reply->line);
    g_free(reply->words);
}
