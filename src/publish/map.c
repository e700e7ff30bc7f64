/* A map's page: the ground in its frame of references, with title, north and scale above and the legend
 * below. */
#include "publish/map_chart.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

enum { LEGEND_COLUMNS = 4, PIXELS_A_CELL = 80, LEAST_PIXELS = 1600, MOST_PIXELS = 3200 };

static const double WIDTH = 482, TALLEST = 470, LARGEST_CELL = 46, SMALLEST_DETAILED = 7;
static const double MARGIN = 4, RIM = 12, HEAD = 26, LEGEND_ROW = 17, SWATCH = 14;

EngagementKind map_engagement_kind(const Ruleset *rules, const Event *event)
{
    bool rolled = false, alone = true, moves = false;
    for (guint i = 0; event->working && i < event->working->len; i++) {
        const Line *line = &g_array_index(event->working, Line, i);
        rolled |= line->kind == LINE_ROLL;
        alone &= line->entity == event->a;
    }
    if (!rolled)
        return ENGAGEMENT_PLAIN;
    for (guint i = 0; i < event->results->len; i++) {
        const Result *result = &g_array_index(event->results, Result, i);
        moves |= rules->effects[result->effect].action == ACTION_MOVE;
        alone &= result->entity == event->a || rules->effects[result->effect].quiet;
    }
    return moves && alone ? ENGAGEMENT_MOVE : event->b == NOBODY ? ENGAGEMENT_TEST : ENGAGEMENT_COMBAT;
}

int map_pixels(const Grid *grid)
{
    return CLAMP(MAX(grid->width, grid->height) * PIXELS_A_CELL, LEAST_PIXELS, MOST_PIXELS);
}

static void lay_out(Chart *chart)
{
    const Grid *grid = &chart->grid;
    double cap = grid->hex ? 1 / sqrt(3) : 0.5;
    double across = grid->width + (grid->hex && grid->height > 1 ? 0.5 : 0);
    double down = grid_centre(grid, grid_cell_count(grid) - 1).y + 2 * cap;
    chart->cell = MIN(LARGEST_CELL, MIN((WIDTH - 2 * (MARGIN + RIM)) / across, TALLEST / down));
    chart->detailed = chart->cell >= SMALLEST_DETAILED;
    chart->left = (WIDTH - across * chart->cell) / 2;
    chart->right = WIDTH - chart->left;
    chart->top = HEAD + RIM;
    chart->bottom = chart->top + down * chart->cell;
    chart->origin = (Point){chart->left + chart->cell / 2, chart->top + cap * chart->cell};
    guint rows = (chart->signs->len + LEGEND_COLUMNS - 1) / LEGEND_COLUMNS;
    chart->width = WIDTH;
    chart->height = chart->bottom + RIM + 6 + rows * LEGEND_ROW + MARGIN;
}

static void draw_references(const Chart *chart, cairo_t *cr, DocPress *press)
{
    const Grid *grid = &chart->grid;
    DocLabel label = {DOC_FACE_TABLE, DOC_BOLD, CLAMP(0.55 * chart->cell, 5, 7.5), DOC_CENTRE, RIM - 2};
    int stride = chart->detailed ? 1 : (int)ceil(12 / chart->cell);
    char name[CELL_NAME_SIZE];
    paint_colour(cr, PAINT_INK, 1);
    for (int column = 0; column < grid->width; column += stride) {
        grid_cell_name(grid, column, name);
        name[strcspn(name, "0123456789")] = '\0';
        doc_label(press, cr, &label, chart_centre(chart, column).x, chart->top - RIM / 2 + 0.35 * label.size,
                  name);
        doc_label(press, cr, &label, chart_centre(chart, (grid->height - 1) * grid->width + column).x,
                  chart->bottom + RIM / 2 + 0.35 * label.size, name);
    }
    for (int row = 0; row < grid->height; row += stride) {
        double y = chart_centre(chart, row * grid->width).y + 0.35 * label.size;
        g_snprintf(name, sizeof name, "%d", row + 1);
        doc_label(press, cr, &label, chart->left - RIM / 2, y, name);
        doc_label(press, cr, &label, chart->right + RIM / 2, y, name);
    }
}

static void add_frame(const Chart *chart, cairo_t *cr, double beyond)
{
    cairo_rectangle(cr, chart->left - beyond, chart->top - beyond, chart->right - chart->left + 2 * beyond,
                    chart->bottom - chart->top + 2 * beyond);
}

static void draw_head(const Chart *chart, cairo_t *cr, DocPress *press)
{
    double right = WIDTH - MARGIN - 34, base = HEAD - 7;
    int cells = (int)MAX(1, MIN(5, floor(90 / chart->cell)));
    paint_colour(cr, PAINT_INK, 1);
    doc_label(press, cr, &(DocLabel){DOC_FACE_HEADING, DOC_BOLD, 11.5, DOC_LEFT, WIDTH - 170}, MARGIN, base,
              chart->title);
    doc_label(press, cr, &(DocLabel){DOC_FACE_TABLE, DOC_PLAIN, 7, DOC_RIGHT, 120}, right, base - 6,
              chart->scale);
    cairo_set_line_width(cr, 0.5);
    for (int i = 1; i <= cells; i++) {
        cairo_rectangle(cr, right - i * chart->cell, base - 3, chart->cell, 3);
        if (i % 2)
            cairo_fill_preserve(cr);
        cairo_stroke(cr);
    }
    paint_north(cr, press, (Point){WIDTH - MARGIN - 7, base - 7}, 16);
}

static void draw_terrain_sign(const Sign *sign, cairo_t *cr, Point at)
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

static void draw_sign(const Chart *chart, const Sign *sign, cairo_t *cr, DocPress *press, Point at)
{
    DocColour grey = paint_mix(PAINT_INK, PAINT_WHITE, 0.25);
    bool army = sign->kind == SIGN_COUNTER && sign->value != NO_SIDE;
    paint_colour(cr, PAINT_INK, 1);
    switch (sign->kind) {
    case SIGN_COUNTER:
        paint_counter(cr, press,
                      &(Counter){.colour = army ? chart->colours[sign->value] : grey,
                                 .pale = sign->value == 1,
                                 .facing = sign->counter == COUNTER_LOST ? NO_FACING : 0,
                                 .kind = sign->counter},
                      at, 1.15 * SWATCH);
        break;
    case SIGN_SYMBOL:
        paint_symbol(cr, sign->look, at, SWATCH, 0.6 * SWATCH);
        break;
    case SIGN_BADGE:
        paint_badge(cr, press, sign->look, at, 0.75 * SWATCH);
        break;
    case SIGN_ARROW:
        chart_draw_arrow(cr, (Point[]){{at.x - 8, at.y}, {at.x + 9, at.y}}, 2, grey, sign->value,
                         1.6 * SWATCH);
        break;
    case SIGN_CLASH:
        chart_draw_burst(cr, press, at, 1, SWATCH);
        break;
    case SIGN_OBJECTIVE:
        chart_draw_star(cr, at, PAINT_WHITE, 0.8 * SWATCH);
        break;
    default:
        draw_terrain_sign(sign, cr, at);
    }
}

/* On two lines, parted at the space nearest the middle, if it is too long for one. */
static void draw_meaning(const Sign *sign, cairo_t *cr, DocPress *press, Point at, double room)
{
    g_autoptr(GString) labels = g_string_new(NULL);
    for (guint i = 0; i < sign->labels->len; i++)
        g_string_append_printf(labels, "%s%s", i ? ", " : "", (const char *)sign->labels->pdata[i]);
    g_autofree char *words = text_capital(labels->str);
    DocLabel label = {DOC_FACE_TABLE, DOC_PLAIN, 7.5, DOC_LEFT, 0};
    char *gap = NULL, *middle = words + strlen(words) / 2;
    bool too_long = doc_label_width(press, &label, words) > room;
    for (char *space = strchr(words, ' '); too_long && space; space = strchr(space + 1, ' '))
        if (!gap || labs(space - middle) < labs(gap - middle))
            gap = space;
    label.widest = room;
    paint_colour(cr, PAINT_INK, 1);
    if (gap) {
        *gap = '\0';
        label.size = 6.8;
        doc_label(press, cr, &label, at.x, at.y + 6.4, gap + 1);
    }
    doc_label(press, cr, &label, at.x, at.y + (gap ? -1.4 : 2.6), words);
}

static void draw_legend(const Chart *chart, cairo_t *cr, DocPress *press)
{
    guint rows = (chart->signs->len + LEGEND_COLUMNS - 1) / LEGEND_COLUMNS;
    double pitch = (WIDTH - 2 * MARGIN) / LEGEND_COLUMNS;
    for (guint i = 0; i < chart->signs->len; i++) {
        guint column = i / rows, row = i % rows;
        Point at = {MARGIN + column * pitch + 10, chart->bottom + RIM + 6 + (row + 0.5) * LEGEND_ROW};
        draw_sign(chart, &g_array_index(chart->signs, Sign, i), cr, press, at);
        draw_meaning(&g_array_index(chart->signs, Sign, i), cr, press, (Point){at.x + 14, at.y}, pitch - 28);
    }
}

static void draw(cairo_t *cr, DocPress *press, const void *data)
{
    const Chart *chart = data;
    paint_begin(cr, press);
    cairo_save(cr);
    add_frame(chart, cr, RIM);
    paint_wash(cr, paint_mix(PAINT_PAPER, PAINT_WHITE, 0.6), 1);
    cairo_fill_preserve(cr);
    paint_colour(cr, PAINT_INK, 1);
    cairo_set_line_width(cr, 1.2);
    cairo_stroke(cr);

    cairo_save(cr);
    add_frame(chart, cr, 0);
    cairo_clip(cr);
    chart_draw_ground(chart, cr);
    cairo_restore(cr);
    add_frame(chart, cr, 0);
    cairo_set_line_width(cr, 0.5);
    cairo_stroke(cr);

    draw_references(chart, cr, press);
    draw_head(chart, cr, press);
    chart_draw_forces(chart, cr, press);
    draw_legend(chart, cr, press);
    cairo_restore(cr);
}

static char *scale_text(const Scenario *scenario)
{
    const Ruleset *rules = scenario->rules;
    const char *cell = scenario->map->grid.hex ? "hex" : "square";
    if (rules->board->cell > 1 && rules->distance_unit)
        return g_strdup_printf("A %s is %d %s", cell, rules->board->cell, rules->distance_unit);
    return g_strdup(scenario->scale ? scenario->scale : scenario->map->grid.hex ? "Hexes" : "Squares");
}

DocPicture *map_picture(Outlook *outlook, const Events *events, const char *moment)
{
    const Scenario *scenario = outlook->scenario;
    Chart *chart = chart_survey(outlook, events);
    g_autofree char *viewer =
        scenario->fog && outlook->player != UMPIRE
            ? g_strconcat(", as known to ", outlook_player_name(scenario, outlook->player), NULL)
            : g_strdup("");
    chart->title = g_strconcat(scenario->title ? scenario->title : "Battle", ". ", moment, viewer, NULL);
    chart->scale = scale_text(scenario);
    lay_out(chart);
    return doc_picture_new(chart->width, chart->height, draw, chart, chart_free);
}
