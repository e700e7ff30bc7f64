/* The fixed frame of an order file: `side` and `umpire` blocks, closed by `end`. Greetings, signatures and
 * quoted mail around them are passed over. This knows nothing of any battle. */
#ifndef BATTLE_BLOCKS_H
#define BATTLE_BLOCKS_H

#include "base/diag.h"

typedef struct {
    Site site;
    char *typed; /* without its comment */
} BlockLine;

typedef struct {
    Site site;
    bool umpire;
    char *side, *command, *game, *password; /* as typed, or NULL */
    int turn;                               /* 0 if not given */
    bool closed;                            /* it had its `end` */
    bool earlier;                           /* it stands below a line such as "Original Message" */
    GArray *lines;                          /* of BlockLine */
} Block;

/* An array of Block, for the caller to unref. Lines that stand outside any block and are neither blank,
 * quoted nor comments are added to `strays` (made by blocks_new_lines), unless that is NULL. Once there has
 * been a block, earlier mail below it is left out; `diag`, unless it is NULL, is warned if that loses someone
 * else's orders. */
GPtrArray *blocks_read(const Source *source, GArray *strays, Diag *diag);
GArray *blocks_new_lines(void);

void blocks_warn_if_unclosed(const Block *block, Diag *diag);

/* Whether this word, in lower case, has a meaning of its own in order files. */
bool blocks_is_frame_word(const char *word);

#endif
