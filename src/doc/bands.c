#include "doc/bands.h"

#include <math.h>

/* In ems. */
static const double GUTTER = 1.25, BLOCK_GAP = 0.8, SECTION_GAP = 1.0, HEADING_GAP = 0.42, GAP_GIVE = 0.55;

/* What each blemish is worth, in ems of page height. */
static const double ANOTHER_BAND = 0.4;      /* the eye has to go back to the left */
static const double OFF_GRID = 0.8;          /* columns of five and seven twelfths */
static const double SECTION_RUNS_ON = 4;     /* into the next column */
static const double ABOVE_ITS_BANNER = 24;   /* and so higher up than it began */
static const double SECTION_STARTS_LATE = 7; /* beside the end of the one before */
static const double SECTION_LEFT_OPEN = 14;  /* it goes on below another section's column */
static const double SECTION_OVER_PAGE = 40;
static const double TABLES_OVER_PAGE = 20; /* all of them, away from the words that introduce them */
static const double ROW_WRAPS = 1;         /* in a grid */

/* And these, for each point of it. TIGHT counts for each row. A table is sparse beyond AIRY times the width
 * that it needs. */
static const double STRETCH = 0.25, HOLE = 1, PAGE_HOLE = 2, SPARSE = 0.15, TIGHT = 0.1, AIRY = 1.8;

/* Spare room at the foot of a page counts as its square, which shares it out among the pages. */
static const double UNSHARED = 3;

/* A page with more than this share of it to spare is worth larger type. */
static const double ROOMY = 0.15;

/* What is left of each blemish when the packing is cramped. */
static const double FORGIVEN = 0.1;

/* The share of a page that a picture may take. */
static const double TALLEST_PICTURE = 0.8;

/* Columns that differ in height by more than this are tried only when there is no choice. */
static const double UNEVEN = 1.2;

Packing *bands_new(Box **boxes, int count, const Frame *frame, int most_columns)
{
    Packing *packing = g_new0(Packing, 1);
    *packing = (Packing){.boxes = boxes, .count = count, .frame = frame};
    packing->most_columns = CLAMP(most_columns, 1, MOST_COLUMNS);
    packing->pieces = g_new0(Piece, count + 1);
    packing->bands = g_malloc0_n(count + 1, sizeof *packing->bands);
    packing->within = g_new0(Route, count + 1);
    packing->pages = g_new0(Route, count + 1);
    return packing;
}

void bands_free(Packing *packing)
{
    g_free(packing->pieces);
    g_free(packing->bands);
    g_free(packing->within);
    g_free(packing->pages);
    g_free(packing);
}

/* True at either end too. */
static bool starts_section(const Packing *packing, int index)
{
    return index == 0 || index == packing->count ||
           packing->pieces[index + 1].sections > packing->pieces[index].sections;
}

static void measure_pieces(Packing *packing)
{
    Box *reprise = NULL;
    bool after_table = false;
    for (int i = 0; i < packing->count; i++) {
        const DocBlock *block = packing->boxes[i]->block;
        Piece *piece = &packing->pieces[i];
        bool under_heading = i > 0 && piece[-1].heading;
        box_set_size(packing->boxes[i], packing->size);
        *piece = (Piece){.give = box_give(packing->boxes[i]), .sections = piece->sections};
        piece->heading = block->kind == DOC_HEADING;
        piece->page_break = block->kind == DOC_PAGE_BREAK;
        piece->gap = packing->size * (under_heading ? HEADING_GAP : piece->heading ? SECTION_GAP : BLOCK_GAP);
        piece->gap_give = under_heading ? 0 : GAP_GIVE * packing->size;
        piece[1].sections = piece->sections + (piece->page_break || block->level == 1);
        piece->reprise = block->level == 1 ? NULL : reprise;
        piece->after_table = after_table;
        after_table = block->level != 1 && (after_table || block->table);
        if (block->level == 1) {
            reprise = packing->boxes[i]->reprise;
            box_set_size(reprise, packing->size);
            box_set_width(reprise, packing->frame->width, 0);
        }
    }
}

double bands_span_width(const Packing *packing, int span)
{
    return (packing->frame->width + packing->gutter) * span / GRID - packing->gutter;
}

double bands_page_height(const Packing *packing, int first)
{
    const Box *reprise = packing->pieces[first].reprise;
    double top = first == 0 ? packing->frame->first_top : packing->frame->top;
    return packing->frame->bottom - top - (reprise ? reprise->height + HEADING_GAP * packing->size : 0);
}

double bands_set_box(const Packing *packing, int index, int span)
{
    return box_set_width(packing->boxes[index], bands_span_width(packing, span),
                         TALLEST_PICTURE * bands_page_height(packing, 0));
}

static void measure_box(Packing *packing, int index, int span)
{
    Piece *piece = &packing->pieces[index];
    const Box *box = packing->boxes[index];
    double width = bands_span_width(packing, span);
    piece->heights[span] = box->least > width ? INFINITY : bands_set_box(packing, index, span);
    if (box->block->table && span * packing->most_columns > GRID)
        piece->blemishes[span] = SPARSE * MAX(width - AIRY * box->natural, 0);
    if (box->column_count > 2)
        piece->blemishes[span] += ROW_WRAPS * packing->size * box->wrapped_rows;
    if (box->column_count > 4)
        piece->blemishes[span] += TIGHT * box->rows->len * MAX(box->roomy - width, 0);
}

static double box_height(Packing *packing, int index, int span)
{
    if (packing->pieces[index].heights[span] == 0)
        measure_box(packing, index, span);
    return packing->pieces[index].heights[span];
}

static void stack_add(Packing *packing, Stack *stack, int first, int index, int span)
{
    const Piece *piece = &packing->pieces[index];
    stack->height += box_height(packing, index, span) + (index > first ? piece->gap : 0);
    stack->give += piece->give + (index > first ? piece->gap_give : 0);
    stack->blemishes += piece->blemishes[span];
}

Stack bands_column(Packing *packing, int first, const Band *band, int column)
{
    Stack stack = {.height = band->drops[column]};
    int start = column ? band->ends[column - 1] : first;
    for (int i = start; i < band->ends[column]; i++)
        stack_add(packing, &stack, start, i, band->spans[column]);
    return stack;
}

/* In ems; infinite for a section whose banner should run across the whole band. */
static double awkwardness(const Packing *packing, int first, const Band *band)
{
    const Piece *pieces = packing->pieces;
    int end = band->ends[band->count - 1], later_sections = pieces[end].sections - pieces[first + 1].sections;
    double cost = ANOTHER_BAND + (band->spans[0] % 2 && band->spans[0] % 3 ? OFF_GRID : 0);
    if (band->count == 1 || later_sections == 0)
        return band->count > 1 && pieces[first + 1].sections > pieces[first].sections ? INFINITY : cost;
    for (int column = 1; column < band->count; column++) {
        int start = band->ends[column - 1], before = column > 1 ? band->ends[column - 2] : first;
        bool banner_lower = pieces[start].sections > pieces[before + 1].sections;
        cost += starts_section(packing, start) ? 0 : SECTION_RUNS_ON + (banner_lower ? ABOVE_ITS_BANNER : 0);
    }
    return cost + (starts_section(packing, first) ? 0 : SECTION_STARTS_LATE) +
           (starts_section(packing, end) ? 0 : SECTION_LEFT_OPEN);
}

/* A band in the making. */
typedef struct {
    Packing *packing;
    int first, end; /* the boxes that it may take */
    Band band;
    Stack stacks[MOST_COLUMNS];
} Trial;

static void consider_band(Trial *trial, double height)
{
    Packing *packing = trial->packing;
    Band *band = &trial->band,
         *best = &packing->bands[trial->first][band->ends[band->count - 1] - trial->first];
    if (best->count > 0 && best->cost <= height)
        return;
    double blemishes = awkwardness(packing, trial->first, band) * packing->size;
    double least_give = INFINITY, most_give = 0;
    for (const Stack *stack = trial->stacks; stack < trial->stacks + band->count; stack++) {
        double slack = height - stack->height;
        blemishes += stack->blemishes + STRETCH * slack + HOLE * MAX(slack - stack->give, 0);
        least_give = MIN(least_give, stack->give - slack);
        most_give = MAX(most_give, stack->give - slack);
    }
    band->give = MAX(least_give, most_give / 2);
    band->height = height;
    band->cost = height + (packing->cramped ? FORGIVEN : 1) * blemishes;
    if (isfinite(band->cost) && (best->count == 0 || band->cost < best->cost))
        *best = *band;
}

/* A banner at the head of a column reaches over the next too, if its section runs on into that. */
static double drop_for(const Trial *trial, int column)
{
    const Band *band = &trial->band;
    const Piece *pieces = trial->packing->pieces;
    int before = column > 1 ? band->ends[column - 2] : trial->first;
    if (column == 0 || pieces[band->ends[column - 1] + 1].sections > pieces[before + 1].sections)
        return 0;
    bool banner = pieces[before + 1].sections > pieces[before].sections;
    return banner ? pieces[before].heights[band->spans[column - 1]] + pieces[before + 1].gap
                  : band->drops[column - 1];
}

/* Tries every width and length for the next column, given the twelfths used and the heights so far. */
static void try_columns(Trial *trial, int used, double shortest, double tallest)
{
    Packing *packing = trial->packing;
    Band *band = &trial->band;
    int column = band->count++, start = column ? band->ends[column - 1] : trial->first;
    int narrowest = GRID / packing->most_columns;
    Stack *stack = &trial->stacks[column];
    band->drops[column] = drop_for(trial, column);
    for (int span = narrowest; used + span <= GRID; span++) {
        bool last = used + span == GRID;
        if (!last && used + span + narrowest > GRID)
            continue;
        band->spans[column] = span;
        *stack = (Stack){.height = band->drops[column]};
        int longest = MIN(start + (span == GRID ? 1 : MOST_STACKED), trial->end);
        for (int i = start; i < longest && stack->height <= UNEVEN * shortest; i++) {
            stack_add(packing, stack, start, i, span);
            band->ends[column] = i + 1;
            if (stack->height > packing->frame->bottom - packing->frame->top)
                break;
            if (packing->pieces[i].heading && span < GRID)
                continue;
            if (last)
                consider_band(trial, MAX(tallest, stack->height));
            else if (i + 1 < trial->end &&
                     (packing->pieces[i + 1].heading ||
                      UNEVEN * (stack->height + box_height(packing, i + 1, span)) > tallest))
                try_columns(trial, used + span, MIN(shortest, stack->height), MAX(tallest, stack->height));
        }
    }
    band->count--;
}

/* A band that starts within a section stays within it, or a reader could not tell which banner a table is
 * under. */
static void find_bands(Packing *packing, int first)
{
    const Piece *pieces = packing->pieces;
    bool may_cross =
        first == 0 || (!pieces[first - 1].heading && (packing->cramped || starts_section(packing, first)));
    Trial trial = {.packing = packing, .first = first, .end = first};
    while (trial.end < MIN(packing->count, first + LONGEST_BAND) && !pieces[trial.end].page_break &&
           (may_cross || trial.end == first || !starts_section(packing, trial.end)))
        trial.end++;
    packing->pieces[first].longest_band = trial.end - first;
    for (int length = 1; length <= trial.end - first; length++)
        packing->bands[first][length].count = 0;
    try_columns(&trial, 0, INFINITY, 0);
}

int bands_fill_page(Packing *packing, int first)
{
    Route *within = packing->within;
    int furthest = first;
    double height = bands_page_height(packing, first);
    within[first] = (Route){0};
    for (int at = first; at <= furthest && at < packing->count; at++) {
        double gap = at > first ? packing->pieces[at].gap : 0;
        double gap_give = at > first ? packing->pieces[at].gap_give : 0;
        double room = isfinite(within[at].cost) ? height - within[at].height - gap : 0;
        for (int length = 1; length <= packing->pieces[at].longest_band; length++) {
            const Band *band = &packing->bands[at][length];
            if (band->count == 0 || band->height > room)
                continue;
            while (furthest < at + length)
                within[++furthest].cost = INFINITY;
            Route route = {.height = within[at].height + gap + band->height,
                           .cost = within[at].cost + gap + band->cost,
                           .start = at,
                           .give = within[at].give + band->give + gap_give};
            if (route.cost < within[at + length].cost)
                within[at + length] = route;
        }
    }
    return furthest;
}

/* Only a page of whole sections can, since only that is sure to fit alone as it did among the others. */
bool bands_page_grows(const Packing *packing, int first, int end)
{
    const Route *page = &packing->within[end];
    double room = bands_page_height(packing, first);
    return room - page->height > MAX(page->give, ROOMY * room) && packing->growth > 0 &&
           end - first < packing->count && starts_section(packing, first) && starts_section(packing, end);
}

static void try_pages_from(Packing *packing, int first)
{
    int furthest = bands_fill_page(packing, first);
    const Route *before = &packing->pages[first];
    /* Once some break will do, none that leaves half the page empty is worth following up. */
    bool found = false;
    for (int end = furthest; end > first; end--) {
        const Route *page = &packing->within[end];
        if (!isfinite(page->cost) || (packing->pieces[end - 1].heading && end < packing->count))
            continue;
        double room = bands_page_height(packing, first), spare = room - page->height;
        if (found && spare > room / 2)
            return;
        found = true;
        if (bands_page_grows(packing, first, end))
            spare = MAX(spare - packing->growth * page->height, MAX(page->give, ROOMY * room));
        double cost = page->cost + UNSHARED * spare * spare / room + PAGE_HOLE * MAX(spare - page->give, 0);
        bool divides = !starts_section(packing, end);
        if (divides)
            cost += packing->size *
                    (SECTION_OVER_PAGE + (packing->pieces[end].after_table ? 0 : TABLES_OVER_PAGE));
        Route route = {.height = before->height + page->height,
                       .cost = before->cost + cost,
                       .start = first,
                       .pages = before->pages + 1,
                       .divided = before->divided || divides};
        Route *best = &packing->pages[end];
        if (route.pages < best->pages || (route.pages == best->pages && route.cost < best->cost))
            *best = route;
    }
}

Route bands_plan(Packing *packing, double size)
{
    Route *pages = packing->pages;
    packing->size = size;
    packing->gutter = GUTTER * size;
    measure_pieces(packing);
    for (int i = 0; i < packing->count; i++) {
        find_bands(packing, i);
        pages[i + 1] = (Route){.pages = G_MAXINT};
    }
    for (int i = 0; i < packing->count; i++)
        if (packing->pieces[i].page_break) {
            pages[i + 1] = pages[i];
            pages[i + 1].start = i;
        } else if (pages[i].pages < pages[packing->count].pages) {
            try_pages_from(packing, i);
        }
    return pages[packing->count];
}
