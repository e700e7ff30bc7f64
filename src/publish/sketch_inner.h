/* The features of a table that one reader knows, copied out of the scenario so that they can be drawn later.
 * A Sketch owns its strings; looks are interned. Private to publish/sketch*.c. */
#ifndef PUBLISH_SKETCH_INNER_H
#define PUBLISH_SKETCH_INNER_H

#include "publish/map_paint.h"
#include "publish/sketch.h"

/* In the rule set's distances, from the north-west corner. */
typedef struct {
    const char *look; /* may be NULL */
    char *name;       /* may be NULL */
    int side;         /* that deploys there, or NO_SIDE */
    bool secret, box, objective;
    GArray *points; /* of Point, for a line; NULL for an area */
    double x, y, width, depth;
} Feature;

typedef struct {
    GArray *features;
    double width, depth;
    double step; /* of the grid of references */
    char *unit, *side_names[SIDE_COUNT];
    DocColour colours[SIDE_COUNT];
} Sketch;

Sketch *sketch_survey(const Outlook *outlook);
void sketch_free(gpointer data);

static inline const Feature *sketch_feature(const Sketch *sketch, guint index)
{
    return &g_array_index(sketch->features, Feature, index);
}

/* What a look is called in a legend. The caller frees it. */
char *sketch_look_name(const char *look);

#endif
