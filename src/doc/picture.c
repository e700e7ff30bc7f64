#include "doc/picture.h"

DocPicture *doc_picture_new(double width, double height, DocDraw draw, void *data, GDestroyNotify free_data)
{
    DocPicture *picture = g_rc_box_new0(DocPicture);
    *picture = (DocPicture){width, height, draw, data, free_data, NULL};
    return picture;
}

DocPicture *doc_picture_ref(DocPicture *picture)
{
    return g_rc_box_acquire(picture);
}

static void clear_picture(void *data)
{
    DocPicture *picture = data;
    if (picture->free_data)
        picture->free_data(picture->data);
}

void doc_picture_unref(DocPicture *picture)
{
    g_rc_box_release_full(picture, clear_picture);
}

static void copy_pixels(cairo_surface_t *surface, GdkPixbuf *pixels)
{
    const guchar *rows = NULL;
    int stride = 0;
    g_object_get(pixels, "pixels", &rows, "rowstride", &stride, NULL);
    size_t width = cairo_image_surface_get_width(surface), height = cairo_image_surface_get_height(surface);
    guchar *data = cairo_image_surface_get_data(surface);
    for (size_t y = 0; y < height; y++) {
        const guchar *from = rows + y * stride;
        guint32 *to = (guint32 *)(void *)(data + y * cairo_image_surface_get_stride(surface));
        for (size_t x = 0; x < width; x++, from += 3)
            to[x] = from[0] << 16 | from[1] << 8 | from[2];
    }
    cairo_surface_mark_dirty(surface);
}

typedef struct {
    Image image;
    GBytes *for_screen; /* made when it is first wanted */
} KeptImage;

static void kept_image_free(void *data)
{
    KeptImage *kept = data;
    g_object_unref(kept->image.pixels);
    g_bytes_unref(kept->image.file);
    g_clear_pointer(&kept->for_screen, g_bytes_unref);
    g_free(kept);
}

/* The file that this kind of surface takes as it is, without looking at the pixels; or NULL. */
static GBytes *file_for(KeptImage *kept, cairo_surface_type_t target)
{
    if (target != CAIRO_SURFACE_TYPE_SVG)
        return target == CAIRO_SURFACE_TYPE_PDF && image_format(kept->image.file) == IMAGE_JPEG
                   ? kept->image.file
                   : NULL;
    return kept->for_screen = kept->for_screen ? kept->for_screen : image_for_screen(&kept->image);
}

static void draw_image(cairo_t *cr, G_GNUC_UNUSED DocPress *press, const void *data)
{
    KeptImage *kept = (KeptImage *)data;
    int width = 0, height = 0;
    g_object_get(kept->image.pixels, "width", &width, "height", &height, NULL);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    GBytes *file = file_for(kept, cairo_surface_get_type(cairo_get_target(cr)));
    if (file)
        cairo_surface_set_mime_data(
            surface, image_format(file) == IMAGE_JPEG ? CAIRO_MIME_TYPE_JPEG : CAIRO_MIME_TYPE_PNG,
            g_bytes_get_data(file, NULL), g_bytes_get_size(file), (cairo_destroy_func_t)g_bytes_unref,
            g_bytes_ref(file));
    else
        copy_pixels(surface, kept->image.pixels);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(surface);
}

DocPicture *doc_picture_from_image(const Image *image)
{
    KeptImage *kept = g_new0(KeptImage, 1);
    kept->image = (Image){.file = g_bytes_ref(image->file), .pixels = g_object_ref(image->pixels)};
    int width = 0, height = 0;
    g_object_get(image->pixels, "width", &width, "height", &height, NULL);
    return doc_picture_new(width, height, draw_image, kept, kept_image_free);
}
