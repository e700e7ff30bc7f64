/* A playing card for each unit, with its figures, special rules and boxes, on sheets to be cut up. */
#include "publish/pack/kit_private.h"

#include "base/text.h"
#include "doc/pdf/pdf.h"

/* In millimetres, as are the others without a unit in their names. */
static const double WIDTH = 63, HEIGHT = 88, INSET = 3, PAGE_MARGIN = 7, CUT_MARK = 3.5;
static const double BAND = 11.5, STRIPE = 7, FOOT = 8, ROOMY_POINTS = 12, USUAL_POINTS = 8.5,
                    SMALLEST_POINTS = 6, BOX_POINTS = 10;

/* A card's body is a column of items, which are measured in ems so that they can be shrunk to fit. */
typedef enum { ITEM_FIGURES, ITEM_LINE } ItemKind;

typedef struct {
    ItemKind kind;
    double height;       /* in points */
    guint first, count;  /* figures; or `first` is the line */
    const DocText *text; /* of a line */
    double size, drop;   /* of a line's type, and the space above it */
} CardItem;

typedef struct {
    const UnitFace *face;
    GPtrArray *texts; /* of DocText; the boxes come after them */
    GArray *items;    /* of CardItem */
    double size;
} UnitCard;

/* One piece of card. A unit whose rules will not fit on one has more. */
typedef struct {
    const UnitCard *card;
    guint first, end; /* its items */
} CardPart;

typedef struct {
    const CardPart *parts;
    int count, columns, rows;
    const char *battle, *distances, *advice;
    cairo_surface_t *logo; /* or NULL */
} CardSheet;

enum { FIGURES_IN_A_ROW = 4 };

static double body_height(void)
{
    return (HEIGHT - BAND - STRIPE - FOOT - 1.5) * MM;
}

static DocLabel body_label(double size)
{
    return (DocLabel){DOC_FACE_TABLE, DOC_PLAIN, size, DOC_LEFT, (WIDTH - 2 * INSET) * MM};
}

static void text_free(gpointer text)
{
    doc_text_clear(text);
    g_free(text);
}

static DocText *add_text(UnitCard *card)
{
    g_ptr_array_add(card->texts, g_new0(DocText, 1));
    return card->texts->pdata[card->texts->len - 1];
}

static void add_lines(UnitCard *card, DocPress *press, const DocText *text, double size)
{
    DocLabel label = body_label(size);
    for (int i = 0, lines = doc_line_count(press, &label, text); i < lines; i++) {
        double drop = i ? 0 : 0.35 * size;
        CardItem item = {ITEM_LINE, DOC_LINE_PITCH * size + drop, i, 1, text, size, drop};
        g_array_append_val(card->items, item);
    }
}

/* A group has a row to itself, and figures that stand alone share one. */
static guint figures_in_row(const UnitProfile *profile, guint first)
{
    guint count = unit_figure_run(profile, first);
    bool alone = !*unit_figure(profile, first)->part;
    while (alone && first + count < profile->figures->len && !*unit_figure(profile, first + count)->part)
        count++;
    guint rows = (count + FIGURES_IN_A_ROW - 1) / FIGURES_IN_A_ROW;
    return (count + rows - 1) / rows;
}

/* Returns the height of all the items. */
static double lay_out(UnitCard *card, DocPress *press)
{
    const UnitProfile *profile = &card->face->profile;
    g_array_set_size(card->items, 0);
    for (guint i = 0, count = 0; i < profile->figures->len; i += count) {
        count = figures_in_row(profile, i);
        g_array_append_vals(card->items, &(CardItem){ITEM_FIGURES, 2.75 * card->size, i, count, NULL, 0, 0},
                            1);
    }
    for (guint i = 0; i < card->texts->len; i++)
        add_lines(card, press, card->texts->pdata[i], 0.9 * card->size);
    add_lines(card, press, &card->face->boxes, BOX_POINTS);
    double height = 0;
    for (guint i = 0; i < card->items->len; i++)
        height += g_array_index(card->items, CardItem, i).height;
    return height;
}

static UnitCard *card_new(const UnitFace *face)
{
    UnitCard *card = g_new(UnitCard, 1);
    *card = (UnitCard){face, g_ptr_array_new_with_free_func(text_free),
                       g_array_new(FALSE, FALSE, sizeof(CardItem)), ROOMY_POINTS};
    for (guint i = 0; i < face->profile.specials->len; i++) {
        const SpecialRule *rule = &g_array_index(face->profile.specials, SpecialRule, i);
        DocText *text = add_text(card);
        if (*rule->label)
            doc_addf(text, DOC_BOLD, "%s: ", rule->label);
        doc_add(text, DOC_PLAIN, rule->text);
    }
    if (*face->note)
        doc_add(add_text(card), DOC_ITALIC, face->note);
    return card;
}

/* Large type is used only if it will do for all of them, so that they look alike. */
static void fit_cards(GPtrArray *cards, DocPress *press)
{
    bool roomy = true;
    for (guint i = 0; roomy && i < cards->len; i++)
        roomy = lay_out(cards->pdata[i], press) <= body_height();
    for (guint i = 0; !roomy && i < cards->len; i++) {
        UnitCard *card = cards->pdata[i];
        card->size = USUAL_POINTS;
        while (lay_out(card, press) > body_height() && card->size > SMALLEST_POINTS)
            card->size -= 0.25;
    }
}

static void card_free(gpointer data)
{
    g_ptr_array_unref(((UnitCard *)data)->texts);
    g_array_unref(((UnitCard *)data)->items);
    g_free(data);
}

static void add_parts(GArray *parts, const UnitCard *card)
{
    CardPart part = {card, 0, 0};
    for (double height = 0; part.end < card->items->len; part.end++) {
        double more = g_array_index(card->items, CardItem, part.end).height;
        if (height + more > body_height()) {
            g_array_append_val(parts, part);
            part.first = part.end;
            height = 0;
        }
        height += more;
    }
    g_array_append_val(parts, part);
}

static void draw_figures(const UnitCard *card, const CardItem *item, cairo_t *cr, DocPress *press, double top)
{
    const UnitFigure *figures = unit_figure(&card->face->profile, item->first);
    double size = card->size, left = INSET * MM, right = (WIDTH - INSET) * MM;
    cairo_move_to(cr, left, top + item->height);
    cairo_line_to(cr, right, top + item->height);
    paint_colour(cr, PAINT_INK, 0.3);
    cairo_set_line_width(cr, 0.4);
    cairo_stroke(cr);
    paint_colour(cr, PAINT_INK, 1);
    bool alone = !*figures->part && item->count > 1;
    if (!alone) {
        left += 14 * MM;
        face_paint_words(cr, press, (DocLabel){DOC_FACE_TABLE, DOC_BOLD, size, DOC_LEFT, 0},
                         (Rectangle){INSET * MM, top + 1, left - 2, top + item->height - 1}, figures->group);
    }
    double pitch = (right - left) / item->count;
    for (guint i = 0; i < item->count; i++) {
        double x = left + (i + 0.5) * pitch;
        doc_label(
            press, cr,
            &(DocLabel){DOC_FACE_TABLE, alone ? DOC_BOLD : DOC_PLAIN, 0.85 * size, DOC_CENTRE, pitch - 3}, x,
            top + 0.98 * size, alone ? figures[i].group : figures[i].part);
        doc_label(press, cr, &(DocLabel){DOC_FACE_TABLE, DOC_BOLD, 1.45 * size, DOC_CENTRE, pitch - 4}, x,
                  top + (alone || *figures[i].part ? 2.4 : 1.9) * size, figures[i].text);
    }
}

/* The boxes go to the bottom, and leave room above them to write in. */
static void draw_body(const CardPart *part, cairo_t *cr, DocPress *press)
{
    const CardItem *items = (const CardItem *)part->card->items->data;
    double top = (BAND + STRIPE + 0.5) * MM, spare = body_height();
    for (guint i = part->first; i < part->end; i++)
        spare -= items[i].height;
    for (const CardItem *item = items + part->first; item < items + part->end; top += item++->height) {
        top += item->text == &part->card->face->boxes && item->first == 0 ? spare : 0;
        paint_colour(cr, PAINT_INK, 1);
        if (item->kind == ITEM_FIGURES)
            draw_figures(part->card, item, cr, press, top);
        else
            doc_draw_lines(press, cr, &(DocLines){body_label(item->size), (int)item->first, 1}, INSET * MM,
                           top + item->drop, item->text);
    }
}

static void draw_head(const CardPart *part, cairo_t *cr, DocPress *press)
{
    const UnitFace *face = part->card->face;
    DocLabel id = {DOC_FACE_TABLE, DOC_BOLD, 9, DOC_RIGHT, 14 * MM};
    double right = (WIDTH - INSET) * MM, room = right - doc_label_width(press, &id, face->id) - 1.5 * MM;
    face_paint_band(face, cr, WIDTH * MM, BAND * MM);
    doc_label(press, cr, &id, right, 6.2 * MM, face->id);
    face_paint_words(cr, press, (DocLabel){DOC_FACE_HEADING, DOC_BOLD, 12.5, DOC_LEFT, 0},
                     (Rectangle){INSET * MM, 1.8 * MM, room, 8.2 * MM}, face->name);
    doc_label(press, cr, &(DocLabel){DOC_FACE_TABLE, DOC_PLAIN, 6.5, DOC_LEFT, right - INSET * MM},
              INSET * MM, (BAND - 1.1) * MM, part->first ? "Continued" : face->post);
    face_paint_stripe(face, cr, press, (Rectangle){0, BAND * MM, WIDTH * MM, (BAND + STRIPE) * MM});
}

static void draw_foot(const CardSheet *sheet, cairo_t *cr, DocPress *press)
{
    const DocTemplate *look = doc_press_template(press);
    double top = (HEIGHT - FOOT) * MM, left = INSET * MM, right = (WIDTH - INSET) * MM;
    if (look->logo) {
        double scale = MIN(5.5 * MM / look->logo->height, 14 * MM / look->logo->width);
        right -= scale * look->logo->width + MM;
        cairo_save(cr);
        cairo_translate(cr, right + MM, top + (5.5 * MM - scale * look->logo->height) / 2);
        cairo_scale(cr, scale, scale);
        cairo_set_source_surface(cr, sheet->logo, 0, 0);
        cairo_paint(cr);
        cairo_restore(cr);
    }
    DocLabel label = {DOC_FACE_TABLE, DOC_PLAIN, 6, DOC_LEFT, right - left};
    paint_colour(cr, look->muted, 1);
    if (sheet->distances)
        doc_label(press, cr, &label, left, top + 2.4 * MM, sheet->distances);
    doc_label(press, cr, &label, left, top + 5 * MM, sheet->battle);
}

static Rectangle place_of(const CardSheet *sheet, const DocTemplate *look, int index)
{
    int column = index % sheet->columns, row = index / sheet->columns;
    double left =
        MAX((look->width - sheet->columns * WIDTH * MM) / 2, PAGE_MARGIN * MM) + column * WIDTH * MM;
    double top = MAX((look->height - sheet->rows * HEIGHT * MM) / 2, PAGE_MARGIN * MM) + row * HEIGHT * MM;
    return (Rectangle){left, top, left + WIDTH * MM, top + HEIGHT * MM};
}

/* Up the margin, since Letter has no room for it below three rows. */
static void draw_advice(const CardSheet *sheet, cairo_t *cr, DocPress *press, Rectangle first)
{
    cairo_save(cr);
    cairo_translate(cr, first.left - 1.5 * MM, first.bottom - 2 * MM);
    cairo_rotate(cr, -G_PI_2);
    doc_label(press, cr, &(DocLabel){DOC_FACE_TABLE, DOC_PLAIN, 7, DOC_LEFT, (HEIGHT - 4) * MM}, 0, 0,
              sheet->advice);
    cairo_restore(cr);
}

static void draw_sheet(cairo_t *cr, DocPress *press, const void *data)
{
    const CardSheet *sheet = data;
    const DocTemplate *look = doc_press_template(press);
    paint_begin(cr, press);
    for (int i = 0; i < sheet->count; i++)
        face_add_cuts(cr, place_of(sheet, look, i), CUT_MARK * MM);
    face_stroke_hairline(cr);
    draw_advice(sheet, cr, press, place_of(sheet, look, 0));
    for (int i = 0; i < sheet->count; i++) {
        cairo_save(cr);
        cairo_translate(cr, place_of(sheet, look, i).left, place_of(sheet, look, i).top);
        draw_head(&sheet->parts[i], cr, press);
        draw_body(&sheet->parts[i], cr, press);
        draw_foot(sheet, cr, press);
        cairo_restore(cr);
    }
}

/* Drawn once, so that the file holds it once and not for every card. */
static cairo_surface_t *record_logo(DocPress *press, const DocPicture *logo)
{
    cairo_surface_t *surface = cairo_recording_surface_create(
        CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){0, 0, logo->width, logo->height});
    cairo_t *cr = cairo_create(surface);
    logo->draw(cr, press, logo->data);
    cairo_destroy(cr);
    return surface;
}

GBytes *unit_cards_pdf(ReaderView *view, const GArray *faces, DocPress *press, Diag *diag)
{
    const DocTemplate *look = doc_press_template(press);
    g_autoptr(GPtrArray) cards = g_ptr_array_new_with_free_func(card_free);
    g_autoptr(GArray) parts = g_array_new(FALSE, FALSE, sizeof(CardPart));
    for (guint i = 0; i < faces->len; i++)
        g_ptr_array_add(cards, card_new(&g_array_index(faces, UnitFace, i)));
    fit_cards(cards, press);
    for (guint i = 0; i < cards->len; i++)
        add_parts(parts, cards->pdata[i]);
    const char *reader = reader_player_name(view->scenario, view->player);
    g_autoptr(GString) battle = g_string_new(look->club);
    text_append_item(battle, " · ", view->scenario->title);
    g_autofree char *foot = text_line(battle->str), *distances = profile_distances_caption(view);
    g_autofree char *advice =
        g_strdup_printf("For %s alone. Print at actual size: a card is %g by %g mm.", reader, WIDTH, HEIGHT);
    g_autofree char *title = g_strdup_printf("%s: unit cards for %s", view->scenario->title, reader);
    CardSheet sheet = {.columns = MAX(1, (int)((look->width / MM - 2 * PAGE_MARGIN) / WIDTH)),
                       .rows = MAX(1, (int)((look->height / MM - 2 * PAGE_MARGIN) / HEIGHT)),
                       .battle = foot,
                       .distances = distances,
                       .advice = advice,
                       .logo = look->logo ? record_logo(press, look->logo) : NULL};
    g_autoptr(GPtrArray) pages = g_ptr_array_new_with_free_func((GDestroyNotify)doc_picture_unref);
    for (guint first = 0; first < parts->len; first += sheet.count) {
        sheet.parts = &g_array_index(parts, CardPart, first);
        sheet.count = MIN(sheet.columns * sheet.rows, (int)(parts->len - first));
        g_ptr_array_add(pages, doc_picture_new(MAX(look->width, (WIDTH + 2 * PAGE_MARGIN) * MM),
                                               MAX(look->height, (HEIGHT + 2 * PAGE_MARGIN) * MM), draw_sheet,
                                               g_memdup2(&sheet, sizeof sheet), g_free));
    }
    GBytes *file = doc_plates(press, title, pages, diag);
    cairo_surface_destroy(sheet.logo);
    return file;
}
