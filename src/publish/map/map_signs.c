/* The signs of a map's legend, each with its meaning. */
#include "publish/map/drawing_private.h"

#include "base/text.h"

static const double SWATCH = 14;

static void draw_terrain_sign(const LegendSign *sign, cairo_t *cr, Point at)
{
    cairo_save(cr);
    cairo_rectangle(cr, at.x - SWATCH * 0.65, at.y - SWATCH / 2, SWATCH * 1.3, SWATCH);
    cairo_clip(cr);
    paint_wash(cr, PAINT_PAPER, 1);
    cairo_paint(cr);
    if (sign->kind == SIGN_LINE) {
        cairo_move_to(cr, at.x - SWATCH, at.y);
        cairo_line_to(cr, at.x + SWATCH, at.y);
        paint_line(cr, sign->look, 1.6 * SWATCH);
    } else {
        cairo_rectangle(cr, at.x - SWATCH * 0.63, at.y - SWATCH * 0.48, SWATCH * 1.26, SWATCH * 0.96);
        if (sign->kind == SIGN_HILL)
            paint_hill(cr, sign->value, 1.3 * SWATCH);
        else
            paint_area(cr, sign->look, 1.3 * SWATCH);
    }
    cairo_restore(cr);
}

static void draw_unit_sign(const MapModel *model, cairo_t *cr, DocPress *press, Counter counter, Point at)
{
    if (model->open) {
        Oblong base = {{at.x, at.y + 1}, 1.25 * SWATCH, 0.6 * SWATCH, 0};
        paint_beneath_base(cr, &counter, base, 1.3 * SWATCH);
        paint_base(cr, &counter, base, 1.3 * SWATCH);
    } else {
        counter.facing = model->faceless ? NO_FACING : counter.facing;
        paint_counter(cr, press, &counter, at, 1.15 * SWATCH);
    }
}

static void draw_sign(const MapModel *model, const LegendSign *sign, cairo_t *cr, DocPress *press, Point at)
{
    DocColour grey = paint_mix(PAINT_INK, PAINT_WHITE, 0.25);
    paint_colour(cr, PAINT_INK, 1);
    switch (sign->kind) {
    case SIGN_DEPLOYMENT:
        cairo_rectangle(cr, at.x - SWATCH * 0.6, at.y - SWATCH * 0.45, SWATCH * 1.2, SWATCH * 0.9);
        map_paint_deployment(model, cr, sign->value, sign->look != NULL);
        break;
    case SIGN_COUNTER:
    case SIGN_ALLY:
        draw_unit_sign(model, cr, press,
                       (Counter){.colour = model->colours[sign->value],
                                 .pale = sign->value == 1,
                                 .allied = sign->kind == SIGN_ALLY},
                       at);
        break;
    case SIGN_ABSENT:
        draw_unit_sign(model, cr, press,
                       (Counter){.colour = grey,
                                 .facing = sign->value == COUNTER_LOST ? NO_FACING : 0,
                                 .kind = sign->value},
                       at);
        break;
    case SIGN_SYMBOL:
        paint_symbol(cr, sign->look, at, SWATCH, 0.6 * SWATCH);
        break;
    case SIGN_BADGE:
        paint_badge(cr, press, sign->look, at, 0.75 * SWATCH);
        break;
    case SIGN_ARROW:
        map_draw_arrow(cr, (Point[]){{at.x - 8, at.y}, {at.x + 9, at.y}}, 2, grey, sign->value, 1.6 * SWATCH);
        break;
    case SIGN_COMBAT:
        map_draw_combat(cr, press, sign->value, 1, at, SWATCH);
        break;
    case SIGN_OBJECTIVE:
        map_draw_star(cr, at, PAINT_WHITE, 0.8 * SWATCH);
        break;
    default:
        draw_terrain_sign(sign, cr, at);
    }
}

/* On two lines if it is too long for one. */
static void draw_meaning(const LegendSign *sign, cairo_t *cr, DocPress *press, Point at, double room)
{
    g_autofree char *labels = g_strjoinv(", ", (char **)sign->labels), *words = text_capital(labels);
    DocLabel label = {DOC_FACE_TABLE, DOC_PLAIN, 7.5, DOC_LEFT, 0};
    char *gap = doc_label_width(press, &label, words) > room ? paint_middle_space(words) : NULL;
    label.widest = room;
    paint_colour(cr, PAINT_INK, 1);
    if (gap) {
        *gap = '\0';
        label.size = 6.8;
        doc_label(press, cr, &label, at.x, at.y + 6.4, gap + 1);
    }
    doc_label(press, cr, &label, at.x, at.y + (gap ? -1.4 : 2.6), words);
}

void map_draw_sign(const MapModel *model, const LegendSign *sign, cairo_t *cr, DocPress *press, Point at,
                   double room)
{
    draw_sign(model, sign, cr, press, at);
    draw_meaning(sign, cr, press, (Point){at.x + SWATCH, at.y}, room);
}
