/* The form on which a player is asked a choice in the middle of a turn. It is made from his view alone. */
#include "publish/report/form.h"

#include "base/text.h"
#include "battle/orders/choice_words.h"
#include "eval/choose.h"

#include <string.h>

char *form_choice_subject(ReaderView *view, const Question *question)
{
    const Decision *decision = &question->decision;
    GString *text = g_string_new(NULL);
    if (!decision->label) {
        int from = view->scenario->ground->whereabouts(view->position, decision->subject);
        g_string_printf(text, "%s must give ground", reader_title(view, decision->subject));
        if (from != NOBODY)
            g_string_append_printf(text, " from %s", entity_id(view->scenario, from));
        return g_string_free(g_string_append(text, ": where to?"), FALSE);
    }
    g_string_append(text, question->title);
    const int parties[] = {question->a, question->b};
    for (size_t i = 0, named = 0; i < G_N_ELEMENTS(parties); i++)
        if (parties[i] != NOBODY &&
            (view->side == NO_SIDE || position_knows(view->position, view->side, parties[i])))
            g_string_append_printf(text, "%s%s", named++ ? " against " : ", ",
                                   reader_title(view, parties[i]));
    g_autofree char *label = g_strdelimit(g_strdup(decision->label), "_", ' ');
    g_string_append_printf(text, ": %s%s", label, g_str_has_suffix(label, "?") ? "" : "?");
    return g_string_free(text, FALSE);
}

static void add_working(GString *form, ReaderView *view, const Working *working)
{
    if (!working || working->len == 0)
        return;
    g_string_append(form, "# So far:\n");
    g_autofree char *text = working_text(working, view->world);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    for (char **line = lines; *line; line++)
        form_item(form, *line);
}

/* What each answer stands for, where its word does not say. */
static void add_meanings(GString *form, ReaderView *view, const Choice *choice, const Ints *among)
{
    for (int i = 0; i < among->count; i++) {
        g_autofree char *word = choice_value_wording(view->scenario, choice, among->items[i]);
        g_autofree char *label = choose_label(&view->naming, choice, among->items[i]);
        g_autofree char *line = g_strdup_printf("%s: %s", word, label);
        if (choice->kind != CHOOSE_FLAG && strcmp(word, label) != 0)
            form_item(form, line);
    }
}

static void add_earlier_answers(GString *form, const Orders *orders, int player)
{
    g_auto(Ints) numbers = {0};
    for (guint i = 0; i < orders->all->len; i++) {
        const Order *order = orders->all->pdata[i];
        if (order->kind != ORDER_REPLY || order->player != player || order->fate != FATE_DONE ||
            ints_has(&numbers, order->number))
            continue;
        g_autofree char *words = text_printable(order->words);
        g_string_append_printf(form, "%sanswer %d: %s\n", numbers.count ? "" : "\n# Answered already\n",
                               order->number, words);
        ints_add(&numbers, order->number);
    }
}

char *form_choice(ReaderView *view, const Played *played, const char *header)
{
    const Scenario *scenario = view->scenario;
    const Question *question = turn_awaits_player(played->turn);
    const Decision *decision = &question->decision;
    const Choice *choice = &view->rules->choices[decision->choice];
    GString *form = g_string_new(NULL);
    form_comment(form, "%s: a question for %s", scenario->title, scenario->players[view->player].name);
    form_comment(form, "Put your answer in place of the question mark, and send this back.");
    form_heading(form, view, header);
    /* A game by mail keeps the answers itself. */
    if (!header)
        add_earlier_answers(form, played->orders, view->player);
    g_autofree char *subject = form_choice_subject(view, question);
    g_autofree char *values = choice_values_wording(scenario, choice, &decision->among);
    g_autofree char *usual = choice_value_wording(scenario, choice, decision->value);
    g_string_append_c(form, '\n');
    form_comment(form, "%s", subject);
    add_working(form, view, question->working);
    form_comment(form, "Answer %s. The default is %s.", values, usual);
    add_meanings(form, view, choice, &decision->among);
    g_string_append_printf(form, "answer %d: ?\nend\n", question->number);
    return g_string_free(form, FALSE);
}
