/* The English that orders may be written in under any rules: one table of phrases by what they mean. A game's
 * own words are not here, and are always tried first. */
#pragma once

#include "battle/words/reading.h"

typedef enum {
    /* Verbs, whose first word may end in "s" or "ing". */
    SAYS_MOVE,   /* the Direction that it implies, or -1 */
    SAYS_GO,     /* it needs a way or a place to go */
    SAYS_OCCUPY, /* a place follows */
    SAYS_DEFEND,
    SAYS_FOLLOW,
    SAYS_JOIN,
    SAYS_TURN,
    SAYS_STAY,
    SAYS_SHOOT,
    SAYS_CHARGE,
    SAYS_SHOOT_OR_CHARGE,
    SAYS_FORM,
    SAYS_CANCEL,
    SAYS_THE_SAME, /* rows of verbs that mean nothing to the engine, but the same as each other */

    /* Where and how far. */
    SAYS_DIRECTION, /* a Direction */
    SAYS_COMPASS,   /* degrees from north */
    SAYS_OBLIQUE,   /* degrees from the front */
    SAYS_ABOUT,
    SAYS_BEARING, /* degrees from north follow */
    SAYS_ANGLE,   /* degrees in one */
    SAYS_TO,
    SAYS_TOWARDS,
    SAYS_ALONG, /* it may come before those */
    SAYS_BESIDE,
    SAYS_SIDE_OF, /* degrees from the front */
    SAYS_VIA,
    SAYS_FACING,
    SAYS_IN,
    SAYS_FROM,
    SAYS_STILL,
    SAYS_ALL_THE_WAY,
    SAYS_SO_FAR,
    SAYS_NUMBER,
    SAYS_CELLS,
    SAYS_BASES,
    SAYS_POINTS,
    SAYS_TABLE_LENGTH,  /* tenths of a millimetre in one */
    SAYS_GROUND_LENGTH, /* likewise */

    /* Targets. */
    SAYS_AT,
    SAYS_NEAREST,
    SAYS_AT_WILL,
    SAYS_ELSE,
    SAYS_ALWAYS,

    /* Names. */
    SAYS_ARTICLE,
    SAYS_OWN,
    SAYS_ENEMY,
    SAYS_EVERY,
    SAYS_ARMY,
    SAYS_THE_REST,
    SAYS_CHIEF,
    SAYS_PRONOUN,
    SAYS_NOUN, /* the WANT_ flags of what it may be said of */
    SAYS_ARM,  /* each row begins with the `look` of its counters */
    SAYS_JUST_ONE,
    SAYS_SPELLING, /* each row is one word of a name */
    SAYS_AND,
    SAYS_THROUGH,
    SAYS_EXCEPT,
    SAYS_USING,

    /* The sentence. */
    SAYS_ABBREVIATION, /* the pause that its full stop makes, as in a Token */
    SAYS_LEAD_IN,
    SAYS_WILL,
    SAYS_THEN,
    SAYS_WHILE,
    SAYS_MANNER,
    SAYS_SMALL_WORD,
    SAYS_NOTHING,
    SAYS_NOT,
    SAYS_CROSS,

    /* Choices. */
    SAYS_CHOOSE,
    SAYS_NONE,
    SAYS_ANSWER, /* it may come before one */

    /* Plans. */
    SAYS_RETORT,  /* a Hostility */
    SAYS_CULPRIT, /* the Hostility that he is named by */
    SAYS_WHOSE,
    SAYS_IF, /* a Clause */
    SAYS_ON_TURN,
    SAYS_NEXT_PART,
    SAYS_WAIT,
    SAYS_JOINER,
    SAYS_THEY,
    SAYS_MUST,
    SAYS_POSSIBLE,
    SAYS_OTHERWISE,
    SAYS_IT_IS,

    /* Conditions. */
    SAYS_AT_LEAST, /* what to add to the number that follows */
    SAYS_AT_MOST,  /* likewise */
    SAYS_SELF,
    SAYS_STRIKES, /* a TestKind */
    SAYS_STRUCK,  /* likewise */
    SAYS_PLIGHT,  /* likewise */
    SAYS_IS,
    SAYS_DOES,
    SAYS_ANY,
    SAYS_FOE,
    SAYS_UNITS,
    SAYS_OF,
    SAYS_BY,
    SAYS_ENTERS,
    SAYS_WITHIN,
    SAYS_ADJACENT,
    SAYS_HAS_COME,
    SAYS_IS_NOT,
    SAYS_BECOMES,
    SAYS_THERE_IS,
    SAYS_OR_IF,
    SAYS_TURN_IS,
    SAYS_BESIDES,
    MEANING_COUNT
} Meaning;

typedef struct {
    Meaning meaning;
    int value;
    const char *phrases; /* parted by '|'. A hyphen may be typed for a space */
} Phrases;

/* The row after `row` with this meaning, or with NULL the first; NULL after the last. */
const Phrases *vocabulary_next(Meaning meaning, const Phrases *row);

/* The row with this meaning that has exactly this phrase, or NULL. */
const Phrases *vocabulary_row(Meaning meaning, const char *phrase);

/* How many of the words that come next are one of the row's phrases: the most, or 0. */
int vocabulary_row_length(const Reading *reading, const Phrases *row);
/* The same for any phrase with this meaning. `value` may be NULL. */
int vocabulary_length(const Reading *reading, Meaning meaning, int *value);
bool vocabulary_take(Reading *reading, Meaning meaning, int *value);

/* Whether the next word is this verb, as it is or ending in "s" or "ing". */
bool vocabulary_is_verb(const Reading *reading, const char *verb);
