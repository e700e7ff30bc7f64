/* The map's measurements in words, as where one party stands from another: "it is 1 cell straight ahead". */
#include "rules/wording/wording_private.h"

#include <string.h>

/* One of the engine's facts from `distance` to `sight`, and the two that it runs between. */
typedef struct {
    EngineFact fact;
    char *from, *to;
    bool is_plain; /* from self to the foe */
} Measure;

static void measure_clear(Measure *measure)
{
    g_free(measure->from);
    g_free(measure->to);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Measure, measure_clear)

/* Its `fact` is ENGINE_NO_FACT for any other expression. */
static Measure measure_of(WordingContext context, const Expr *expr)
{
    const Expr view = expr->kind == EXPR_VIEW ? *expr : (Expr){.z = expr};
    EngineFact fact = view.z->kind == EXPR_FACT ? context.rules->facts[view.z->index].engine : ENGINE_NO_FACT;
    if (!engine_fact_traits(fact).is_measure || (context.owner && context.owner != wording_self))
        return (Measure){0};
    context.owner = NULL;
    bool from_foe = expr_is_party(view.x, PARTY_FOE);
    const Expr other = {.kind = EXPR_PARTY, .index = from_foe ? PARTY_SELF : PARTY_FOE};
    char *from = view.x ? wording_list(context, view.x) : g_strdup(wording_self);
    char *to = wording_list(context, view.y ? view.y : &other);
    bool is_mutual = engine_fact_traits(fact).is_mutual;
    bool is_plain = expr->kind != EXPR_VIEW;
    return is_mutual && strcmp(to, wording_self) == 0 ? (Measure){fact, to, from, is_plain}
                                                      : (Measure){fact, from, to, is_plain};
}

static bool is_from_self(const Measure *measure)
{
    return g_strcmp0(measure->from, wording_self) == 0;
}

/* Takes `place`, which is said of `to`. `link` joins it to `from`, which goes unsaid if that is self. */
static char *placed(const Measure *measure, bool holds, char *place, const char *link)
{
    g_autofree char *words = place;
    bool names_from = link && !is_from_self(measure);
    return g_strconcat(measure->to, holds ? " is " : " is not ", words, names_from ? link : NULL,
                       measure->from, NULL);
}

static bool lacks_grid(WordingContext context)
{
    return context.prose && context.prose->lacks_grid && context.rules->board;
}

char *wording_cells(WordingContext context, int count)
{
    const Ruleset *rules = context.rules;
    if (!lacks_grid(context))
        return g_strdup_printf("%d %s", count, wording_cell_word(rules, count != 1));
    return wording_figure((WordingContext){.rules = rules, .is_distance = true},
                          operator_apply(EXPR_MULTIPLY, count, rules->board->cell));
}

static char *figure(WordingContext context, EngineFact fact, int value)
{
    context.is_distance = true;
    if (fact == ENGINE_DISTANCE)
        return wording_figure(context, value);
    if (fact == ENGINE_BEARING || fact == ENGINE_ANGLE)
        return g_strdup_printf("%d°", value);
    if (fact == ENGINE_ASIDE && lacks_grid(context))
        return g_strdup_printf("%d base width%s", value, value == 1 ? "" : "s");
    return wording_cells(context, value);
}

/* With no grid, a count of cells is a length that has been rounded up; and 1 ahead is touching. */
static char *length_between(WordingContext context, EngineFact fact, Span span)
{
    int touching = fact == ENGINE_AHEAD, over = span.low - 1 - touching, most = span.high - touching;
    g_autofree char *low = over > 0 ? wording_cells(context, over) : NULL;
    g_autofree char *high = span.high < VALUE_MAX ? wording_cells(context, most) : NULL;
    if (most <= 0)
        return g_strdup(touching ? "touching," : "no distance");
    if (!high)
        return g_strconcat(low ? "over " : "any distance", low, NULL);
    return low ? g_strdup_printf("over %s and up to %s", low, high) : g_strconcat("up to ", high, NULL);
}

/* "within 2 cells" or "over 45°", and then `within_ending` or `ending`. */
static char *extent(WordingContext context, EngineFact fact, Span span, bool is_strict,
                    const char *within_ending, const char *ending)
{
    if (lacks_grid(context) && (fact == ENGINE_STEPS || fact == ENGINE_AHEAD)) {
        g_autofree char *length = length_between(context, fact, span);
        return g_strconcat(length, ending, NULL);
    }
    bool is_open = span.high == VALUE_MAX;
    g_autofree char *end = figure(context, fact, is_open ? span.low - is_strict : span.high + is_strict);
    if (is_open)
        return g_strdup_printf(is_strict ? "over %s%s" : "%s or more%s", end, ending);
    if (is_strict || span.low == span.high)
        return g_strconcat(is_strict ? "under " : "", end, ending, NULL);
    if (span.low <= 0)
        return g_strconcat("within ", end, within_ending, NULL);
    return g_strdup_printf("%d to %s%s", span.low, end, ending);
}

static char *remoteness(WordingContext context, const Measure *measure, Span span, bool is_strict, bool holds)
{
    g_autofree char *of = is_from_self(measure) ? g_strdup("") : g_strconcat(" of ", measure->from, NULL);
    g_autofree char *from = *of ? g_strconcat(" from ", measure->from, NULL) : g_strdup(" away");
    return placed(measure, holds, extent(context, measure->fact, span, is_strict, of, from), NULL);
}

/* NULL for a span that takes in both directions unevenly. */
static char *offset(WordingContext context, const Measure *measure, Span span, bool is_strict, bool holds,
                    bool is_straight)
{
    bool is_ahead = measure->fact == ENGINE_AHEAD, is_back = span.high < 0;
    if (span.low == 0 && span.high == 0)
        return placed(measure, holds, g_strdup(is_ahead ? "abreast" : "in line"),
                      is_ahead ? " of " : " with ");
    if (span.low == -span.high && !is_ahead)
        return placed(measure, holds, extent(context, measure->fact, span, false, " to either side", ""),
                      " of ");
    if (span.low <= 0 && !is_back)
        return NULL;
    Span size = is_back ? (Span){-span.high, -span.low} : span;
    const char *way = is_ahead ? is_back ? "behind" : "ahead" : is_back ? "to the left" : "to the right";
    g_autofree char *ending = g_strconcat(is_straight ? " straight " : " ", way, NULL);
    char *place = size.low == 1 && size.high == VALUE_MAX
                      ? g_strdup(ending + 1)
                      : extent(context, measure->fact, size, is_strict, ending, ending);
    return placed(measure, holds, place, is_ahead && is_back ? " " : " of ");
}

static char *turning(WordingContext context, const Measure *measure, Span span, bool is_strict, bool holds)
{
    bool is_bearing = measure->fact == ENGINE_BEARING;
    bool is_any = span.low == 1 && span.high == VALUE_MAX;
    if (span.high == 0 || is_any)
        return placed(measure, holds != is_any,
                      g_strdup(is_bearing ? "straight ahead" : "facing the same way"),
                      is_bearing ? " of " : " as ");
    g_autofree char *front = is_bearing && is_from_self(measure) ? g_strdup("straight ahead")
                             : strcmp(measure->from, "it") == 0
                                 ? g_strdup("its facing")
                                 : g_strconcat(measure->from, "'s facing", NULL);
    g_autofree char *degrees = extent(context, measure->fact, span, is_strict, " of", " from");
    return placed(measure, holds, g_strconcat(is_bearing ? "" : "facing ", degrees, " ", front, NULL), NULL);
}

char *wording_measure_test(WordingContext context, const Expr *expr, Span span, bool is_strict, bool holds)
{
    g_auto(Measure) measure = measure_of(context, expr);
    if (measure.fact == ENGINE_DISTANCE || measure.fact == ENGINE_STEPS)
        return remoteness(context, &measure, span, is_strict, holds);
    if (measure.fact == ENGINE_AHEAD || measure.fact == ENGINE_ASIDE)
        return offset(context, &measure, span, is_strict, holds, false);
    if (measure.fact == ENGINE_BEARING || measure.fact == ENGINE_ANGLE)
        return turning(context, &measure, span, is_strict, holds);
    return NULL;
}

char *wording_measure_flag(WordingContext context, const Expr *expr, bool holds)
{
    g_auto(Measure) measure = measure_of(context, expr);
    if (!measure.fact || measure.is_plain)
        return NULL;
    bool is_sight = measure.fact == ENGINE_SIGHT;
    return placed(&measure, holds, g_strdup(is_sight ? "in sight" : "corner to corner"),
                  is_sight ? " of " : " with ");
}

char *wording_straight_line(WordingContext context, const Expr *first, const Expr *second)
{
    if (first->kind != EXPR_IN || second->kind != EXPR_IN || first->span_count != 1 ||
        second->span_count != 1)
        return NULL;
    g_auto(Measure) along = measure_of(context, first->x);
    g_auto(Measure) across = measure_of(context, second->x);
    if (along.fact == ENGINE_ASIDE && across.fact == ENGINE_AHEAD)
        return wording_straight_line(context, second, first);
    bool is_line = along.fact == ENGINE_AHEAD && across.fact == ENGINE_ASIDE && !second->spans->low &&
                   !second->spans->high && strcmp(along.from, across.from) == 0 &&
                   strcmp(along.to, across.to) == 0;
    bool is_one_way = first->spans->low > 0 || first->spans->high < 0;
    return is_line && is_one_way ? offset(context, &along, *first->spans, false, true, true) : NULL;
}

char *wording_measure(WordingContext context, const Expr *expr)
{
    /* Each name, and that of its size where it has a sign. */
    static const char *const names[][2] = {
        [ENGINE_DISTANCE] = {"distance"},
        [ENGINE_STEPS] = {"distance in cells"},
        [ENGINE_AHEAD] = {"cells ahead", "cells ahead or behind"},
        [ENGINE_ASIDE] = {"cells to the right", "cells to either side"},
        [ENGINE_BEARING] = {"bearing"},
        [ENGINE_ANGLE] = {"difference in facing"},
        [ENGINE_GAP_AHEAD] = {"gap ahead", "gap ahead or behind"},
        [ENGINE_GAP_ASIDE] = {"gap to the side"},
        [ENGINE_FRONTING] = {"frontage opposed"},
    };
    bool is_size = expr->kind == EXPR_ABS;
    g_auto(Measure) measure = measure_of(context, is_size ? expr->x : expr);
    const char *name = measure.fact < G_N_ELEMENTS(names) ? names[measure.fact][is_size] : NULL;
    if (!name || measure.is_plain)
        return g_strdup(name);
    if (is_from_self(&measure))
        return g_strdup_printf("%s to %s", name, measure.to);
    return g_strdup_printf("%s from %s to %s", name, measure.from, measure.to);
}
