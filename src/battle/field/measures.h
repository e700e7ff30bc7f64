/* What the umpire and the players have said for this turn. It lies over the position until the turn is done,
 * since a range is given for after the moves and must outlast them. */
#pragma once

#include "battle/state/order.h"

typedef struct Measures Measures;

/* With `by_mail`, a player's claim waits for the umpire to confirm it. */
Measures *measures_new(Position *position, bool by_mail);
void measures_free(Measures *measures);

/* Adds an order's claims about `a` against `b`. NULL, or why not. */
Cause *measures_add(Measures *measures, const Order *order, int a, int b);

/* When, and on whose account, a fact is read. */
typedef struct {
    int bound;
    const Order *order; /* that is being tried or carried out, or NULL */
    bool prechecking;   /* before the turn has begun */
} Occasion;

enum { NO_CLAIM = -1 };

typedef struct {
    int value;       /* or VALUE_UNSET */
    bool may_change; /* before the order's moment comes */
    int unconfirmed; /* the claim that gave it, if the umpire has yet to confirm that; or NO_CLAIM */
} Measured;

Measured measures_get(Measures *measures, const Occasion *occasion, int self, int foe, int fact);

/* Keeps the umpire's ORDER_WITHIN. NULL, or why not. */
Cause *measures_add_within(Measures *measures, Order *line);
/* The units that he has said are within `radius` of an entity in this bound, or NULL. */
const Ints *measures_within(const Measures *measures, int bound, int entity, int radius);

/* Appends `self`, `foe` and `fact` for each claim made by the same order as this one. */
void measures_claims_beside(const Measures *measures, int claim, Ints *triples);

/* An effect has changed the fact, so what was given no longer holds. */
void measures_spend(Measures *measures, int bound, int self, int foe, int fact);
/* The unit has been moved other than by its orders. */
void measures_note_displaced(Measures *measures, int unit);

/* Both store what is to be remembered. The first is for the end of a bound that another follows. */
void measures_close_bound(Measures *measures, int bound);
void measures_close_turn(Measures *measures, int bound);
