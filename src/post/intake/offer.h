/* One player's orders as they stand in one place in a letter, and whether they say anything new. */
#pragma once

#include "post/intake/known.h"
#include "post/intake/mend.h"

typedef struct {
    int player;
    Site site;
    GArray *lines;  /* of BlockLine */
    GArray *doubts; /* of Doubt */
    int depth;      /* how many '>' stand before its heading */
    bool closed, dated;
    bool attached, forwarded;
    bool rivalled;  /* the letter has other new orders for this player, which are not read */
    json_t *rivals; /* the fingerprints of those, and of any that it quotes */

    /* After offer_judge: */
    int repeats;         /* as known_text answers */
    char *fingerprint;   /* of what it orders or asks */
    int request;         /* as line_request answers */
    PlayerStance stance; /* its line is no longer among `lines` */
} Offer;

/* The caller frees it. */
Offer *offer_new(int player, const Block *block, const MailText *text, const LetterPart *part);
void offer_free(Offer *offer);

/* Moves the lines of `more`, which follows it, to `offer`. */
void offer_join(Offer *offer, Offer *more);

/* Mends its lines, finds what it repeats, and lets what is newly typed into a quotation prevail. */
void offer_judge(Offer *offer, const MailText *text, Known *known);
