/* How the dice fell, against the exact odds of each engagement that could do harm (docs/endings.md). It
 * counts only those whose chances the reader was shown. The caller frees a Luck. */
#pragma once

#include "publish/report/report.h"

/* A result that was much better for one side than it could expect. */
typedef struct {
    int turn, side;
    double chance; /* of so good a result for that side, or a better */
    char *what;    /* "Melee, A against B: ..." */
} Upset;

typedef struct Luck Luck;

Luck *luck_new(void);
void luck_free(Luck *luck);

/* Returns the turn's greatest upset, or NULL. It belongs to the Luck. */
const Upset *luck_note_turn(Luck *luck, Report *report);

/* The sum so far of how far each throw was above a middling one, where the best conceivable is 1. */
double luck_balance(const Luck *luck, int side);

/* False, with a line that says so, if there was nothing to count. */
bool luck_add_verdict(const Luck *luck, Doc *doc, const Scenario *scenario);
void luck_add_tables(const Luck *luck, Doc *doc, const Scenario *scenario);

void luck_add_upset(DocText *text, const Upset *upset, const Scenario *scenario);
