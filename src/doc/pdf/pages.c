/* A document on its pages, with its title and footer. */
#include "doc/pdf/layout_private.h"

#include "doc/table_split.h"

#include <math.h>

/* Sizes are multiples of the footer's, which is the smallest on the page. */
static const double TITLE_SIZE = 2.9, SUBTITLE_SIZE = 1.36, LEADING = 1.2, PAGE_NUMBER_WIDTH = 6;
static const double CLUB_SIZE = 1.3, LOGO_HEIGHT = 6,
                    WIDEST_LOGO = 0.2; /* the last, as a share of the page */
enum { MOST_TITLE_LINES = 3, MOST_FOOTER_LINES = 6 };

typedef struct {
    ShapedText *text;
    double size, left, width;
    DocAlign align;
    const char *tag;
} Caption;

static double small_size(const DocTemplate *look, DocLayout layout)
{
    return layout == DOC_FITTED ? look->smallest : MAX(look->smallest, 0.72 * look->report_size);
}

/* Returns the height, and draws too unless `pen` is NULL. Text too long for `most_lines` is set smaller. */
static double set_caption(const DocTemplate *look, Caption caption, int most_lines, const TextPen *pen,
                          double top)
{
    double size = caption.size;
    while (shaped_count_lines(caption.text, size, caption.width, NULL) > most_lines &&
           size * 0.9 >= look->smallest)
        size *= 0.9;
    bool tagged = pen && caption.tag && caption.text->span_count > 0;
    if (tagged)
        cairo_tag_begin(pen->cr, caption.tag, NULL);
    int lines = 0;
    for (const GSList *line = shaped_lines(caption.text, size, caption.width); line && lines < 2 * most_lines;
         line = line->next, lines++) {
        double spare = caption.width - shaped_line_width(line->data, size);
        if (pen)
            shaped_draw_line(caption.text, line->data, pen, size,
                             caption.left + (caption.align == DOC_RIGHT ? spare : 0),
                             top + (lines * LEADING + 0.9) * size);
    }
    if (tagged)
        cairo_tag_end(pen->cr, caption.tag);
    return lines * LEADING * size;
}

static void draw_rule(const Pages *pages, const TextPen *pen, double y, double thickness)
{
    set_colour(pen->cr, pen->accent);
    cairo_rectangle(pen->cr, pages->frame.left, y, pages->frame.width, thickness);
    cairo_fill(pen->cr);
}

/* The room that the club's logo takes at the left of the title. It is drawn too unless `pen` is NULL. */
static void set_logo(const Pages *pages, const TextPen *pen, double *width, double *height)
{
    const DocPicture *logo = pages->press->look->logo;
    if (!logo)
        return;
    double small = small_size(pages->press->look, pages->doc->layout);
    double tallest = LOGO_HEIGHT * small * (pages->doc->layout == DOC_PLACARD ? 1.7 : 1);
    double scale = MIN(tallest / logo->height, WIDEST_LOGO * pages->frame.width / logo->width);
    *width = logo->width * scale + small;
    *height = logo->height * scale;
    if (!pen)
        return;
    cairo_save(pen->cr);
    cairo_translate(pen->cr, pages->frame.left, pages->frame.top);
    cairo_scale(pen->cr, scale, scale);
    logo->draw(pen->cr, pages->press, logo->data);
    cairo_restore(pen->cr);
}

static double set_title(const Pages *pages, const TextPen *pen)
{
    const DocTemplate *look = pages->press->look;
    const PageFrame *frame = &pages->frame;
    if (pages->doc->title.count + pages->doc->subtitle.count + pages->doc->corner.count == 0)
        return 0;
    double small = small_size(look, pages->doc->layout);
    double corner_width = shaped_widths(pages->corner, SUBTITLE_SIZE * small).natural;
    corner_width = MIN(corner_width, 0.4 * frame->width);
    double logo_width = 0, logo_height = 0, large = pages->doc->layout == DOC_PLACARD ? 2 : 1;
    set_logo(pages, pen, &logo_width, &logo_height);
    double left = frame->left + logo_width;
    double width = frame->width - logo_width - (corner_width > 0 ? corner_width + 2 * small : 0);
    Caption club = {pages->club, CLUB_SIZE * small * sqrt(large), left, width, DOC_LEFT, "P"};
    Caption title = {pages->title, TITLE_SIZE * small * large, left, width, DOC_LEFT, "H1"};
    Caption subtitle = {pages->subtitle, SUBTITLE_SIZE * small * sqrt(large), left, width, DOC_LEFT, "P"};
    Caption corner = {pages->corner,
                      SUBTITLE_SIZE * small,
                      frame->left + frame->width - corner_width,
                      corner_width,
                      DOC_RIGHT,
                      "P"};
    double one_line = shaped_widths(title.text, title.size).natural;
    if (one_line > width)
        title.size *= MAX(0.7, 0.99 * width / one_line);

    double height = look->club ? set_caption(look, club, 1, pen, frame->top) : 0;
    height += set_caption(look, title, MOST_TITLE_LINES, pen, frame->top + height);
    height += set_caption(look, subtitle, MOST_TITLE_LINES, pen, frame->top + height);
    double corner_height = set_caption(look, corner, MOST_TITLE_LINES, NULL, 0);
    height = MAX(MAX(height, logo_height), corner_height);
    if (pen) {
        set_caption(look, corner, MOST_TITLE_LINES, pen, frame->top + height - corner_height);
        draw_rule(pages, pen, frame->top + height + 0.3 * small, 1.4);
        draw_rule(pages, pen, frame->top + height + 0.3 * small + 2.6, 0.4);
    }
    return height + 3 + (pages->doc->layout == DOC_FITTED ? 1.3 : 2) * small;
}

static Caption footer_caption(const Pages *pages)
{
    double small = small_size(pages->press->look, pages->doc->layout);
    return (Caption){pages->footer, small, pages->frame.left, pages->frame.width - PAGE_NUMBER_WIDTH * small,
                     DOC_LEFT,      NULL};
}

static TextPen caption_pen(const Pages *pages, cairo_t *cr)
{
    const DocTemplate *look = pages->press->look;
    return (TextPen){cr, look->ink, look->muted, doc_template_accent(look, 0), false};
}

void pages_draw_title(const Pages *pages, cairo_t *cr)
{
    TextPen pen = caption_pen(pages, cr);
    set_title(pages, &pen);
}

void pages_draw_footer(const Pages *pages, cairo_t *cr, int number, int total)
{
    TextPen pen = caption_pen(pages, cr);
    Caption footer = footer_caption(pages);
    double top = pages->frame.bottom + 1.3 * footer.size;
    draw_rule(pages, &pen, top - 0.35 * footer.size, 0.3);
    set_caption(pages->press->look, footer, MOST_FOOTER_LINES, &pen, top);
    if (total == 1)
        return;
    g_autofree char *page_number = g_strdup_printf("%d of %d", number, total);
    set_colour(cr, pen.muted);
    doc_label(pages->press, cr, &(DocLabel){DOC_FACE_TABLE, DOC_PLAIN, footer.size, DOC_RIGHT, 0},
              pages->frame.left + pages->frame.width, top + 0.9 * footer.size, page_number);
}

static void set_frame(Pages *pages)
{
    const DocTemplate *look = pages->press->look;
    double margin = pages->doc->layout == DOC_FITTED ? look->sheet_margin : look->report_margin;
    PageFrame *frame = &pages->frame;
    *frame = (PageFrame){.left = margin, .width = look->width - 2 * margin, .top = margin};
    frame->first_top = margin + set_title(pages, NULL);
    Caption footer = footer_caption(pages);
    double height = MAX(set_caption(look, footer, MOST_FOOTER_LINES, NULL, 0), LEADING * footer.size);
    frame->bottom = look->height - margin - height - 1.3 * footer.size;
}

void doc_page_room(const DocTemplate *look, double *width, double *height)
{
    double footer = (2 * LEADING + 1.3) * small_size(look, DOC_FLOWING), headings = 6 * look->report_size;
    *width = look->width - 2 * look->report_margin;
    *height = look->height - 2 * look->report_margin - footer - headings;
}

static TableSplit how_to_split(const Pages *pages, Box *box)
{
    const DocTemplate *look = pages->press->look;
    const PageFrame *frame = &pages->frame;
    bool fitted = pages->doc->layout == DOC_FITTED;
    box_set_size(box, fitted ? look->smallest : MAX(look->smallest, 0.85 * look->report_size));
    if (box->least > frame->width)
        return SPLIT_COLUMNS;
    double room = frame->bottom - frame->first_top - 3 * look->smallest;
    return fitted && box_set_width(box, frame->width, room) > room ? SPLIT_ROWS : SPLIT_NOT;
}

static TableSplit test_part(const DocBlock *block, void *data)
{
    const Pages *pages = data;
    g_autoptr(Box) box = box_new(pages->press, block, pages->doc->layout);
    return how_to_split(pages, box);
}

static void add_boxes(Pages *pages, const DocBlock *block)
{
    g_autoptr(Box) box = box_new(pages->press, block, pages->doc->layout);
    if (box->rows->len == 0 && block->kind != DOC_PAGE_BREAK)
        return;
    if (!block->table || how_to_split(pages, box) == SPLIT_NOT) {
        g_ptr_array_add(pages->boxes, g_steal_pointer(&box));
        return;
    }
    guint first = pages->parts->blocks->len;
    table_split(pages->parts, block, test_part, pages);
    for (guint i = first; i < pages->parts->blocks->len; i++)
        g_ptr_array_add(pages->boxes,
                        box_new(pages->press, pages->parts->blocks->pdata[i], pages->doc->layout));
}

static void warn_of_shortfalls(const Pages *pages, Diag *diag)
{
    const DocTemplate *look = pages->press->look;
    g_autofree char *title = doc_text_string(&pages->doc->title);
    if (pages->doc->layout == DOC_FITTED && pages->count > look->pages)
        diag_warning(diag, (Site){0},
                     "\"%s\" takes %d pages: it does not fit on %d even in the smallest type, %g pt", title,
                     pages->count, look->pages, look->smallest);
    for (guint i = 0; i < pages->boxes->len; i++) {
        const Box *box = pages->boxes->pdata[i];
        if (box->block->true_size && box->picture_scale < 0.999)
            diag_warning(diag, (Site){0},
                         "a picture in \"%s\" is too large for the page, so it is not at true size", title);
        if (box->size < look->smallest)
            diag_warning(diag, (Site){0},
                         "part of \"%s\" is too wide for the page, so it is in type under %g pt", title,
                         look->smallest);
    }
}

Pages *pages_new(DocPress *press, const Doc *doc, Diag *diag)
{
    const DocTemplate *look = press->look;
    Pages *pages = g_new0(Pages, 1);
    *pages = (Pages){.press = press, .doc = doc, .parts = doc_new(doc->layout, NULL)};
    pages->title = shaped_text(press, &doc->title, DOC_FACE_HEADING, DOC_BOLD);
    DocFace face = doc->layout == DOC_FITTED ? DOC_FACE_TABLE : DOC_FACE_HEADING;
    pages->subtitle = shaped_text(press, &doc->subtitle, face, DOC_ITALIC);
    pages->corner = shaped_text(press, &doc->corner, face, DOC_PLAIN);
    pages->club = shaped_string(press, look->club ? look->club : "", DOC_FACE_HEADING,
                                DOC_BOLD | DOC_ACCENT | STYLE_SMALL_CAPITALS);
    pages->footer = shaped_text(press, &doc->footer, DOC_FACE_TABLE, DOC_MUTED);
    set_frame(pages);
    pages->boxes = g_ptr_array_new_with_free_func((GDestroyNotify)box_free);
    for (guint i = 0; i < doc->blocks->len; i++)
        add_boxes(pages, doc->blocks->pdata[i]);

    bool fitted = doc->layout == DOC_FITTED;
    pages->places = fitted ? layout_fitted(pages->boxes, &pages->frame, look) : NULL;
    if (doc->layout == DOC_PLACARD)
        pages->places = layout_placard(pages->boxes, &pages->frame, look->report_size);
    if (!pages->places)
        pages->places =
            layout_flowing(pages->boxes, &pages->frame, fitted ? look->smallest : look->report_size);
    pages->count =
        pages->places->len ? g_array_index(pages->places, Placement, pages->places->len - 1).page + 1 : 1;
    warn_of_shortfalls(pages, diag);
    return pages;
}

void pages_free(Pages *pages)
{
    g_array_unref(pages->places);
    g_ptr_array_unref(pages->boxes);
    doc_unref(pages->parts);
    g_free(pages);
}

int doc_page_count(DocPress *press, const Doc *doc)
{
    g_autoptr(Diag) unheard = diag_new();
    Pages *pages = pages_new(press, doc, unheard);
    int count = pages->count;
    pages_free(pages);
    return count;
}
