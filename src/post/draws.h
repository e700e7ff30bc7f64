/* The cards of a game by mail: the opening deal, and the list of every draw, by which players check them
 * (docs/dice.md). The deal is drawn with the key of the turn before the first. */
#pragma once

#include "battle/state/events.h"
#include "post/folder/game.h"

/* Deals any hands that the new game's position lacks, and adds what shows how to `start`. */
void draws_deal(Game *game, Batch *start);

/* The caller frees it. */
char *draws_deal_key(const Game *game);

/* Whether this start, which is yet to be committed, had a deal. */
bool draws_were_dealt(const Batch *start);

/* Deals again, and reports any difference. `record` is the start's. */
void draws_verify_deal(const Game *game, const json_t *record, Diag *diag);

/* Adds a turn's draws to its files, if it had any. */
void draws_keep(const Events *events, Batch *batch);

/* Appends those that are in a turn's folder, or the start's, under a line with their seed. */
void draws_append(GString *list, const json_t *record, const char *folder, const char *seed, Diag *diag);
/* The same for a turn that is still in `batch`. */
void draws_append_latest(GString *list, const Batch *batch, const char *seed);
