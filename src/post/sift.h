/* Finds in a letter the orders that its sender means: checks each block's game, side, password and turn, and
 * chooses between the body, attachments and earlier mail. The caller frees a Sifted; the letter must outlive
 * it. */
#ifndef POST_SIFT_H
#define POST_SIFT_H

#include "post/game.h"
#include "post/letter.h"

enum { SIFT_INDENTED = 4 }; /* A line that starts this far in was set by Adjutant, not typed. */

typedef struct {
    int player;
    Source *source; /* the text that it stands in */
    GArray *lines;  /* of BlockLine */
    GArray *strays; /* of BlockLine: that text's lines outside any block */
    bool closed, dated;
    bool attached;
    bool untouched; /* it says no more than the form did */
    bool earlier;   /* it is in a forwarded mail, or below a line such as "Original Message" */
    bool rivalled;  /* the letter has other orders for this player, which are not read */
} Draft;

typedef struct {
    Site site;
    char *cause;
    int player;   /* whom it names, or -1 */
    bool proven;  /* it had his password */
    bool trivial; /* beside good orders it is only the remains of earlier mail */
} Refusal;

typedef struct {
    GPtrArray *drafts; /* of Draft, at most one for each player */
    GArray *refusals;  /* of Refusal; there is one at least if there is no draft */
} Sifted;

Sifted *sift_letter(const Game *game, const Letter *letter, Diag *diag);
void sifted_free(Sifted *sifted);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Sifted, sifted_free)

#endif
