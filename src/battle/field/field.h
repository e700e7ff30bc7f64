/* A battle as the rules can read it in the course of a turn: a position, the moment, the orders in force and
 * what has been measured. It is read through a Query (query.h). A Battlefield borrows its position. */
#pragma once

#include "battle/field/blows.h"
#include "battle/field/clock.h"
#include "battle/field/ground.h"
#include "battle/field/measures.h"
#include "battle/field/order_book.h"

typedef struct {
    Position *position;
    const Scenario *scenario;
    const Ruleset *rules;
    const Ground *ground;

    TurnClock clock;
    OrderBook *book;
    Measures *measures;
    Blows *blows;
    Scenario **wordings; /* for each side, once field_wording_for has been asked */
    guint32 *activated;  /* see acting.h */
    bool sight_stale;    /* something has changed that may alter who sees whom */
    guint8 *rows_used;   /* as in World */
} Battlefield;

/* At the start of a turn, with no orders yet. `key` is NULL if no dice will be rolled. */
Battlefield *field_new(Position *position, const DiceKey *key, bool by_mail);
void field_free(Battlefield *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Battlefield, field_free)

/* As position_wording_for, but the field keeps it. */
const Scenario *field_wording_for(const Battlefield *field, int side);

/* Why two units cannot be in contact, or NULL. */
Cause *field_forbids_contact(const Position *position, int attacker, int defender);
