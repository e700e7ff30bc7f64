/* A Tiled map, unpacked but not yet understood: its layers, tiles and objects. A TmxMap owns all of them. */
#pragma once

#include "base/xml.h"
#include "import/map/terrain_private.h"

enum { TMX_MOST_TILES = 16 * 1000 * 1000, TMX_MOST_OBJECTS = 20000, TMX_MOST_POINTS = 1000 };

typedef struct {
    guint32 first; /* the number that the map gives its first tile */
    const XmlNode *node;
    GHashTable *tiles; /* by id, those that have an element */
} TmxTileset;

typedef struct TmxLayer TmxLayer;
struct TmxLayer {
    const XmlNode *node;
    const TmxLayer *group; /* or NULL */
    Point offset;
};

/* A whole layer, or one chunk of an infinite map's. */
typedef struct {
    const TmxLayer *layer;
    int left, top, width, height;
    guint32 *tiles; /* 0 for none; the bits that flip a tile are cleared */
} TmxPatch;

typedef enum { FIGURE_POINT, FIGURE_BOX, FIGURE_OVAL, FIGURE_POLYGON, FIGURE_LINE } TmxFigure;

typedef struct {
    const TmxLayer *layer;
    const XmlNode *node, *template, *tile; /* the last two may be NULL */
    TmxFigure figure;                      /* a box or oval that is turned is a polygon */
    GArray *points;                        /* of Point, in pixels */
    Point middle;
    double rotation;
} TmxObject;

typedef struct {
    const XmlNode *root;
    char *folder;
    GHashTable *files; /* the roots of tilesets and templates, by path; NULL for one that was refused */
    GArray *tilesets, *patches, *objects;
    GPtrArray *layers;
    int tile_count;
    bool has_tiles;
    Grid grid;
    int left, top; /* the column and row of its first cell, as Tiled counts */
    Point tile;    /* in pixels */
    Point origin;  /* the pixel at the centre of the first cell */
    Point pitch;   /* pixels to the width of a cell, across and down */
} TmxMap;

/* tmx_files.c */
double tmx_number(const XmlNode *node, const char *name, double absent, Diag *diag);
GArray *tmx_read_tilesets(TmxMap *map, const XmlNode *parent, const char *folder,
                          Diag *diag);                                  /* of TmxTileset */
const TmxTileset *tmx_tileset_of(const GArray *tilesets, guint32 tile); /* or NULL */
const XmlNode *tmx_tile_node(const TmxTileset *tileset, guint32 tile);  /* or NULL */
/* Sets the object's template, and the tile that it or its template shows. */
void tmx_read_template(TmxMap *map, TmxObject *object, Diag *diag);

/* tmx_tiles.c */
guint32 tmx_unflipped(guint64 tile);
void tmx_read_tiles(TmxMap *map, const TmxLayer *layer, Diag *diag);

/* tmx_figures.c */
void tmx_read_object(TmxMap *map, const TmxLayer *layer, const XmlNode *node, Diag *diag);
/* An attribute of the object, or else of its template; or NULL. */
const char *tmx_object_get(const TmxObject *object, const char *name);
int tmx_cell_at(const TmxMap *map, Point pixel); /* or NO_CELL */
/* These append the cells that it covers, and each pair of cells that its line or outline parts. Each takes
 * what that cost from `*allowance`, and does nothing once that is spent. */
void tmx_cells_under(const TmxMap *map, const TmxObject *object, Ints *cells, gint64 *allowance);
void tmx_sides_along(const TmxMap *map, const TmxObject *object, Ints *pairs, gint64 *allowance);

/* tmx_ground.c */
const char *tmx_class(const XmlNode *node); /* NULL if it has none, or there is no node */
/* Adds an element's <property>s, by their names in lower case, over any that are there. `node` may be NULL.
 */
GHashTable *tmx_new_properties(void);
void tmx_add_properties(GHashTable *properties, const XmlNode *node);
void tmx_add_layer_properties(GHashTable *properties, const TmxLayer *layer);
/* Removes one and gives its value, which the map owns; or NULL. */
const char *tmx_take_property(GHashTable *properties, const char *name);
bool tmx_is_yes(const char *value);
/* Reads all that are left as facts. Returns a value that was not understood, or NULL. */
const char *tmx_read_facts(TerrainReader *reader, GHashTable *properties, unsigned scopes, int *values);
/* The kind of ground in each cell, for the caller to free. */
int *tmx_lay_tiles(TerrainReader *reader, const TmxMap *map);

/* tmx_scenario.c */
TerrainWriter tmx_write_scenario;
