/* A map's page: the ground in its frame of references, with title, north and scale above and the legend
 * below. */
#include "publish/map/drawing_private.h"

#include "rules/wording/wording_prose.h"

#include <math.h>

enum { LEGEND_COLUMNS = 4, PIXELS_A_CELL = 80, LEAST_PIXELS = 1600, MOST_PIXELS = 3200 };

static const double WIDTH = 482, TALLEST = 470, LARGEST_CELL = 46, SMALLEST_DETAILED = 7,
                    SMALLEST_NAMED_HEX = 14, LARGEST_FOR_BASES = 24;
static const double MARGIN = 4, RIM = 12, HEAD = 26, LEGEND_GAP = 6, LEGEND_ROW = 17;

int map_pixels(const DocPicture *picture)
{
    const MapModel *model = picture->data;
    int cells = model->open ? (int)(WIDTH / MAX(model->size, 1)) : MAX(model->grid.width, model->grid.height);
    return CLAMP(cells * PIXELS_A_CELL, LEAST_PIXELS, MOST_PIXELS);
}

/* Marks and lettering suit the bases, whose mean length is taken. */
static double size_for_bases(const MapModel *model)
{
    double sum = 0;
    for (guint i = 0; i < model->pieces->len; i++)
        sum += MAX(map_piece(model, i)->width, map_piece(model, i)->depth);
    return model->pieces->len > 0 ? MIN(0.9 * model->cell * sum / model->pieces->len, LARGEST_FOR_BASES)
                                  : LARGEST_FOR_BASES;
}

/* With `in_full`, cells are large enough for every detail, however far that runs off the page. */
static void lay_out(MapModel *model, bool in_full)
{
    Rectangle bounds = map_bounds(model);
    double across = bounds.right - bounds.left, down = bounds.bottom - bounds.top;
    model->cell = MIN((WIDTH - 2 * (MARGIN + RIM)) / across, TALLEST / down);
    if (!model->open)
        model->cell = in_full ? LARGEST_CELL : MIN(model->cell, LARGEST_CELL);
    model->size = model->open ? size_for_bases(model) : model->cell;
    model->detailed = model->size >= SMALLEST_DETAILED;
    model->to_play_on = in_full;
    model->named = model->grid.hex && model->cell >= SMALLEST_NAMED_HEX;
    model->frame.left = (WIDTH - across * model->cell) / 2;
    model->frame.right = WIDTH - model->frame.left;
    model->frame.top = HEAD + RIM;
    model->frame.bottom = model->frame.top + down * model->cell;
    model->origin =
        (Point){model->frame.left - bounds.left * model->cell, model->frame.top - bounds.top * model->cell};
}

static guint legend_rows(const MapModel *model)
{
    return (model->signs->len + LEGEND_COLUMNS - 1) / LEGEND_COLUMNS;
}

/* How far down the page a point so many rows into the legend is. */
static double legend_y(const MapModel *model, double rows)
{
    return model->frame.bottom + RIM + LEGEND_GAP + rows * LEGEND_ROW;
}

/* The middle of what shows of a cell, which a table's edge may cut short. */
static Point reference_of(const MapModel *model, int cell)
{
    Point at = map_centre(model, cell);
    return (Point){MIN(at.x, (at.x - model->cell / 2 + model->frame.right) / 2),
                   MIN(at.y, (at.y - model->cell / 2 + model->frame.bottom) / 2)};
}

static void draw_references(const MapModel *model, cairo_t *cr, DocPress *press)
{
    const Grid *grid = &model->grid;
    DocLabel label = {DOC_FACE_TABLE, DOC_BOLD, CLAMP(0.55 * model->cell, 5, 7.5), DOC_CENTRE, RIM - 2};
    int stride = model->cell >= SMALLEST_DETAILED ? 1 : (int)ceil(12 / model->cell);
    char name[CELL_NAME_SIZE];
    paint_colour(cr, PAINT_INK, 1);
    for (int column = 0; column < grid->width; column += stride) {
        grid_column_name(grid, column, name);
        doc_label(press, cr, &label, reference_of(model, column).x,
                  model->frame.top - RIM / 2 + 0.35 * label.size, name);
        doc_label(press, cr, &label, reference_of(model, (grid->height - 1) * grid->width + column).x,
                  model->frame.bottom + RIM / 2 + 0.35 * label.size, name);
    }
    for (int row = 0; row < grid->height; row += stride) {
        double y = reference_of(model, row * grid->width).y + 0.35 * label.size;
        grid_row_name(grid, row, name);
        doc_label(press, cr, &label, model->frame.left - RIM / 2, y, name);
        doc_label(press, cr, &label, model->frame.right + RIM / 2, y, name);
    }
}

/* Orders may name a point, so each line between the squares has its distance from the north-west corner. */
static void draw_coordinates(const MapModel *model, cairo_t *cr, DocPress *press)
{
    const Rectangle *frame = &model->frame;
    DocLabel label = {DOC_FACE_TABLE, DOC_PLAIN, 5.5, DOC_CENTRE, 0};
    double drop = 0.35 * label.size, room = RIM / model->cell;
    paint_colour(cr, paint_mix(PAINT_INK, PAINT_PAPER, 0.25), 1);
    for (int line = 1; line < MAX(model->grid.width, model->grid.height); line++) {
        g_autofree char *figure = g_strdup_printf("%.10g", line * model->square);
        for (int far = 0; far <= 1; far++) {
            label.widest = 0;
            if (line + 2 * room < model->extent.x)
                doc_label(press, cr, &label, frame->left + line * model->cell,
                          (far ? frame->bottom + RIM / 2 : frame->top - RIM / 2) + drop, figure);
            label.widest = RIM - 2;
            if (line + room < model->extent.y)
                doc_label(press, cr, &label, far ? frame->right + RIM / 2 : frame->left - RIM / 2,
                          frame->top + line * model->cell + drop, figure);
        }
    }
}

/* Rows of hexes are staggered, so the letters on the frame leave a reader in doubt. */
static void draw_hex_names(const MapModel *model, cairo_t *cr, DocPress *press)
{
    DocLabel label = {DOC_FACE_TABLE, DOC_PLAIN, MIN(0.24 * model->cell, 7), DOC_CENTRE, 0};
    char name[CELL_NAME_SIZE];
    paint_colour(cr, paint_mix(PAINT_INK, PAINT_PAPER, 0.25), 1);
    for (int cell = 0; cell < grid_cell_count(&model->grid); cell++) {
        Point centre = map_centre(model, cell);
        doc_label(press, cr, &label, centre.x, centre.y + 0.35 * label.size,
                  grid_cell_name(&model->grid, cell, name));
    }
}

/* The frame of a map to play on is out of sight, so each square has its name in a corner. */
static void draw_square_names(const MapModel *model, cairo_t *cr, DocPress *press)
{
    DocLabel label = {DOC_FACE_TABLE, DOC_PLAIN, model->open ? 2.5 : 4.5, DOC_LEFT, 0};
    char name[CELL_NAME_SIZE];
    paint_colour(cr, PAINT_INK, 0.6);
    for (int cell = 0; cell < grid_cell_count(&model->grid); cell++) {
        Point centre = map_centre(model, cell);
        doc_label(press, cr, &label, centre.x - model->cell / 2 + 0.3 * label.size,
                  centre.y - model->cell / 2 + 1.05 * label.size, grid_cell_name(&model->grid, cell, name));
    }
}

static void draw_head(const MapModel *model, cairo_t *cr, DocPress *press)
{
    double right = WIDTH - MARGIN - 34, base = HEAD - 7;
    double step = map_scale_step(model);
    int cells = (int)MAX(1, MIN(5, floor(90 / step)));
    paint_colour(cr, PAINT_INK, 1);
    doc_label(press, cr, &(DocLabel){DOC_FACE_HEADING, DOC_BOLD, 11.5, DOC_LEFT, WIDTH - 170}, MARGIN, base,
              model->title);
    doc_label(press, cr, &(DocLabel){DOC_FACE_TABLE, DOC_PLAIN, 7, DOC_RIGHT, 120}, right, base - 6,
              model->scale);
    cairo_set_line_width(cr, 0.5);
    for (int i = 1; i <= cells; i++) {
        cairo_rectangle(cr, right - i * step, base - 3, step, 3);
        if (i % 2)
            cairo_fill_preserve(cr);
        cairo_stroke(cr);
    }
    paint_north(cr, press, (Point){WIDTH - MARGIN - 7, base - 7}, 16);
}

static void draw_legend(const MapModel *model, cairo_t *cr, DocPress *press)
{
    guint rows = legend_rows(model);
    double pitch = (WIDTH - 2 * MARGIN) / LEGEND_COLUMNS;
    for (guint i = 0; i < model->signs->len; i++) {
        guint column = i / rows, row = i % rows;
        Point at = {MARGIN + column * pitch + 10, legend_y(model, row + 0.5)};
        map_draw_sign(model, &g_array_index(model->signs, LegendSign, i), cr, press, at, pitch - 28);
    }
}

static void draw(cairo_t *cr, DocPress *press, const void *data)
{
    const MapModel *model = data;
    paint_begin(cr, press);
    cairo_save(cr);
    paint_rectangle_path(cr, model->frame, RIM);
    paint_wash(cr, paint_mix(PAINT_PAPER, PAINT_WHITE, 0.6), 1);
    cairo_fill_preserve(cr);
    paint_colour(cr, PAINT_INK, 1);
    cairo_set_line_width(cr, 1.2);
    cairo_stroke(cr);

    cairo_save(cr);
    paint_rectangle_path(cr, model->frame, 0);
    cairo_clip(cr);
    paint_wash(cr, PAINT_PAPER, 1);
    cairo_paint(cr);
    if (model->open)
        map_draw_shapes(model, cr, press);
    else
        map_draw_ground(model, cr);
    cairo_restore(cr);
    paint_rectangle_path(cr, model->frame, 0);
    cairo_set_line_width(cr, 0.5);
    cairo_stroke(cr);

    if (model->ruling > 0)
        map_draw_ruling(model, cr, press);
    if (!model->unlettered)
        draw_references(model, cr, press);
    if (model->square > 1 && !model->unlettered)
        draw_coordinates(model, cr, press);
    if (model->named)
        draw_hex_names(model, cr, press);
    else if (model->to_play_on)
        draw_square_names(model, cr, press);
    draw_head(model, cr, press);
    map_draw_forces(model, cr, press);
    draw_legend(model, cr, press);
    cairo_restore(cr);
}

static char *scale_text(const Scenario *scenario)
{
    const Ruleset *rules = scenario->rules;
    const char *cell = wording_cell_word(rules, false);
    if (rules->board->cell > 1 && rules->distance_unit)
        return g_strdup_printf("A %s is %d %s", cell, rules->board->cell, rules->distance_unit);
    return g_strdup(scenario->scale ? scenario->scale : scenario->map->grid.hex ? "Hexes" : "Squares");
}

static int by_kind(gconstpointer left, gconstpointer right)
{
    const LegendSign *a = left, *b = right;
    bool graded = a->kind == b->kind && (a->kind == SIGN_ARROW || a->kind == SIGN_COMBAT);
    return graded ? a->value - b->value : (int)a->kind - (int)b->kind;
}

static DocPicture *picture_of(MapModel *model)
{
    g_array_sort(model->signs, by_kind);
    lay_out(model, false);
    DocPicture *picture =
        doc_picture_new(WIDTH, legend_y(model, legend_rows(model)) + MARGIN, draw, model, map_model_free);
    picture->describe = map_words;
    return picture;
}

DocPicture *sketch_picture(ReaderView *view)
{
    MapModel *model = map_model_new(view->scenario);
    map_note_table(model, view);
    return picture_of(model);
}

DocPicture *sketch_with_troops(ReaderView *view, bool *lined_up)
{
    MapModel *model = map_model_new(view->scenario);
    map_note_table(model, view);
    *lined_up = map_note_troops(model, view);
    return picture_of(model);
}

static bool same_bytes(GArray *a, GArray *b)
{
    return a->len == b->len &&
           (a->len == 0 || memcmp(a->data, b->data, (size_t)a->len * g_array_get_element_size(a)) == 0);
}

bool map_alike(const DocPicture *picture, const DocPicture *other)
{
    const MapModel *a = picture->data, *b = other->data;
    bool same = strcmp(a->title, b->title) == 0;
    for (guint i = 0; same && i < a->arrays->len; i++)
        same = same_bytes(a->arrays->pdata[i], b->arrays->pdata[i]);
    return same;
}

static MapModel *model_of_ground(ReaderView *view)
{
    const Scenario *scenario = view->scenario;
    MapModel *model = map_model_new(scenario);
    (scenario->open ? map_note_table : map_note_cells)(model, view);
    g_free(model->title);
    model->title = g_strdup(scenario->title);
    if (scenario->map) {
        model->scale = scale_text(scenario);
        map_note_ruling(model, view, scenario->rules->board->cell);
    }
    return model;
}

DocPicture *map_of_ground(ReaderView *view)
{
    return picture_of(model_of_ground(view));
}

DocPicture *map_to_play_on(DocPicture *picture, const Scenario *scenario, double cell, bool framed)
{
    MapModel *model = picture->data;
    lay_out(model, true);
    double cells = scenario->open ? (double)scenario->open->square / scenario->open->cell : 1,
           rim = framed && !model->open ? RIM + 1 : 0;
    Rectangle frame = model->frame;
    return map_part(picture,
                    (Rectangle){frame.left - rim, frame.top - rim, frame.right + rim, frame.bottom + rim},
                    cells * cell / model->cell);
}

DocPicture *map_legend(DocPicture *picture)
{
    const MapModel *model = picture->data;
    return map_part(picture, (Rectangle){0, legend_y(model, 0), WIDTH, legend_y(model, legend_rows(model))},
                    1);
}

DocPicture *map_picture(ReaderView *view, const Events *events, const char *moment)
{
    const Scenario *scenario = view->scenario;
    MapModel *model = model_of_ground(view);
    map_note_forces(model, view, events);
    g_autofree char *viewer =
        scenario->fog && view->player != UMPIRE
            ? g_strconcat(", as known to ", reader_player_name(scenario, view->player), NULL)
            : g_strdup("");
    g_free(model->title);
    model->title = g_strconcat(scenario->title, ". ", moment, viewer, NULL);
    model->moment_length = strlen(model->title) - strlen(scenario->title);
    return picture_of(model);
}
