/* The names on the plan of a table, each put where it hides least. */
#include "publish/sketch_inner.h"

#include <math.h>

static const double WIDEST_NAME = 160;
static const DocColour GOLD = {0.95, 0.74, 0.2};

void sketch_draw_star(cairo_t *cr, Point centre)
{
    paint_star_path(cr, centre, 5, 5.5, 2.3);
    paint_colour(cr, GOLD, 1);
    cairo_fill_preserve(cr);
    paint_colour(cr, PAINT_INK, 1);
    cairo_set_line_width(cr, 0.5);
    cairo_stroke(cr);
}

/* The `nth` best centre for a feature's name, of `size`. Deployment areas are named in a corner, to leave
 * their middles to the terrain; a feature too small to hold its name has it alongside. */
static Point name_spot(const Drawing *drawing, const Feature *feature, Point size, int nth)
{
    static const double shares[] = {0.5, 0.3, 0.7, 0.08, 0.92};
    if (feature->points) {
        int last = (int)feature->points->len - 1;
        double along = shares[nth / 2 % 5] * last, rest = fmod(along, 1);
        Point from = g_array_index(feature->points, Point, (int)along);
        Point to = g_array_index(feature->points, Point, MIN((int)along + 1, last));
        Point at = on_page(drawing, from.x + rest * (to.x - from.x), from.y + rest * (to.y - from.y));
        double length = MAX(hypot(to.x - from.x, to.y - from.y), 1), way = nth % 2 ? -1 : 1;
        Point across = {way * (to.y - from.y) / length, way * (from.x - to.x) / length};
        double gap = 4 + (fabs(across.x) * size.x + fabs(across.y) * size.y) / 2;
        return (Point){at.x + gap * across.x, at.y + gap * across.y};
    }
    Rectangle box = bounds_of(drawing, feature);
    Point middle = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    Point half = {(box.right - box.left - size.x) / 2, (box.bottom - box.top - size.y) / 2};
    if (feature->side != NO_SIDE && feature->box && half.x > 2 && nth < 4)
        return (Point){middle.x + (nth % 2 ? 1 : -1) * (half.x - 2),
                       middle.y + (nth / 2 ? 1 : -1) * (half.y - 2)};
    bool small = half.x < 4 || half.y < 8;
    const Point inside[] = {{0, 0}, {0, -0.5}, {0, 0.5}, {-0.6, 0}, {0.6, 0}};
    const Point beside[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {0, 0}};
    if (!small && nth < 5)
        return (Point){middle.x + inside[nth].x * half.x, middle.y + inside[nth].y * half.y};
    return (Point){middle.x + beside[nth % 5].x * (half.x + size.x + 1),
                   middle.y + beside[nth % 5].y * (half.y + size.y + 1)};
}

static double overlap(Rectangle one, Rectangle other)
{
    return MAX(0, MIN(one.right, other.right) - MAX(one.left, other.left)) *
           MAX(0, MIN(one.bottom, other.bottom) - MAX(one.top, other.top));
}

/* How many points, among some that are spaced along every line, a name there would hide. */
static int lines_hidden(const Drawing *drawing, Rectangle box)
{
    enum { SAMPLES = 40 };
    int hidden = 0;
    for (guint i = 0; i < drawing->sketch->features->len; i++) {
        const GArray *points = sketch_feature(drawing->sketch, i)->points;
        for (guint step = 0; points && step + SAMPLES < points->len * SAMPLES; step++) {
            const Point *from = &g_array_index(points, Point, step / SAMPLES), *to = from + 1;
            double share = (double)(step % SAMPLES) / SAMPLES;
            Point at =
                on_page(drawing, from->x + share * (to->x - from->x), from->y + share * (to->y - from->y));
            hidden += at.x > box.left && at.x < box.right && at.y > box.top - 2 && at.y < box.bottom + 2;
        }
    }
    return hidden;
}

static Rectangle place_name(const Drawing *drawing, const Feature *feature, Point size)
{
    const Rectangle *frame = &drawing->frame;
    Rectangle best = {0};
    double least = G_MAXDOUBLE;
    for (int nth = 0; nth < 10; nth++) {
        Point at = name_spot(drawing, feature, size, nth);
        double left =
            CLAMP(at.x - size.x / 2, frame->left + 1, MAX(frame->left + 1, frame->right - size.x - 1));
        double top =
            CLAMP(at.y - size.y / 2, frame->top + 1, MAX(frame->top + 1, frame->bottom - size.y - 1));
        Rectangle box = {left, top, left + size.x, top + size.y};
        double cost = nth + MIN(2 * lines_hidden(drawing, box), 4);
        for (guint i = 0; i < drawing->taken->len; i++)
            cost += overlap(box, g_array_index(drawing->taken, Rectangle, i));
        /* A line's name within an area would be taken for the area's. */
        for (guint i = 0; feature->points && i < drawing->sketch->features->len; i++) {
            const Feature *other = sketch_feature(drawing->sketch, i);
            cost += other->points || !other->look ? 0 : 0.05 * overlap(box, bounds_of(drawing, other));
        }
        best = cost < least ? box : best;
        least = MIN(least, cost);
    }
    g_array_append_val(drawing->taken, best);
    return best;
}

static void draw_name(const Drawing *drawing, const Feature *feature)
{
    const Sketch *sketch = drawing->sketch;
    cairo_t *cr = drawing->cr;
    bool army = feature->side != NO_SIDE;
    const char *name = feature->name ? feature->name : army ? sketch->side_names[feature->side] : NULL;
    if (!name || (feature->points ? feature->points->len == 0
                                  : overlap(bounds_of(drawing, feature), drawing->frame) <= 0))
        return;
    DocLabel label = {army ? DOC_FACE_TABLE : DOC_FACE_HEADING,
                      army              ? DOC_BOLD
                      : feature->points ? DOC_ITALIC
                                        : DOC_BOLD | DOC_ITALIC,
                      army ? 8.5 : 9.5, DOC_LEFT, WIDEST_NAME};
    double star = feature->objective ? 12 : 0,
           width = MIN(doc_label_width(drawing->press, &label, name), label.widest);
    Rectangle box = place_name(drawing, feature, (Point){width + star + 6, 12});
    add_rectangle(cr, box, 0);
    paint_colour(cr, army ? paint_mix(sketch->colours[feature->side], PAINT_INK, 0.25) : PAINT_WHITE,
                 army ? 1 : 0.72);
    cairo_fill(cr);
    if (feature->objective)
        sketch_draw_star(cr, (Point){box.left + 7.5, box.top + 6.4});
    paint_colour(cr, army ? PAINT_WHITE : PAINT_INK, 1);
    doc_label(drawing->press, cr, &label, box.left + 3 + star, box.bottom - 3, name);
}

void sketch_draw_names(Drawing *drawing)
{
    const Sketch *sketch = drawing->sketch;
    g_autoptr(GArray) taken = drawing->taken = g_array_new(FALSE, FALSE, sizeof(Rectangle));
    for (guint i = 0; i < sketch->features->len; i++) {
        Rectangle box = bounds_of(drawing, sketch_feature(sketch, i));
        if (!sketch_feature(sketch, i)->points && box.right - box.left < 1.6 * SKETCH_DETAIL &&
            box.bottom - box.top < 1.6 * SKETCH_DETAIL)
            g_array_append_val(taken, box);
    }
    /* Terrain first, since a line or a deployment area has more choice of where its name goes. */
    for (int late = 0; late <= 1; late++)
        for (guint i = 0; i < sketch->features->len; i++)
            if ((sketch_feature(sketch, i)->points || sketch_feature(sketch, i)->side != NO_SIDE) == late)
                draw_name(drawing, sketch_feature(sketch, i));
    drawing->taken = NULL;
}
