/* Dealing, drawing and playing cards, and activating units (docs/cards.md). A Dealer only borrows what it
 * points to. */
#pragma once

#include "battle/field/journal.h"
#include "battle/field/query.h"

/* What a card does when it takes effect. */
typedef struct {
    const Card *card;
    const char *name;
    int a, b; /* whose it is, and any other party */
} CardEffect;

typedef struct {
    Battlefield *field;
    const Journal *journal;
    /* Hears of each reading of the rules about `self`, so that the umpire can be asked for what was lacking.
     */
    void (*has_read)(void *listener, Query *query, const EvalError *error, int self, const char *title);
    /* Runs the card's procedure and makes its effects. False if the umpire must be asked first. */
    bool (*take_effect)(void *listener, const CardEffect *effect);
    void *listener;
} Dealer;

/* decks.c */

/* For each card, how many copies are out of the deck that this hand is drawn from. The caller frees it. */
int *cards_count_out(const Position *position, const Hand *hand);
bool cards_await_deal(const Position *position);
/* Deals each opening hand that the position does not give. */
void cards_deal(const Dealer *dealer);
/* The same, outside a turn. The caller unrefs the events. */
Events *cards_deal_position(Position *position, const char *seed);

void cards_draw_step(const Dealer *dealer, const Each *step);

/* A line for each draw among the events, as docs/dice.md gives it. The caller frees it. */
char *cards_list_draws(const Events *events);

/* play.c */

/* Why an order cannot join those in the book: its card is not there to be played, or its side or command has
 * given enough such orders. NULL if it can. */
Cause *cards_refuse_order(const Battlefield *field, const Order *order);

/* Plays or discards any card that the order names, or says why it cannot. */
Cause *cards_spend(const Dealer *dealer, const Order *order);

/* "Rally, Probe left ×2", or "empty". The caller frees it. */
char *cards_wording(const Ruleset *rules, int deck, const Ints *cards);

/* activate.c */

/* Why a waiting order's moment will not have come, if that is because its units are not activated. */
Cause *cards_why_idle(const Battlefield *field, const Order *order);

/* Fails each order that has waited in vain. */
void cards_close_bound(const Battlefield *field);

/* The units that a card in the hand of `holder` could activate, as things stand in `world`. */
void cards_list_reach(World *world, const Position *position, const Card *card, int holder, Ints *units);

/* activations.c: the phases from `first` to just before `end` are played once for each activation. */

typedef struct Activations Activations;

Activations *activations_new(const Dealer *dealer, int first, int end);
void activations_free(Activations *activations);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Activations, activations_free)

/* Draws the next token, or gives the next side its turn. False when there is no more to do. `acts` is
 * whether that has activated anyone. */
bool activations_next(Activations *activations, bool *acts);

/* Why a battle is too big for its rules' activations, or NULL. The caller frees it. */
char *activations_refuse(const Scenario *scenario);
