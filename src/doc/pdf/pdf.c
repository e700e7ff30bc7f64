/* Writes laid-out pages as a PDF with its bookmarks and metadata, or pictures as its pages. */
#include "doc/pdf/layout_private.h"

#include <cairo-pdf.h>

/* Level 0 is an annex, 1 a section, 2 a subheading, and 3 a table. */
enum { LEVELS = 4 };

typedef struct {
    const DocText *title;
    int level, page, y;
} Bookmark;

typedef struct {
    cairo_t *cr;
    int page, total;
    GArray *bookmarks;
} PdfWriter;

static char *unmarked(const DocText *text)
{
    GString *out = g_string_new(NULL);
    for (int i = 0; i < text->count; i++)
        if (!(text->runs[i].style & DOC_MARK))
            g_string_append(out, text->runs[i].text);
    return g_strdelimit(g_string_free(out, FALSE), "\n", ' ');
}

static void add_bookmark(PdfWriter *writer, int level, const DocText *title, double y)
{
    Bookmark bookmark = {title, level, writer->page, (int)y};
    if (title->count > 0)
        g_array_append_val(writer->bookmarks, bookmark);
}

/* Only once every page is drawn: Cairo 1.16 crashes on a bookmark to a page that it failed to write.
 * Whole numbers keep the locale out of its parser. */
static void write_bookmarks(const PdfWriter *writer)
{
    int latest[LEVELS] = {0};
    for (guint i = 0; i < writer->bookmarks->len; i++) {
        const Bookmark *bookmark = &g_array_index(writer->bookmarks, Bookmark, i);
        g_autofree char *title = unmarked(bookmark->title);
        g_autofree char *target = g_strdup_printf("page=%d pos=[0 %d]", bookmark->page, bookmark->y);
        int parent = CAIRO_PDF_OUTLINE_ROOT;
        for (int above = 0; above < bookmark->level; above++)
            parent = latest[above] ? latest[above] : parent;
        int id = cairo_pdf_surface_add_outline(cairo_get_target(writer->cr), parent, title, target, 0);
        for (int level = bookmark->level; level < LEVELS; level++)
            latest[level] = level == bookmark->level ? id : 0;
    }
}

/* Cairo keeps a region of all that is drawn, which is slow unless one rectangle covers the rest.
 * cairo_paint would do that too, but makes Cairo forget the tags that are open. */
static void whiten_page(cairo_t *cr, const DocTemplate *look)
{
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_rectangle(cr, 0, 0, look->width, look->height);
    cairo_fill(cr);
}

static void write_pages(PdfWriter *writer, const Pages *pages, bool annex)
{
    guint next = 0;
    for (int page = 0; page < pages->count; page++) {
        writer->page++;
        whiten_page(writer->cr, pages->press->look);
        if (page == 0 && annex)
            add_bookmark(writer, 0, &pages->doc->title, 0);
        if (page == 0)
            pages_draw_title(pages, writer->cr);
        for (; next < pages->places->len && g_array_index(pages->places, Placement, next).page == page;
             next++) {
            const Placement *place = &g_array_index(pages->places, Placement, next);
            const DocBlock *block = place->box->block;
            bool repeated_banner =
                pages->doc->layout == DOC_FITTED && block->level == 1 && !place->box->repeated_banner;
            if (block->kind == DOC_HEADING && place->from == 0 && !repeated_banner)
                add_bookmark(writer, block->level, &block->text, place->y);
            else if (block->table && pages->doc->layout == DOC_FITTED && place->from == 0)
                add_bookmark(writer, 3, &block->table->title, place->y);
            box_draw(place->box, writer->cr, place->x, place->y, place->from, place->to);
        }
        pages_draw_footer(pages, writer->cr, writer->page, writer->total);
        if (writer->page == writer->total)
            cairo_tag_end(writer->cr, "Document");
        cairo_show_page(writer->cr);
    }
}

static int lay_out(DocPress *press, const Doc *doc, GPtrArray *all, Diag *diag)
{
    Pages *pages = pages_new(press, doc, diag);
    g_ptr_array_add(all, pages);
    int count = pages->count;
    for (guint i = 0; i < doc->annexes->len; i++)
        count += lay_out(press, doc->annexes->pdata[i], all, diag);
    return count;
}

static void set_metadata(cairo_surface_t *surface, cairo_pdf_metadata_t field, const DocText *text)
{
    g_autofree char *value = unmarked(text);
    if (*value)
        cairo_pdf_surface_set_metadata(surface, field, value);
}

static cairo_surface_t *pdf_surface_new(const DocPress *press, GByteArray *bytes)
{
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(press_collect, bytes, press->look->width, press->look->height);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Adjutant");
    /* Left to itself Cairo writes the time, and no two runs would give the same bytes. */
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "");
    return surface;
}

GBytes *doc_pdf(DocPress *press, const Doc *doc, Diag *diag)
{
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func((GDestroyNotify)pages_free);
    g_autoptr(GArray) bookmarks = g_array_new(FALSE, FALSE, sizeof(Bookmark));
    PdfWriter writer = {.total = lay_out(press, doc, all, diag), .bookmarks = bookmarks};

    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface = pdf_surface_new(press, bytes);
    set_metadata(surface, CAIRO_PDF_METADATA_TITLE, &doc->title);
    set_metadata(surface, CAIRO_PDF_METADATA_SUBJECT, &doc->subtitle);
    set_metadata(surface, CAIRO_PDF_METADATA_AUTHOR, &doc->author);

    writer.cr = cairo_create(surface);
    cairo_tag_begin(writer.cr, "Document", NULL);
    for (guint i = 0; i < all->len; i++)
        write_pages(&writer, all->pdata[i], i > 0);
    cairo_status_t status = cairo_status(writer.cr);
    if (status == CAIRO_STATUS_SUCCESS)
        write_bookmarks(&writer);
    cairo_destroy(writer.cr);
    g_autofree char *title = unmarked(&doc->title);
    return press_finish(press, surface, bytes, title, status, diag);
}

GBytes *doc_plates(DocPress *press, const char *title, const GPtrArray *pictures, Diag *diag)
{
    GByteArray *bytes = g_byte_array_new();
    cairo_surface_t *surface = pdf_surface_new(press, bytes);
    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    for (guint i = 0; !status && i < pictures->len; i++) {
        const DocPicture *picture = pictures->pdata[i];
        cairo_pdf_surface_set_size(surface, picture->width, picture->height);
        status = press_draw_picture(press, surface, picture, 1);
        cairo_surface_show_page(surface);
    }
    return press_finish(press, surface, bytes, title, status, diag);
}
