/* What does not change during a battle: its rules, words, ground and orders of battle (docs/scenarios.md).
 * It is immutable once loaded, counted, and shared by every Position of the battle. Text not given is NULL.
 *
 * Everything that can have facts is an entity with a number: first the units, so that a unit's index is its
 * entity, then named places, commands, the two sides, the battle, and the map's cells, which on open ground
 * are its points. */
#pragma once

#include "base/prose.h"
#include "base/xml.h"
#include "battle/state/open_table.h"
#include "board/grid.h"
#include "eval/world.h"
#include "rules/load/rules.h"

enum { SCENARIO_MAX_UNITS = 100000, SIDE_COUNT = 2, NO_SIDE = -1 };

/* All that can be told of a unit from afar. */
typedef struct {
    const char *name, *look; /* the look may be NULL */
} Guise;

enum { UNIT_MAX_POINTS = 1000000 * FRACTION_PARTS };

typedef struct {
    char *id, *name;
    char *number;       /* the id that he goes by while a stranger, if his own might give him away; or NULL */
    const Guise *guise; /* only in a side's view, of a stranger; it has given him his name */
    char *group;        /* the heading that it stands under in its command */
    char *note;         /* for its own side's eyes */
    int points;         /* its cost in an army list, in FRACTION_PARTS; 0 if it has none */
    int side, command;
    Site site;
} UnitInfo;

typedef struct {
    char *id, *name;
    Ints cells; /* on open ground, only its middle */
    int piece;  /* on open ground: its shape */
    Site site;
} Place;

typedef struct {
    char *id, *name;
    Prose *briefing;
    char *player; /* if it has a player of its own: who, or "yes" */
    int side;
    int leader;    /* a unit, or NOBODY */
    bool implicit; /* it holds the units that stand directly under their side, and has the side's id */
} Command;

typedef struct {
    char *id, *name;
    Prose *briefing, *aims;
    char *colour; /* "#rrggbb" */
    int chief;    /* a unit, or NOBODY */
    int home;     /* the direction of its own edge, in degrees */
} Side;

/* Who gets an order form and a report: a command that has a player, or a side, for all its other commands. */
typedef struct {
    const char *id, *name;
    int side;
    int command; /* -1 for the side */
} Player;

typedef struct {
    int place, points;
    int side;    /* the only one that scores it, or NO_SIDE */
    bool secret; /* known only to that side */
} Objective;

typedef struct {
    gunichar letter;
    char *label;
    int *values; /* for each fact, or VALUE_UNSET */
} Key;

typedef struct {
    int cell, other; /* neighbours */
    int *values;
} Edge;

typedef struct {
    Grid grid;
    GArray *keys;        /* of Key */
    guint16 *key_of;     /* for each cell */
    GArray *edges;       /* of Edge */
    GHashTable *edge_at; /* see scenario_edge() */
} Map;

typedef struct Ground Ground; /* battle/field/ground.h */

typedef struct Scenario Scenario;
struct Scenario {
    Scenario *whole; /* that a disguised copy borrows from; otherwise NULL */
    const Ruleset *rules;
    const Ground *ground;
    char *title, *date, *scale;
    Prose *situation, *sources, *umpire_notes;
    int turns; /* the last; 0 for no limit */
    int first; /* the side that has the first bound */
    bool both_bounds;
    bool fog;
    bool secrets;   /* there is fog, or the rules have secrets: what a side is told needs a Witness */
    int visibility; /* under fog on a map, in cells */
    int courier;    /* turns that a message takes */
    Ints asked;     /* the rule set's choices for which a turn pauses to ask the player */

    Map *map;        /* NULL unless the ground is a grid */
    OpenTable *open; /* NULL unless it is open ground */
    XmlNode *sketch; /* any other <table> element, or NULL */
    GBytes *picture; /* the organiser's own, or NULL */

    UnitInfo *units;
    Place *places;
    Command *commands;
    Objective *objectives;
    Player *players;
    int unit_count, place_count, command_count, objective_count, player_count;
    Side sides[SIDE_COUNT];

    GHashTable *by_name; /* see scenario_find() */
    gpointer name_index; /* battle/words/name_index.h makes it when it is first wanted */
    GDestroyNotify name_index_free;
};

typedef enum { KIND_UNIT, KIND_PLACE, KIND_COMMAND, KIND_SIDE, KIND_BATTLE, KIND_CELL } EntityKind;

static inline int entity_of_place(const Scenario *scenario, int place)
{
    return scenario->unit_count + place;
}

/* Of its place. */
static inline int entity_of_objective(const Scenario *scenario, int objective)
{
    return entity_of_place(scenario, scenario->objectives[objective].place);
}

static inline int entity_of_command(const Scenario *scenario, int command)
{
    return entity_of_place(scenario, scenario->place_count) + command;
}

static inline int entity_of_side(const Scenario *scenario, int side)
{
    return entity_of_command(scenario, scenario->command_count) + side;
}

static inline int entity_of_battle(const Scenario *scenario)
{
    return entity_of_side(scenario, SIDE_COUNT);
}

static inline int entity_of_cell(const Scenario *scenario, int cell)
{
    return entity_of_battle(scenario) + 1 + cell;
}

static inline bool entity_is_unit(const Scenario *scenario, int entity)
{
    return entity >= 0 && entity < scenario->unit_count;
}

/* Whether the program knows where units stand: on a grid, or on open ground. */
static inline bool scenario_is_mapped(const Scenario *scenario)
{
    return scenario->map || scenario->open;
}

/* Whether a player has any need to know which way a unit on the map faces. */
static inline bool scenario_has_facings(const Scenario *scenario)
{
    return !scenario->map || !scenario->rules->board->faceless;
}

/* Whether units may be in sight and yet not identified. */
static inline bool scenario_has_strangers(const Scenario *scenario)
{
    return scenario->fog && scenario_is_mapped(scenario) && scenario->rules->board->identifies;
}

/* Also gives the index within its kind, unless `index` is NULL. */
EntityKind entity_kind(const Scenario *scenario, int entity, int *index);
int entity_side(const Scenario *scenario, int entity); /* or NO_SIDE */

/* As written in orders, and as said. Neither is to be freed. */
const char *entity_id(const Scenario *scenario, int entity);
const char *entity_name(const Scenario *scenario, int entity);

/* "northeast"; on open ground, "30°" for what is no point of the compass. Not to be freed. */
const char *scenario_facing_name(const Scenario *scenario, int facing);

/* Every entity with this id or, failing that, this name, in any letter case; NULL if none. Cells are not
 * included. */
const Ints *scenario_find(const Scenario *scenario, const char *name);

const Ints *scenario_find_name(const Scenario *scenario, const char *name); /* ignoring ids */

int scenario_player_of(const Scenario *scenario, int unit);
int scenario_find_player(const Scenario *scenario, const char *name); /* or -1 */

/* The first entity of this kind with this id or name, or NOBODY. `name` may be NULL. */
int scenario_find_kind(const Scenario *scenario, const char *name, EntityKind kind);

/* What orders and scenarios both say of a name that is wrong. The caller frees it. */
char *scenario_no_player(const char *name, const char *const *ids); /* of the players that there are */
char *scenario_off_the_map(const Scenario *scenario, const char *cell);

/* The edge between two neighbouring cells, or NULL if it is bare. */
const Edge *scenario_edge(const Scenario *scenario, int cell, int other);

/* For the loader. Adding a name gives the first entity that has it. Rows of values start unset. */
Scenario *scenario_new(const Ruleset *rules);
int scenario_add_name(Scenario *scenario, const char *name, bool is_id, int entity);
int *scenario_new_values(const Scenario *scenario, int rows);
int *scenario_edge_values(Scenario *scenario, int cell, int other);

/* How a unit with this look, which may be NULL, appears to one who has not identified it. */
const Guise *guise_of(const char *look);
#define STRANGER_PREFIX "un"
/* False if the unit has a `number` already, or that one is taken. */
bool scenario_give_number(Scenario *scenario, int unit, int number);
/* Gives one to each unit that still needs it, once all have their names. */
void scenario_number_strangers(Scenario *scenario);
/* A copy in which each unit that has a guise in `guises` is called and found by that and his number alone,
 * and is no chief.
 */
Scenario *scenario_disguised(Scenario *whole, const Guise *const *guises);

Scenario *scenario_ref(Scenario *scenario);
void scenario_unref(Scenario *scenario);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scenario, scenario_unref)
