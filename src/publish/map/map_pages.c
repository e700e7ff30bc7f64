/* Parts of a picture, and a map at true size: on one large sheet, or cut into pages that overlap. */
#include "publish/map/drawing_private.h"

#include <math.h>

static const double MM = DOC_POINTS_PER_MM;

/* In millimetres. No home printer needs a wider margin. */
static const double MARGIN = 7, CAPTION = 5, OVERLAP = 10, CROSS = 3, GAP = 5;

typedef struct {
    DocPicture *whole;
    Rectangle part;
    double scale;
} PicturePart;

static void part_free(gpointer data)
{
    doc_picture_unref(((PicturePart *)data)->whole);
    g_free(data);
}

static void draw_part(cairo_t *cr, DocPress *press, const void *data)
{
    const PicturePart *view = data;
    cairo_save(cr);
    cairo_scale(cr, view->scale, view->scale);
    cairo_translate(cr, -view->part.left, -view->part.top);
    paint_rectangle_path(cr, view->part, 0);
    cairo_clip(cr);
    view->whole->draw(cr, press, view->whole->data);
    cairo_restore(cr);
}

DocPicture *map_part(DocPicture *whole, Rectangle part, double scale)
{
    PicturePart *view = g_new(PicturePart, 1);
    *view = (PicturePart){.whole = doc_picture_ref(whole), .part = part, .scale = scale};
    return doc_picture_new((part.right - part.left) * scale, (part.bottom - part.top) * scale, draw_part,
                           view, part_free);
}

typedef struct {
    const MapPrint *print;
    Point paper, room; /* the room is for the map */
    int across, down;
    int column, row; /* of one page */
} Tiling;

static void place(cairo_t *cr, DocPress *press, const DocPicture *picture, Point corner, double scale)
{
    cairo_save(cr);
    cairo_translate(cr, corner.x, corner.y);
    cairo_scale(cr, scale, scale);
    picture->draw(cr, press, picture->data);
    cairo_restore(cr);
}

static void write_line(cairo_t *cr, DocPress *press, DocLabel label, Point at, const char *words)
{
    paint_colour(cr, PAINT_INK, 1);
    doc_label(press, cr, &label, at.x, at.y, words);
}

/* Of the map, with the overlaps. All are of one size, so that the last is never a sliver. */
static Rectangle tile_at(const Tiling *tiling, int column, int row)
{
    const DocPicture *board = tiling->print->board;
    double overlap = OVERLAP * MM;
    Point step = {(board->width - overlap) / tiling->across, (board->height - overlap) / tiling->down};
    return (Rectangle){column * step.x, row * step.y, (column + 1) * step.x + overlap,
                       (row + 1) * step.y + overlap};
}

/* What shows of it once the pages are joined. */
static Rectangle joined_at(const Tiling *tiling, int column, int row)
{
    Rectangle tile = tile_at(tiling, column, row);
    double half = OVERLAP * MM / 2;
    return (Rectangle){tile.left + half * (column > 0), tile.top + half * (row > 0),
                       tile.right - half * (column + 1 < tiling->across),
                       tile.bottom - half * (row + 1 < tiling->down)};
}

static int page_number(const Tiling *tiling, int column, int row)
{
    return row * tiling->across + column + 1;
}

/* A join has ticks in the margins to lay a ruler on, and crosses that the next page has in the same places.
 */
static void add_join(cairo_t *cr, Point from, Point to)
{
    Oblong line = oblong_between(from, to, 0);
    for (int side = -1; side <= 1; side++) {
        Point at = oblong_point(line, side * 0.4 * line.length, 0);
        cairo_move_to(cr, at.x - CROSS * MM, at.y);
        cairo_rel_line_to(cr, 2 * CROSS * MM, 0);
        cairo_move_to(cr, at.x, at.y - CROSS * MM);
        cairo_rel_line_to(cr, 0, 2 * CROSS * MM);
        for (int i = 0; side && i < 2; i++) {
            Point end = oblong_point(line, side * (line.length / 2 + i * 2 * MM), 0);
            (i ? cairo_line_to : cairo_move_to)(cr, end.x, end.y);
        }
    }
}

static void draw_joins(const Tiling *tiling, cairo_t *cr, Rectangle tile)
{
    Rectangle kept = joined_at(tiling, tiling->column, tiling->row);
    if (kept.left > tile.left)
        add_join(cr, (Point){kept.left, tile.top}, (Point){kept.left, tile.bottom});
    if (kept.right < tile.right)
        add_join(cr, (Point){kept.right, tile.top}, (Point){kept.right, tile.bottom});
    if (kept.top > tile.top)
        add_join(cr, (Point){tile.left, kept.top}, (Point){tile.right, kept.top});
    if (kept.bottom < tile.bottom)
        add_join(cr, (Point){tile.left, kept.bottom}, (Point){tile.right, kept.bottom});
    paint_colour(cr, PAINT_INK, 1);
    cairo_set_line_width(cr, 0.4);
    cairo_stroke(cr);
}

static char *tile_caption(const Tiling *tiling)
{
    int number = page_number(tiling, tiling->column, tiling->row);
    GString *words = g_string_new(NULL);
    g_string_printf(words, "Page %d: row %d of %d, column %d of %d. ", number, tiling->row + 1, tiling->down,
                    tiling->column + 1, tiling->across);
    if (tiling->column > 0)
        g_string_append_printf(words, "Its left edge goes over page %d. ", number - 1);
    if (tiling->row > 0)
        g_string_append_printf(words, "Its top edge goes over page %d. ", number - tiling->across);
    return g_string_free(g_string_append(words, tiling->print->advice), FALSE);
}

static void draw_tile(cairo_t *cr, DocPress *press, const void *data)
{
    const Tiling *tiling = data;
    Rectangle tile = tile_at(tiling, tiling->column, tiling->row);
    g_autofree char *caption = tile_caption(tiling);
    paint_begin(cr, press);
    write_line(cr, press, (DocLabel){DOC_FACE_TABLE, DOC_PLAIN, 8, DOC_LEFT, tiling->room.x},
               (Point){MARGIN * MM, tiling->paper.y - MARGIN * MM}, caption);
    cairo_translate(cr, MARGIN * MM - tile.left, MARGIN * MM - tile.top);
    cairo_save(cr);
    paint_rectangle_path(cr, tile, 0);
    cairo_clip(cr);
    place(cr, press, tiling->print->board, (Point){0, 0}, 1);
    cairo_restore(cr);
    draw_joins(tiling, cr, tile);
}

/* The title, the advice, a ruler and the legend. Returns their height, and draws unless `cr` is NULL. */
static double set_key(const MapPrint *print, cairo_t *cr, DocPress *press, Point corner, double width)
{
    g_autoptr(DocPicture) ruler = paint_ruler_picture(width);
    double scale = MIN(1.2, width / print->legend->width), heading = 14 * MM;
    if (cr) {
        write_line(cr, press, (DocLabel){DOC_FACE_HEADING, DOC_BOLD, 18, DOC_LEFT, width},
                   (Point){corner.x, corner.y + 6 * MM}, print->title);
        write_line(cr, press, (DocLabel){DOC_FACE_TABLE, DOC_PLAIN, 10, DOC_LEFT, width},
                   (Point){corner.x, corner.y + 11.5 * MM}, print->advice);
        place(cr, press, ruler, (Point){corner.x, corner.y + heading}, 1);
        place(cr, press, print->legend, (Point){corner.x, corner.y + heading + ruler->height}, scale);
    }
    return heading + ruler->height + scale * print->legend->height;
}

static void draw_one_sheet(cairo_t *cr, DocPress *press, const void *data)
{
    const Tiling *tiling = data;
    const MapPrint *print = tiling->print;
    paint_begin(cr, press);
    place(cr, press, print->board, (Point){MARGIN * MM, MARGIN * MM}, 1);
    set_key(print, cr, press, (Point){MARGIN * MM, (MARGIN + GAP) * MM + print->board->height},
            tiling->paper.x - 2 * MARGIN * MM);
}

/* The whole map, small, with the number of each page on it. */
static void draw_guide(cairo_t *cr, DocPress *press, const void *data)
{
    const Tiling *tiling = data;
    const DocPicture *board = tiling->print->board;
    double left = 2 * MARGIN * MM, width = tiling->paper.x - 2 * left;
    paint_begin(cr, press);
    double top = left + set_key(tiling->print, cr, press, (Point){left, left}, width) + GAP * MM;
    write_line(
        cr, press, (DocLabel){DOC_FACE_TABLE, DOC_PLAIN, 10, DOC_LEFT, width}, (Point){left, top + 3 * MM},
        "Cut each page along the crosses at its left and top. Then glue it over its neighbours, cross on "
        "cross.");
    top += 1.5 * GAP * MM;
    double scale = MIN(width / board->width, MAX(tiling->paper.y - left - top, 1) / board->height);
    place(cr, press, board, (Point){left, top}, scale);
    for (int page = 0; page < tiling->across * tiling->down; page++) {
        Rectangle part = joined_at(tiling, page % tiling->across, page / tiling->across);
        part = (Rectangle){left + scale * part.left, top + scale * part.top, left + scale * part.right,
                           top + scale * part.bottom};
        paint_rectangle_path(cr, part, 0);
        paint_colour(cr, PAINT_INK, 1);
        cairo_set_line_width(cr, 0.7);
        cairo_stroke(cr);
        g_autofree char *number = g_strdup_printf("%d", page + 1);
        paint_badge(cr, press, number, (Point){(part.left + part.right) / 2, (part.top + part.bottom) / 2},
                    MIN(7 * MM, 0.5 * scale * MIN(tiling->room.x, tiling->room.y)));
    }
}

static int pages_along(double length, double room)
{
    return (int)CLAMP(ceil((length - OVERLAP * MM) / MAX(room - OVERLAP * MM, 1) - 1e-9), 1,
                      MAP_MOST_PAGES + 1);
}

static Tiling tiling_on(const MapPrint *print, Point paper)
{
    Point room = {paper.x - 2 * MARGIN * MM, paper.y - (2 * MARGIN + CAPTION) * MM};
    return (Tiling){print,
                    paper,
                    room,
                    pages_along(print->board->width, room.x),
                    pages_along(print->board->height, room.y),
                    0,
                    0};
}

static void add_page(GPtrArray *pages, DocDraw draw, Tiling tiling)
{
    g_ptr_array_add(pages, doc_picture_new(tiling.paper.x, tiling.paper.y, draw,
                                           g_memdup2(&tiling, sizeof tiling), g_free));
}

GPtrArray *map_pages(const MapPrint *print, const DocTemplate *paper)
{
    g_autoptr(GPtrArray) pages = g_ptr_array_new_with_free_func((GDestroyNotify)doc_picture_unref);
    double width = MAX(print->board->width, 100 * MM);
    Point sheet = {width + 2 * MARGIN * MM, print->board->height + (2 * MARGIN + GAP) * MM +
                                                set_key(print, NULL, NULL, (Point){0, 0}, width)};
    if (!paper || (sheet.x <= paper->width && sheet.y <= paper->height)) {
        add_page(pages, draw_one_sheet,
                 (Tiling){.print = print, .paper = paper ? (Point){paper->width, paper->height} : sheet});
        return g_steal_pointer(&pages);
    }
    Tiling upright = tiling_on(print, (Point){paper->width, paper->height});
    Tiling turned = tiling_on(print, (Point){paper->height, paper->width});
    Tiling best = turned.across * turned.down < upright.across * upright.down ? turned : upright;
    if (best.across * best.down > MAP_MOST_PAGES)
        return NULL;
    for (best.row = 0; best.row < best.down; best.row++)
        for (best.column = 0; best.column < best.across; best.column++)
            add_page(pages, draw_tile, best);
    add_page(pages, draw_guide, best);
    return g_steal_pointer(&pages);
}
