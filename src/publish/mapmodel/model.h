/* All that a map's picture shows, copied out of the battle so that it can be drawn later.
 * Readers whose models are equal get one PNG. So that they can be compared as bytes, the items of the arrays
 * own nothing and have no padding: their strings are interned, and their lists are slices of the model's.
 * Points and lengths are in cells, or on a table in its lettered squares, from the centre of the first. */
#pragma once

#include "doc/doc.h"
#include "publish/paint/paint.h"
#include "publish/view/engagement_kind.h"
#include "publish/view/reader_view.h"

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
extern const char *const LOOK_NAMES[LOOK_COUNT];

enum { MOST_BADGES = 3, BADGE_SIZE = 16, MOST_RISES = 8, MOST_LABELS = 4, NOT_AN_OBJECTIVE = NO_SIDE - 1 };

/* The ground of one cell. */
typedef struct {
    guint16 looks; /* a bit for each */
    guint16 rise;  /* contours above the lowest ground */
} CellGround;

/* A stream, wall or the like between two cells. */
typedef struct {
    int cell, other;
    const char *look;
} EdgeFeature;

/* Some of the model's `cells` or `points`. */
typedef struct {
    int first, count;
} MapSlice;

/* An outline or a line on a table. */
typedef struct {
    const char *look; /* may be NULL */
    MapSlice points;
    double breadth; /* of a line; 0 if it has none */
    gint16 rise;    /* of a hill */
    gint16 side;    /* that deploys there, or NO_SIDE */
    gint8 line, secret;
    gint16 unmarked; /* it is outlined only as an objective */
} MapShape;

typedef struct {
    const char *id, *look;
    Point at;
    double width, depth; /* of its base */
    int cell, facing;
    gint16 side;
    gint16 allied; /* another player of the reader's side commands it */
    CounterKind kind;
    char badges[MOST_BADGES][BADGE_SIZE];
} MapUnit;

typedef enum { ARROW_MOVE, ARROW_CHARGE, ARROW_DRIVEN } ArrowKind;

typedef struct {
    MapSlice points;
    double short_by; /* it stops so far from the last, which is under the unit */
    int side;
    ArrowKind kind;
} Arrow;

typedef struct {
    Point from, to;
    int number;
    gint16 side; /* of the unit at `from` */
    gint16 kind; /* a CombatKind */
} CombatMark;

/* Something with a name, which has either cells or a shape. */
typedef struct {
    const char *name;
    Point middle;
    MapSlice cells;
    int shape;  /* or -1 */
    int holder; /* a side, NO_SIDE or NOT_AN_OBJECTIVE */
} MapPlace;

typedef enum {
    SIGN_GROUND,
    SIGN_HILL,
    SIGN_LINE,
    SIGN_DEPLOYMENT,
    SIGN_COUNTER,
    SIGN_ALLY,
    SIGN_SYMBOL,
    SIGN_BADGE,
    SIGN_ARROW,
    SIGN_COMBAT,
    SIGN_OBJECTIVE,
    SIGN_ABSENT /* a counter for a unit that is not there */
} SignKind;     /* in the order of the legend */

/* An item of the legend. */
typedef struct {
    SignKind kind;
    int value;        /* a rise, a side, a kind of counter, arrow or combat, or whether a badge is a figure */
    const char *look; /* or a badge's letters; of a deployment area, NULL unless it is secret */
    const char *labels[MOST_LABELS + 1]; /* what it stands for; NULL-terminated */
} LegendSign;

typedef struct {
    Grid grid;
    bool open;            /* it is a table, with shapes and bases in place of cells and counters */
    bool bare;            /* its units, arrows and combats have their room, but are not drawn */
    bool faceless;        /* its counters point no way */
    double square;        /* of open ground: the side of a lettered square, in the rules' unit */
    Point extent;         /* of a table, whose last squares may be cut short */
    double ruling;        /* the cells in a foot or 30 cm of the real table; or 0 */
    MeasureUnit tape;     /* that it is ruled by */
    bool unlettered;      /* the ruling takes the place of its squares */
    DocPicture *backdrop; /* that a table lies over, or NULL */
    char *title, *scale;
    size_t moment_length; /* of the end of the title that says when and for whom it is drawn */
    DocColour colours[SIDE_COUNT];
    int rises;
    GArray *grounds, *cells, *points, *borders, *shapes, *pieces, *arrows, *combats, *landmarks, *signs;
    GPtrArray *arrays; /* all of those */

    /* The layout, which follows from all that. */
    double cell;   /* a cell's width, in points */
    double size;   /* for the painters of units, arrows and marks */
    bool detailed; /* large enough for textures and labels */
    bool named;    /* each cell has its name in its middle */
    bool to_play_on;
    Point origin;    /* the centre of the first cell */
    Rectangle frame; /* of the ground */
} MapModel;

static inline const int *map_cells(const MapModel *model, MapSlice slice)
{
    return &g_array_index(model->cells, int, slice.first);
}

static inline const Point *map_points(const MapModel *model, MapSlice slice)
{
    return &g_array_index(model->points, Point, slice.first);
}

static inline const MapUnit *map_piece(const MapModel *model, guint index)
{
    return &g_array_index(model->pieces, MapUnit, index);
}

static inline Point map_on_page(const MapModel *model, Point point)
{
    return (Point){model->origin.x + point.x * model->cell, model->origin.y + point.y * model->cell};
}

static inline CellGround *map_ground_at(const MapModel *model, int cell)
{
    return &g_array_index(model->grounds, CellGround, cell);
}

/* model.c */
MapModel *map_model_new(const Scenario *scenario); /* with nothing on it */
void map_model_free(gpointer data);
LegendSign *map_find_sign(MapModel *model, LegendSign wanted); /* or NULL */
void map_use_sign(MapModel *model, LegendSign wanted, const char *label);

bool map_look_is_hill(const char *look);
bool map_look_is_built(const char *look);
bool map_look_is_line(const char *look); /* an area of it is only outlined */

/* Who holds a place, if the reader knows it for an objective; otherwise NOT_AN_OBJECTIVE. */
int map_note_holder(MapModel *model, const ReaderView *view, int place);

/* cells.c */
void map_note_cells(MapModel *model, ReaderView *view);

/* The label of what this value of a fact puts along an edge, and its look, if it has one. NULL if there is
 * nothing to show, as for a usual value with no look. Both belong to the rule set. */
const char *map_edge_feature(const Fact *fact, int value, const char **look);

/* table.c */
void map_note_table(MapModel *model, ReaderView *view);

/* forces.c. `events` may be NULL. */
void map_note_forces(MapModel *model, ReaderView *view, const Events *events);
MapUnit *map_add_piece(MapModel *model, ReaderView *view, int unit, CounterKind kind, int cell);

/* troops.c, for a sketch. True if some are only lined up in their side's area. */
bool map_note_troops(MapModel *model, ReaderView *view);

/* measures.c. `cell` is the width of one in the rules' unit. */
void map_note_ruling(MapModel *model, const ReaderView *view, double cell);

Rectangle map_bounds(const MapModel *model); /* of the ground, in cells */

/* "4′ by 3′" by the reader's tape, or else "2400 by 1800 paces": of a map, open ground or a sketch. The
 * caller frees it. */
char *map_size_words(const ReaderView *view);
