/* Dice that players can check (docs/dice.md): each turn's key, the hash that commits the umpire to it, and
 * the seed that the players' own words make of it. The caller frees each result. */
#pragma once

#include "post/folder/game.h"

char *keys_password(const char *secret, const char *player);
char *keys_turn_key(const char *secret, int turn);
char *keys_commitment(const char *secret, int turn);

/* Only letters, digits and single spaces, in one case: no mail program alters them, and no shell needs them
 * quoted. */
char *keys_plain_words(const char *typed);

/* `words` is an object from a player's id to his words. */
char *keys_seed(const char *secret, int turn, json_t *words);

/* Once a turn's dice have been seen, in a pause or in a turn since undone, later words must not change them.
 */
bool keys_fix_words(const Game *game, int turn, json_t *words, Diag *diag);
json_t *keys_fixed_words(const Game *game, int turn, Diag *diag); /* NULL if they are still open */

/* The label and faces of each seeded roll in a report's JSON, one roll a line. */
char *keys_list_rolls(GBytes *report);
