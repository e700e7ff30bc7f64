/* Asking the umpire or a player. Any question pauses the turn, but the step goes on, so that all of the
 * umpire's are put to him together. A player is asked one at a time, since the rest of the turn may hang on
 * his answer. */
#pragma once

#include "battle/effects/choices.h"
#include "battle/effects/engagement.h"
#include "battle/effects/question.h"

typedef struct {
    const Battlefield *field;
    GArray *asked, *assumed; /* of Question, as in Turn; borrowed */
    Choices *choices;        /* borrowed; NULL leaves each to its default */
} Questions;

static inline bool questions_waiting(const Questions *questions)
{
    return questions->asked->len > 0;
}

/* The player's question that the turn waits for, or NULL. */
static inline const Question *questions_for_player(const GArray *asked)
{
    const Question *first = asked->len ? &g_array_index(asked, Question, 0) : NULL;
    return first && first->kind == ASK_CHOICE ? first : NULL;
}

/* Settles the choices of an engagement, or with none those of moves, and asks where it must. */
typedef struct {
    Decider decider;
    Questions *questions;
    const Engagement *engagement; /* may be NULL */
    GArray *made; /* if not NULL, gains a Decision, less its offer, for each that is settled */
} Asker;

Asker questions_asker(Questions *questions, const Engagement *engagement, GArray *made);

/* One about `a` against `b`, for questions_add. */
Question question_for(const Engagement *engagement, QuestionKind kind);

/* Takes its `reason`. A repeat is dropped. */
void questions_add(Questions *questions, Question question);

/* Whether a query has met a fact or a list that nobody gave, or a claim that is unconfirmed. If so, it is
 * asked for. */
bool questions_raise(Questions *questions, Query *query, const EvalError *error,
                     const Engagement *engagement);

/* Whether `condition` holds for the engagement, as a NULL one does. False if the umpire must be asked first.
 */
bool questions_allow(Questions *questions, Query *query, const Expr *condition, const Engagement *engagement);
