/* All that a map's picture shows, copied out of the battle so that it can be drawn later.
 * A Chart owns its strings; looks are interned. Private to publish/map*.c. */
#ifndef PUBLISH_MAP_CHART_H
#define PUBLISH_MAP_CHART_H

#include "publish/map.h"
#include "publish/map_paint.h"

/* In the order in which they are painted. */
enum {
    LOOK_FIELD,
    LOOK_ROUGH,
    LOOK_MARSH,
    LOOK_WOOD,
    LOOK_TOWN,
    LOOK_RUBBLE,
    LOOK_FORT,
    LOOK_WATER,
    LOOK_FIRE,
    LOOK_ROAD,
    LOOK_BRIDGE,
    LOOK_COUNT
};
extern const char *const CHART_LOOKS[LOOK_COUNT];

enum { MOST_BADGES = 3, BADGE_SIZE = 16, MOST_RISES = 8 };

typedef struct {
    guint16 looks; /* a bit for each */
    guint8 rise;   /* contours above the lowest ground */
} Patch;

typedef struct {
    int cell, other;
    const char *look;
} Border;

typedef struct {
    Counter counter; /* its id is owned */
    int cell;
    char badges[MOST_BADGES][BADGE_SIZE];
} Piece;

typedef struct {
    Ints path;
    int side;
    bool forced;
} Arrow;

typedef struct {
    int from, to, number, side;
} Clash;

typedef struct {
    char *name;
    Ints cells;
    int middle;
    bool objective;
    int holder;
} Landmark;

typedef enum {
    SIGN_GROUND,
    SIGN_HILL,
    SIGN_LINE,
    SIGN_COUNTER,
    SIGN_SYMBOL,
    SIGN_BADGE,
    SIGN_ARROW,
    SIGN_CLASH,
    SIGN_OBJECTIVE
} SignKind;

/* An item of the legend. */
typedef struct {
    SignKind kind;
    const char *look; /* or a badge's letters */
    int value;        /* a rise, a side, or whether an arrow is forced */
    CounterKind counter;
    GPtrArray *labels;
} Sign;

typedef struct {
    Grid grid;
    char *title, *scale;
    DocColour colours[SIDE_COUNT];
    Patch *patches;
    int rises;
    GArray *borders, *pieces, *arrows, *clashes, *landmarks, *signs;

    double cell;   /* a cell's width, in points */
    bool detailed; /* large enough for textures and labels */
    Point origin;  /* the centre of the first cell */
    double left, top, right, bottom, width, height;
} Chart;

/* map_survey.c */
Chart *chart_survey(Outlook *outlook, const Events *events);
void chart_free(gpointer data);

/* map_ground.c */
Point chart_centre(const Chart *chart, int cell);
void chart_add_cells(const Chart *chart, cairo_t *cr, const Ints *cells); /* their outline, to the path */
void chart_draw_ground(const Chart *chart, cairo_t *cr);

/* map_forces.c */
void chart_draw_forces(const Chart *chart, cairo_t *cr, DocPress *press);
void chart_draw_arrow(cairo_t *cr, const Point *points, int count, DocColour colour, bool forced,
                      double size);
void chart_draw_burst(cairo_t *cr, DocPress *press, Point centre, int number, double size);
void chart_draw_star(cairo_t *cr, Point centre, DocColour colour, double size);

#endif
