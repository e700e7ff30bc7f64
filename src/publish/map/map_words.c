/* What a map's picture shows, in words, for a reader who cannot see it. */
#include "publish/map/drawing_private.h"

#include "base/text.h"

#include <math.h>

/* Nobody would listen to more. */
enum { MOST_IN_A_LINE = 100 };

/* A list with a label. */
typedef struct {
    GString *items;
    int count;
} Listing;

static G_GNUC_PRINTF(2, 3) void add_item(Listing *line, const char *format, ...)
{
    if (line->count++ >= MOST_IN_A_LINE)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(g_string_append(line->items, line->count > 1 ? ", " : ""), format, arguments);
    va_end(arguments);
}

/* Empties it, for the next. */
static void end_line(GString *out, Listing *line, const char *label)
{
    g_autofree char *one_line = text_line(label), *capital = text_capital(one_line);
    if (line->count > MOST_IN_A_LINE)
        g_string_append_printf(line->items, ", and %d more", line->count - MOST_IN_A_LINE);
    if (line->count > 0)
        g_string_append_printf(out, "\n%s: %s.", capital, line->items->str);
    *line = (Listing){g_string_truncate(line->items, 0), 0};
}

static void add_span(Listing *line, const Grid *grid, int first, const char *joint, int last)
{
    char from[CELL_NAME_SIZE], to[CELL_NAME_SIZE];
    add_item(line, "%s%s%s", grid_cell_name(grid, first, from), first == last ? "" : joint,
             first == last ? "" : grid_cell_name(grid, last, to));
}

/* Neighbours in a row are told as one. */
static void add_cells(Listing *line, const Grid *grid, const Ints *cells)
{
    for (int i = 0, first = 0; i < cells->count; i++) {
        int next = cells->items[i] + 1;
        if (i + 1 < cells->count && cells->items[i + 1] == next && next % grid->width != 0)
            continue;
        add_span(line, grid, cells->items[first], " to ", cells->items[i]);
        first = i + 1;
    }
}

static int square_at(const MapModel *model, double x, double y)
{
    return (int)CLAMP(round(y), 0, model->grid.height - 1) * model->grid.width +
           (int)CLAMP(round(x), 0, model->grid.width - 1);
}

/* A line by the squares that its points are in, and an area by two corners. */
static void add_shape(Listing *line, const MapModel *model, const MapShape *shape)
{
    const Point *points = map_points(model, shape->points);
    Rectangle box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    g_autoptr(GString) course = g_string_new(NULL);
    char name[CELL_NAME_SIZE];
    for (int i = 0, last = NO_CELL; i < shape->points.count; i++) {
        box = (Rectangle){MIN(box.left, points[i].x), MIN(box.top, points[i].y), MAX(box.right, points[i].x),
                          MAX(box.bottom, points[i].y)};
        int square = square_at(model, points[i].x, points[i].y);
        if (square != last)
            text_append_item(course, "–", grid_cell_name(&model->grid, last = square, name));
    }
    /* An edge that lies on a line of the grid is not in the square beyond. */
    const double hair = 1e-6;
    if (shape->line)
        add_item(line, "along %s", course->str);
    else if (shape->points.count > 0)
        add_span(line, &model->grid, square_at(model, box.left + hair, box.top + hair), " to ",
                 square_at(model, box.right - hair, box.bottom - hair));
}

static bool shape_has_sign(const MapShape *shape, const LegendSign *sign)
{
    if (sign->kind == SIGN_DEPLOYMENT)
        return shape->side == sign->value && shape->secret == (sign->look != NULL);
    if (sign->kind == SIGN_HILL)
        return map_look_is_hill(shape->look) && shape->rise == sign->value;
    bool thin = (shape->line && shape->breadth == 0) || map_look_is_line(shape->look);
    return g_strcmp0(shape->look, sign->look) == 0 && thin == (sign->kind == SIGN_LINE);
}

static void add_ground(Listing *line, const MapModel *model, const LegendSign *sign)
{
    int look = 0;
    while (look < LOOK_COUNT && g_strcmp0(LOOK_NAMES[look], sign->look) != 0)
        look++;
    bool in_cells = (look >= LOOK_ROAD) == (sign->kind == SIGN_LINE);
    g_auto(Ints) cells = {0};
    for (int cell = 0; cell < (int)model->grounds->len; cell++)
        if (sign->kind == SIGN_HILL ? map_ground_at(model, cell)->rise == sign->value
                                    : in_cells && map_ground_at(model, cell)->looks >> look & 1)
            ints_add(&cells, cell);
    add_cells(line, &model->grid, &cells);
    for (guint i = 0; sign->kind == SIGN_LINE && i < model->borders->len; i++) {
        const EdgeFeature *edge = &g_array_index(model->borders, EdgeFeature, i);
        char one[CELL_NAME_SIZE], other[CELL_NAME_SIZE];
        if (g_strcmp0(edge->look, sign->look) == 0)
            add_item(line, "between %s and %s", grid_cell_name(&model->grid, edge->cell, one),
                     grid_cell_name(&model->grid, edge->other, other));
    }
    for (guint i = 0; i < model->shapes->len; i++)
        if (shape_has_sign(&g_array_index(model->shapes, MapShape, i), sign))
            add_shape(line, model, &g_array_index(model->shapes, MapShape, i));
}

static bool unit_has_sign(const MapUnit *piece, const LegendSign *sign)
{
    if (sign->kind == SIGN_ABSENT || piece->kind != COUNTER_PRESENT)
        return sign->kind == SIGN_ABSENT && (int)piece->kind == sign->value;
    return sign->kind == (piece->allied ? SIGN_ALLY : SIGN_COUNTER) && piece->side == sign->value;
}

static void add_units(Listing *line, const MapModel *model, const LegendSign *sign)
{
    char name[CELL_NAME_SIZE];
    for (guint i = 0; i < model->pieces->len; i++) {
        const MapUnit *piece = map_piece(model, i);
        int cell = model->open ? square_at(model, piece->at.x, piece->at.y) : piece->cell;
        if (unit_has_sign(piece, sign))
            add_item(line, "%s in %s", piece->id, grid_cell_name(&model->grid, cell, name));
    }
}

static void add_landmark(Listing *line, const MapModel *model, const MapPlace *place)
{
    if (place->shape >= 0) {
        add_shape(line, model, &g_array_index(model->shapes, MapShape, place->shape));
        return;
    }
    g_auto(Ints) cells = {0};
    for (int i = 0; i < place->cells.count; i++)
        ints_add(&cells, map_cells(model, place->cells)[i]);
    add_cells(line, &model->grid, &cells);
}

char *map_words(const void *data)
{
    const MapModel *model = data;
    g_autofree char *title = text_line(model->title), *scale = text_line(model->scale);
    char first[CELL_NAME_SIZE], last[CELL_NAME_SIZE];
    GString *out = g_string_new(NULL);
    g_string_printf(out, "Map: %s\nIt runs from %s in the north-west to %s in the south-east. %s%s", title,
                    grid_cell_name(&model->grid, 0, first),
                    grid_cell_name(&model->grid, grid_cell_count(&model->grid) - 1, last), scale,
                    text_full_stop(scale));
    g_autoptr(GString) items = g_string_new(NULL);
    Listing line = {items, 0};
    for (guint i = 0; i < model->signs->len; i++) {
        const LegendSign *sign = &g_array_index(model->signs, LegendSign, i);
        g_autofree char *label = g_strjoinv(", ", (char **)sign->labels);
        (sign->kind <= SIGN_DEPLOYMENT ? add_ground : add_units)(&line, model, sign);
        end_line(out, &line, label);
    }
    for (guint i = 0; i < MIN(model->landmarks->len, MOST_IN_A_LINE); i++) {
        const MapPlace *place = &g_array_index(model->landmarks, MapPlace, i);
        add_landmark(&line, model, place);
        end_line(out, &line, place->name);
    }
    return g_string_free(out, FALSE);
}
