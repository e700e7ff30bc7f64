/* The parts that lay out a MapModel, draw it, and put it in words or letters. */
#pragma once

#include "publish/map/clutter_private.h"
#include "publish/map/map.h"
#include "publish/mapmodel/model.h"

/* map_ruling.c */
void map_draw_ruling(const MapModel *model, cairo_t *cr, DocPress *press);
double map_scale_step(const MapModel *model); /* on the page: one of the squares that show */

/* map_signs.c: `room` is for its meaning. */
void map_draw_sign(const MapModel *model, const LegendSign *sign, cairo_t *cr, DocPress *press, Point at,
                   double room);

/* map_words.c: the `describe` of a map's picture. */
char *map_words(const void *data);

/* table_letters.c */
void map_add_table_letters(Doc *doc, ReaderView *view);

/* map_ground.c */
Point map_centre(const MapModel *model, int cell);
void map_add_cells(const MapModel *model, cairo_t *cr, MapSlice cells); /* their outline, to the path */
void map_draw_grid(const MapModel *model, cairo_t *cr);
void map_draw_ground(const MapModel *model, cairo_t *cr);

/* map_shapes.c */
void map_add_shape(const MapModel *model, cairo_t *cr, const MapShape *shape);        /* to the path */
void map_paint_deployment(const MapModel *model, cairo_t *cr, int side, bool secret); /* uses up the path */
void map_draw_shapes(const MapModel *model, cairo_t *cr, DocPress *press);

/* map_layout.c. Whatever is not there has an oblong of no length. */
typedef struct {
    Oblong body; /* its base, or the cell that its counter fits */
    Oblong id, sign, badges[MOST_BADGES];
    bool tagged; /* its id is beside its base */
} UnitLayout;

typedef struct {
    UnitLayout *units; /* in the model's order, as are the combats */
    Oblong *combats;
    Clutter *clutter;
    int *layers; /* of bases: the units, from the lowest */
} MapLayout;

MapLayout map_layout_new(const MapModel *model);
void map_layout_clear(MapLayout *layout);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(MapLayout, map_layout_clear)

/* The best place round the one that is wanted. Straying by a counter's width costs 1. */
Oblong map_place_near(const MapModel *model, const Clutter *clutter, Oblong wanted,
                      const double costs[CLUTTER_KINDS]);

/* map_pages.c */
DocPicture *map_part(DocPicture *whole, Rectangle part, double scale);

/* map_bases.c */
void map_place_bases(const MapModel *model, MapLayout *layout);

/* map_forces.c */
GArray *map_arrow_course(const MapModel *model, const Arrow *arrow); /* of Point; the caller unrefs it */
void map_draw_forces(const MapModel *model, cairo_t *cr, DocPress *press);
void map_draw_arrow(cairo_t *cr, const Point *points, int count, DocColour colour, ArrowKind kind,
                    double size);
void map_draw_combat(cairo_t *cr, DocPress *press, CombatKind kind, int number, Point centre, double size);

/* map_places.c */
Oblong map_keep_in_frame(const MapModel *model, Oblong label);
void map_draw_objectives(const MapModel *model, cairo_t *cr);
void map_draw_names(const MapModel *model, cairo_t *cr, DocPress *press, Clutter *clutter);
void map_draw_star(cairo_t *cr, Point centre, DocColour colour, double size);
