#include "doc/leaves.h"

#include "doc/split.h"

/* Sizes are multiples of the footer's, which is the smallest on the page. */
static const double TITLE_SIZE = 2.9, SUBTITLE_SIZE = 1.36, LEADING = 1.2, FOLIO_WIDTH = 6;
enum { MOST_TITLE_LINES = 3, MOST_FOOTER_LINES = 6 };

typedef struct {
    const Passage *text;
    double size, left, width;
    DocAlign align;
    const char *tag;
} Caption;

static double margin_of(const DocTemplate *look, DocLayout layout)
{
    return layout == DOC_FITTED ? look->sheet_margin : look->report_margin;
}

static double small_size(const DocTemplate *look, DocLayout layout)
{
    return layout == DOC_FITTED ? look->smallest : MAX(look->smallest, 0.72 * look->report_size);
}

/* Returns the height, and draws too unless `pen` is NULL. Text too long for `most_lines` is set smaller. */
static double set_caption(const DocTemplate *look, Caption caption, int most_lines, const Pen *pen,
                          double top)
{
    Size size = passage_size(look, caption.size);
    while (passage_count_lines(caption.text, size, caption.width) > most_lines &&
           size.text * 0.9 >= look->smallest)
        size = passage_size(look, size.text * 0.9);
    bool tagged = pen && caption.tag && caption.text->count > 0;
    if (tagged)
        cairo_tag_begin(pen->cr, caption.tag, NULL);
    int lines = 0;
    for (int next = 0; next < caption.text->count && lines < 2 * most_lines; lines++) {
        Line line = passage_line(caption.text, size, next, caption.width);
        double x = caption.left + (caption.align == DOC_RIGHT ? caption.width - line.width : 0);
        if (pen)
            passage_draw(caption.text, pen, size, line, x, top + (lines * LEADING + 0.9) * size.text);
        next = line.end;
    }
    if (tagged)
        cairo_tag_end(pen->cr, caption.tag);
    return lines * LEADING * size.text;
}

static void draw_rule(const Leaves *leaves, const Pen *pen, double y, double thickness)
{
    type_set_colour(pen->cr, pen->accent);
    cairo_rectangle(pen->cr, leaves->frame.left, y, leaves->frame.width, thickness);
    cairo_fill(pen->cr);
}

static double set_title(const Leaves *leaves, const Pen *pen)
{
    const DocTemplate *look = doc_press_template(leaves->press);
    const Frame *frame = &leaves->frame;
    if (leaves->title.count + leaves->subtitle.count + leaves->corner.count == 0)
        return 0;
    double small = small_size(look, leaves->doc->layout);
    double corner_width =
        passage_width(&leaves->corner, passage_size(look, SUBTITLE_SIZE * small), BREAK_MUST);
    corner_width = MIN(corner_width, 0.4 * frame->width);
    double width = frame->width - (corner_width > 0 ? corner_width + 2 * small : 0);
    Caption title = {&leaves->title, TITLE_SIZE * small, frame->left, width, DOC_LEFT, "H1"};
    Caption subtitle = {&leaves->subtitle, SUBTITLE_SIZE * small, frame->left, width, DOC_LEFT, "P"};
    Caption corner = {&leaves->corner,
                      SUBTITLE_SIZE * small,
                      frame->left + frame->width - corner_width,
                      corner_width,
                      DOC_RIGHT,
                      "P"};
    double one_line = passage_width(title.text, passage_size(look, title.size), BREAK_MUST);
    if (one_line > width)
        title.size *= MAX(0.7, 0.99 * width / one_line);

    double height = set_caption(look, title, MOST_TITLE_LINES, pen, frame->top);
    height += set_caption(look, subtitle, MOST_TITLE_LINES, pen, frame->top + height);
    double corner_height = set_caption(look, corner, MOST_TITLE_LINES, NULL, 0);
    height = MAX(height, corner_height);
    if (pen) {
        set_caption(look, corner, MOST_TITLE_LINES, pen, frame->top + height - corner_height);
        draw_rule(leaves, pen, frame->top + height + 0.3 * small, 1.4);
        draw_rule(leaves, pen, frame->top + height + 0.3 * small + 2.6, 0.4);
    }
    return height + 3 + (leaves->doc->layout == DOC_FITTED ? 1.3 : 2) * small;
}

static Caption footer_caption(const Leaves *leaves)
{
    double small = small_size(doc_press_template(leaves->press), leaves->doc->layout);
    return (Caption){&leaves->footer, small, leaves->frame.left, leaves->frame.width - FOLIO_WIDTH * small,
                     DOC_LEFT,        NULL};
}

static Pen furniture_pen(const Leaves *leaves, cairo_t *cr)
{
    const DocTemplate *look = doc_press_template(leaves->press);
    return (Pen){leaves->press, cr, look->ink, look->muted, doc_template_accent(look, 0)};
}

void leaves_draw_title(const Leaves *leaves, cairo_t *cr)
{
    Pen pen = furniture_pen(leaves, cr);
    set_title(leaves, &pen);
}

void leaves_draw_footer(const Leaves *leaves, cairo_t *cr, int number, int total)
{
    Pen pen = furniture_pen(leaves, cr);
    Caption footer = footer_caption(leaves);
    double top = leaves->frame.bottom + 1.3 * footer.size;
    draw_rule(leaves, &pen, top - 0.35 * footer.size, 0.3);
    set_caption(doc_press_template(leaves->press), footer, MOST_FOOTER_LINES, &pen, top);
    if (total == 1)
        return;
    g_autofree char *folio = g_strdup_printf("%d of %d", number, total);
    type_set_colour(cr, pen.muted);
    doc_label(leaves->press, cr, &(DocLabel){DOC_FACE_TABLE, DOC_PLAIN, footer.size, DOC_RIGHT, 0},
              leaves->frame.left + leaves->frame.width, top + 0.9 * footer.size, folio);
}

static void set_frame(Leaves *leaves)
{
    const DocTemplate *look = doc_press_template(leaves->press);
    double margin = margin_of(look, leaves->doc->layout);
    Frame *frame = &leaves->frame;
    *frame = (Frame){.left = margin, .width = look->width - 2 * margin, .top = margin};
    frame->first_top = margin + set_title(leaves, NULL);
    Caption footer = footer_caption(leaves);
    double height = MAX(set_caption(look, footer, MOST_FOOTER_LINES, NULL, 0), LEADING * footer.size);
    frame->bottom = look->height - margin - height - 1.3 * footer.size;
}

void doc_page_room(const DocTemplate *look, double *width, double *height)
{
    double footer = (2 * LEADING + 1.3) * small_size(look, DOC_FLOWING), headings = 6 * look->report_size;
    *width = look->width - 2 * look->report_margin;
    *height = look->height - 2 * look->report_margin - footer - headings;
}

static Split how_to_split(const Leaves *leaves, Box *box)
{
    const DocTemplate *look = doc_press_template(leaves->press);
    const Frame *frame = &leaves->frame;
    bool fitted = leaves->doc->layout == DOC_FITTED;
    box_set_size(box, fitted ? look->smallest : MAX(look->smallest, 0.85 * look->report_size));
    if (box->least > frame->width)
        return SPLIT_COLUMNS;
    double room = frame->bottom - frame->first_top - 3 * look->smallest;
    return fitted && box_set_width(box, frame->width, room) > room ? SPLIT_ROWS : SPLIT_NOT;
}

static Split test_part(const DocBlock *block, void *data)
{
    const Leaves *leaves = data;
    g_autoptr(Box) box = box_new(leaves->press, block, leaves->doc->layout);
    return how_to_split(leaves, box);
}

static void add_boxes(Leaves *leaves, const DocBlock *block)
{
    g_autoptr(Box) box = box_new(leaves->press, block, leaves->doc->layout);
    if (box->rows->len == 0 && block->kind != DOC_PAGE_BREAK)
        return;
    if (!block->table || how_to_split(leaves, box) == SPLIT_NOT) {
        g_ptr_array_add(leaves->boxes, g_steal_pointer(&box));
        return;
    }
    guint first = leaves->parts->blocks->len;
    split_table(leaves->parts, block, test_part, leaves);
    for (guint i = first; i < leaves->parts->blocks->len; i++)
        g_ptr_array_add(leaves->boxes,
                        box_new(leaves->press, leaves->parts->blocks->pdata[i], leaves->doc->layout));
}

static void warn_of_shortfalls(const Leaves *leaves, Diag *diag)
{
    const DocTemplate *look = doc_press_template(leaves->press);
    g_autofree char *title = doc_text_string(&leaves->doc->title);
    if (leaves->doc->layout == DOC_FITTED && leaves->pages > look->pages)
        diag_warning(diag, (Site){0},
                     "\"%s\" takes %d pages: it does not fit on %d even in the smallest type, %g pt", title,
                     leaves->pages, look->pages, look->smallest);
    for (guint i = 0; i < leaves->boxes->len; i++) {
        const Box *box = leaves->boxes->pdata[i];
        if (box->block->true_size && box->picture_scale < 0.999)
            diag_warning(diag, (Site){0},
                         "a picture in \"%s\" is too large for the page, so it is not at true size", title);
        if (box->size < look->smallest)
            diag_warning(diag, (Site){0},
                         "part of \"%s\" is too wide for the page, so it is in type under %g pt", title,
                         look->smallest);
    }
}

Leaves *leaves_new(DocPress *press, const Doc *doc, Diag *diag)
{
    const DocTemplate *look = doc_press_template(press);
    Leaves *leaves = g_new0(Leaves, 1);
    *leaves = (Leaves){.press = press, .doc = doc, .parts = doc_new(doc->layout, NULL)};
    leaves->title = passage_new(press, &doc->title, DOC_FACE_HEADING, DOC_BOLD);
    DocFace face = doc->layout == DOC_FITTED ? DOC_FACE_TABLE : DOC_FACE_HEADING;
    leaves->subtitle = passage_new(press, &doc->subtitle, face, DOC_ITALIC);
    leaves->corner = passage_new(press, &doc->corner, face, DOC_PLAIN);
    leaves->footer = passage_new(press, &doc->footer, DOC_FACE_TABLE, DOC_MUTED);
    set_frame(leaves);
    leaves->boxes = g_ptr_array_new_with_free_func((GDestroyNotify)box_free);
    for (guint i = 0; i < doc->blocks->len; i++)
        add_boxes(leaves, doc->blocks->pdata[i]);

    bool fitted = doc->layout == DOC_FITTED;
    leaves->places = fitted ? layout_fitted(leaves->boxes, &leaves->frame, look) : NULL;
    if (!leaves->places)
        leaves->places =
            layout_flowing(leaves->boxes, &leaves->frame, fitted ? look->smallest : look->report_size);
    leaves->pages =
        leaves->places->len ? g_array_index(leaves->places, Place, leaves->places->len - 1).page + 1 : 1;
    warn_of_shortfalls(leaves, diag);
    return leaves;
}

void leaves_free(Leaves *leaves)
{
    passage_clear(&leaves->title);
    passage_clear(&leaves->subtitle);
    passage_clear(&leaves->corner);
    passage_clear(&leaves->footer);
    g_array_unref(leaves->places);
    g_ptr_array_unref(leaves->boxes);
    doc_unref(leaves->parts);
    g_free(leaves);
}

int doc_page_count(DocPress *press, const Doc *doc)
{
    g_autoptr(Diag) unheard = diag_new();
    Leaves *leaves = leaves_new(press, doc, unheard);
    int pages = leaves->pages;
    leaves_free(leaves);
    return pages;
}
