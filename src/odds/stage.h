/* A World laid over the real one, which catches all that a fight changes as one short row of ints. It leaves
 * the real one as it was. The caller clears a Stage. */
#ifndef ODDS_STAGE_H
#define ODDS_STAGE_H

#include "eval/value.h"
#include "odds/cases.h"

typedef struct {
    World world;
    World *under;
    int a, b;
    const bool *lapsed; /* for each fact, whether the real world's value no longer holds; may be NULL */
    Ints changes;       /* equal changes give equal rows */
} Stage;

void stage_init(Stage *stage, World *under, int a, int b);
void stage_clear(Stage *stage);

void stage_load(Stage *stage, Key changes);

/* Whether a fact's value lasts no longer than a round. */
bool stage_is_brief(const Fact *fact);

/* Readies it for the next round after `results` have been made: brief facts are forgotten, and the destroyed
 * and unlinked leave their roles. */
void stage_end_round(Stage *stage, const Results *results);

#endif
