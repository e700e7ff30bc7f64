/* Remembers what an expression gave, for those that are read again and again, as a step's cost is while a
 * path is sought. Nothing in a Memo can go stale: it asks the world every question that the expression would,
 * and only spares the working. It serves one rule set and one thread, and the caller frees it. */
#ifndef BATTLE_MEMO_H
#define BATTLE_MEMO_H

#include "eval/world.h"

typedef struct Memo Memo;

Memo *memo_new(void);
void memo_free(Memo *memo);

/* The value of `expr` for `self` against `foe`, which are two different entities. */
int memo_value(Memo *memo, World *world, const Expr *expr, int self, int foe, int amount);

#endif
