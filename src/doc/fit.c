/* Chooses a playsheet's size of type, and places its boxes as doc/bands.h has packed them. What room is left
 * goes into the rows, so that columns and pages end level. */
#include "doc/bands.h"

#include <math.h>

/* The sizes tried are the rungs of a ladder, each this many times the one below. */
static const double RUNG = 1.028;
enum { MOST_RUNGS = 64 };

/* Type a little smaller than the largest that fits often gives a tidier page. It may drop TIDY_RUNGS, and
 * each must save SMALLER_TYPE ems of blemishes. The search ends after FRUITLESS in a row that do not, or
 * once there are under TIDY ems of them to a page. */
static const double SMALLER_TYPE = 2, TIDY = 13;
enum { TIDY_RUNGS = 6, FRUITLESS = 2 };

/* Fewer pages than the template allows are used if the type can still be COMFORT rungs above the smallest,
 * and they are untidier than more pages would be by no more than PAGE_SAVED ems. */
static const double PAGE_SAVED = 25;
enum { COMFORT = 4 };

/* A page with much room to spare has larger type than the others, by up to GROWTH rungs. */
enum { GROWTH = 5 };

/* Shares of what a column or page can give. One that is more than HOPELESS short of its foot is not strained
 * in the attempt to reach it. */
static const double MOST_STRETCH = 1.8, HOPELESS = 4, EASY_STRETCH = 0.6;

typedef struct {
    int pages; /* 0 until it is tried */
    double blemishes;
    bool divided; /* some section goes over a page */
} Rung;

typedef struct {
    Packing *packing;
    const DocTemplate *look;
    int top;
    Rung rungs[MOST_RUNGS];
} Ladder;

static double size_at(const Ladder *ladder, int rung)
{
    return MIN(ladder->look->smallest * pow(RUNG, rung), ladder->look->largest);
}

static Route plan(Ladder *ladder, int rung)
{
    Packing *packing = ladder->packing;
    packing->growth = packing->cramped ? 0 : size_at(ladder, rung + GROWTH) / size_at(ladder, rung) - 1;
    return bands_plan(packing, size_at(ladder, rung));
}

static const Rung *try_rung(Ladder *ladder, int rung)
{
    if (ladder->rungs[rung].pages == 0) {
        Route route = plan(ladder, rung);
        ladder->rungs[rung] =
            (Rung){MAX(route.pages, 1), (route.cost - route.height) / ladder->packing->size, route.divided};
    }
    return &ladder->rungs[rung];
}

/* The rung `low` is known to fit. */
static int best_rung(Ladder *ladder, int low, int high, int pages)
{
    int fits = low;
    for (int fails = high + 1; fails - fits > 1;) {
        int middle = (fits + fails) / 2;
        *(try_rung(ladder, middle)->pages <= pages ? &fits : &fails) = middle;
    }
    int best = fits;
    double least = try_rung(ladder, fits)->blemishes;
    for (int drop = 1; drop <= MIN(TIDY_RUNGS, fits - low); drop++) {
        if (best - (fits - drop) > FRUITLESS || ladder->rungs[best].blemishes < TIDY * pages)
            break;
        const Rung *rung = try_rung(ladder, fits - drop);
        if (rung->pages <= pages && rung->blemishes + drop * SMALLER_TYPE < least) {
            best = fits - drop;
            least = rung->blemishes + drop * SMALLER_TYPE;
        }
    }
    return best;
}

/* For a sheet that is crowded even in small type; -1 if some box fits on no page. */
static int crowded_rung(Ladder *ladder)
{
    int pages = try_rung(ladder, 0)->pages;
    if (pages > ladder->look->pages) {
        ladder->packing->cramped = true;
        bool helps = plan(ladder, 0).pages < pages;
        ladder->packing->size = 0;
        if (helps)
            return 0;
        ladder->packing->cramped = false;
    }
    return pages == G_MAXINT ? -1 : best_rung(ladder, 0, ladder->top, MAX(pages, ladder->look->pages));
}

/* Small type is a lesser evil than a section that goes over the page, if it saves that page. */
static int undivided_rung(Ladder *ladder, int rung)
{
    const Rung *chosen = &ladder->rungs[rung];
    if (!chosen->divided || try_rung(ladder, 0)->pages >= chosen->pages)
        return rung;
    int smaller = best_rung(ladder, 0, MIN(COMFORT, rung), chosen->pages - 1);
    return ladder->rungs[smaller].divided || ladder->rungs[smaller].blemishes > chosen->blemishes ? rung
                                                                                                  : smaller;
}

static int choose_rung(Ladder *ladder)
{
    int comfortable = MIN(COMFORT, ladder->top), pages = try_rung(ladder, comfortable)->pages;
    if (pages > ladder->look->pages)
        return crowded_rung(ladder);
    int rung = best_rung(ladder, comfortable, ladder->top, pages);
    if (pages < ladder->look->pages && ladder->rungs[rung].blemishes > PAGE_SAVED) {
        int larger = best_rung(ladder, rung, ladder->top, pages + 1);
        if (ladder->rungs[larger].blemishes + PAGE_SAVED < ladder->rungs[rung].blemishes)
            return larger;
    }
    return undivided_rung(ladder, rung);
}

static double stretch_for(double spare, double give)
{
    double share = give > 0 ? spare / give : 0;
    return share > HOPELESS ? EASY_STRETCH : MIN(share, MOST_STRETCH);
}

/* Of the column and those that stand under its banner. */
static int banner_span(const Band *band, int column)
{
    int span = band->spans[column];
    while (++column < band->count && band->drops[column] > 0)
        span += band->spans[column];
    return span;
}

static void place_band(Packing *packing, GArray *places, int first, const Band *band, Place corner,
                       double height)
{
    for (int column = 0; column < band->count; column++) {
        Stack stack = bands_column(packing, first, band, column);
        double share = stretch_for(height - stack.height, stack.give);
        Place place = corner;
        place.y += band->drops[column];
        for (int start = column ? band->ends[column - 1] : first, i = start; i < band->ends[column]; i++) {
            const Piece *piece = &packing->pieces[i];
            place.y += i > start ? piece->gap + share * piece->gap_give : 0;
            place.box = packing->boxes[i];
            bool banner = i == start && band->drops[column] == 0 && place.box->block->level == 1;
            bands_set_box(packing, i, banner ? banner_span(band, column) : band->spans[column]);
            box_stretch(place.box, share * piece->give);
            place.to = place.box->height;
            g_array_append_val(places, place);
            place.y += place.to;
        }
        corner.x += bands_span_width(packing, band->spans[column]) + packing->gutter;
    }
}

/* As bands_fill_page has just found it. */
static void place_page(Packing *packing, GArray *places, int page, int first, int end)
{
    g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(int));
    double room = bands_page_height(packing, first);
    for (int at = end; at > first; at = packing->within[at].start)
        g_array_prepend_val(ends, at);
    double share = stretch_for(room - packing->within[end].height, packing->within[end].give);
    Place corner = {.page = page, .x = packing->frame->left, .y = packing->frame->bottom - room};
    Box *reprise = packing->pieces[first].reprise;
    if (reprise) {
        Place banner = {reprise, corner.page, corner.x, packing->frame->top, 0, reprise->height};
        g_array_append_val(places, banner);
    }
    for (guint i = 0, start = first; i < ends->len; start = g_array_index(ends, int, i++)) {
        const Band *band = &packing->bands[start][g_array_index(ends, int, i) - start];
        corner.y += i > 0 ? packing->pieces[start].gap + share * packing->pieces[start].gap_give : 0;
        double height = band->height + share * band->give;
        place_band(packing, places, start, band, corner, height);
        corner.y += height;
    }
}

static void settle_on(Ladder *ladder, int rung)
{
    if (ladder->packing->size != size_at(ladder, rung))
        plan(ladder, rung);
}

/* Fits the page again as if it were a sheet of its own, starting from the sheet's `rung`. */
static void place_grown_page(const Ladder *sheet, int rung, GArray *places, int first, int end)
{
    const Packing *whole = sheet->packing;
    Frame frame = *whole->frame;
    frame.first_top = first == 0 ? frame.first_top : frame.top;
    g_autoptr(Packing) packing = bands_new(whole->boxes + first, end - first, &frame, whole->most_columns);
    Ladder ladder = {.packing = packing, .look = sheet->look};
    settle_on(&ladder, best_rung(&ladder, rung, MIN(rung + GROWTH, sheet->top), 1));
    bands_fill_page(packing, 0);
    place_page(packing, places, whole->pages[first].pages, 0, packing->count);
}

static void place_pages(const Ladder *ladder, int rung, GArray *places, int end)
{
    if (end == 0)
        return;
    Packing *packing = ladder->packing;
    int first = packing->pages[end].start;
    place_pages(ladder, rung, places, first);
    if (packing->pieces[first].page_break)
        return;
    bands_fill_page(packing, first);
    if (bands_page_grows(packing, first, end))
        place_grown_page(ladder, rung, places, first, end);
    else
        place_page(packing, places, packing->pages[first].pages, first, end);
}

GArray *layout_fitted(GPtrArray *boxes, const Frame *frame, const DocTemplate *look)
{
    g_autoptr(Packing) packing = bands_new((Box **)boxes->pdata, boxes->len, frame, look->columns);
    Ladder ladder = {.packing = packing, .look = look};
    ladder.top = MIN((int)ceil(log(look->largest / look->smallest) / log(RUNG)), MOST_RUNGS - 1);
    int rung = choose_rung(&ladder);
    if (rung < 0)
        return NULL;
    settle_on(&ladder, rung);
    GArray *places = g_array_new(FALSE, FALSE, sizeof(Place));
    place_pages(&ladder, rung, places, packing->count);
    return places;
}
