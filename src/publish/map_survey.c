/* Reads a Chart off what one reader knows, noting for the legend each sign that it comes to use. */
#include "publish/map_chart.h"

#include "base/array.h"
#include "eval/value.h"
#include "publish/roster.h"

#include <string.h>

const char *const CHART_LOOKS[LOOK_COUNT] = {"field", "rough", "marsh", "wood", "town",  "rubble",
                                             "fort",  "water", "fire",  "road", "bridge"};

enum { MOST_LABELS = 4 };

static void piece_clear(gpointer data)
{
    g_free((char *)((Piece *)data)->counter.id);
}

static void arrow_clear(gpointer data)
{
    ints_clear(&((Arrow *)data)->path);
}

static void landmark_clear(gpointer data)
{
    g_free(((Landmark *)data)->name);
    ints_clear(&((Landmark *)data)->cells);
}

static void sign_clear(gpointer data)
{
    g_ptr_array_unref(((Sign *)data)->labels);
}

void chart_free(gpointer data)
{
    Chart *chart = data;
    GArray *arrays[] = {chart->borders, chart->pieces,    chart->arrows,
                        chart->clashes, chart->landmarks, chart->signs};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    g_free(chart->patches);
    g_free(chart->title);
    g_free(chart->scale);
    g_free(chart);
}

static Sign *find_sign(Chart *chart, Sign wanted)
{
    for (guint i = 0; i < chart->signs->len; i++) {
        Sign *sign = &g_array_index(chart->signs, Sign, i);
        if (sign->kind == wanted.kind && g_strcmp0(sign->look, wanted.look) == 0 &&
            sign->value == wanted.value && sign->counter == wanted.counter)
            return sign;
    }
    return NULL;
}

static bool has_label(const Sign *sign, const char *label)
{
    return g_ptr_array_find_with_equal_func(sign->labels, label, g_str_equal, NULL);
}

static void note_sign(Chart *chart, Sign wanted, const char *label)
{
    Sign *sign = find_sign(chart, wanted);
    if (!sign) {
        wanted.look = g_intern_string(wanted.look);
        wanted.labels = g_ptr_array_new_with_free_func(g_free);
        g_array_append_val(chart->signs, wanted);
        sign = &g_array_index(chart->signs, Sign, chart->signs->len - 1);
    }
    if (label && sign->labels->len < MOST_LABELS && !has_label(sign, label))
        g_ptr_array_add(sign->labels, g_strdup(label));
}

/* The look that this value of a fact has, and its label; or NULL. */
static const char *look_of(const Fact *fact, int value, const char **label)
{
    bool chosen = fact->type == TYPE_CHOICE && value >= 0;
    *label = chosen ? fact->options[value].label : fact->label;
    return chosen ? fact->options[value].look : fact->type == TYPE_FLAG && value > 0 ? fact->look : NULL;
}

static guint16 survey_cell(Chart *chart, Outlook *outlook, const Ints *facts, int entity)
{
    guint16 looks = 0;
    for (int i = 0; i < facts->count; i++) {
        const char *label = NULL;
        const char *look = look_of(&outlook->rules->facts[facts->items[i]],
                                   engine_fact(outlook->engine, entity, facts->items[i]), &label);
        for (int j = 0; look && j < LOOK_COUNT; j++) {
            if (strcmp(CHART_LOOKS[j], look) != 0)
                continue;
            looks |= 1 << j;
            bool flagged_road = j == LOOK_ROAD && outlook->rules->facts[facts->items[i]].type == TYPE_FLAG;
            note_sign(chart, (Sign){.kind = j >= LOOK_ROAD ? SIGN_LINE : SIGN_GROUND, .look = look},
                      flagged_road ? "Road" : label);
        }
    }
    return looks;
}

/* Each height that occurs gets a contour, unless there are too many. */
static void survey_heights(Chart *chart, Outlook *outlook)
{
    guint count = (guint)grid_cell_count(&chart->grid);
    int levels = 0;
    g_autofree int *heights = g_new(int, count);
    for (guint cell = 0; cell < count; cell++) {
        Eval eval = {.world = outlook->world};
        int height = eval_or(&eval, outlook->rules->board->height,
                             view_of(entity_of_cell(outlook->scenario, cell), NOBODY), 0);
        heights[cell] = height <= VALUE_UNSET ? 0 : height;
    }
    g_autofree int *sorted = g_memdup2(heights, sizeof(int) * count);
    qsort(sorted, count, sizeof(int), ints_compare);
    for (guint i = 0; i < count; i++)
        if (levels == 0 || sorted[i] != sorted[levels - 1])
            sorted[levels++] = sorted[i];
    chart->rises = MIN(levels - 1, MOST_RISES);
    for (int rise = 1; rise <= chart->rises; rise++) {
        int least = sorted[rise * (levels - 1) / chart->rises];
        g_autofree char *label = g_strdup_printf("Height %d", least);
        note_sign(chart, (Sign){.kind = SIGN_HILL, .value = rise}, label);
        for (guint cell = 0; cell < count; cell++)
            chart->patches[cell].rise += heights[cell] >= least;
    }
}

static void survey_ground(Chart *chart, Outlook *outlook)
{
    const Ruleset *rules = outlook->rules;
    g_auto(Ints) facts = {0};
    for (int i = 0; i < rules->fact_count; i++)
        if (rules->facts[i].of == OF_PLACE && (rules->facts[i].look || rules->facts[i].type == TYPE_CHOICE))
            ints_add(&facts, i);
    for (int cell = 0; cell < grid_cell_count(&chart->grid); cell++)
        chart->patches[cell].looks =
            survey_cell(chart, outlook, &facts, entity_of_cell(outlook->scenario, cell));
    survey_heights(chart, outlook);

    const GArray *edges = outlook->scenario->map->edges;
    for (guint i = 0; edges && i < edges->len; i++) {
        const Edge *edge = &g_array_index(edges, Edge, i);
        for (int j = 0; j < rules->fact_count; j++) {
            const Fact *fact = &rules->facts[j];
            const char *label = NULL,
                       *look = fact->of == OF_EDGE ? look_of(fact, edge->values[j], &label) : NULL;
            bool usual = fact->fallback && fact->fallback->kind == EXPR_LITERAL &&
                         fact->fallback->value == edge->values[j];
            if (fact->of != OF_EDGE || edge->values[j] <= VALUE_UNSET || (usual && !look))
                continue;
            g_array_append_val(chart->borders, ((Border){edge->cell, edge->other, g_intern_string(look)}));
            note_sign(chart, (Sign){.kind = SIGN_LINE, .look = look}, label);
        }
    }
}

static void survey_places(Chart *chart, Outlook *outlook)
{
    const Scenario *scenario = outlook->scenario;
    for (int i = 0; i < scenario->place_count; i++) {
        int place = entity_of_place(scenario, i);
        Landmark landmark = {g_strdup(outlook_title(outlook, place)), ints_copy(&scenario->places[i].cells),
                             position_cell_of(outlook->position, place), false, NO_SIDE};
        g_array_append_val(chart->landmarks, landmark);
    }
    for (int i = 0; i < scenario->objective_count; i++) {
        if (!outlook_knows_objective(outlook, &scenario->objectives[i]))
            continue;
        Landmark *landmark = &g_array_index(chart->landmarks, Landmark, scenario->objectives[i].place);
        landmark->objective = true;
        landmark->holder = outlook->position->holders[i];
        note_sign(chart, (Sign){.kind = SIGN_OBJECTIVE}, "Objective, in its holder's colour");
    }
}

/* Its initial, or more of its letters if another state has taken that. */
static void abbreviate(Chart *chart, const char *label, char badge[BADGE_SIZE])
{
    for (glong length = 1; length <= 3; length++) {
        g_autofree char *start = g_utf8_substring(label, 0, MIN(length, g_utf8_strlen(label, -1)));
        g_autofree char *letters = g_utf8_strup(start, -1);
        g_utf8_strncpy(badge, letters, 3);
        const Sign *sign = find_sign(chart, (Sign){.kind = SIGN_BADGE, .look = badge});
        if (!sign || has_label(sign, label))
            break;
    }
    note_sign(chart, (Sign){.kind = SIGN_BADGE, .look = badge}, label);
}

/* The first track is shown as a figure, and each state as a letter. */
static void survey_badges(Chart *chart, Outlook *outlook, int unit, Piece *piece)
{
    bool counted = false;
    for (int i = 0, used = 0; i < outlook->rules->fact_count && used < MOST_BADGES; i++) {
        const Fact *fact = &outlook->rules->facts[i];
        bool number = fact->type == TYPE_NUMBER;
        if (fact->of != OF_UNIT ||
            (number ? !fact->track || counted : !outlook->changeable[i] || !roster_is_state(outlook, i)))
            continue;
        counted |= number;
        int value = engine_fact(outlook->engine, unit, i);
        g_autofree char *words = number ? NULL : roster_fact(outlook, unit, i);
        if (number && value > 0) {
            g_snprintf(piece->badges[used++], BADGE_SIZE, "%d", value);
            note_sign(chart, (Sign){.kind = SIGN_BADGE, .look = "2", .value = 1}, fact->label);
        } else if (words && *words) {
            abbreviate(chart, words, piece->badges[used++]);
        }
    }
}

static void add_piece(Chart *chart, Outlook *outlook, int unit, CounterKind kind, int cell)
{
    static const char *const meanings[] = {NULL, "Last seen there", "Yet to arrive", "Lost this turn"};
    const Unit *known = &outlook->position->units[unit];
    int side = outlook->scenario->units[unit].side;
    bool unseen = known->state == UNIT_UNKNOWN;
    const char *look = unseen ? known->last_seen.look : engine_look(outlook->engine, unit);
    int facing = kind == COUNTER_LOST ? NO_FACING : unseen ? known->last_seen.facing : known->facing;
    Piece piece = {.counter = {g_intern_string(look), g_strdup(entity_id(outlook->scenario, unit)),
                               chart->colours[side], side == 1, facing, kind},
                   .cell = cell};
    if (kind == COUNTER_PRESENT)
        survey_badges(chart, outlook, unit, &piece);
    else
        note_sign(chart, (Sign){.kind = SIGN_COUNTER, .value = NO_SIDE, .counter = kind}, meanings[kind]);
    if (look && !unseen)
        note_sign(chart, (Sign){.kind = SIGN_SYMBOL, .look = look}, roster_look_label(outlook, unit, look));
    g_array_append_val(chart->pieces, piece);
}

static void survey_units(Chart *chart, Outlook *outlook)
{
    for (int side = 0; side < SIDE_COUNT; side++)
        note_sign(chart, (Sign){.kind = SIGN_COUNTER, .value = side}, outlook->scenario->sides[side].name);
    for (int i = 0; i < outlook->scenario->unit_count; i++) {
        const Unit *unit = &outlook->position->units[i];
        if (unit->state == UNIT_UNKNOWN && unit->last_seen.turn > 0)
            add_piece(chart, outlook, i, COUNTER_LAST_SEEN, unit->last_seen.cell);
        else if ((unit->state == UNIT_IN_PLAY || unit->state == UNIT_WAITING) && unit->cell != NO_CELL)
            add_piece(chart, outlook, i, unit->state == UNIT_IN_PLAY ? COUNTER_PRESENT : COUNTER_EXPECTED,
                      unit->cell);
    }
}

static int cell_then(const Outlook *outlook, const int *cells, int entity)
{
    return entity_is_unit(outlook->scenario, entity) ? cells[entity]
                                                     : position_cell_of(outlook->position, entity);
}

/* The events are read backwards from the position, which finds where each combat was fought. */
static void survey_events(Chart *chart, Outlook *outlook, const Events *events)
{
    const Scenario *scenario = outlook->scenario;
    g_autofree int *cells = g_new(int, scenario->unit_count + 1);
    for (int i = 0; i < scenario->unit_count; i++)
        cells[i] =
            outlook->position->units[i].state == UNIT_UNKNOWN ? NO_CELL : outlook->position->units[i].cell;
    int number = 0;
    for (guint i = 0; i < events->len; i++)
        number += map_engagement_kind(outlook->rules, events->pdata[i]) == ENGAGEMENT_COMBAT;
    for (guint i = events->len; i-- > 0;) {
        const Event *event = events->pdata[i];
        int side = event->a == NOBODY ? NO_SIDE : entity_side(scenario, event->a);
        if (map_engagement_kind(outlook->rules, event) == ENGAGEMENT_COMBAT) {
            Clash clash = {cell_then(outlook, cells, event->a), cell_then(outlook, cells, event->b), number--,
                           side};
            if (clash.from == NO_CELL || clash.to == NO_CELL || side == NO_SIDE)
                continue;
            g_array_append_val(chart->clashes, clash);
            note_sign(chart, (Sign){.kind = SIGN_CLASH}, "Combat, numbered as in the report");
        }
        if ((event->kind != EVENT_MOVE && event->kind != EVENT_REMOVED) || event->path.count == 0 ||
            !entity_is_unit(scenario, event->a))
            continue;
        cells[event->a] = event->path.items[0];
        if (event->kind == EVENT_REMOVED) {
            add_piece(chart, outlook, event->a, COUNTER_LOST, event->path.items[0]);
        } else if (event->path.count > 1) {
            Arrow arrow = {ints_copy(&event->path), side,
                           event->action == ACTION_PUSH || event->action == ACTION_RUN};
            g_array_append_val(chart->arrows, arrow);
            note_sign(chart, (Sign){.kind = SIGN_ARROW, .value = arrow.forced},
                      arrow.forced ? "Driven back" : "Moved");
        }
    }
}

static int by_kind(gconstpointer left, gconstpointer right)
{
    const Sign *a = left, *b = right;
    int a_rank = a->counter ? SIGN_OBJECTIVE + a->counter : a->kind,
        b_rank = b->counter ? SIGN_OBJECTIVE + b->counter : b->kind;
    return a_rank - b_rank;
}

Chart *chart_survey(Outlook *outlook, const Events *events)
{
    Chart *chart = g_new0(Chart, 1);
    chart->grid = outlook->scenario->map->grid;
    chart->patches = g_new0(Patch, grid_cell_count(&chart->grid));
    chart->borders = array_new(sizeof(Border), NULL);
    chart->pieces = array_new(sizeof(Piece), piece_clear);
    chart->arrows = array_new(sizeof(Arrow), arrow_clear);
    chart->clashes = array_new(sizeof(Clash), NULL);
    chart->landmarks = array_new(sizeof(Landmark), landmark_clear);
    chart->signs = array_new(sizeof(Sign), sign_clear);
    for (int side = 0; side < SIDE_COUNT; side++)
        chart->colours[side] = paint_side_colour(outlook->scenario, side);
    survey_ground(chart, outlook);
    survey_places(chart, outlook);
    survey_units(chart, outlook);
    if (events)
        survey_events(chart, outlook, events);
    g_array_sort(chart->signs, by_kind);
    return chart;
}
