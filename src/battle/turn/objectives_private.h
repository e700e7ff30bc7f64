/* Who holds each objective, and under fog who the other side supposes does. An objective goes by its index in
 * the scenario. */
#pragma once

#include "battle/effects/questions.h"
#include "battle/field/journal.h"

void objectives_give(Position *position, int objective, int side);

/* Whether a side knows both of it and who holds it. */
bool objectives_is_known(const Position *position, int objective, int side);

void objectives_close_bound(Position *position, const Journal *journal);
void objectives_disclose_all(Position *position, const Journal *journal);

/* victory.c. After each bound: whether the battle is over, and who has won. */
void victory_judge(Battlefield *field, Questions *questions, const Journal *journal, bool last_bound);
/* Ends it, whatever the rules would say. */
void victory_declare(Position *position, const Journal *journal, const Ending *ending);
