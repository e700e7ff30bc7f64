/* Orders, phases, cards, victory and the board, a line for each. */
#include "rules/wording/clauses_private.h"

char *wording_requirement(const Ruleset *rules, const Requirement *requirement)
{
    Clauses line = start(rules);
    add_expr(line, "if ", requirement->when);
    add_expr(line, requirement->when ? ": " : "", requirement->that);
    return finish(line);
}

char *wording_verb(const Ruleset *rules, const Verb *verb)
{
    static const char *const targets[] = {NULL, "a friend", "a place", "an enemy or a place"};
    static const char *const foes[] = {NULL, "friend", "place", "target"};
    Clauses line = towards(start(rules), foes[verb->target]);
    add_words(line, "carried out in ", verb->phase >= 0 ? rules->sequence.phases[verb->phase].title : NULL);
    add_if(line, verb->phase < 0, "a choice made in advance");
    add_if(line, verb->either_bound && verb->phase >= 0 && rules->sequence.alternating, ", in either bound");
    add_words(line, "its target is ", targets[verb->target]);
    add_words(line, "resolved by ", verb->procedure >= 0 ? rules->procedures[verb->procedure].title : NULL);
    add_expr(line, "result: ", verb->then);
    add_expr(line, "cost: ", verb->cost);
    add_words(line, ", paid from ", verb->cost && verb->pay >= 0 ? rules->facts[verb->pay].label : NULL);
    add_if(line, verb->actor != ACTOR_UNIT, verb->actor == ACTOR_SIDE ? "for a side" : "for a command");
    if (verb->times > 1)
        add_number(line, "times a turn: ", verb->times);
    add_if(line, verb->discards, "the card is discarded");
    add_if(line, verb->group, "may be given to a group");
    add_if(line, verb->standing, "often a standing order");
    add_if(line, verb->combine >= 0, "orders on one target combine");
    add_expr(line, ", led by the lowest in ", verb->rank);
    add_if(line, verb->targets >= 0, "may have several targets");
    add_if(line, verb->mutual, "two that target each other fight once");
    add_expr(line, "needs no order if ", verb->unordered);
    return finish(line);
}

static const char *each_words(EachKind kind)
{
    switch (kind) {
    case EACH_ORDERS:
        return "the orders";
    case EACH_ORDER:
        return "each order";
    case EACH_UNIT:
        return "each unit";
    case EACH_CONTACT:
        return "each pair in contact";
    case EACH_PLACE:
        return "each place";
    case EACH_COMMAND:
        return "each command";
    case EACH_SIDE:
        return "each side";
    case EACH_DRAW:
        return "draw";
    }
    g_assert_not_reached();
}

char *wording_each(const Ruleset *rules, const Each *each)
{
    Clauses line = start(rules);
    add_words(line, "",
              each->reacts_to == HOSTILE_ATTACK ? "the orders that answer an attack at once"
              : each->reacts_to                 ? "the orders that answer fire at once"
                                                : each_words(each->kind));
    for (int i = 0; i < each->verb_count; i++)
        add_words(line, i ? ", " : ": ", rules->verbs[each->verbs[i]].id);
    add_expr(line, " ", each->cards);
    add_words(line, " from ", each->kind == EACH_DRAW ? rules->decks[each->deck].title : NULL);
    add_expr(line, " against ", each->foe);
    add_expr(line, ", if ", each->when);
    add_words(line, ": ", each->procedure >= 0 ? rules->procedures[each->procedure].title : NULL);
    add_expr(line, each->procedure >= 0 ? ", then " : ": ", each->then);
    add_if(line, each->simultaneous, "all at once");
    add_if(line, each->repeat, "repeated until none is left");
    return finish(line);
}

char *wording_activation(const Ruleset *rules, const Phase *phase)
{
    Clauses line = start(rules);
    add_words(line, "units are activated by ", phase->deck >= 0 ? rules->decks[phase->deck].title : NULL);
    add_if(line, phase->by >= BY_UNIT, "the sides take turns");
    add_if(line, phase->by == BY_COMMAND, ", command by command");
    add_if(line, phase->joins, ", with the phase before");
    add_expr(line, "who begins goes by ", phase->first);
    return finish(line);
}

char *wording_deck(const Ruleset *rules, const Deck *deck)
{
    Clauses line = start(rules);
    add_if(line, true, deck->is_bag ? "a bag" : deck->separate ? "a deck each" : "one deck");
    add_expr(line, "a hand of ", deck->hand);
    add_if(line, !deck->reshuffles, "not shuffled when it runs out");
    return finish(line);
}

char *wording_card(const Ruleset *rules, const Card *card)
{
    Clauses line = start(rules);
    add_words(line, "", card->procedure >= 0 ? rules->procedures[card->procedure].title : NULL);
    add_expr(line, "", card->then);
    for (const Quota *quota = card->quotas; quota < card->quotas + card->quota_count; quota++) {
        add_words(line, quota == card->quotas ? "activates" : ", and", quota->units ? "" : " all");
        add_expr(line, " ", quota->units);
        add_expr(line, ", if ", quota->when);
    }
    if (card->ends)
        add_number(line, "ends the drawing when this many are out: ", card->ends);
    add_if(line, card->once, "once only");
    add_if(line, card->reshuffles, "reshuffles");
    add_words(line, "", card->text);
    return finish(line);
}

char *wording_reaction(const Ruleset *rules, const Each *each)
{
    Clauses line = start(rules);
    add_words(line, "",
              each->reacts_to == HOSTILE_ATTACK ? "If attacked, and so ordered,"
                                                : "If fired on, and so ordered,");
    add_words(line, " ", each->label);
    for (int i = 0; !each->label && i < each->verb_count; i++)
        add_words(line, i ? " or " : " a unit may at once ", rules->verbs[each->verbs[i]].label);
    add_expr(line, ", if ", each->label ? NULL : each->when);
    g_autofree char *words = finish(line);
    return g_strconcat(words, ".", NULL);
}

char *wording_victory(const Ruleset *rules)
{
    Clauses line = start(rules);
    add_expr(line, "a side loses if ", rules->victory.loses);
    if (rules->victory.turns)
        add_number(line, "the last turn is ", rules->victory.turns);
    add_expr(line, "the score is ", rules->victory.score);
    return finish(line);
}

static char *grid_words(const Ruleset *rules)
{
    const BoardRules *board = rules->board;
    Clauses line = start(rules);
    add_words(line, "", board->hex ? "hexes" : "squares");
    if (board->cell != 1) {
        add_number(line, " of ", board->cell);
        add_words(line, " ", rules->distance_unit);
    }
    if (!board->hex)
        add_number(line, "a diagonal counts ", board->diagonal);
    if (board->faceless)
        add_words(line, "facings: ", "none");
    else
        add_number(line, "facings: ", board->facings);
    add_if(line, board->face_corners, ", towards corners");
    add_if(line, board->always_one, "one step or turn is always allowed");
    add_if(line, board->square == SQUARE_CORNER, "on open ground an attacker lines up corner to corner");
    add_if(line, board->square == SQUARE_NO, "on open ground an attacker stays as he arrives");
    return finish(line);
}

GStrv wording_board(const Ruleset *rules)
{
    const BoardRules *board = rules->board;
    const struct {
        const char *lead;
        const Expr *expr;
        const char *foe, *amount;
    } clauses[] = {
        {"cost of a step: ", board->cost, "next cell", NULL},
        {"cost of a step back or sideways: ", board->backward, "next cell", NULL},
        {"cost of turning: ", board->turn, NULL, "the turn in degrees"},
        {"the most that a move may cost: ", board->limit, "next cell", "the allowance"},
        {"a move ends if ", board->stop, "cell", NULL},
        {"a unit may join friends in a cell if ", board->stack, "cell", NULL},
        {"a unit may pass through a friend if ", board->pass, "friend", NULL},
        {"priority for a contested cell: ", board->priority, NULL, NULL},
        {"frontage on open ground: ", board->frontage, NULL, NULL},
        {"front to back on open ground: ", board->depth, NULL, NULL},
        {"level of a place: ", board->height, NULL, NULL},
        {"a place blocks sight if ", board->screen, NULL, NULL},
        {"a unit blocks sight if ", board->hides, NULL, NULL},
        {"an enemy is seen if ", board->sees, NULL, NULL},
        {"under fog, a unit stays unseen until it fights if ", board->conceals, NULL, NULL},
        {"under fog, an enemy is identified if ", board->identifies, NULL, NULL},
    };
    GStrv lines = g_new0(char *, G_N_ELEMENTS(clauses) + 4);
    g_autofree char *crest = wording_crest(rules);
    lines[0] = grid_words(rules);
    lines[G_N_ELEMENTS(clauses) + 1] = wording_afar(rules);
    lines[G_N_ELEMENTS(clauses) + 2] = g_strconcat(*crest ? "under fog, " : "", crest, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(clauses); i++) {
        Clauses line = towards(start(rules), clauses[i].foe);
        line.context.amount = clauses[i].amount;
        add_expr(line, clauses[i].lead, clauses[i].expr);
        lines[i + 1] = finish(line);
    }
    return lines;
}
