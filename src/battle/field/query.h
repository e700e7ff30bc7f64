/* One reading of a Battlefield by the rules. A Query is the evaluator's World for that reading: its maker
 * says on what occasion it is asked, and afterwards finds in it what the answer rested on. Make one on the
 * stack with g_auto, and do not copy it. */
#pragma once

#include "battle/field/field.h"

/* The two units that lead a combined attack and its answer, and those who help each. */
typedef struct {
    int role; /* that holds the helpers, or -1 */
    int leads[2];
    const Ints *helpers[2]; /* either may be NULL */
    const Ints *targets;    /* all that are attacked beside the second lead; may be NULL */
} Helpers;

typedef struct {
    int centre, radius;
} Vicinity;

struct Query {
    World world;
    Battlefield *field;

    Occasion occasion;
    bool measures_may_change; /* the order may be tried again when other measurements hold */
    int planner;              /* a side, to leave out of lists the units that it cannot see; or NO_SIDE */
    const Helpers *helpers;   /* may be NULL */

    bool read_mutable;   /* the answer rests on something that may change before the order's moment */
    int unconfirmed;     /* the first claim that it rests on and the umpire has not confirmed, or NO_CLAIM */
    Vicinity unmeasured; /* the first that it took to be empty, for want of the umpire's word; or of NOBODY */
};

/* Whether the answer cannot be acted on until the umpire has spoken. */
static inline bool query_awaits_umpire(const Query *query)
{
    return query->unconfirmed != NO_CLAIM || query->unmeasured.centre != NOBODY;
}

/* For this moment of the turn, on account of `order`, which may be NULL. */
Query query_begin(Battlefield *field, const Order *order);
void query_clear(Query *query);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Query, query_clear)

/* The value of `expr`, or `absent` if that is NULL. */
int query_value(Query *query, const Expr *expr, int self, int foe, int amount, int absent);
bool query_holds(Query *query, const Expr *condition, int self, int foe); /* false if it is NULL */

int query_height(Query *query, int spot); /* by the board's rules */

/* A fact as play would take it, defaults included; VALUE_NONE if it has no value. */
int query_fact(Query *query, int entity, int fact);

/* The last `look` among an entity's options and flags, or NULL. */
const char *query_look(Query *query, int entity);
