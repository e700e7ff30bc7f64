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
static const double SECTION_RUNS_ON = 1.5, SECTION_STARTS_LATE = 3, SECTION_LEFT_OPEN = 12, OFF_GRID = 0.8,
                    SECTION_OVER_PAGE = 8, HOLE = 1.2;

/* Fewer pages than the template allows are used if the type can still be this much above the smallest. */
static const double COMFORT = 1.12;
static const double SIZE_STEP = 0.1;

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

typedef struct {
    Box **boxes;
    int count;
    const Frame *frame;
    int most_columns;
    double size, fussiness;
    double (*heights)[GRID + 1];     /* by box and span; 0 until it is measured */
    Band (*bands)[LONGEST_BAND + 1]; /* by first box and number of boxes */
    Route *within, *pages;           /* by the box that comes next */
} Fit;

static bool is_heading(const Fit *fit, int index)
{
    return fit->boxes[index]->block->kind == DOC_HEADING;
}

static bool is_page_break(const Fit *fit, int index)
{
    return fit->boxes[index]->block->kind == DOC_PAGE_BREAK;
}

/* True at the end too. */
static bool starts_section(const Fit *fit, int index)
{
    return index == fit->count || is_page_break(fit, index) ||
           (is_heading(fit, index) && fit->boxes[index]->block->level == 1);
}

static double gap_before(const Fit *fit, int index)
{
    return fit->size * (is_heading(fit, index - 1) ? HEADING_GAP : is_heading(fit, index) ? SECTION_GAP : BLOCK_GAP);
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
    double *height = &fit->heights[index][span];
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
    stack->height += box_height(fit, index, span) + (index > first ? gap_before(fit, index) : 0);
    stack->give += box_give(fit->boxes[index]);
    if (index > first && !is_heading(fit, index - 1))
        stack->give += GAP_GIVE * fit->size;
}

/* In ems; infinite where a reader could not tell which banner a table belongs under. */
static double awkwardness(const Fit *fit, int first, const Band *band)
{
    int end = band->ends[band->count - 1], sections = 0;
    if (band->count == 1)
        return 0;
    for (int i = first; i < end; i++)
        sections += starts_section(fit, i);
    double cost = band->spans[0] % 2 && band->spans[0] % 3 ? OFF_GRID : 0;
    if (sections == 0)
        return cost;
    if ((first > 0 && is_heading(fit, first - 1)) || (sections == 1 && starts_section(fit, first)))
        return INFINITY;
    for (int column = 1; column < band->count; column++)
        cost += starts_section(fit, band->ends[column - 1]) ? 0 : SECTION_RUNS_ON;
    return cost + (starts_section(fit, first) ? 0 : SECTION_STARTS_LATE) +
           (starts_section(fit, end) ? 0 : SECTION_LEFT_OPEN);
}

static void consider_band(Fit *fit, int first, Band band, const Stack *stacks)
{
    Band *best = &fit->bands[first][band.ends[band.count - 1] - first];
    for (int column = 0; column < band.count; column++)
        band.height = MAX(band.height, stacks[column].height);
    if (best->count > 0 && best->cost <= band.height)
        return;
    double blemishes = awkwardness(fit, first, &band) * fit->size;
    for (int column = 0; column < band.count; column++)
        blemishes += HOLE * MAX(band.height - stacks[column].height - stacks[column].give, 0);
    band.cost = band.height + fit->fussiness * blemishes;
    if (isfinite(band.cost) && (best->count == 0 || band.cost < best->cost))
        *best = band;
}

/* Tries every width and every length for the next column of a band that has used `used` twelfths. */
static void try_columns(Fit *fit, int first, Band band, Stack *stacks, int used)
{
    int column = band.count++, start = column ? band.ends[column - 1] : first;
    int narrowest = GRID / fit->most_columns;
    for (int span = narrowest; used + span <= GRID; span++) {
        bool last = used + span == GRID;
        if (!last && used + span + narrowest > GRID)
            continue;
        band.spans[column] = span;
        stacks[column] = (Stack){0};
        int longest = MIN(start + (span == GRID ? 1 : MOST_STACKED), fit->count);
        for (int i = start; i < longest && !is_page_break(fit, i); i++) {
            stack_add(fit, &stacks[column], start, i, span);
            if (stacks[column].height > page_height(fit, 1))
                break;
            band.ends[column] = i + 1;
            if (is_heading(fit, i) && span < GRID)
                continue;
            if (last)
                consider_band(fit, first, band, stacks);
            else
                try_columns(fit, first, band, stacks, used + span);
        }
    }
}

/* The best stack of bands from box `first` to each later box, within one page. Returns the furthest reached. */
static int fill_page(Fit *fit, int first)
{
    int furthest = first;
    fit->within[first] = (Route){0};
    for (int at = first; at <= furthest && at < fit->count; at++)
        for (int length = 1; length <= LONGEST_BAND && isfinite(fit->within[at].cost); length++) {
            const Band *band = &fit->bands[at][length];
            double gap = at > first ? gap_before(fit, at) : 0;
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
        Route route = {0, fit->pages[first].cost + page->cost + 4 * spare * spare / room, first,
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
    memset(fit->heights, 0, fit->count * sizeof *fit->heights);
    memset(fit->bands, 0, fit->count * sizeof *fit->bands);
    for (int i = 0; i < fit->count; i++) {
        box_set_size(fit->boxes[i], size);
        fit->pages[i + 1] = (Route){.pages = G_MAXINT};
    }
    Stack stacks[MOST_COLUMNS];
    for (int i = 0; i < fit->count; i++)
        try_columns(fit, i, (Band){0}, stacks, 0);
    for (int i = 0; i < fit->count; i++)
        if (is_page_break(fit, i))
            fit->pages[i + 1] = (Route){0, fit->pages[i].cost, i, fit->pages[i].pages};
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

static bool choose_plan(Fit *fit, const DocTemplate *look)
{
    int needed = plan(fit, look->smallest);
    if (needed > look->pages) {
        /* A few blemishes are better than another page. */
        fit->fussiness = 0.1;
        fit->size = 0;
        if (plan(fit, look->smallest) >= needed) {
            fit->fussiness = 1;
            fit->size = 0;
        } else {
            needed = plan(fit, look->smallest);
        }
    }
    if (needed == G_MAXINT)
        return false;
    double low = look->smallest;
    if (needed < look->pages) {
        low = MIN(look->smallest * COMFORT, look->largest);
        int comfortable = plan(fit, low);
        if (comfortable <= look->pages)
            needed = comfortable;
        else
            low = look->smallest;
    }
    plan_largest(fit, low, look->largest, needed);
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
                place.y += gap_before(fit, i) + (is_heading(fit, i - 1) ? 0 : share * GAP_GIVE * fit->size);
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
        give += start > first && !is_heading(fit, start - 1) ? GAP_GIVE * fit->size : 0;
    }
    double share = give > 0 ? (page_height(fit, first) - fit->within[end].height) / give : 0;
    share = share > 1.5 ? 0.6 : share;
    Place corner = {.page = page, .x = fit->frame->left, .y = fit->frame->bottom - page_height(fit, first)};
    for (guint i = 0, start = first; i < starts->len; start = g_array_index(starts, int, i++)) {
        const Band *band = &fit->bands[start][g_array_index(starts, int, i) - start];
        if (i > 0)
            corner.y += gap_before(fit, start) + (is_heading(fit, start - 1) ? 0 : share * GAP_GIVE * fit->size);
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
    if (!is_page_break(fit, first))
        place_page(fit, places, fit->pages[first].pages, first, end);
}

GArray *layout_fitted(GPtrArray *boxes, const Frame *frame, const DocTemplate *look)
{
    Fit fit = {.boxes = (Box **)boxes->pdata, .count = boxes->len, .frame = frame, .fussiness = 1};
    fit.most_columns = CLAMP(look->columns, 1, MOST_COLUMNS);
    fit.heights = g_malloc0_n(fit.count + 1, sizeof *fit.heights);
    fit.bands = g_malloc0_n(fit.count + 1, sizeof *fit.bands);
    fit.within = g_new0(Route, fit.count + 1);
    fit.pages = g_new0(Route, fit.count + 1);
    GArray *places = NULL;
    if (choose_plan(&fit, look)) {
        places = g_array_new(FALSE, FALSE, sizeof(Place));
        place_pages(&fit, places, fit.count);
    }
    g_free(fit.heights);
    g_free(fit.bands);
    g_free(fit.within);
    g_free(fit.pages);
    return places;
}
