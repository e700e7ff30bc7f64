/* A rule set's procedures, orders, turn, victory and board, written out in sentences, with the meaning of
 * each term that they or the sheet's tables lean on. Nothing with a figure in it is left out, so no figure
 * can change without the words changing. The caller unrefs the array, which owns its blocks. */
#pragma once

#include "rules/wording/wording_prose.h"

/* In a line, this and then the digit of an Origin stand for the mark of what comes before. */
#define PROSE_MARK "\x04"

/* Where a block belongs: a phase's index, or one of these. */
enum { RULEBOOK_GENERAL = -1, RULEBOOK_MAP = -2 };

typedef enum {
    BLOCK_VICTORY,
    BLOCK_ALWAYS,
    BLOCK_PHASE,
    BLOCK_ORDERS,
    BLOCK_DECK, /* a line, which may be empty, for each card; then one for the deck */
    BLOCK_PROCEDURE,
    BLOCK_BOARD,
    BLOCK_TABLE, /* one that is kept off the sheet but is needed, and will not go into a sentence */
    BLOCK_TERMS,
    BLOCK_LIMITS,
} RuleBlockKind;

typedef struct {
    RuleBlockKind kind;
    int section;
    const char *id;
    char *title;
    const Provenance *mark;
    GPtrArray *lines; /* of text with the PROSE_ characters in it */
    const Table *table;
    const Deck *deck;
} RuleBlock;

/* Says whether a rule with this mark, which applies only `when` (or always, if that is NULL), is wanted. */
typedef bool RuleFilter(const void *data, const Provenance *mark, const Expr *when);

/* What a battle has no use for. These may be or-ed together. */
enum {
    RULEBOOK_NO_BOARD = 1 << 0,
    RULEBOOK_NO_GRID = 1 << 1,
    RULEBOOK_NO_OPEN_GROUND = 1 << 2,
    RULEBOOK_NO_FOG = 1 << 3,
    RULEBOOK_NO_LAWS = 1 << 4 /* of what a unit may be, which its units have met already */
};

GPtrArray *rulebook_write(const Ruleset *rules, unsigned omitted, RuleFilter *keeps, const void *data);
