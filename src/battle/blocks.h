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
    GArray *lines;                          /* of BlockLine */
} Block;

/* An array of Block, for the caller to unref. Lines that stand outside any block and are neither blank,
 * quoted nor comments are added to `strays` (made by blocks_new_lines), unless that is NULL. */
GPtrArray *blocks_read(const Source *source, GArray *strays, Diag *diag);
GArray *blocks_new_lines(void);

/* Whether this word, in lower case, has a meaning of its own in order files. */
bool blocks_is_frame_word(const char *word);

typedef struct {
    char *text;
    bool quoted;
} Token;

/* A line's words and quoted names, with "fact = value" closed up. The caller unrefs the array of Token. */
GArray *blocks_tokens(const char *line);

#endif
