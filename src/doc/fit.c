/* Packs a playsheet. A page is a stack of bands; a band is divided into columns on a grid of twelfths; a column
 * holds whole boxes, and reading order is always kept. For one size of type, dynamic programming finds the
 * bands and page breaks that cost least in height, holes and awkward breaks; a search then finds the largest
 * size that fits. What room is left goes into the rows, so that columns and pages end level. */
#include "doc/layout.h"

#include <math.h>

enum { GRID = 12, MOST_COLUMNS = 4, MOST_STACKED = 12, LONGEST_BAND = MOST_COLUMNS * MOST_STACKED };

/* In ems. */
static const double GUTTER = 1.25, BLOCK_GAP = 0.8, SECTION_GAP = 1.0, HEADING_GAP = 0.42, GAP_GIVE = 0.7;

/* What each blemish is worth, in ems of page height. */
static const double SECTION_RUNS_ON = 4, SECTION_STARTS_LATE = 7, SECTION_LEFT_OPEN = 14, OFF_GRID = 0.8,
                    SECTION_OVER_PAGE = 20, HOLE = 1.2;

/* Fewer pages than the template allows are used if the type can still be COMFORT times the smallest. They may
 * be untidier than more pages would be, by PAGE_SAVED ems. */
static const double COMFORT = 1.12, PAGE_SAVED = 12;
static const double SIZE_STEP = 0.1, UNEVEN = 1.2;

/* Type a little smaller than the largest that fits often gives a tidier page. Each try is TIDY_STEP smaller, and
 * costs SMALLER_TYPE ems. */
static const double TIDY_STEP = 0.035, SMALLER_TYPE = 1.6;
enum { TIDY_TRIES = 5 };

typedef struct {
    int count;
    int spans[MOST_COLUMNS], ends[MOST_COLUMNS];
    double height, cost;
} Band;

typedef struct {
    double height, cost;
    int start; /* of the last band, or of the last page */
    int pages;
} Route;

/* What the search needs of a box at the size in hand. */
typedef struct {
    double heights[GRID + 1]; /* by span; 0 until it is measured */
    double give, gap, gap_give; /* the gap is above it, unless it is first */
    bool heading, page_break;
    int sections; /* that start before it */
} Piece;

typedef struct {
    Box **boxes;
    int count;
    const Frame *frame;
    int most_columns;
    double size, fussiness;
    Piece *pieces; /* one for each box, and one to end with */
    Band (*bands)[LONGEST_BAND + 1]; /* by first box and number of boxes */
    Route *within, *pages;           /* by the box that comes next */
} Fit;

static bool is_heading(const Fit *fit, int index)
{
    return fit->pieces[index].heading;
}

/* True at the end too. */
static bool starts_section(const Fit *fit, int index)
{
    return index == fit->count || fit->pieces[index + 1].sections > fit->pieces[index].sections;
}

static void measure_pieces(Fit *fit)
{
    for (int i = 0; i < fit->count; i++) {
        const DocBlock *block = fit->boxes[i]->block;
        Piece *piece = &fit->pieces[i];
        bool under_heading = i > 0 && is_heading(fit, i - 1);
        box_set_size(fit->boxes[i], fit->size);
        *piece = (Piece){.give = box_give(fit->boxes[i]), .sections = piece->sections};
        piece->heading = block->kind == DOC_HEADING;
        piece->page_break = block->kind == DOC_PAGE_BREAK;
        piece->gap = fit->size * (under_heading ? HEADING_GAP : piece->heading ? SECTION_GAP : BLOCK_GAP);
        piece->gap_give = under_heading ? 0 : GAP_GIVE * fit->size;
        piece[1].sections = piece->sections + (piece->page_break || (piece->heading && block->level == 1));
    }
}

static double span_width(const Fit *fit, int span)
{
    double gutter = GUTTER * fit->size;
    return (fit->frame->width + gutter) * span / GRID - gutter;
}

static double page_height(const Fit *fit, int first_box)
{
    return fit->frame->bottom - (first_box == 0 ? fit->frame->first_top : fit->frame->top);
}

static double set_box(const Fit *fit, int index, int span)
{
    return box_set_width(fit->boxes[index], span_width(fit, span), 0.8 * page_height(fit, 0));
}

static double box_height(Fit *fit, int index, int span)
{
    double *height = &fit->pieces[index].heights[span];
    if (*height == 0)
        *height = fit->boxes[index]->least > span_width(fit, span) ? INFINITY : set_box(fit, index, span);
    return *height;
}

/* Height and give of the boxes from `first` up to `end`. */
typedef struct {
    double height, give;
} Stack;

static void stack_add(Fit *fit, Stack *stack, int first, int index, int span)
{
    stack->height += box_height(fit, index, span) + (index > first ? fit->pieces[index].gap : 0);
    stack->give += fit->pieces[index].give + (index > first ? fit->pieces[index].gap_give : 0);
}

/* In ems; infinite where a reader could not tell which banner a table belongs under. */
static double awkwardness(const Fit *fit, int first, const Band *band)
{
    int end = band->ends[band->count - 1], sections = fit->pieces[end].sections - fit->pieces[first].sections;
    if (band->count == 1)
        return 0;
    double cost = band->spans[0] % 2 && band->spans[0] % 3 ? OFF_GRID : 0;
    if (sections == 0)
        return cost;
    if ((first > 0 && is_heading(fit, first - 1)) || (sections == 1 && starts_section(fit, first)))
        return INFINITY;
    for (int column = 1; column < band->count; column++)
        cost += starts_section(fit, band->ends[column - 1]) ? 0 : SECTION_RUNS_ON;
    return cost + (first == 0 || starts_section(fit, first) ? 0 : SECTION_STARTS_LATE) +
           (starts_section(fit, end) ? 0 : SECTION_LEFT_OPEN);
}

static void consider_band(Fit *fit, int first, Band *band, const Stack *stacks, double height)
{
    Band *best = &fit->bands[first][band->ends[band->count - 1] - first];
    if (best->count > 0 && best->cost <= height)
        return;
    double blemishes = awkwardness(fit, first, band) * fit->size;
    for (int column = 0; column < band->count; column++)
        blemishes += HOLE * MAX(height - stacks[column].height - stacks[column].give, 0);
    band->height = height;
    band->cost = height + fit->fussiness * blemishes;
    if (isfinite(band->cost) && (best->count == 0 || band->cost < best->cost))
        *best = *band;
}

/* A band in the making. */
typedef struct {
    int used;                 /* twelfths */
    double shortest, tallest; /* of its columns so far */
} Extent;

/* Tries every width and length for the band's next column. To save time, a column is not made longer once it is
 * well past the shortest, nor followed by another while its next box would leave it short of the tallest. */
static void try_columns(Fit *fit, int first, Band *band, Stack *stacks, Extent so_far)
{
    int column = band->count++, start = column ? band->ends[column - 1] : first;
    int narrowest = GRID / fit->most_columns;
    double room = page_height(fit, 1);
    for (int span = narrowest; so_far.used + span <= GRID; span++) {
        bool last = so_far.used + span == GRID;
        if (!last && so_far.used + span + narrowest > GRID)
            continue;
        band->spans[column] = span;
        Stack *stack = &stacks[column];
        *stack = (Stack){0};
        int longest = MIN(start + (span == GRID ? 1 : MOST_STACKED), fit->count);
        for (int i = start; i < longest && !fit->pieces[i].page_break && stack->height <= UNEVEN * so_far.shortest; i++) {
            stack_add(fit, stack, start, i, span);
            if (stack->height > room)
                break;
            band->ends[column] = i + 1;
            Extent extent = {so_far.used + span, MIN(so_far.shortest, stack->height), MAX(so_far.tallest, stack->height)};
            if (is_heading(fit, i) && span < GRID)
                continue;
            if (last)
                consider_band(fit, first, band, stacks, extent.tallest);
            else if (i + 1 < fit->count && UNEVEN * (stack->height + box_height(fit, i + 1, span)) > so_far.tallest)
                try_columns(fit, first, band, stacks, extent);
        }
    }
    band->count--;
}

/* The best stack of bands from box `first` to each later box, within one page. Returns the furthest reached. */
static int fill_page(Fit *fit, int first)
{
    int furthest = first;
    fit->within[first] = (Route){0};
    for (int at = first; at <= furthest && at < fit->count; at++)
        for (int length = 1; length <= LONGEST_BAND && isfinite(fit->within[at].cost); length++) {
            const Band *band = &fit->bands[at][length];
            double gap = at > first ? fit->pieces[at].gap : 0;
            Route route = {fit->within[at].height + gap + band->height, fit->within[at].cost + gap + band->cost, at, 0};
            if (band->count == 0 || route.height > page_height(fit, first))
                continue;
            while (furthest < at + length)
                fit->within[++furthest].cost = INFINITY;
            if (route.cost < fit->within[at + length].cost)
                fit->within[at + length] = route;
        }
    return furthest;
}

static void try_pages_from(Fit *fit, int first)
{
    int furthest = fill_page(fit, first);
    for (int end = first + 1; end <= furthest; end++) {
        const Route *page = &fit->within[end];
        if (!isfinite(page->cost) || (is_heading(fit, end - 1) && end < fit->count))
            continue;
        double room = page_height(fit, first), spare = room - page->height;
        Route route = {fit->pages[first].height + page->height, fit->pages[first].cost + page->cost + 4 * spare * spare / room, first,
                       fit->pages[first].pages + 1};
        route.cost += starts_section(fit, end) ? 0 : SECTION_OVER_PAGE * fit->size;
        Route *best = &fit->pages[end];
        if (route.pages < best->pages || (route.pages == best->pages && route.cost < best->cost))
            *best = route;
    }
}

/* The number of pages at this size; G_MAXINT if some box fits on none. */
static int plan(Fit *fit, double size)
{
    if (size == fit->size)
        return fit->pages[fit->count].pages;
    fit->size = size;
    measure_pieces(fit);
    memset(fit->bands, 0, fit->count * sizeof *fit->bands);
    for (int i = 0; i < fit->count; i++)
        fit->pages[i + 1] = (Route){.pages = G_MAXINT};
    Stack stacks[MOST_COLUMNS];
    for (int i = 0; i < fit->count; i++)
        try_columns(fit, i, &(Band){0}, stacks, (Extent){0, INFINITY, 0});
    for (int i = 0; i < fit->count; i++)
        if (fit->pieces[i].page_break)
            fit->pages[i + 1] = (Route){fit->pages[i].height, fit->pages[i].cost, i, fit->pages[i].pages};
        else if (fit->pages[i].pages < G_MAXINT)
            try_pages_from(fit, i);
    return fit->pages[fit->count].pages;
}

/* `low` is known to fit. */
static void plan_largest(Fit *fit, double low, double high, int pages)
{
    int fits = 0, fails = (int)floor((high - low) / SIZE_STEP + 0.01) + 1;
    while (fails - fits > 1) {
        int middle = (fits + fails) / 2;
        *(plan(fit, low + middle * SIZE_STEP) <= pages ? &fits : &fails) = middle;
    }
    plan(fit, low + fits * SIZE_STEP);
}

static double blemishes_of(const Fit *fit)
{
    return (fit->pages[fit->count].cost - fit->pages[fit->count].height) / fit->size;
}

static void plan_tidiest(Fit *fit, double low, int pages)
{
    double largest = fit->size, best = largest, least = blemishes_of(fit);
    for (int step = 1; step <= TIDY_TRIES && step * SMALLER_TYPE < least && fit->size > low; step++) {
        double size = MAX(low, round(largest * (1 - step * TIDY_STEP) / SIZE_STEP) * SIZE_STEP);
        if (plan(fit, size) <= pages && blemishes_of(fit) + step * SMALLER_TYPE < least) {
            best = size;
            least = blemishes_of(fit) + step * SMALLER_TYPE;
        }
    }
    plan(fit, best);
}

/* A few blemishes are better than a page more than the template allows. */
static int fewest_pages(Fit *fit, const DocTemplate *look)
{
    int needed = plan(fit, look->smallest);
    if (needed <= look->pages)
        return needed;
    fit->fussiness = 0.1;
    fit->size = 0;
    if (plan(fit, look->smallest) < needed)
        return plan(fit, look->smallest);
    fit->fussiness = 1;
    fit->size = 0;
    return needed;
}

static void plan_within(Fit *fit, double low, double high, int pages)
{
    plan_largest(fit, low, high, pages);
    plan_tidiest(fit, low, pages);
}

static bool choose_plan(Fit *fit, const DocTemplate *look)
{
    double comfortable = MIN(look->smallest * COMFORT, look->largest);
    int pages = plan(fit, comfortable);
    if (pages > look->pages) {
        pages = fewest_pages(fit, look);
        if (pages < G_MAXINT)
            plan_within(fit, look->smallest, pages > look->pages ? look->largest : comfortable, MAX(pages, look->pages));
        return pages < G_MAXINT;
    }
    plan_within(fit, comfortable, look->largest, pages);
    double size = fit->size, blemishes = blemishes_of(fit);
    if (pages < look->pages && blemishes > PAGE_SAVED) {
        plan_within(fit, size, look->largest, pages + 1);
        if (blemishes_of(fit) + PAGE_SAVED > blemishes)
            plan(fit, size);
    }
    return true;
}

static Stack column_stack(Fit *fit, int first, const Band *band, int column)
{
    Stack stack = {0};
    int start = column ? band->ends[column - 1] : first;
    for (int i = start; i < band->ends[column]; i++)
        stack_add(fit, &stack, start, i, band->spans[column]);
    return stack;
}

/* How much a band can grow before its tallest column runs out of give. */
static double band_give(Fit *fit, int first, const Band *band)
{
    double least = INFINITY, most = 0;
    for (int column = 0; column < band->count; column++) {
        Stack stack = column_stack(fit, first, band, column);
        least = MIN(least, stack.height + stack.give - band->height);
        most = MAX(most, stack.height + stack.give - band->height);
    }
    return MAX(least, most / 3);
}

static void place_band(Fit *fit, GArray *places, int first, const Band *band, Place corner, double height)
{
    for (int column = 0; column < band->count; column++) {
        Stack stack = column_stack(fit, first, band, column);
        /* A column that cannot come near the foot of its band is not strained in the attempt. */
        double share = stack.give > 0 ? (height - stack.height) / stack.give : 0;
        share = share > 1.8 ? 1 : share;
        Place place = corner;
        for (int start = column ? band->ends[column - 1] : first, i = start; i < band->ends[column]; i++) {
            if (i > start)
                place.y += fit->pieces[i].gap + share * fit->pieces[i].gap_give;
            place.box = fit->boxes[i];
            set_box(fit, i, band->spans[column]);
            box_stretch(place.box, share * box_give(place.box));
            place.to = place.box->height;
            g_array_append_val(places, place);
            place.y += place.to;
        }
        corner.x += span_width(fit, band->spans[column]) + GUTTER * fit->size;
    }
}

static void place_page(Fit *fit, GArray *places, int page, int first, int end)
{
    fill_page(fit, first);
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(int));
    double give = 0;
    for (int at = end; at > first; at = fit->within[at].start) {
        int start = fit->within[at].start;
        g_array_prepend_val(starts, at);
        give += band_give(fit, start, &fit->bands[start][at - start]);
        give += start > first ? fit->pieces[start].gap_give : 0;
    }
    double share = give > 0 ? (page_height(fit, first) - fit->within[end].height) / give : 0;
    share = share > 1.5 ? 0.6 : share;
    Place corner = {.page = page, .x = fit->frame->left, .y = fit->frame->bottom - page_height(fit, first)};
    for (guint i = 0, start = first; i < starts->len; start = g_array_index(starts, int, i++)) {
        const Band *band = &fit->bands[start][g_array_index(starts, int, i) - start];
        if (i > 0)
            corner.y += fit->pieces[start].gap + share * fit->pieces[start].gap_give;
        double height = band->height + share * band_give(fit, start, band);
        place_band(fit, places, start, band, corner, height);
        corner.y += height;
    }
}

static void place_pages(Fit *fit, GArray *places, int end)
{
    if (end == 0)
        return;
    int first = fit->pages[end].start;
    place_pages(fit, places, first);
    if (!fit->pieces[first].page_break)
        place_page(fit, places, fit->pages[first].pages, first, end);
}

GArray *layout_fitted(GPtrArray *boxes, const Frame *frame, const DocTemplate *look)
{
    Fit fit = {.boxes = (Box **)boxes->pdata, .count = boxes->len, .frame = frame, .fussiness = 1};
    fit.most_columns = CLAMP(look->columns, 1, MOST_COLUMNS);
    fit.pieces = g_new0(Piece, fit.count + 1);
    fit.bands = g_malloc0_n(fit.count + 1, sizeof *fit.bands);
    fit.within = g_new0(Route, fit.count + 1);
    fit.pages = g_new0(Route, fit.count + 1);
    GArray *places = NULL;
    if (choose_plan(&fit, look)) {
        places = g_array_new(FALSE, FALSE, sizeof(Place));
        place_pages(&fit, places, fit.count);
    }
    g_free(fit.pieces);
    g_free(fit.bands);
    g_free(fit.within);
    g_free(fit.pages);
    return places;
}
