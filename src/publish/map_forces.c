/* What lies on the ground of a map: objectives, arrows, counters, combats and the names of places. */
#include "publish/map_chart.h"

#include <math.h>

static const DocColour BURST = {1, 0.86, 0.3};

static Point between(Point from, Point to, double share)
{
    return (Point){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static Point short_of(Point from, Point to, double length)
{
    return between(to, from, length / MAX(hypot(to.x - from.x, to.y - from.y), 1e-6));
}

void chart_draw_arrow(cairo_t *cr, const Point *points, int count, DocColour colour, bool forced, double size)
{
    Point tip = points[count - 1], neck = short_of(points[count - 2], tip, 0.26 * size);
    Point wing = {(tip.y - neck.y) * 0.6, (neck.x - tip.x) * 0.6};
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (int pass = 0; pass < 2; pass++) {
        paint_colour(cr, pass ? paint_mix(colour, PAINT_INK, 0.15) : PAINT_WHITE, pass ? 1 : 0.7);
        cairo_move_to(cr, points[0].x, points[0].y);
        for (int i = 1; i < count - 1; i++) {
            Point in = between(points[i], points[i - 1], 0.5), out = between(points[i], points[i + 1], 0.4);
            cairo_line_to(cr, in.x, in.y);
            cairo_curve_to(cr, points[i].x, points[i].y, points[i].x, points[i].y, out.x, out.y);
        }
        cairo_line_to(cr, neck.x, neck.y);
        cairo_set_line_width(cr, (pass ? 0.085 : 0.14) * size);
        cairo_set_line_cap(cr, forced && pass ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_ROUND);
        cairo_set_dash(cr, (double[]){0.1 * size, 0.06 * size}, forced && pass ? 2 : 0, 0);
        cairo_stroke(cr);
        cairo_set_dash(cr, NULL, 0, 0);
        cairo_move_to(cr, tip.x, tip.y);
        cairo_line_to(cr, neck.x + wing.x, neck.y + wing.y);
        cairo_line_to(cr, neck.x - wing.x, neck.y - wing.y);
        cairo_close_path(cr);
        cairo_set_line_width(cr, 0.055 * size);
        (pass ? cairo_fill : cairo_stroke)(cr);
    }
}

static void fill_and_ink(cairo_t *cr, DocColour colour, double width)
{
    paint_colour(cr, colour, 1);
    cairo_fill_preserve(cr);
    paint_colour(cr, PAINT_INK, 1);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

void chart_draw_burst(cairo_t *cr, DocPress *press, Point centre, int number, double size)
{
    char figures[12];
    paint_star_path(cr, centre, 9, 0.5 * size, 0.33 * size);
    fill_and_ink(cr, BURST, 0.04 * size);
    g_snprintf(figures, sizeof figures, "%d", number);
    if (number > 0)
        doc_label(press, cr, &(DocLabel){DOC_FACE_TABLE, DOC_BOLD, 0.52 * size, DOC_CENTRE, 0.56 * size},
                  centre.x, centre.y + 0.18 * size, figures);
}

void chart_draw_star(cairo_t *cr, Point centre, DocColour colour, double size)
{
    paint_star_path(cr, centre, 5, 0.55 * size, 0.23 * size);
    fill_and_ink(cr, colour, 0.06 * size);
}

static void draw_arrows(const Chart *chart, cairo_t *cr)
{
    for (guint i = chart->arrows->len; i-- > 0;) {
        const Arrow *arrow = &g_array_index(chart->arrows, Arrow, i);
        int count = arrow->path.count;
        g_autofree Point *points = g_new0(Point, count);
        for (int j = 0; j < count; j++)
            points[j] = chart_centre(chart, arrow->path.items[j]);
        points[count - 1] = short_of(points[count - 2], points[count - 1], 0.38 * chart->cell);
        chart_draw_arrow(cr, points, count, chart->colours[arrow->side], arrow->forced, chart->cell);
    }
}

static void draw_counter(const Chart *chart, cairo_t *cr, DocPress *press, Counter counter, Point centre,
                         double size)
{
    if (!chart->detailed)
        counter.id = counter.look = NULL;
    paint_counter(cr, press, &counter, centre, size);
}

/* At its rear, which leaves its front in view. */
static void draw_badges(cairo_t *cr, DocPress *press, const Piece *piece, Point centre, double size)
{
    static const int bearings[MOST_BADGES] = {135, 225, 180};
    for (int i = 0; i < MOST_BADGES && *piece->badges[i]; i++) {
        double angle = (piece->counter.facing + bearings[i]) * G_PI / 180, reach = 0.43 * size;
        paint_badge(cr, press, piece->badges[i],
                    (Point){centre.x + reach * sin(angle), centre.y - reach * cos(angle)}, 0.3 * size);
    }
}

/* Units that share a cell are drawn smaller and side by side. What is only a memory gives way to a corner. */
static void draw_pieces(const Chart *chart, cairo_t *cr, DocPress *press, const int *present, bool badges)
{
    g_autofree int *placed = g_new0(int, grid_cell_count(&chart->grid));
    for (int pass = 0; pass < 3; pass++) {
        for (guint i = 0; i < chart->pieces->len; i++) {
            const Piece *piece = &g_array_index(chart->pieces, Piece, i);
            int stack = present[piece->cell], across = (int)ceil(sqrt(stack));
            if (pass != (piece->counter.kind == COUNTER_PRESENT ? 1 : stack ? 2 : 0))
                continue;
            Point centre = chart_centre(chart, piece->cell);
            double size = chart->cell * (chart->grid.hex ? 0.97 : 1);
            if (pass == 2) {
                centre = (Point){centre.x - 0.38 * size, centre.y + 0.36 * size};
                size *= 0.42;
            } else if (pass == 1 && stack > 1) {
                int slot = placed[piece->cell]++ * (stack == 2 ? 3 : 1), column = slot % across,
                    row = slot / across;
                double pitch = size * (stack == 2 ? 0.4 : 0.94 / across);
                centre = (Point){centre.x + pitch * (column - (across - 1) / 2.0),
                                 centre.y + pitch * (row - (across - 1) / 2.0)};
                size *= stack == 2 ? 0.72 : 1.2 / across;
            }
            if (badges)
                draw_badges(cr, press, piece, centre, size);
            else
                draw_counter(chart, cr, press, piece->counter, centre, size);
        }
    }
}

static void draw_lines_of_fire(const Chart *chart, cairo_t *cr)
{
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cr, 0.055 * chart->cell);
    cairo_set_dash(cr, (double[]){0, 0.11 * chart->cell}, 2, 0);
    for (guint i = 0; i < chart->clashes->len; i++) {
        const Clash *clash = &g_array_index(chart->clashes, Clash, i);
        Point from = chart_centre(chart, clash->from), to = chart_centre(chart, clash->to);
        to = short_of(from, to, 0.5 * chart->cell);
        cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, to.x, to.y);
        paint_colour(cr, paint_mix(chart->colours[clash->side], PAINT_INK, 0.4), 1);
        cairo_stroke(cr);
    }
    cairo_set_dash(cr, NULL, 0, 0);
}

/* False if another burst is too near. `spots` is a fine mesh, of which each burst takes one point. */
static bool take_spot(GHashTable *spots, Point at, double cell)
{
    enum { MESH = 8, CLEARANCE = 2, ROW = 16 * 1024 };
    long spot = lround(at.y / cell * MESH) * ROW + lround(at.x / cell * MESH);
    for (int y = -CLEARANCE; y <= CLEARANCE; y++)
        for (int x = -CLEARANCE; x <= CLEARANCE; x++)
            if (g_hash_table_contains(spots, GINT_TO_POINTER(spot + y * ROW + x)))
                return false;
    return g_hash_table_add(spots, GINT_TO_POINTER(spot));
}

/* A burst stands before the target, or to one side if that spot is taken. */
static void draw_bursts(const Chart *chart, cairo_t *cr, DocPress *press)
{
    static const double asides[] = {0, 0.38, -0.38, 0.76, -0.76, 1.14, -1.14};
    g_autoptr(GHashTable) spots = g_hash_table_new(NULL, NULL);
    for (guint i = chart->clashes->len; i-- > 0;) {
        const Clash *clash = &g_array_index(chart->clashes, Clash, i);
        Point from = chart_centre(chart, clash->from), to = chart_centre(chart, clash->to);
        bool close = grid_steps(&chart->grid, clash->from, clash->to) <= 1;
        Point before = close ? between(from, to, 0.5) : short_of(from, to, 0.85 * chart->cell), at = before;
        double angle = atan2(to.y - from.y, to.x - from.x);
        for (size_t j = 0; j < G_N_ELEMENTS(asides); j++) {
            at = (Point){before.x - asides[j] * chart->cell * sin(angle),
                         before.y + asides[j] * chart->cell * cos(angle)};
            if (take_spot(spots, at, chart->cell))
                break;
        }
        chart_draw_burst(cr, press, at, chart->detailed ? clash->number : 0, 0.42 * chart->cell);
    }
}

static void draw_objectives(const Chart *chart, cairo_t *cr)
{
    for (guint i = 0; i < chart->landmarks->len; i++) {
        const Landmark *landmark = &g_array_index(chart->landmarks, Landmark, i);
        if (!landmark->objective)
            continue;
        chart_add_cells(chart, cr, &landmark->cells);
        paint_colour(cr, landmark->holder == NO_SIDE ? PAINT_INK : chart->colours[landmark->holder], 0.75);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
        cairo_set_line_width(cr, 0.035 * chart->cell);
        cairo_set_dash(cr, (double[]){0.12 * chart->cell, 0.08 * chart->cell}, 2, 0.06 * chart->cell);
        cairo_stroke(cr);
        cairo_set_dash(cr, NULL, 0, 0);
    }
}

typedef struct {
    Point centre;
    double width, height;
} Plate;

static double overlap(Plate a, Plate b)
{
    double x = (a.width + b.width) / 2 - fabs(a.centre.x - b.centre.x),
           y = (a.height + b.height) / 2 - fabs(a.centre.y - b.centre.y);
    return x > 0 && y > 0 ? MIN(x, MIN(a.width, b.width)) * MIN(y, MIN(a.height, b.height)) : 0;
}

/* Of the spots near its place, a name takes the one that hides least. */
static Plate place_name(const Chart *chart, const Landmark *landmark, Plate plate, const int *present,
                        const GArray *plates)
{
    g_auto(Ints) near = {0};
    grid_within(&chart->grid, landmark->middle, 5, &near);
    Point middle = chart_centre(chart, landmark->middle);
    Plate best = plate;
    double least = INFINITY, cell = chart->cell;
    for (int i = 0; i < 13 * 9; i++) {
        int column = i % 9 - 4, row = i / 9 - 6;
        plate.centre.x = MAX(MIN(middle.x + column * cell / 2, chart->right - plate.width / 2 - 2),
                             chart->left + plate.width / 2 + 2);
        plate.centre.y = MAX(MIN(middle.y + row * cell / 4, chart->bottom - plate.height / 2 - 2),
                             chart->top + plate.height / 2 + 2);
        double cost = 0.12 * cell * hypot(plate.centre.x - middle.x, plate.centre.y - middle.y);
        for (int j = 0; j < near.count; j++) {
            bool built =
                chart->patches[near.items[j]].looks & (1 << LOOK_TOWN | 1 << LOOK_BRIDGE | 1 << LOOK_FORT);
            double weight = present[near.items[j]] ? 4 : built ? 0.5 : 0;
            cost +=
                weight * overlap(plate, (Plate){chart_centre(chart, near.items[j]), 0.9 * cell, 0.9 * cell});
        }
        for (guint j = plates->len - MIN(plates->len, 200); j < plates->len; j++)
            cost += 6 * overlap(plate, g_array_index(plates, Plate, j));
        if (cost < least) {
            least = cost;
            best = plate;
        }
    }
    return best;
}

/* In grey the second side's is pale, like its counters. */
static DocColour holder_colour(const Chart *chart, cairo_t *cr, int holder)
{
    if (holder == NO_SIDE)
        return PAINT_WHITE;
    return paint_mix(chart->colours[holder], PAINT_WHITE, holder == 1 && paint_saves_ink(cr) ? 0.6 : 0);
}

static void draw_names(const Chart *chart, cairo_t *cr, DocPress *press, const int *present)
{
    g_autoptr(GArray) plates = g_array_new(FALSE, FALSE, sizeof(Plate));
    DocLabel label = {DOC_FACE_HEADING, DOC_BOLD | DOC_ITALIC, CLAMP(0.32 * chart->cell, 5, 10), DOC_LEFT,
                      120};
    for (guint i = 0; i < chart->landmarks->len; i++) {
        const Landmark *landmark = &g_array_index(chart->landmarks, Landmark, i);
        if (landmark->middle == NO_CELL)
            continue;
        double star = landmark->objective ? 1.15 * label.size : 0, margin = 0.25 * label.size;
        double words = MIN(doc_label_width(press, &label, landmark->name), label.widest);
        Plate plate = place_name(chart, landmark,
                                 (Plate){.width = star + words + 2 * margin, .height = 1.2 * label.size},
                                 present, plates);
        g_array_append_val(plates, plate);
        double left = plate.centre.x - plate.width / 2;
        cairo_move_to(cr, left + 2 * margin, plate.centre.y);
        cairo_rel_line_to(cr, plate.width - 4 * margin, 0);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        cairo_set_line_width(cr, plate.height);
        paint_wash(cr, paint_mix(PAINT_PAPER, PAINT_WHITE, 0.5), 0.78);
        cairo_stroke(cr);
        if (landmark->objective)
            chart_draw_star(cr, (Point){left + margin + 0.5 * label.size, plate.centre.y},
                            holder_colour(chart, cr, landmark->holder), label.size);
        paint_colour(cr, PAINT_INK, 1);
        doc_label(press, cr, &label, left + margin + star, plate.centre.y + 0.3 * label.size, landmark->name);
    }
}

void chart_draw_forces(const Chart *chart, cairo_t *cr, DocPress *press)
{
    g_autofree int *present = g_new0(int, grid_cell_count(&chart->grid));
    g_autofree int *covered = g_new0(int, grid_cell_count(&chart->grid));
    for (guint i = 0; i < chart->pieces->len; i++) {
        const Piece *piece = &g_array_index(chart->pieces, Piece, i);
        present[piece->cell] += piece->counter.kind == COUNTER_PRESENT;
        covered[piece->cell]++;
    }
    for (guint i = 0; i < chart->arrows->len; i++) {
        const Ints *path = &g_array_index(chart->arrows, Arrow, i).path;
        for (int j = 0; j < path->count; j++)
            covered[path->items[j]]++;
    }
    for (guint i = 0; i < chart->clashes->len; i++) {
        const Clash *clash = &g_array_index(chart->clashes, Clash, i);
        int before = clash->from == clash->to
                         ? NO_CELL
                         : grid_neighbour(&chart->grid, clash->to,
                                          grid_direction_to(&chart->grid, clash->to, clash->from));
        covered[before == NO_CELL ? clash->to : before]++;
    }
    draw_objectives(chart, cr);
    draw_lines_of_fire(chart, cr);
    draw_arrows(chart, cr);
    if (chart->detailed)
        draw_names(chart, cr, press, covered);
    draw_pieces(chart, cr, press, present, false);
    draw_bursts(chart, cr, press);
    if (chart->detailed)
        draw_pieces(chart, cr, press, present, true);
}
