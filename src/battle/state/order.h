/* An order as understood, and a turn's list of them. The caller frees Orders, and any Order that is not in
 * one. */
#pragma once

#include "battle/state/cause.h"
#include "battle/state/condition.h"
#include "battle/state/position.h"

/* FATE_WAITING is left only by a turn that pauses, or by a check that plays nothing. */
typedef enum { FATE_WAITING, FATE_DONE, FATE_CONTINUING, FATE_FAILED, FATE_REFUSED } Fate;

const char *fate_name(Fate fate);

typedef enum {
    ORDER_UNREAD, /* not understood */
    ORDER_VERB,
    ORDER_CANCEL,  /* `units` drop their standing orders */
    ORDER_NOTE,    /* `words`, for the umpire */
    ORDER_MESSAGE, /* `words`, for the player `to` */
    ORDER_LUCK,    /* `words`, for the dice of a game by mail */
    ORDER_CHOICE,  /* `picks`, the best first, for `choice` when it falls to `units`, or else to `player` */
    ORDER_REPLY,   /* `words` answer `player`'s question `number` */
    /* The umpire's alone: */
    ORDER_MEASURE, /* `claims`, about `subject`, or `subject` against `object` */
    ORDER_NEAREST, /* the nearest lawful target of `subject` is `object`, or NOBODY; with `claims` */
    ORDER_WITHIN,  /* `targets` are all the units within `steps` of `subject` */
    ORDER_DICE,    /* `subject` rolled `words` in `procedure`; the turn notes the foe in `object` */
    ORDER_SET,     /* `settings` of `subject`, because of `words` */
    ORDER_SAY,     /* `words`, for the player `to`, or for all if that is -1 */
    ORDER_DELAY,   /* this turn's messages from the player `to` take `delay` turns */
    ORDER_SEED,    /* `words` */
    ORDER_ANSWER,  /* whether `test` `is_so` for `subject` */
    ORDER_MEND,    /* line `number` of the player `to` is to read `words` */
    ORDER_PASS,    /* the player `to` is asked nothing more this turn */
} OrderKind;

/* TARGET_CULPRIT is the enemy who is the cause of the order's condition being met. */
enum { TARGET_NEAREST = -2, TARGET_CULPRIT = -3 };

typedef struct {
    bool of_target;
    int fact, value;
} Claim;

typedef enum {
    SET_FACT,
    SET_STATE,
    SET_AT,
    SET_FACING,
    SET_WHERE,
    SET_HIDDEN,
    SET_HOLDER,
    SET_ENGAGED
} SettingKind;

typedef struct {
    SettingKind kind;
    int fact, value;
    char *text; /* as it is reported; for SET_WHERE, the words */
} Setting;

typedef enum { CLAUSE_IF, CLAUSE_UNLESS, CLAUSE_UNTIL, CLAUSE_COUNT } Clause;

enum { MOST_WAITING_ORDERS = 20 }; /* for one unit */

const char *clause_word(Clause clause);

typedef struct Order Order;

/* When an order is to be carried out, if not simply in this turn. */
typedef struct {
    Condition *conditions[CLAUSE_COUNT]; /* any may be NULL */
    bool then;     /* it is for when the part before it is over, and not merely beside it */
    bool apart;    /* it owes nothing to the part before it */
    bool waits;    /* for a condition, or for an earlier part that may take turns */
    Order *next;   /* the following part of its line, or NULL */
    Order *sequel; /* in a position: the same, but owned, and for the same units */

    /* The turn's own book-keeping. */
    bool held;    /* it is waiting still */
    bool met;     /* its "if" or "until" has been, because of `culprit`, who may be NOBODY */
    bool ended;   /* by its "until" */
    bool is_next; /* as the turn closes: it has no earlier part left to wait for */
    int culprit;
    const Each *reaction; /* the step that let it act out of its turn, in `reaction_bound`; or NULL */
    int reaction_bound;
} Plan;

struct Order {
    OrderKind kind;
    Site site;  /* no line for a carried or unordered one */
    char *text; /* the whole line, as typed */
    int side;   /* NO_SIDE for the umpire, and for a block whose side is unknown */
    int player; /* whose block it came in, or whose unit it is; -1 likewise */
    Fate fate;
    Cause *reason; /* why it failed or was refused, or what came of it; may be NULL */
    int repeats;   /* if it is refused only because it says again what an earlier line said: that line */
    char *remark;  /* which way the line was read, if it could have meant something else; may be NULL */

    int verb;
    Ints units;
    Ints targets;    /* entities or TARGET_NEAREST, first choice first */
    Ints also;       /* further targets, which are engaged together with the first */
    Ints presets;    /* pairs: a fact of the order, and its value */
    Ints links;      /* pairs: a role, and a member */
    int destination; /* an entity, or NOBODY */
    Ints via;
    int facing;
    int turn;            /* on a table, where no facing is known: degrees clockwise */
    int heading;         /* of a move by the compass, or NO_FACING */
    int steps;           /* the length of a move that is counted in cells, or 0 */
    const char *bearing; /* on a table, where it goes if no entity says it all: "behind r2". It is interned */
    int joins;           /* the verb of joining that this move to a friend stands for, or -1 */
    bool wheels;         /* on open ground: its turn is made on a front corner, and not on the spot */
    bool stays;          /* an ORDER_CANCEL that drops only moves */
    bool gathered;       /* its units were named as a formation, so any that cannot take it drop out */
    GArray *claims;      /* of Claim; may be NULL */
    char *words;         /* for a verb, a remark in quotes, which is passed on untouched */
    bool standing;
    bool carried;   /* from an earlier turn */
    bool unordered; /* the rules gave it */
    Order *after;   /* the part before its `then` */
    Plan plan;
    char *as_written; /* the player's own line, if the umpire has mended it; otherwise NULL */

    int choice; /* an ORDER_CHOICE with none, and no `picks`, drops those that stand */
    Ints picks; /* values or entities, as in a Decision */

    int subject, object, procedure, to, number, delay;
    int bound; /* the side in whose bound alone an umpire's line holds, or NO_SIDE */
    ConditionTest test;
    bool is_so;
    GArray *settings; /* of Setting; may be NULL */

    /* The turn's own book-keeping. */
    Fate progress; /* in this bound */
    int target;
    Ints engaged;    /* those of `also` that are lawful, and not now `target` */
    bool unfinished; /* a move that carries on */
    int via_passed;
};

typedef struct {
    GPtrArray *all; /* of Order, in order of priority */
    /* Players are not trusted: a side's block orders only the commands that have no player of their own, and
     * a claim waits for the umpire to confirm it. Set this before reading. */
    bool by_mail;
} Orders;

Orders *orders_new(void);
void orders_free(Orders *orders);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Orders, orders_free)

/* For each of some entities, a list of borrowed orders. The caller unrefs it. */
typedef GHashTable OrderLists;
OrderLists *order_lists_new(void);
GPtrArray *order_lists_get(OrderLists *lists, int entity); /* NULL if it has none */
void order_lists_add(OrderLists *lists, int entity, Order *order);

/* Adds a blank order, which `orders` owns. */
Order *orders_add(Orders *orders, OrderKind kind, int side);

Order *order_new(OrderKind kind, int side);
Order *order_copy(const Order *order);
/* The copy that a position keeps: what the order and the parts after it mean, and nothing of how or when they
 * came. */
Order *order_carried(const Order *order, const Scenario *scenario);
void order_free(Order *order);
void order_settle(Order *order, Fate fate, Cause *reason); /* takes `reason` */
void order_refuse(Order *order, char *words);              /* takes `words` */
/* Takes a cause that concerns one of its units, and names that unit if it has several. */
Cause *order_cause_for(const Order *order, int unit, Cause *cause);
void order_add_remark(Order *order, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* It has failed in this bound; but one that was done in the first of two stays done. Takes `reason`. */
void order_fail(Order *order, Cause *reason);
/* It has been carried out in this phase, with a word on anything about that which a player might not expect.
 */
void order_succeed(Order *order, const Ruleset *rules, int phase);

static inline const Verb *order_verb(const Order *order, const Ruleset *rules)
{
    return &rules->verbs[order->verb];
}

static inline bool order_is_live(const Order *order)
{
    return order && order->progress != FATE_FAILED;
}

static inline bool order_aims_at(const Order *order, int entity)
{
    return order->target == entity || ints_has(&order->engaged, entity);
}

static inline bool order_is_the_umpires(const Order *order)
{
    return order->kind >= ORDER_MEASURE;
}

/* Whether a verb's order can be carried out in this side's bound, or with NO_SIDE in a simultaneous turn. */
bool order_acts_in(const Order *order, const Ruleset *rules, int bound);

int order_culprit(const Order *order);           /* TARGET_NEAREST if nobody in particular */
int order_target(const Order *order, int index); /* one of its `targets`, with the culprit put in */
int order_first_target(const Order *order);      /* NOBODY if it has none, or that is the nearest */
int order_preset(const Order *order, int fact);  /* or VALUE_UNSET */

/* The fact `direction` if the order, which may be NULL, gives it; otherwise -1. */
int order_direction_fact(const Order *order, const Ruleset *rules);

bool order_has_survivor(const Order *order, const Position *position);
/* Drops some of its units. False if it cannot go on with those that are left. */
bool order_keep_units(Order *order, bool (*drops)(const void *data, const Order *order, int unit),
                      const void *data);

bool form_has_spelling(const Form *form, int word, const char *typed);

/* plan.c */

/* Works out which of a line's orders must wait. They are those from `first` on, and each has its `after`. */
void orders_link_line(Orders *orders, guint first, const Ruleset *rules);
/* Adds a position's order, and those that follow it, as if their line had just been read. Returns the first.
 */
Order *orders_add_carried(Orders *orders, const Order *carried, const Ruleset *rules);
/* As order_carried, but with no condition that has been met, and no part that has been begun. */
Order *order_under_way(const Order *order, const Scenario *scenario);

bool order_has_condition(const Order *order);
/* Whether an order that has been in force in this turn is to be so in the next. */
bool order_goes_on(const Order *order, const Ruleset *rules);
