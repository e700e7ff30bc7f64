/* How large a map is, and how it is ruled for a real table. */
#include "publish/mapmodel/model.h"

#include <math.h>

enum { MOST_LINES = 40 };

static const double FOOT_MM = 304.8, METRIC_FOOT_MM = 300;

Rectangle map_bounds(const MapModel *model)
{
    const Grid *grid = &model->grid;
    if (model->open)
        return (Rectangle){-0.5, -0.5, model->extent.x - 0.5, model->extent.y - 0.5};
    double cap = grid->hex ? 1 / sqrt(3) : 0.5; /* from a cell's centre to its point */
    Point half = grid_has_columns(grid) ? (Point){cap, 0.5} : (Point){0.5, cap};
    Rectangle box = {0};
    for (int cell = 0; cell < grid_cell_count(grid); cell++) {
        Point at = grid_centre(grid, cell);
        box = (Rectangle){MIN(box.left, at.x - half.x), MIN(box.top, at.y - half.y),
                          MAX(box.right, at.x + half.x), MAX(box.bottom, at.y + half.y)};
    }
    return box;
}

char *map_size_words(const ReaderView *view)
{
    const Scenario *scenario = view->scenario;
    const OpenTable *open = scenario->open;
    Point size = {0};
    if (scenario->map) {
        Rectangle bounds = map_bounds(&(MapModel){.grid = scenario->map->grid});
        int cell = view->rules->board->cell;
        size = (Point){(bounds.right - bounds.left) * cell, (bounds.bottom - bounds.top) * cell};
    } else if (open) {
        size = (Point){(double)open->width / open->ticks, (double)open->depth / open->ticks};
    } else {
        size = (Point){xml_get_int(scenario->sketch, "width", 1), xml_get_int(scenario->sketch, "depth", 1)};
    }
    const char *unit = view->rules->distance_unit;
    if (!view->ruler.tape)
        return g_strdup_printf("%.10g by %.10g %s", size.x, size.y, unit ? unit : "units");
    g_autofree char *width = ruler_span(&view->ruler, size.x), *depth = ruler_span(&view->ruler, size.y);
    return g_strdup_printf("%s by %s", width, depth);
}

void map_note_ruling(MapModel *model, const ReaderView *view, double cell)
{
    const Ruler *ruler = &view->ruler;
    if (!ruler->tape)
        return;
    bool feet = ruler->tape == MEASURE_INCHES;
    double ruling = (feet ? FOOT_MM : METRIC_FOOT_MM) / (ruler->millimetres * cell);
    if (MAX(model->grid.width, model->grid.height) > MOST_LINES * ruling)
        return;
    model->tape = ruler->tape;
    model->ruling = ruling;
    bool counts_squares = ruler_counts_cells(view->rules) && !view->rules->board->hex;
    model->unlettered = model->open && !counts_squares && (view->face_to_face || !view->scenario->open);
    g_autofree char *span = ruler_span(ruler, cell);
    g_free(model->scale);
    if (model->unlettered)
        model->scale = g_strdup(feet ? "Ruled in feet, and at 6″" : "Ruled at 30 cm, and at 10");
    else
        model->scale = g_strdup_printf("%s of %s; dashes %s apart", model->grid.hex ? "Hexes" : "Squares",
                                       span, feet ? "1′" : "30 cm");
}
