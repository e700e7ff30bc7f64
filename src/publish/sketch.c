/* The plan of a table: terrain and deployment areas in a frame of references, with north and the scale above
 * and the legend below. */
#include "publish/sketch_inner.h"

#include <math.h>
#include <string.h>

enum { LEGEND_COLUMNS = 4, OVAL_POINTS = 16 };

static const double WIDTH = 482, TALLEST = 420, RIM = 12, HEAD = 26, LEGEND_ROW = 17, SWATCH = 14;

static Drawing drawing_of(const Sketch *sketch)
{
    double scale = MIN((WIDTH - 2 * RIM - 8) / sketch->width, TALLEST / sketch->depth);
    double left = (WIDTH - scale * sketch->width) / 2;
    return (Drawing){.sketch = sketch,
                     .scale = scale,
                     .frame = {left, HEAD + RIM, WIDTH - left, HEAD + RIM + scale * sketch->depth}};
}

/* A curve through every point, or with no `slack` straight lines. */
static void add_curve(cairo_t *cr, const Point *points, int count, bool closed, double slack)
{
    for (int i = 0; i < count - !closed; i++) {
        Point at[4];
        for (int j = 0; j < 4; j++)
            at[j] = points[closed ? (i + j - 1 + count) % count : CLAMP(i + j - 1, 0, count - 1)];
        if (i == 0)
            cairo_move_to(cr, at[1].x, at[1].y);
        cairo_curve_to(cr, at[1].x + slack * (at[2].x - at[0].x), at[1].y + slack * (at[2].y - at[0].y),
                       at[2].x - slack * (at[3].x - at[1].x), at[2].y - slack * (at[3].y - at[1].y), at[2].x,
                       at[2].y);
    }
    if (closed)
        cairo_close_path(cr);
}

/* An oval of terrain is a little uneven, but touches all four of its measurements. */
static void add_outline(const Drawing *drawing, const Feature *feature)
{
    if (feature->box) {
        add_rectangle(drawing->cr, bounds_of(drawing, feature), 0);
        return;
    }
    Point points[OVAL_POINTS];
    for (int i = 0; i < OVAL_POINTS; i++) {
        double angle = 2 * G_PI * i / OVAL_POINTS, reach = 0.5;
        if (feature->look && i % (OVAL_POINTS / 4))
            reach += 0.045 * paint_noise((int)feature->x, (int)feature->y, i) - 0.01;
        points[i] = on_page(drawing, feature->x + feature->width * (0.5 + reach * cos(angle)),
                            feature->y + feature->depth * (0.5 + reach * sin(angle)));
    }
    add_curve(drawing->cr, points, OVAL_POINTS, true, 1 / 6.0);
}

static void draw_line(const Drawing *drawing, const Feature *feature)
{
    int count = (int)feature->points->len;
    g_autofree Point *points = g_new(Point, count + 1);
    for (int i = 0; i < count; i++)
        points[i] = on_page(drawing, g_array_index(feature->points, Point, i).x,
                            g_array_index(feature->points, Point, i).y);
    bool winds = g_strv_contains((const char *[]){"road", "stream", "water", NULL},
                                 feature->look ? feature->look : "");
    add_curve(drawing->cr, points, count, false, winds ? 0.12 : 0);
    paint_line(drawing->cr, feature->look, 1.3 * SKETCH_DETAIL);
}

static void paint_deployment(cairo_t *cr, DocColour colour, bool secret)
{
    cairo_save(cr);
    cairo_clip_preserve(cr);
    paint_colour(cr, colour, 0.03);
    cairo_paint(cr);
    paint_colour(cr, colour, 0.16);
    cairo_set_line_width(cr, 9);
    cairo_stroke_preserve(cr);
    cairo_restore(cr);
    paint_colour(cr, paint_mix(colour, PAINT_INK, 0.2), 1);
    cairo_set_line_width(cr, 1.3);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cr, secret ? (double[]){1.3, 2} : (double[]){6, 3}, 2, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

/* An area with no look of its own is only outlined. */
static void paint_feature_area(cairo_t *cr, const char *look, double size)
{
    bool bare = !look || g_strv_contains((const char *[]){"open", "road", "bridge", "stream", "hedge", "wall",
                                                          "ditch", "works", NULL},
                                         look);
    if (bare)
        paint_line(cr, look, size);
    else
        paint_area(cr, look, size);
}

static void draw_grid(const Drawing *drawing)
{
    const Sketch *sketch = drawing->sketch;
    cairo_t *cr = drawing->cr;
    for (int i = 1; i * sketch->step < MAX(sketch->width, sketch->depth); i++) {
        Point at = on_page(drawing, i * sketch->step, i * sketch->step);
        cairo_move_to(cr, at.x, drawing->frame.top);
        cairo_line_to(cr, at.x, drawing->frame.bottom);
        cairo_move_to(cr, drawing->frame.left, at.y);
        cairo_line_to(cr, drawing->frame.right, at.y);
    }
    paint_colour(cr, PAINT_INK, 0.2);
    cairo_set_line_width(cr, 0.4);
    cairo_stroke(cr);
}

typedef enum { COAT_HILLS, COAT_GROUND, COAT_DEPLOYMENT, COAT_LINES, COATS } Coat;

static void draw_ground(const Drawing *drawing)
{
    const Sketch *sketch = drawing->sketch;
    for (Coat coat = 0; coat < COATS; coat++) {
        if (coat == COAT_DEPLOYMENT)
            draw_grid(drawing);
        for (guint i = 0; i < sketch->features->len; i++) {
            const Feature *feature = sketch_feature(sketch, i);
            Coat own = feature->points                         ? COAT_LINES
                       : g_strcmp0(feature->look, "hill") == 0 ? COAT_HILLS
                                                               : COAT_GROUND;
            if (coat == COAT_DEPLOYMENT && feature->side != NO_SIDE) {
                add_outline(drawing, feature);
                paint_deployment(drawing->cr, sketch->colours[feature->side], feature->secret);
            } else if (coat == own && feature->points) {
                draw_line(drawing, feature);
            } else if (coat == own && (feature->look || feature->side == NO_SIDE)) {
                add_outline(drawing, feature);
                paint_feature_area(drawing->cr, feature->look, SKETCH_DETAIL);
            }
        }
    }
}

static void draw_references(const Drawing *drawing)
{
    const Sketch *sketch = drawing->sketch;
    const Rectangle *frame = &drawing->frame;
    DocLabel label = {DOC_FACE_TABLE, DOC_BOLD, 7.5, DOC_CENTRE, 0};
    paint_colour(drawing->cr, PAINT_INK, 1);
    for (int i = 0; i * sketch->step < MAX(sketch->width, sketch->depth); i++) {
        double from = i * sketch->step, to = from + sketch->step;
        Point at = on_page(drawing, (from + MIN(to, sketch->width)) / 2, (from + MIN(to, sketch->depth)) / 2);
        g_autofree char *letter = g_strdup_printf("%c", 'A' + i), *number = g_strdup_printf("%d", i + 1);
        for (int far = 0; far <= 1; far++) {
            if (from < sketch->width)
                doc_label(drawing->press, drawing->cr, &label, at.x,
                          (far ? frame->bottom + RIM / 2 : frame->top - RIM / 2) + 2.6, letter);
            if (from < sketch->depth)
                doc_label(drawing->press, drawing->cr, &label,
                          far ? frame->right + RIM / 2 : frame->left - RIM / 2, at.y + 2.6, number);
        }
    }
}

static void draw_head(const Drawing *drawing)
{
    const Sketch *sketch = drawing->sketch;
    cairo_t *cr = drawing->cr;
    double pitch = sketch->step * drawing->scale, right = WIDTH - 38, base = HEAD - 7;
    g_autofree char *title =
        g_strdup_printf("The table, %.0f by %.0f %s", sketch->width, sketch->depth, sketch->unit);
    g_autofree char *scale = sketch->step == 1 ? g_strdup_printf("Ruled in %s", sketch->unit)
                                               : g_strdup_printf("Squares of %.0f by %.0f %s", sketch->step,
                                                                 sketch->step, sketch->unit);
    paint_colour(cr, PAINT_INK, 1);
    doc_label(drawing->press, cr, &(DocLabel){DOC_FACE_HEADING, DOC_BOLD, 11.5, DOC_LEFT, WIDTH - 200}, 4,
              base, title);
    doc_label(drawing->press, cr, &(DocLabel){DOC_FACE_TABLE, DOC_PLAIN, 7, DOC_RIGHT, 150}, right, base - 6,
              scale);
    cairo_set_line_width(cr, 0.5);
    for (int i = 1; i * pitch <= 150 && i <= 3; i++) {
        cairo_rectangle(cr, right - i * pitch, base - 3, pitch, 3);
        paint_colour(cr, i % 2 ? PAINT_INK : PAINT_WHITE, 1);
        cairo_fill_preserve(cr);
        paint_colour(cr, PAINT_INK, 1);
        cairo_stroke(cr);
    }
    paint_north(cr, drawing->press, (Point){WIDTH - 11, base - 7}, 16);
}

/* One feature of each kind, as a sample for the legend; an objective's has nothing but that flag. They own
 * nothing. */
static GArray *legend_of(const Sketch *sketch)
{
    GArray *signs = g_array_new(FALSE, FALSE, sizeof(Feature));
    bool objective = false;
    for (int armies = 0; armies <= 1; armies++) {
        for (guint i = 0; i < sketch->features->len; i++) {
            Feature sign = *sketch_feature(sketch, i);
            objective |= sign.objective;
            sign = armies ? (Feature){.side = sign.side, .secret = sign.secret}
                          : (Feature){.side = NO_SIDE, .look = sign.look, .points = sign.points};
            bool wanted = armies ? sign.side != NO_SIDE : sign.look != NULL;
            for (guint j = 0; wanted && j < signs->len; j++) {
                const Feature *other = &g_array_index(signs, Feature, j);
                wanted = other->look != sign.look || other->side != sign.side || other->secret != sign.secret;
            }
            if (wanted)
                g_array_append_val(signs, sign);
        }
    }
    if (objective)
        g_array_append_vals(signs, &(Feature){.side = NO_SIDE, .objective = true}, 1);
    return signs;
}

static void draw_sign(const Drawing *drawing, const Feature *sign, Point at, double room)
{
    cairo_t *cr = drawing->cr;
    Rectangle box = {at.x, at.y - SWATCH / 2, at.x + 1.3 * SWATCH, at.y + SWATCH / 2};
    g_autofree char *words = sign->objective ? g_strdup("Objective")
                             : sign->side == NO_SIDE
                                 ? sketch_look_name(sign->look)
                                 : g_strconcat(drawing->sketch->side_names[sign->side],
                                               sign->secret ? ": secret area" : ": deployment", NULL);
    if (sign->objective) {
        sketch_draw_star(cr, (Point){(box.left + box.right) / 2, at.y});
    } else if (sign->points) {
        cairo_move_to(cr, box.left + 2, at.y);
        cairo_line_to(cr, box.right - 2, at.y);
        paint_line(cr, sign->look, SKETCH_DETAIL);
    } else {
        add_rectangle(cr, box, -0.5);
        if (sign->side != NO_SIDE)
            paint_deployment(cr, drawing->sketch->colours[sign->side], sign->secret);
        else
            paint_feature_area(cr, sign->look, 1.3 * SWATCH);
    }
    paint_colour(cr, PAINT_INK, 1);
    doc_label(drawing->press, cr, &(DocLabel){DOC_FACE_TABLE, DOC_PLAIN, 7.5, DOC_LEFT, room - 28},
              box.right + 5, at.y + 2.6, words);
}

static void draw(cairo_t *cr, DocPress *press, const void *data)
{
    Drawing drawing = drawing_of(data);
    drawing.cr = cr;
    drawing.press = press;
    cairo_save(cr);
    for (int inner = 0; inner <= 1; inner++) {
        add_rectangle(cr, drawing.frame, inner ? 0 : RIM);
        paint_colour(cr, paint_mix(PAINT_PAPER, PAINT_WHITE, inner ? 0 : 0.6), 1);
        cairo_fill_preserve(cr);
        paint_colour(cr, PAINT_INK, 1);
        cairo_set_line_width(cr, 1.2);
        cairo_stroke(cr);
    }
    cairo_save(cr);
    add_rectangle(cr, drawing.frame, 0);
    cairo_clip(cr);
    draw_ground(&drawing);
    cairo_restore(cr);
    sketch_draw_names(&drawing);
    draw_references(&drawing);
    draw_head(&drawing);
    g_autoptr(GArray) signs = legend_of(data);
    double pitch = (WIDTH - 8) / LEGEND_COLUMNS;
    for (guint i = 0; i < signs->len; i++) {
        guint column = i % LEGEND_COLUMNS, row = i / LEGEND_COLUMNS;
        draw_sign(&drawing, &g_array_index(signs, Feature, i),
                  (Point){4 + column * pitch, drawing.frame.bottom + RIM + 6 + (row + 0.5) * LEGEND_ROW},
                  pitch);
    }
    cairo_restore(cr);
}

DocPicture *sketch_picture(const Outlook *outlook)
{
    Sketch *sketch = sketch_survey(outlook);
    g_autoptr(GArray) signs = legend_of(sketch);
    guint rows = (signs->len + LEGEND_COLUMNS - 1) / LEGEND_COLUMNS;
    return doc_picture_new(WIDTH, drawing_of(sketch).frame.bottom + RIM + 8 + rows * LEGEND_ROW, draw, sketch,
                           sketch_free);
}
