/* Where the evaluator gets its facts. Units, places and sides are all "entities", known only by number.
 * A command line's scene and a whole battle are both Worlds, which is why one procedure serves both. */
#pragma once

#include "base/ints.h"
#include "rules/model/model.h"

enum { NOBODY = -1, ANY_RADIUS = -1 };

typedef struct World World;
struct World {
    const Ruleset *rules;
    bool on_map;        /* `map` expressions apply */
    bool fog;           /* one who is told of a unit may not know of its neighbours */
    bool gives_derived; /* `get` may have a value for a fact that has `is` */

    /* VALUE_UNSET leaves the fact to its definition or default. */
    int (*get)(World *world, int self, int foe, int fact);
    void (*set)(World *world, int self, int foe, int fact, int value);
    /* Appends the role's members; false leaves the role to its definition or default. */
    bool (*members)(World *world, int self, int foe, int role, int radius, Ints *out);
    const char *(*name)(World *world, int entity);

    /* Set by `get` or `members` when asked something that the working's reader may not know, whatever the
     * answer. The evaluator records nothing while it is set, and clears it for each step or factor that does
     * not rest on that answer. */
    bool secret;

    guint8 *rows_used; /* if not NULL, set to 1 at the serial of each row that applies */
    Ints stack;        /* lists in the course of evaluation; the World's owner clears it */
};

/* Whether a fact's or role's `map`, which may be NULL, is what gives it here. */
static inline bool world_reads(const World *world, const Expr *map)
{
    return map && world->on_map;
}
