/* The players' and the umpire's mail addresses. */
#ifndef POST_ADDRESSES_H
#define POST_ADDRESSES_H

#include "post/game.h"

/* Puts each "PLAYER=ADDRESS" into the game's addresses, in memory. False after reporting every fault. */
bool addresses_set(Game *game, const char *const *settings, Diag *diag);

#endif
