/* The grid of a real table, in feet or at 30 cm, laid over a plan. */
#include "publish/map/drawing_private.h"

static const double LABEL_SIZE = 7, BESIDE_FRAME = 6;

/* Where no letters are needed, fainter lines part each square: at 6 inches, or at 10 cm. */
static int parts_of(const MapModel *model)
{
    return model->tape == MEASURE_INCHES ? 2 : 3;
}

double map_scale_step(const MapModel *model)
{
    return model->cell * (model->unlettered ? model->ruling / parts_of(model) : 1);
}

static void stroke_lines(const MapModel *model, cairo_t *cr, double step)
{
    const Rectangle *frame = &model->frame;
    for (int line = 1; frame->left + line * step < frame->right - 0.5; line++) {
        cairo_move_to(cr, frame->left + line * step, frame->top);
        cairo_line_to(cr, frame->left + line * step, frame->bottom);
    }
    for (int line = 1; frame->top + line * step < frame->bottom - 0.5; line++) {
        cairo_move_to(cr, frame->left, frame->top + line * step);
        cairo_line_to(cr, frame->right, frame->top + line * step);
    }
    cairo_stroke(cr);
}

/* In the frame if that has no letters, and otherwise just within it. */
static void draw_figure(const MapModel *model, cairo_t *cr, DocPress *press, int line, Point at, bool turned)
{
    g_autofree char *figure = model->tape == MEASURE_INCHES ? g_strdup_printf("%d′", line)
                              : model->tape == MEASURE_CM   ? g_strdup_printf("%d cm", 30 * line)
                                                            : g_strdup_printf("%d mm", 300 * line);
    DocLabel label = {DOC_FACE_TABLE, DOC_BOLD, LABEL_SIZE, DOC_CENTRE, 0};
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_rotate(cr, turned && model->tape != MEASURE_INCHES ? -G_PI / 2 : 0);
    if (!model->unlettered) {
        paint_pill_path(cr,
                        (Oblong){{0, 0}, doc_label_width(press, &label, figure) + 5, 1.2 * LABEL_SIZE, 0});
        paint_wash(cr, PAINT_WHITE, 0.85);
        cairo_fill(cr);
    }
    paint_colour(cr, PAINT_INK, 1);
    doc_label(press, cr, &label, 0, 0.35 * LABEL_SIZE, figure);
    cairo_restore(cr);
    cairo_new_path(cr);
}

void map_draw_ruling(const MapModel *model, cairo_t *cr, DocPress *press)
{
    const Rectangle *frame = &model->frame;
    double step = model->ruling * model->cell, aside = model->unlettered ? BESIDE_FRAME : -BESIDE_FRAME;
    cairo_save(cr);
    if (model->unlettered) {
        paint_colour(cr, PAINT_INK, 0.2);
        cairo_set_line_width(cr, 0.4);
        stroke_lines(model, cr, map_scale_step(model));
    } else {
        cairo_set_dash(cr, (double[]){4, 2.5}, 2, 0);
    }
    paint_colour(cr, PAINT_INK, 0.6);
    cairo_set_line_width(cr, 0.7);
    stroke_lines(model, cr, step);
    cairo_restore(cr);
    double slack = model->unlettered ? 0.5 : -2 * BESIDE_FRAME;
    for (int far = 0; far <= model->unlettered; far++) {
        for (int line = 1; frame->left + line * step < frame->right + slack; line++)
            draw_figure(model, cr, press, line,
                        (Point){frame->left + line * step, far ? frame->bottom + aside : frame->top - aside},
                        false);
        for (int line = 1; frame->top + line * step < frame->bottom + slack; line++)
            draw_figure(model, cr, press, line,
                        (Point){far ? frame->right + aside : frame->left - aside, frame->top + line * step},
                        true);
    }
}
