/* Something that a turn cannot go on without, and that only the umpire, or for a choice its player, can
 * supply. */
#pragma once

#include "battle/state/condition.h"
#include "eval/decision.h"
#include "eval/working.h"

typedef enum { ASK_FACT, ASK_NEAREST, ASK_WITHIN, ASK_DICE, ASK_TEST, ASK_CHOICE } QuestionKind;

typedef struct {
    QuestionKind kind;
    int a, b;      /* the engagement or order that needs it; `b` may be NOBODY */
    int self, foe; /* ASK_FACT: whose fact, against whom */
    int fact;
    int claimed;        /* what a player says it is, or VALUE_UNSET */
    int procedure;      /* that is waiting to run, or -1 */
    const char *title;  /* of that procedure or the order's verb; NULL if effects are being made */
    char *reason;       /* ASK_DICE: what is wrong with the dice that were given */
    int radius;         /* ASK_WITHIN: which units are so near to `self` */
    ConditionTest test; /* ASK_TEST: whether this is so for `a` */
    Decision decision;  /* ASK_CHOICE, which is then the turn's only question */
    Working *working;   /* of the engagement so far, as that player may see it; or NULL */
    int player, number; /* who is asked it, and as which of his questions in this turn */
} Question;
