#include "post/intake/receipt.h"

#include "base/text.h"
#include "doc/render/render.h"
#include "post/folder/order_set.h"
#include "publish/roster/prospects.h"

#include <string.h>

enum { MOST_REFUSALS = 10 };

typedef struct {
    const Game *game;
    const Receipt *receipt;
    const Scenario *wording; /* of the orders, for this player */
    Doc *doc;
    DocList *faults;
    int fault_count;
    Diag *diag;
} Writer;

G_GNUC_PRINTF(3, 4) static void add_fault(Writer *writer, int line, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *fault = g_strdup_vprintf(format, values);
    va_end(values);
    if (!writer->faults)
        writer->faults = doc_list(writer->doc, "To put right", false);
    DocText *text = doc_item(writer->faults);
    if (line > 0)
        doc_addf(text, DOC_PLAIN, "Line %d: ", line);
    g_autofree char *opening = line > 0 ? NULL : text_capital(fault);
    doc_addf(text, DOC_PLAIN, "%s.", opening ? opening : fault);
    diag_warning(writer->diag, (Site){writer->receipt->offer->site.file, line, line > 0}, "%s", fault);
    writer->fault_count++;
}

static void add_refused(Writer *writer, const Orders *orders)
{
    const Order *previous = NULL;
    for (guint i = 0; i < orders->all->len; i++) {
        const Order *order = orders->all->pdata[i];
        g_autofree char *reason = cause_wording(order->reason, writer->wording);
        g_autofree char *before = previous ? cause_wording(previous->reason, writer->wording) : NULL;
        if (order->fate != FATE_REFUSED || order->repeats ||
            (previous && previous->site.line == order->site.line && strcmp(before, reason) == 0))
            continue;
        add_fault(writer, order->site.line, "'%s' is refused: %s", order->text, reason);
        previous = order;
    }
}

static void add_doubts(Writer *writer)
{
    const GArray *doubts = writer->receipt->offer->doubts;
    for (guint i = 0; i < doubts->len; i++)
        add_fault(writer, g_array_index(doubts, Doubt, i).line, "%s", g_array_index(doubts, Doubt, i).why);
}

static void add_unread(Doc *doc, const Letter *letter)
{
    for (guint i = 0; i < MIN(letter->unread->len, MOST_REFUSALS); i++)
        doc_addf(doc_paragraph(doc), DOC_PLAIN, "The attachment " RECEIPT_UNREAD ".",
                 (const char *)letter->unread->pdata[i]);
}

static void add_frame_faults(Writer *writer)
{
    const Offer *offer = writer->receipt->offer;
    if (!offer->closed)
        add_fault(writer, 0, "the orders have no 'end'; if the mail was cut short, some are missing");
    if (offer->rivalled)
        add_fault(writer, 0, "the mail has more than one set of your orders, and only %s is read",
                  offer->attached ? "the first attached" : "the first");
    const GArray *refusals = writer->receipt->refusals;
    for (guint i = 0; i < MIN(refusals->len, MOST_REFUSALS); i++)
        doc_addf(doc_paragraph(writer->doc), DOC_PLAIN, "Another block, at line %d, is refused: %s.",
                 g_array_index(refusals, Refusal, i).site.line, g_array_index(refusals, Refusal, i).cause);
}

/* Says whether it has a distance with no unit. */
static bool add_order(DocList *list, const Order *order, const Position *position, const Scenario *scenario)
{
    bool is_bare = false;
    DocText *text = doc_addf(doc_item(list), DOC_PLAIN, "Line %d: ", order->site.line);
    if (order->kind == ORDER_NOTE) {
        doc_addf(text, DOC_PLAIN, "a note for the umpire: %s", order->words);
    } else if (order->kind == ORDER_MESSAGE) {
        doc_addf(text, DOC_PLAIN, "a message for %s: %s",
                 position_player_as_known(position, order->side, order->to).name, order->words);
    } else {
        g_autofree char *wording = order_bare_wording(order, scenario);
        is_bare = wording != NULL;
        wording = is_bare ? wording : order_wording(order, scenario);
        doc_add(text, DOC_PLAIN, wording);
        g_autofree char *reason = cause_wording(order->reason, scenario);
        if (order->fate == FATE_FAILED)
            doc_addf(text, DOC_PLAIN, " (%s)", reason);
        else if (order->claims && order->claims->len > 0)
            doc_add(text, DOC_PLAIN, " (the umpire is to confirm what you say of the table)");
        if (order->remark)
            doc_addf(text, DOC_PLAIN, " (%s)", order->remark);
    }
    return is_bare;
}

static void add_understood(Writer *writer, const Orders *orders)
{
    bool has_bare = false;
    DocList *list = NULL;
    for (guint i = 0; i < orders->all->len; i++) {
        const Order *order = orders->all->pdata[i];
        if (order->repeats && !order->after) {
            g_autofree char *wording = order_line_wording(order, writer->wording);
            doc_addf(doc_item(list), DOC_PLAIN, "Line %d: %s (as on line %d, and taken once)",
                     order->site.line, wording, order->repeats);
        }
        if (order->repeats || order->fate == FATE_REFUSED)
            continue;
        list = list ? list : doc_list(writer->doc, "Understood", false);
        has_bare |= add_order(list, order, writer->game->position, writer->wording);
    }
    if (has_bare)
        doc_addf(doc_item(list), DOC_PLAIN, "Distances are in %s.",
                 writer->game->position->scenario->rules->distance_unit);
    if (!list)
        doc_add(doc_paragraph(writer->doc), DOC_PLAIN,
                "There is no new order here, so your units keep to their standing orders.");
}

/* These are no faults: the orders are taken, since things may move first. */
static void add_misgivings(Writer *writer, const Orders *orders)
{
    const Position *position = writer->game->position;
    g_autoptr(Position) view =
        position_view(position, position->scenario->players[writer->receipt->offer->player].side);
    g_autoptr(GArray) misgivings = advice_misgivings(view, orders);
    DocList *list = misgivings->len ? doc_list(writer->doc, "Taken, but as things stand", false) : NULL;
    for (guint i = 0; i < misgivings->len; i++) {
        const Misgiving *misgiving = &g_array_index(misgivings, Misgiving, i);
        g_autofree char *words = misgiving_words(misgiving, writer->wording);
        doc_addf(doc_item(list), DOC_PLAIN, "Line %d: %s.", misgiving->order->site.line, words);
    }
}

static void add_stance(Writer *writer)
{
    const Scenario *scenario = writer->game->position->scenario;
    const Player *who = &scenario->players[writer->receipt->offer->player];
    bool has_ally = false;
    for (const Player *other = scenario->players; other < scenario->players + scenario->player_count; other++)
        has_ally |= other != who && other->side == who->side;
    int turn = writer->game->turn;
    switch (writer->receipt->stance) {
    case STANCE_NONE:
        break;
    case STANCE_NO_DRAW:
        doc_add(doc_note(writer->doc, "No draw"), DOC_PLAIN, "Any offer of yours is taken back.");
        break;
    case STANCE_DRAW:
        doc_addf(
            doc_note(writer->doc, "You would take a draw"), DOC_PLAIN,
            "The game is drawn if every other player says the same for turn %d or %d, or has an offer "
            "that holds. Otherwise your orders are played. To take it back, send them again with the line "
            "'no draw'.",
            turn, turn + 1);
        break;
    case STANCE_RESIGN:
        doc_addf(
            doc_note(writer->doc, "YOU RESIGN"), DOC_PLAIN,
            "When turn %d is run, %s. Until then you can take it back, by sending orders or 'no orders'.",
            turn,
            has_ally ? "you leave the game. Your side fights on, unless all its players have resigned"
                     : "the game ends and you lose it");
    }
}

static void add_closing(Writer *writer, const char *words)
{
    const Receipt *receipt = writer->receipt;
    if (receipt->offer->request > 0)
        doc_addf(doc_paragraph(writer->doc), DOC_PLAIN, "These are the orders of your set %d.",
                 receipt->offer->request);
    else if (!receipt->offer->dated)
        doc_addf(doc_paragraph(writer->doc), DOC_PLAIN, "You gave no turn, so these are taken for turn %d.",
                 writer->game->turn);
    if (*words && receipt->words_fixed)
        doc_add(doc_paragraph(writer->doc), DOC_PLAIN,
                "This turn's dice are fixed already, so new words for them do not count.");
    else if (*words)
        doc_addf(doc_paragraph(writer->doc), DOC_PLAIN, "Your words for the dice: %s", words);
    doc_add(doc_paragraph(writer->doc), DOC_PLAIN,
            "To change anything, send all your orders again before the turn is run: the newest set replaces "
            "the whole of this one. An order that is understood may still fail in play.");
    doc_addf(doc_paragraph(writer->doc), DOC_PLAIN,
             "This is your set %d. To come back to it later, write 'restore set %d' on your form.",
             receipt->serial, receipt->serial);
    g_autofree char *digest = order_set_digest(receipt->set->text);
    doc_addf(doc_paragraph(writer->doc), DOC_PLAIN, "Fingerprint of this set: %.16s", digest);
}

char *receipt_text(const Game *game, const Receipt *receipt, int *faults, Diag *diag)
{
    g_autoptr(Doc) doc = doc_new(DOC_FLOWING, game->position->scenario->title);
    g_autofree char *words = NULL;
    g_autoptr(Orders) orders = order_set_check(game->position, receipt->offer->player, receipt->set, &words);
    g_autoptr(Scenario) wording =
        position_wording_for(game->position, game->position->scenario->players[receipt->offer->player].side);
    Writer writer = {.game = game, .receipt = receipt, .wording = wording, .doc = doc, .diag = diag};
    doc_addf(&doc->subtitle, DOC_PLAIN, "Receipt for %s, turn %d",
             game->position->scenario->players[receipt->offer->player].name, game->turn);
    doc_add(doc_paragraph(doc), DOC_PLAIN,
            receipt->serial > 1 ? "Your orders are in, and replace those that you sent before."
                                : "Your orders are in.");
    add_stance(&writer);
    add_refused(&writer, orders);
    add_doubts(&writer);
    add_frame_faults(&writer);
    add_unread(doc, receipt->letter);
    add_misgivings(&writer, orders);
    if (receipt->stance != STANCE_RESIGN || orders->all->len > 0)
        add_understood(&writer, orders);
    add_closing(&writer, words);
    *faults = writer.fault_count;
    return doc_plain(doc);
}

/* What he typed that would not have been understood, or was not looked at. */
static void add_unheeded(DocList *list, const Offer *offer, const LineReader *reader)
{
    for (guint i = 0; i < MIN(offer->doubts->len, MOST_REFUSALS); i++)
        doc_addf(doc_item(list), DOC_PLAIN, "Line %d: %s.", g_array_index(offer->doubts, Doubt, i).line,
                 g_array_index(offer->doubts, Doubt, i).why);
    for (guint i = 0, named = 0; i < offer->lines->len && named < MOST_REFUSALS; i++) {
        const BlockLine *line = &g_array_index(offer->lines, BlockLine, i);
        if (line_kind(reader, line->typed, NULL) != TYPED_PROSE)
            continue;
        doc_addf(doc_item(list), DOC_PLAIN, "Line %d: '%s' is not understood as an order.", line->site.line,
                 line->typed);
        named++;
    }
}

char *receipt_refusal(Known *known, const Letter *letter, const Offer *offer, const GArray *refusals)
{
    g_autoptr(Doc) doc = doc_new(DOC_FLOWING, known->game->position->scenario->title);
    doc_add(doc_paragraph(doc), DOC_PLAIN,
            "No orders were taken from your mail. Any that were accepted before it still stand.");
    DocList *list = doc_list(doc, NULL, false);
    for (guint i = 0; i < MIN(refusals->len, MOST_REFUSALS); i++) {
        g_autofree char *cause = text_printable(g_array_index(refusals, Refusal, i).cause);
        g_autofree char *sentence = text_capital(cause);
        doc_addf(doc_item(list), DOC_PLAIN, "%s.", sentence);
    }
    if (offer)
        add_unheeded(list, offer, known_reader(known, offer->player));
    add_unread(doc, letter);
    return doc_plain(doc);
}

char *receipt_no_answer(const Game *game, const char *why, bool awaited)
{
    g_autoptr(Doc) doc = doc_new(DOC_FLOWING, game->position->scenario->title);
    doc_addf(doc_paragraph(doc), DOC_PLAIN, "No answer was taken from your mail: %s.", why);
    if (awaited)
        doc_add(
            doc_paragraph(doc), DOC_PLAIN,
            "Reply again to the mail with the question, and put one answer in place of the question mark.");
    return doc_plain(doc);
}
