#include "doc/picture.h"

#include <string.h>

/* Cairo's own limit on a side, and a bound on the memory that a small file can ask for. */
enum { MAX_SIDE = 32767, MAX_MEGAPIXELS = 64 };

typedef struct {
    int width, height;
    int orientation; /* as in Exif: how a camera was held; 1 is upright */
    bool jpeg;
    cairo_surface_t *surface;
} Image;

typedef struct {
    const guint8 *data;
    size_t length;
} Bytes;

DocPicture *doc_picture_new(double width, double height, DocDraw draw, void *data, GDestroyNotify free_data)
{
    DocPicture *picture = g_rc_box_new0(DocPicture);
    *picture = (DocPicture){width, height, draw, data, free_data};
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

/* Reads as 0 past the end. */
static guint32 number_at(Bytes bytes, size_t at, size_t size, bool little_endian)
{
    guint32 value = 0;
    for (size_t i = 0; at + size <= bytes.length && i < size; i++)
        value = value << 8 | bytes.data[at + (little_endian ? size - 1 - i : i)];
    return value;
}

static int exif_orientation(Bytes tiff)
{
    bool little = number_at(tiff, 0, 1, false) == 'I';
    size_t directory = number_at(tiff, 4, 4, little);
    for (size_t i = 0; i < number_at(tiff, directory, 2, little); i++) {
        size_t entry = directory + 2 + 12 * i;
        if (number_at(tiff, entry, 2, little) == 0x0112)
            return number_at(tiff, entry + 8, 2, little);
    }
    return 1;
}

/* A PDF takes a JPEG as it is, so only its header is read, and that the end of the picture is there. */
static bool read_jpeg_header(Bytes file, Image *image)
{
    size_t at = 2;
    while (number_at(file, at, 1, false) == 0xFF) {
        guint32 marker = number_at(file, at + 1, 1, false);
        size_t length = number_at(file, at + 2, 2, false);
        if (marker == 0xFF) {
            at++;
            continue;
        }
        if (marker == 0xDA || at + 2 + length > file.length)
            break;
        if (marker == 0xE1 && length > 8 && memcmp(file.data + at + 4, "Exif\0", 6) == 0)
            image->orientation = exif_orientation((Bytes){file.data + at + 10, length - 8});
        if (marker >= 0xC0 && marker <= 0xC2) {
            image->height = number_at(file, at + 5, 2, false);
            image->width = number_at(file, at + 7, 2, false);
        }
        at += 2 + length;
    }
    for (; at + 1 < file.length; at++)
        if (file.data[at] == 0xFF && file.data[at + 1] == 0xD9)
            return true;
    return false;
}

static cairo_status_t read_png(void *closure, unsigned char *data, unsigned length)
{
    Bytes *rest = closure;
    if (length > rest->length)
        return CAIRO_STATUS_READ_ERROR;
    memcpy(data, rest->data, length);
    *rest = (Bytes){rest->data + length, rest->length - length};
    return CAIRO_STATUS_SUCCESS;
}

static bool on_its_side(const Image *image)
{
    return image->orientation == 6 || image->orientation == 8;
}

static void draw_image(cairo_t *cr, G_GNUC_UNUSED DocPress *press, const void *data)
{
    const Image *image = data;
    int quarters = image->orientation == 6   ? 1
                   : image->orientation == 3 ? 2
                   : image->orientation == 8 ? 3
                                             : 0;
    double across = image->width / 2.0, down = image->height / 2.0;
    cairo_translate(cr, on_its_side(image) ? down : across, on_its_side(image) ? across : down);
    cairo_rotate(cr, quarters * G_PI_2);
    cairo_set_source_surface(cr, image->surface, -across, -down);
    cairo_paint(cr);
}

static void free_image(void *data)
{
    cairo_surface_destroy(((Image *)data)->surface);
    g_free(data);
}

static cairo_surface_t *image_surface(const Image *image, GBytes *contents, Bytes file)
{
    if (!image->jpeg)
        return cairo_image_surface_create_from_png_stream(read_png, &file);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, image->width, image->height);
    if (cairo_surface_set_mime_data(surface, CAIRO_MIME_TYPE_JPEG, file.data, file.length,
                                    (cairo_destroy_func_t)g_bytes_unref, contents) == CAIRO_STATUS_SUCCESS)
        g_bytes_ref(contents);
    return surface;
}

DocPicture *doc_picture_from_image(GBytes *contents, const char *name, Site site, Diag *diag)
{
    Bytes file = {g_bytes_get_data(contents, NULL), g_bytes_get_size(contents)};
    Image image = {.orientation = 1, .jpeg = number_at(file, 0, 2, false) == 0xFFD8};
    bool whole = true;
    if (image.jpeg) {
        whole = read_jpeg_header(file, &image);
    } else if (number_at(file, 0, 4, false) == 0x89504E47) {
        image.width = MIN(number_at(file, 16, 4, false), G_MAXINT);
        image.height = MIN(number_at(file, 20, 4, false), G_MAXINT);
    } else {
        diag_error(diag, site, "the picture '%s' is not a PNG or JPEG file; save it as one of those", name);
        return NULL;
    }
    if (MAX(image.width, image.height) > MAX_SIDE ||
        (double)image.width * image.height > MAX_MEGAPIXELS * 1e6) {
        diag_error(diag, site,
                   "the picture '%s' is %d by %d pixels; the limit is %d megapixels, and %d a side", name,
                   image.width, image.height, MAX_MEGAPIXELS, MAX_SIDE);
        return NULL;
    }
    if (whole && image.width > 0 && image.height > 0)
        image.surface = image_surface(&image, contents, file);
    if (!image.surface || cairo_surface_status(image.surface) != CAIRO_STATUS_SUCCESS) {
        cairo_surface_destroy(image.surface);
        diag_error(diag, site, "the picture '%s' is damaged or cut short", name);
        return NULL;
    }
    bool turned = on_its_side(&image);
    return doc_picture_new(turned ? image.height : image.width, turned ? image.width : image.height,
                           draw_image, g_memdup2(&image, sizeof image), free_image);
}
