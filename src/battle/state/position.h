/* A battle at the start of a turn, as a scenario or a saved position gives it.
 * The caller frees a Position. Change one only through these functions, which keep its indexes true. */
#pragma once

#include "battle/state/hand.h"

typedef enum {
    UNIT_IN_PLAY,
    UNIT_WAITING, /* a reinforcement */
    UNIT_GONE,
    UNIT_UNKNOWN, /* only in a side's view: an enemy that it cannot see, and must be told nothing about */
} UnitState;

/* A fact that a unit has against one other. */
typedef struct {
    int other, fact, value;
    int other_moves; /* one that lasts until a move is stale once the other's `moves` differs */
} PairFact;

typedef struct {
    int other;
    bool attacker;
    int serial; /* later contacts have higher numbers */
} Contact;

typedef struct {
    int turn; /* 0 if it has never been seen, or is known to be gone */
    int cell, facing;
    const char *look;
    int frontage, depth;
} Sighting;

typedef struct {
    UnitState state;
    int arrives;
    int cell, facing;    /* on a map; a destroyed unit keeps its last */
    int frontage, depth; /* on open ground: of its base, in ticks */
    int place;           /* on a table: the entity that it is in, or NOBODY */
    char *where;         /* on a table: the umpire's words for where it stands */
    bool hidden;         /* from the enemy, under fog */
    bool identified;     /* by the enemy, for good; see position_is_stranger() */
    Sighting last_seen;  /* by the enemy, under fog on a map */
    int moves;
    int next_in_cell;
    GArray *pair_facts;    /* of PairFact; may be NULL */
    GArray *contacts;      /* of Contact; may be NULL */
    Ints links, backlinks; /* pairs: a role, and its member or owner */
} Unit;

typedef struct {
    int from, to;  /* players */
    int sent, due; /* turns */
    char *text;
} Message;

typedef struct {
    Scenario *scenario;
    int turn; /* the next to be played */
    bool over;
    int winner; /* once it is over; NO_SIDE for a draw */

    Unit *units;
    int *values;         /* for each entity below the cells, each fact's stored value or VALUE_UNSET */
    GHashTable *cells;   /* cell to such a row, for cells that differ from their key */
    int *first_in_cell;  /* for each cell or open ground's bucket: a unit in play, or NOBODY; go on by
                            `next_in_cell` */
    int widest;          /* on open ground: no base reaches further from its middle */
    int *holders;        /* for each objective, a side or NO_SIDE */
    int *supposed;       /* likewise, who the side that does not hold it thinks does */
    GPtrArray *standing; /* of Order: standing orders and unfinished moves */
    GPtrArray *choices;  /* of Order: each ORDER_CHOICE that stands */
    GArray *messages;    /* of Message, on their way */
    GArray *hands;       /* of Hand */
    int contact_serial;
    Ints *changed; /* borrowed; if not NULL, each entity that changes is added, for position_revert */
} Position;

/* An empty field, with every unit waiting. */
Position *position_new(Scenario *scenario);
Position *position_copy(const Position *position);
void position_free(Position *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Position, position_free)

static inline void position_note_change(Position *position, int entity)
{
    Ints *changed = position->changed;
    if (changed && (changed->count == 0 || changed->items[changed->count - 1] != entity))
        ints_add(changed, entity);
}

/* Makes each entity in `changed` as it is in the position that this was copied from, and empties that list.
 */
void position_revert(Position *position, const Position *original);

/* Whether `side` knows of an entity, as it does of NOBODY. */
bool position_knows(const Position *position, int side, int entity);
/* Whether an entity is a unit that is not of `side`, and whose name and facts that side has yet to learn. */
bool position_is_stranger(const Position *position, int side, int entity);
/* What `side` calls such a unit in place of its id; NULL if it goes by that, or is no stranger. */
const char *position_stranger_number(const Position *position, int side, int entity);
/* The scenario with which to word something for a side to read, lest an id give a stranger away. The caller
 * unrefs it. */
Scenario *position_wording_for(const Position *position, int side);
/* Whether `side` cannot know this fact of an entity because it is a stranger. */
bool position_is_unlearnt(const Position *position, int side, int entity, int fact);
/* Who `side` believes holds an objective. NO_SIDE gets the belief of the side that does not. */
int position_holder_known(const Position *position, int objective, int side);

/* Whether `side` knows of a command: its own, or without fog one with a unit that has come on. */
bool position_knows_command(const Position *position, int side, int command);
/* A player as `side` knows him: one whose command is a secret goes by the id and name of his side. */
Player position_player_as_known(const Position *position, int side, int player);

/* Whose bound comes first this turn; NO_SIDE in a simultaneous game. */
int position_leading_side(const Position *position);

/* A stored value, or VALUE_UNSET. For the value that play would use, see engine_fact(). */
int position_get(const Position *position, int entity, int fact);
void position_set(Position *position, int entity, int fact, int value);
int position_get_against(const Position *position, int unit, int other, int fact);
void position_set_against(Position *position, int unit, int other, int fact, int value);

/* The cells that differ from their key, in order. */
void position_changed_cells(const Position *position, Ints *cells);

/* False once the other has moved or gone, if that ends it. */
bool position_pair_fact_holds(const Position *position, const PairFact *pair_fact);

/* Forgets a unit's facts and links that last so long. */
void position_forget(Position *position, int unit, Lasts lasts);
/* The same, for everything on the field. */
void position_expire(Position *position, Lasts lasts);

void position_link(Position *position, int unit, int role, int member);
void position_unlink(Position *position, int unit, int role);
void position_drop_links(Position *position, int unit); /* from it and to it */

const Contact *position_contact(const Position *position, int unit, int other); /* or NULL */
bool position_engaged(const Position *position, int unit);
void position_engage(Position *position, int attacker, int defender);
/* Ends its contact with `other`, or with everyone if that is NOBODY. */
void position_disengage(Position *position, int unit, int other);

/* Attacker and defender in pairs: those numbered from `first_new` on, then the older ones. */
void position_contacts(const Position *position, int first_new, Ints *pairs);

/* True too of whatever is not a unit. */
static inline bool position_in_play(const Position *position, int entity)
{
    return !entity_is_unit(position->scenario, entity) || position->units[entity].state == UNIT_IN_PLAY;
}

void position_units_in_play(const Position *position, int apart_from, Ints *units);

/* The enemy sees a unit where it now stands, and will remember that. */
void position_note_sighting(Position *position, int unit, const char *look);

static inline void position_face(Position *position, int unit, int facing)
{
    position_note_change(position, unit);
    position->units[unit].facing = facing;
}

/* Changes a unit's state, and leaves it where it is. */
void position_set_state(Position *position, int unit, UnitState state);
/* Changes a unit's state, and forgets where it was. */
void position_take_off(Position *position, int unit, UnitState state);
/* Changes a unit's state and cell together. */
void position_put(Position *position, int unit, UnitState state, int cell);

/* The cell of a unit or cell, or the middle one of a place; otherwise NO_CELL. */
int position_cell_of(const Position *position, int entity);

/* On open ground: a unit's base, or the point of anything else that position_cell_of() can place. */
Footprint position_footprint(const Position *position, int entity);
/* Moves, turns and sizes a unit. The middle of the base must be on the table. */
void position_set_base(Position *position, int unit, Footprint base);
/* Appends in order the units in play whose bases may come within `radius` of a point. */
void position_units_within(const Position *position, Vec centre, int radius, Ints *units);
