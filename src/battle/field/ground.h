/* What a battle is fought on. The turn asks its Ground everything about where units stand and how they move,
 * and knows nothing else of it; battle/ground/ has one for each kind. A "spot" is an entity for a piece of
 * ground with no name of its own. Functions that fill an Ints append to it. */
#pragma once

#include "battle/state/cause.h"
#include "battle/state/position.h"
#include "eval/value.h"

typedef struct Query Query;
typedef struct Movement Movement;

/* What one side's units can see, for as long as nothing moves. */
typedef struct {
    Query *query;
    int side;
    GHashTable *spots; /* for the ground to remember what it has looked at */
} Watch;

/* Where the umpire says that a unit in play stands; as for `put`. */
typedef struct {
    int unit, where, facing;
} Placing;

struct Ground {
    /* The rules' own facts of these names. The turn passes them on, and goes by neither. */
    bool on_map, open_ground;
    bool judged[OF_ENGINE + 1]; /* the scopes whose facts the umpire must judge by eye */

    /* Poses in words. False if the text is not shaped like a spot's name; `*spot` is NOBODY if it is off the
     * ground. */
    bool (*read_spot)(const Scenario *scenario, const char *text, int *spot);
    /* NULL, or why a unit cannot face that way, for the caller to free. */
    char *(*read_facing)(const Scenario *scenario, const char *text, int *facing);
    /* The spot or place that a unit is at, or NOBODY. */
    int (*whereabouts)(const Position *position, int unit);

    /* Measuring. `what` is one of the facts from ENGINE_DISTANCE on. */
    int (*measure)(Query *query, EngineFact what, int self, int foe);
    /* A fact of the place or edge under `self`. False if only what has been said of it can tell. */
    bool (*fact)(const Position *position, int self, int foe, int fact, int *value);
    /* The entity on which a change to such a fact is to be stored, or NOBODY. */
    int (*keeper)(Position *position, int self, int foe, int fact);
    /* The part of a target that `unit` would aim at, which may be the whole. */
    int (*aiming_point)(const Position *position, int target, int unit);
    bool (*may_touch)(const Position *position, int unit, int other);
    CauseKind out_of_touch; /* why not */

    /* Who and what is near. Lists of units hold only those in play, and never the entity asked about. */
    void (*units_near)(const Position *position, int entity, int radius, Ints *units);
    bool radius_is_judged; /* that gives every unit, and it is for the umpire to say which are near enough */
    /* As above, the nearest first. False if only the umpire can say. */
    bool (*units_nearest)(const Position *position, int unit, int radius, Ints *units);
    void (*units_at)(const Position *position, int entity, Ints *units);
    /* Those whose standing in an objective would take it, with no word from the umpire. */
    void (*units_taking)(const Position *position, int objective, Ints *units);
    void (*units_between)(const Position *position, int self, int foe, Ints *units);
    void (*spots_near)(const Position *position, int self, int foe, int radius, Ints *spots);
    /* Those that a step for each place is to visit. */
    void (*places)(const Position *position, Ints *entities);

    /* Sight, under fog. Whether the enemy sees a unit; `given_away` if it has fought this turn. */
    bool (*is_seen)(Query *query, int unit, bool given_away);
    /* Whether a unit's own side knows that the enemy cannot see it. */
    bool (*is_known_hidden)(const Unit *unit);
    /* Whether the enemy makes out a unit that he sees. Only a map is asked, and only if it has strangers. */
    bool (*is_identified)(Query *query, int unit);
    /* Whether any enemy would be seen who stood within `radius` of an entity, or between two. */
    bool (*watches_around)(Watch *watch, int entity, int radius);
    bool (*watches_between)(Watch *watch, int self, int foe);

    /* Why a unit cannot stand where it is, or NULL. With `crowding`, other units count. */
    Cause *(*refuses)(Query *query, int unit, bool crowding);

    /* Moving. The first two make and free what the ground keeps for one turn, and may be NULL. */
    void *(*notes_new)(const Scenario *scenario);
    void (*notes_free)(void *notes);
    /* How far a push or run goes. If this is NULL they are left to the umpire, and none is blocked here. */
    int (*span)(Query *query, const Result *result);
    /* Carries out the moves, pushes, runs, advances and turns among `results`. `spans` has the length of each
     * push and run. Effects that follow are added to those pending. */
    void (*carry_out)(Movement *movement, const Results *results, const int *spans);
    /* Lets a unit take up the room that its facts now call for; false if there is none. It may be NULL. */
    bool (*reshape)(Movement *movement, int unit);
    /* Sets a unit down at a spot or place, for the umpire. NULL, or why not. `facing` is the way that it is
     * about to be turned, or NO_FACING. */
    Cause *(*put)(Movement *movement, int unit, int where, int facing);
    /* Before that: moves as many of these Placings as it can all at once, so that each unit may take ground
     * that another is leaving. It drops the rest. It may be NULL. */
    void (*put_together)(Movement *movement, GArray *placings);
    /* Shifts a unit that the umpire says is in contact with another, if it is only just short. It may be
     * NULL. */
    void (*close_up)(Movement *movement, int unit, int other);
    /* Brings a reinforcement into play. False if there is no room for it yet. */
    bool (*bring_on)(Movement *movement, int unit);
};
