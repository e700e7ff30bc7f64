/* A place in a line of orders, and the ids, names and values that can be taken from there as they stand. A
 * function that returns `char *` gives NULL, or a reason for the caller to free. */
#pragma once

#include "battle/field/ground.h"
#include "battle/state/order.h"
#include "battle/words/read_words.h"

typedef struct {
    const Position *position;
    const Scenario *scenario;
    int side; /* whose knowledge names are read with; NO_SIDE knows everything */
    const Token *tokens;
    int at, end;
    bool terse; /* its faults will not be shown, so it need not look for what was meant */
} Reading;

enum {
    WANT_FRIEND = 1,
    WANT_ENEMY = 2,
    WANT_UNIT = WANT_FRIEND | WANT_ENEMY,
    WANT_PLACE = 4,
    WANT_CELL = 8,
    WANT_ARMY = 16,       /* a command, a side or the battle */
    WANT_CELL_FIRST = 32, /* "F7" is the cell, even if a unit has the id f7; quoted, it is the unit */
    WANT_FORMATION = 64,  /* several of its own units; only for short_names.h */
    WANT_SPOT = WANT_PLACE | WANT_CELL | WANT_CELL_FIRST,
};

/* A reading of these tokens, which it borrows. */
Reading reading_begin(const Position *position, int side, const Token *tokens, guint count);

const char *reading_peek(const Reading *reading); /* "" at the end */
bool reading_is(const Reading *reading, const char *word);
bool reading_take(Reading *reading, const char *word);
/* The same for any of several English words, parted by spaces. */
bool reading_is_any(const Reading *reading, const char *words);
bool reading_take_any(Reading *reading, const char *words);

/* Whether the next word is a spelling of a fixed word, or of the first word of any of the rules' wordings.
 * The test, such as reading_is, says how exactly. */
typedef bool SpellingTest(const Reading *reading, const char *spelling);
bool reading_is_spelling(const Reading *reading, const Word *word, SpellingTest *test);
bool reading_begins_verb(const Reading *reading, SpellingTest *test);

/* Takes an id or a name, quoted or not. If there is none, it takes nothing. */
char *reading_entity(Reading *reading, unsigned want, int *entity);

/* The same, without the cost of saying why not. */
bool reading_try_entity(Reading *reading, unsigned want, int *entity);

/* Whether the next word is the number of a cell, such as 0306, which with no unit after it is no distance. */
bool reading_is_cell_number(const Reading *reading);

/* Takes a value of this fact, which may be several words or have a unit of distance after it. */
char *reading_value(Reading *reading, const Fact *fact, int *value);
/* The same for an option of a choice, without the cost of saying why not. */
bool reading_take_option(Reading *reading, const Fact *fact, int *value);

/* Takes "fact", "fact=value", "fact value" or "b.fact=value". A value of "?" is VALUE_UNSET. */
char *reading_claim(Reading *reading, Claim *claim);
void reading_add_claim(Order *order, Claim claim);

/* Takes a player's id or name. */
char *reading_player(Reading *reading, int *player);

/* Takes the name of the other side, as in "the Blue guns". */
bool reading_take_enemys_name(Reading *reading);

/* Takes "f3-f5" or "f3-5", if every id from the one to the other is a friend's, and appends them. */
bool reading_take_run(Reading *reading, Ints *units);

/* Whether an entity is of a wanted kind, and known to the reader's side. */
bool reading_wants(const Reading *reading, unsigned want, int entity);

/* The next words as they were typed, for the caller to free. */
char *reading_words(const Reading *reading, int count);

/* Whether an entity is the middle of a lettered square on open ground, which is what the square's name gives.
 */
bool reading_is_square(const Scenario *scenario, int entity);
/* The name of that square, or else the entity's id. Not to be freed. */
const char *reading_spot_name(const Scenario *scenario, int entity);
/* Whether its id, such as f7, would be read back as a cell unless it were quoted. */
bool reading_needs_quotes(const Scenario *scenario, int entity);
