/* The rules that belong to no phase: victory, what happens at any time, and the board. */
#include "rules/rulebook/rulebook_private.h"

#include "rules/wording/wording.h"

#include "base/text.h"

#include <string.h>

void write_victory(RuleWriter *writer)
{
    const Victory *victory = &writer->rules->victory;
    if (!writer_keeps(writer, &victory->mark, NULL))
        return;
    RuleBlock *block =
        writer_block(writer, BLOCK_VICTORY, RULEBOOK_GENERAL, "victory", "Victory", &victory->mark);
    g_auto(RuleLine) line = line_start(writer, &victory->mark);
    bool is_objectives =
        !victory->score || (victory->score->kind == EXPR_FACT &&
                            writer->rules->facts[victory->score->index].engine == ENGINE_OBJECTIVES);
    bool is_worded = victory->text && victory->text[strspn(victory->text, " \n\t")];
    line_expr(&line, "a side loses if ", is_worded ? NULL : victory->loses);
    if (is_worded) {
        g_autofree char *text = text_squeeze(victory->text);
        line_caption(&line, text, (const Expr *[]){victory->loses, victory->score}, 2);
        line.caption = victory->text;
        if (victory->turns)
            line_words(&line, ". The last turn is turn %d", victory->turns);
    } else if (victory->loses || victory->turns || !is_objectives) {
        line_lead(&line, victory->loses ? ". If both do, or " : "");
        if (victory->turns)
            line_words(&line, "after turn %d", victory->turns);
        else
            line_words(&line, "when time runs out");
        bool is_lowest = victory->score && victory->score->kind == EXPR_NEGATE;
        line_words(&line, is_objectives ? ", the side with more objective points wins"
                          : is_lowest   ? ", the lower score wins"
                                        : ", the higher score wins");
        line_expr(&line, ". A side's score is ",
                  is_objectives ? NULL
                  : is_lowest   ? victory->score->x
                                : victory->score);
        line_mark(&line, &victory->mark);
    }
    line_finish(&line, block);
}

/* A caption may give only the cause, as in "No crew left". */
static void write_settle(RuleLine *line, const Settle *settle)
{
    const Expr *chief = settle->then;
    while (chief && chief->kind == EXPR_BOTH)
        chief = chief->x;
    const char *result =
        chief && chief->kind == EXPR_EFFECT ? line->writer->rules->effects[chief->index].label : NULL;
    bool is_whole = settle->caption && (g_str_has_suffix(settle->caption, ".") ||
                                        (result && chief == settle->then && settle->change_count == 0 &&
                                         words_echo(settle->caption, result)));
    if (settle->caption)
        line_caption(line, settle->caption, (const Expr *[]){settle->when, settle->then}, 2);
    else
        line_expr(line, "if ", settle->when);
    if (is_whole)
        return;
    line_words(line, ": ");
    line_changes(line, settle->changes, settle->change_count, NULL);
    line_expr(line, "; ", settle->then);
    line->caption = settle->change_count ? NULL : line->caption;
}

void write_settles(RuleWriter *writer)
{
    const Ruleset *rules = writer->rules;
    RuleBlock *block = writer_block(writer, BLOCK_ALWAYS, RULEBOOK_GENERAL, "always", "At any time", NULL);
    g_auto(RuleLine) line = line_start(writer, NULL);
    for (const Settle *settle = rules->settles; settle < rules->settles + rules->settle_count; settle++) {
        if (!writer_keeps(writer, &settle->mark, settle->when))
            continue;
        write_settle(&line, settle);
        line_mark(&line, &settle->mark);
        line_finish(&line, block);
    }
    for (int i = 0; !(writer->omitted & RULEBOOK_NO_LAWS) && i < rules->unit_requirement_count; i++) {
        const Requirement *need = &rules->unit_requirements[i];
        if (!(wording_has_figure(need->when) || wording_has_figure(need->that)) ||
            !writer_keeps(writer, &need->mark, need->when))
            continue;
        line_requirement(&line, "a unit is lawful only if ", need->when, need->that);
        line_mark(&line, &need->mark);
        line_finish(&line, block);
    }
    RuleBlock *dice = writer_block(writer, BLOCK_ALWAYS, RULEBOOK_GENERAL, "dice", "Dice", NULL);
    for (const Die *die = rules->dice; die < rules->dice + rules->die_count; die++) {
        if (writer_keeps(writer, &die->mark, NULL))
            write_faces(&line, die);
        line_finish(&line, dice);
    }
}

static void write_length(RuleLine *line, const char *lead, int length)
{
    line_distance(line, lead, fold_make(line->writer, (Expr){.kind = EXPR_LITERAL, .value = length}));
}

static void write_grid(RuleLine *line, const BoardRules *board)
{
    line_words(line, "%s", wording_cell_word(line->writer->rules, true));
    if (board->cell != 1)
        write_length(line, " of ", board->cell);
    if (board->diagonal != board->cell)
        write_length(line, "; a diagonal is ", board->diagonal);
    if (board->faceless)
        line_words(line, "; a unit steps %s, and has no facing",
                   board->hex ? "any way" : "straight or diagonally");
    else if (board->hex)
        line_words(line, "; a unit faces a %s", board->face_corners ? "corner" : "side");
    else
        line_words(line, "; %d facings", board->facings);
    line_words(line, "%s", board->always_one ? ". One step or turn is always allowed" : "");
}

static void write_fog(RuleLine *line, const BoardRules *board)
{
    if (!board->crest && !board->conceals && !board->identifies)
        return;
    g_autofree char *crest = wording_crest(line->writer->rules), *afar = wording_afar(line->writer->rules);
    line_name(line, "Under fog");
    line_words(line, "%s%s", *crest ? ": " : "", crest);
    line_expr(line, ". A unit stays unseen until it fights if ", board->conceals);
    line_expr(line, ". An enemy is identified if ", board->identifies);
    line_words(line, "%s%s", *afar ? "; " : "", afar);
    line_mark(line, &board->mark);
}

/* Costs are lengths if a plain step costs its length, and the length of a step is not just 1. */
static void write_cost(RuleLine *line, const char *name, const Expr *cost, const char *amount)
{
    if (!cost)
        return;
    line->voice.amount = amount;
    line_name(line, name);
    (line->writer->rules->board->cell != 1 ? line_distance : line_expr)(line, ": ", cost);
}

static void write_bases(RuleLine *line, const BoardRules *board)
{
    if (!board->frontage && !board->depth && board->square == SQUARE_EDGE)
        return;
    line_words(line, "on open ground, an attacker %s",
               board->square == SQUARE_NO     ? "stays as he arrives"
               : board->square == SQUARE_EDGE ? "lines up with his enemy's edge"
                                              : "lines up with his enemy, corner to corner");
    line_distance(line, ". The width of a base is ", board->frontage);
    line_distance(line, ". The depth of a base is ", board->depth);
    line_mark(line, &board->mark);
}

void write_board(RuleWriter *writer)
{
    const BoardRules *board = writer->rules->board;
    if (!board || writer->omitted & RULEBOOK_NO_BOARD || !writer_keeps(writer, &board->mark, NULL))
        return;
    RuleBlock *block = writer_block(writer, BLOCK_BOARD, RULEBOOK_MAP, "board", "The board", &board->mark);
    g_auto(RuleLine) line = line_start(writer, &board->mark);
    writer->note = writer_note_for(writer, &board->mark);
    g_autofree char *next = g_strconcat("next ", wording_cell_word(writer->rules, false), NULL);
    write_grid(&line, board);
    line_finish(&line, block);
    const struct {
        const char *name, *amount;
        const Expr *cost;
    } costs[] = {{"Cost of a step", NULL, board->cost},
                 {"Back or sideways", NULL, board->backward},
                 {"Cost of a turn", "the turn in degrees", board->turn},
                 {"Most that a move may cost", "its allowance", board->limit}};
    line.voice.foe = writer->foe = next;
    for (size_t i = 0; i < G_N_ELEMENTS(costs); i++) {
        write_cost(&line, costs[i].name, costs[i].cost, costs[i].amount);
        line_mark(&line, &board->mark);
        line_finish(&line, block);
    }
    writer->foe = NULL;
    line.voice.foe = wording_cell_word(writer->rules, false);
    line_expr(&line, "a move ends if ", board->stop);
    line_expr(&line, ". A unit may stack with friends if ", board->stack);
    line.voice.foe = "friend";
    line_expr(&line, ". It may pass through a friend if ", board->pass);
    line.voice.foe = NULL;
    line_expr(&line, ". Priority for a contested space: ", board->priority);
    line_mark(&line, &board->mark);
    line_finish(&line, block);
    line_words(&line, "%s", board->height ? "higher ground blocks sight" : "");
    line_expr(&line, ", its level being ",
              board->height && board->height->kind != EXPR_FACT ? board->height : NULL);
    terms_lean_on(writer, board->height, RULEBOOK_MAP, "");
    line_expr(&line, ". A place blocks sight if ", board->screen);
    line_expr(&line, ". A unit blocks sight if ", board->hides);
    line_expr(&line, ". An enemy is seen if ", board->sees);
    line_mark(&line, &board->mark);
    line_finish(&line, block);
    if (!(writer->omitted & RULEBOOK_NO_OPEN_GROUND))
        write_bases(&line, board);
    line_finish(&line, block);
    writer->note = NULL; /* a note on the board owes no figure of the fog */
    if (!(writer->omitted & RULEBOOK_NO_FOG))
        write_fog(&line, board);
    line_finish(&line, block);
}
