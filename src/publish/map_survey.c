/* Reads a Survey off what one reader knows, noting for the legend each sign that it comes to use. */
#include "publish/map_survey.h"

#include "base/array.h"
#include "eval/value.h"
#include "publish/report_kind.h"
#include "publish/roster.h"

#include <string.h>

const char *const LOOK_NAMES[LOOK_COUNT] = {"field", "rough", "marsh", "wood", "town",  "rubble",
                                            "fort",  "water", "fire",  "road", "bridge"};

enum { MOST_LABELS = 4, BADGE_LETTERS = 3 };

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

void survey_free(gpointer data)
{
    Survey *survey = data;
    GArray *arrays[] = {survey->borders, survey->pieces,    survey->arrows,
                        survey->clashes, survey->landmarks, survey->signs};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    g_free(survey->patches);
    g_free(survey->title);
    g_free(survey->scale);
    g_free(survey);
}

static Sign *find_sign(Survey *survey, Sign wanted)
{
    for (guint i = 0; i < survey->signs->len; i++) {
        Sign *sign = &g_array_index(survey->signs, Sign, i);
        if (sign->kind == wanted.kind && g_strcmp0(sign->look, wanted.look) == 0 &&
            sign->value == wanted.value)
            return sign;
    }
    return NULL;
}

static bool has_label(const Sign *sign, const char *label)
{
    return g_ptr_array_find_with_equal_func(sign->labels, label, g_str_equal, NULL);
}

static void use_sign(Survey *survey, Sign wanted, const char *label)
{
    Sign *sign = find_sign(survey, wanted);
    if (!sign) {
        wanted.look = g_intern_string(wanted.look);
        wanted.labels = g_ptr_array_new_with_free_func(g_free);
        g_array_append_val(survey->signs, wanted);
        sign = &g_array_index(survey->signs, Sign, survey->signs->len - 1);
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

static guint16 note_cell(Survey *survey, Outlook *outlook, const Ints *facts, int entity)
{
    guint16 looks = 0;
    for (int i = 0; i < facts->count; i++) {
        const char *label = NULL;
        const char *look = look_of(&outlook->rules->facts[facts->items[i]],
                                   engine_fact(outlook->engine, entity, facts->items[i]), &label);
        for (int j = 0; look && j < LOOK_COUNT; j++) {
            if (strcmp(LOOK_NAMES[j], look) != 0)
                continue;
            looks |= 1 << j;
            bool flagged_road = j == LOOK_ROAD && outlook->rules->facts[facts->items[i]].type == TYPE_FLAG;
            use_sign(survey, (Sign){.kind = j >= LOOK_ROAD ? SIGN_LINE : SIGN_GROUND, .look = look},
                     flagged_road ? "Road" : label);
        }
    }
    return looks;
}

/* Each height that occurs gets a contour, unless there are too many. */
static void note_heights(Survey *survey, Outlook *outlook)
{
    guint count = (guint)grid_cell_count(&survey->grid);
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
    survey->rises = MIN(levels - 1, MOST_RISES);
    for (int rise = 1; rise <= survey->rises; rise++) {
        int least = sorted[rise * (levels - 1) / survey->rises];
        g_autofree char *label = g_strdup_printf("Height %d", least);
        use_sign(survey, (Sign){.kind = SIGN_HILL, .value = rise}, label);
        for (guint cell = 0; cell < count; cell++)
            survey->patches[cell].rise += heights[cell] >= least;
    }
}

static void note_ground(Survey *survey, Outlook *outlook)
{
    const Ruleset *rules = outlook->rules;
    g_auto(Ints) facts = {0};
    for (int i = 0; i < rules->fact_count; i++)
        if (rules->facts[i].of == OF_PLACE && (rules->facts[i].look || rules->facts[i].type == TYPE_CHOICE))
            ints_add(&facts, i);
    for (int cell = 0; cell < grid_cell_count(&survey->grid); cell++)
        survey->patches[cell].looks =
            note_cell(survey, outlook, &facts, entity_of_cell(outlook->scenario, cell));
}

const char *map_edge_feature(const Fact *fact, int value, const char **look)
{
    if (fact->of != OF_EDGE || value <= VALUE_UNSET || (fact->type == TYPE_FLAG && !value))
        return NULL;
    const char *label = NULL;
    *look = look_of(fact, value, &label);
    return value == fact_fixed_default(fact) && !*look ? NULL : label;
}

static void note_borders(Survey *survey, Outlook *outlook)
{
    const Ruleset *rules = outlook->rules;
    const GArray *edges = outlook->scenario->map->edges;
    for (guint i = 0; edges && i < edges->len; i++) {
        const Edge *edge = &g_array_index(edges, Edge, i);
        for (int j = 0; j < rules->fact_count; j++) {
            const char *look = NULL, *label = map_edge_feature(&rules->facts[j], edge->values[j], &look);
            if (!label)
                continue;
            g_array_append_val(survey->borders, ((Border){edge->cell, edge->other, g_intern_string(look)}));
            use_sign(survey, (Sign){.kind = SIGN_LINE, .look = look}, label);
        }
    }
}

static void note_places(Survey *survey, Outlook *outlook)
{
    const Scenario *scenario = outlook->scenario;
    for (int i = 0; i < scenario->place_count; i++) {
        int place = entity_of_place(scenario, i);
        Landmark landmark = {g_strdup(outlook_title(outlook, place)), ints_copy(&scenario->places[i].cells),
                             position_cell_of(outlook->position, place), false, NO_SIDE};
        g_array_append_val(survey->landmarks, landmark);
    }
    for (int i = 0; i < scenario->objective_count; i++) {
        if (!outlook_knows_objective(outlook, &scenario->objectives[i]))
            continue;
        Landmark *landmark = &g_array_index(survey->landmarks, Landmark, scenario->objectives[i].place);
        landmark->objective = true;
        landmark->holder = outlook->position->holders[i];
        use_sign(survey, (Sign){.kind = SIGN_OBJECTIVE}, "Objective, in its holder's colour");
    }
}

/* Its initial, or more of its letters if another state has taken that. */
static void abbreviate(Survey *survey, const char *label, char badge[BADGE_SIZE])
{
    for (glong length = 1; length <= BADGE_LETTERS; length++) {
        g_autofree char *start = g_utf8_substring(label, 0, MIN(length, g_utf8_strlen(label, -1)));
        g_autofree char *letters = g_utf8_strup(start, -1);
        g_utf8_strncpy(badge, letters, BADGE_LETTERS);
        const Sign *sign = find_sign(survey, (Sign){.kind = SIGN_BADGE, .look = badge});
        if (!sign || has_label(sign, label))
            break;
    }
    use_sign(survey, (Sign){.kind = SIGN_BADGE, .look = badge}, label);
}

/* The first track is shown as a figure, and each state as a letter. */
static void note_badges(Survey *survey, Outlook *outlook, int unit, Piece *piece)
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
            use_sign(survey, (Sign){.kind = SIGN_BADGE, .look = "2", .value = 1}, fact->label);
        } else if (words && *words) {
            abbreviate(survey, words, piece->badges[used++]);
        }
    }
}

static void add_piece(Survey *survey, Outlook *outlook, int unit, CounterKind kind, int cell)
{
    static const char *const meanings[] = {[COUNTER_LAST_SEEN] = "Last seen there",
                                           [COUNTER_EXPECTED] = "Yet to arrive",
                                           [COUNTER_LOST] = "Lost this turn"};
    const Unit *known = &outlook->position->units[unit];
    int side = outlook->scenario->units[unit].side;
    bool unseen = known->state == UNIT_UNKNOWN;
    const char *look = unseen ? known->last_seen.look : engine_look(outlook->engine, unit);
    int facing = kind == COUNTER_LOST ? NO_FACING : unseen ? known->last_seen.facing : known->facing;
    Piece piece = {.counter = {g_intern_string(look), g_strdup(entity_id(outlook->scenario, unit)),
                               survey->colours[side], side == 1, facing, kind},
                   .cell = cell};
    if (kind == COUNTER_PRESENT)
        note_badges(survey, outlook, unit, &piece);
    else
        use_sign(survey, (Sign){.kind = SIGN_ABSENT, .value = kind}, meanings[kind]);
    if (look && !unseen)
        use_sign(survey, (Sign){.kind = SIGN_SYMBOL, .look = look}, roster_look_label(outlook, unit, look));
    g_array_append_val(survey->pieces, piece);
}

static void note_units(Survey *survey, Outlook *outlook)
{
    for (int side = 0; side < SIDE_COUNT; side++)
        use_sign(survey, (Sign){.kind = SIGN_COUNTER, .value = side}, outlook->scenario->sides[side].name);
    for (int i = 0; i < outlook->scenario->unit_count; i++) {
        const Unit *unit = &outlook->position->units[i];
        if (unit->state == UNIT_UNKNOWN && unit->last_seen.turn > 0)
            add_piece(survey, outlook, i, COUNTER_LAST_SEEN, unit->last_seen.cell);
        else if ((unit->state == UNIT_IN_PLAY || unit->state == UNIT_WAITING) && unit->cell != NO_CELL)
            add_piece(survey, outlook, i, unit->state == UNIT_IN_PLAY ? COUNTER_PRESENT : COUNTER_EXPECTED,
                      unit->cell);
    }
}

static int cell_then(const Outlook *outlook, const int *cells, int entity)
{
    return entity_is_unit(outlook->scenario, entity) ? cells[entity]
                                                     : position_cell_of(outlook->position, entity);
}

/* The events are read backwards from the position, which finds where each combat was fought. */
static void note_events(Survey *survey, Outlook *outlook, const Events *events)
{
    const Scenario *scenario = outlook->scenario;
    g_autofree int *cells = g_new(int, scenario->unit_count + 1);
    for (int i = 0; i < scenario->unit_count; i++)
        cells[i] =
            outlook->position->units[i].state == UNIT_UNKNOWN ? NO_CELL : outlook->position->units[i].cell;
    int number = 0;
    for (guint i = 0; i < events->len; i++)
        number += engagement_kind(outlook->rules, events->pdata[i]) == ENGAGEMENT_COMBAT;
    for (guint i = events->len; i-- > 0;) {
        const Event *event = events->pdata[i];
        int side = event->a == NOBODY ? NO_SIDE : entity_side(scenario, event->a);
        if (engagement_kind(outlook->rules, event) == ENGAGEMENT_COMBAT) {
            Clash clash = {cell_then(outlook, cells, event->a), cell_then(outlook, cells, event->b), number--,
                           side};
            if (clash.from == NO_CELL || clash.to == NO_CELL || side == NO_SIDE)
                continue;
            g_array_append_val(survey->clashes, clash);
            use_sign(survey, (Sign){.kind = SIGN_CLASH}, "Combat, numbered as in the report");
        }
        if ((event->kind != EVENT_MOVE && event->kind != EVENT_REMOVED) || event->path.count == 0 ||
            !entity_is_unit(scenario, event->a))
            continue;
        cells[event->a] = event->path.items[0];
        if (event->kind == EVENT_REMOVED) {
            add_piece(survey, outlook, event->a, COUNTER_LOST, event->path.items[0]);
        } else if (event->path.count > 1) {
            Arrow arrow = {ints_copy(&event->path), side,
                           event->action == ACTION_PUSH || event->action == ACTION_RUN};
            g_array_append_val(survey->arrows, arrow);
            use_sign(survey, (Sign){.kind = SIGN_ARROW, .value = arrow.forced},
                     arrow.forced ? "Driven back" : "Moved");
        }
    }
}

static int by_kind(gconstpointer left, gconstpointer right)
{
    const Sign *a = left, *b = right;
    return (int)a->kind - (int)b->kind;
}

Survey *survey_new(Outlook *outlook, const Events *events)
{
    Survey *survey = g_new0(Survey, 1);
    survey->grid = outlook->scenario->map->grid;
    survey->patches = g_new0(Patch, grid_cell_count(&survey->grid));
    survey->borders = array_new(sizeof(Border), NULL);
    survey->pieces = array_new(sizeof(Piece), piece_clear);
    survey->arrows = array_new(sizeof(Arrow), arrow_clear);
    survey->clashes = array_new(sizeof(Clash), NULL);
    survey->landmarks = array_new(sizeof(Landmark), landmark_clear);
    survey->signs = array_new(sizeof(Sign), sign_clear);
    for (int side = 0; side < SIDE_COUNT; side++)
        survey->colours[side] = paint_side_colour(outlook->scenario, side);
    note_ground(survey, outlook);
    note_heights(survey, outlook);
    note_borders(survey, outlook);
    note_places(survey, outlook);
    note_units(survey, outlook);
    if (events)
        note_events(survey, outlook, events);
    g_array_sort(survey->signs, by_kind);
    return survey;
}
