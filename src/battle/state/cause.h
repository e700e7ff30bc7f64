/* Why an order came to what it did, or a unit stopped short, as data; cause_wording.h puts it into words.
 * Causes form a list, which is owned as a string would be: NULL is no cause. */
#pragma once

#include <glib.h>

typedef enum {
    CAUSE_WORDS,  /* `text`: the rule set's own words, or those of the order's reader */
    CAUSE_MEMBER, /* the next cause concerns `a`, one of a group */
    CAUSE_SECRET,
    CAUSE_NO_RESULT,

    /* Admitting an order, and closing it. */
    CAUSE_ALREADY_ORDERED, /* `a` has the order `text` */
    CAUSE_OTHER_BOUND,     /* of the side `a` */
    CAUSE_REPLACED,        /* by the order `text` */
    CAUSE_DESTROYED_FIRST,
    CAUSE_NO_MOMENT,
    CAUSE_LAPSED,
    CAUSE_LAPSED_IN_FOG,

    /* Orders that wait. */
    CAUSE_TOO_MANY_WAIT, /* `a` has `amount` */
    CAUSE_NOT_YET,
    CAUSE_FOLLOWS,
    CAUSE_DUE,
    CAUSE_ENDED,
    CAUSE_EXCUSED,

    /* Carrying it out. */
    CAUSE_CANNOT_PAY, /* `amount` of `fact`, with only `value` */
    CAUSE_EARLIER_FAILED,
    CAUSE_CAME_FIRST, /* before the verb labelled `text` */
    CAUSE_TARGET_WAS,
    CAUSE_TARGET_GONE,
    CAUSE_TARGET_UNSEEN,
    CAUSE_NO_TARGET,
    CAUSE_NO_OTHER_TARGET,
    CAUSE_PARTY_DESTROYED,
    CAUSE_JOINED, /* `a` against `b` */
    CAUSE_NOT_REACHED,
    CAUSE_LOST_TOSS, /* to `a` */

    /* Cards and activation. */
    CAUSE_NOT_IN_HAND,  /* the card `value` of the deck's `fact`; the hand is `text` */
    CAUSE_CARD_TAKEN,   /* likewise, by an earlier order */
    CAUSE_GIVEN_ENOUGH, /* `a` may give only `amount` such orders */
    CAUSE_NOT_ACTIVATED,
    CAUSE_NOT_BY_CARD, /* `value` of `fact` */
    CAUSE_NO_CARD,

    /* The umpire's lines. */
    CAUSE_DICE_UNUSED,
    CAUSE_DICE_MISNAMED, /* `a` began the procedure `text` */
    CAUSE_CONTRADICTED,  /* `fact` has `value` in the line `text` */
    CAUSE_ALREADY_SAID,  /* otherwise, in the line `text` */
    CAUSE_AT_LIMIT,      /* `fact` stops at `value` */
    CAUSE_PARTLY_SET,    /* only `text` */
    CAUSE_PLACE_IT_FIRST,
    CAUSE_MENDED,    /* the line numbered `amount` read `text`; the next cause follows */
    CAUSE_MENDED_TO, /* `text` */

    /* Contact. The first is followed by one of the others. */
    CAUSE_CANNOT_TOUCH,
    CAUSE_NOT_UNITS,
    CAUSE_NOT_IN_PLAY,
    CAUSE_SAME_SIDE,
    CAUSE_APART,
    CAUSE_BASES_APART,

    /* Standing somewhere. The first is followed by one of the others. */
    CAUSE_CANNOT_STAND,
    CAUSE_GROUND_FORBIDDEN,
    CAUSE_ENEMY_THERE,
    CAUSE_FRIEND_THERE,
    CAUSE_OVERHANGS,
    CAUSE_OVERLAPS, /* `a` */

    /* Moving. Here `a` is NOBODY where it would be the unit that leads. */
    CAUSE_REACHED, /* `b` */
    CAUSE_STILL_AT,
    CAUSE_FIRST_STEP_TOO_DEAR,
    CAUSE_NO_NEARER,
    CAUSE_AT_EDGE,
    CAUSE_OFF_MAP,
    CAUSE_CANNOT_ENTER, /* `a` cannot enter `b` */
    CAUSE_NO_ROOM,      /* for `a` at `b`, where `c` stands */
    CAUSE_GROUND_BEYOND,
    CAUSE_ENEMIES_BAR,
    CAUSE_HALTED,
    CAUSE_BEATEN_TO_IT, /* `a` reached `b` first */
    CAUSE_IN_THE_WAY,
    CAUSE_PUSHED,
    CAUSE_MOVE_SPENT,
    CAUSE_NO_ROOM_TO_FORM, /* for `a` */

    /* Choices. */
    CAUSE_CHOSEN, /* by the player of `a` */
    CAUSE_CHOICE_UNUSED,
    CAUSE_NOT_ASKED,
    CAUSE_NOT_OFFERED, /* `text` lists what is */
} CauseKind;

typedef struct Cause Cause;
struct Cause {
    CauseKind kind;
    int a, b, c; /* entities */
    int fact, value, amount;
    char *text;
    Cause *next;
};

/* CAUSE(CAUSE_JOINED, .a = lead, .b = target). It takes any `text`. */
#define CAUSE(...) ((Cause *)g_memdup2(&(Cause){.kind = __VA_ARGS__}, sizeof(Cause)))

/* Takes both, either of which may be NULL. One that only repeats the last is dropped. */
Cause *cause_join(Cause *first, Cause *second);
Cause *cause_copy(const Cause *cause);
void cause_free(Cause *cause);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cause, cause_free)
