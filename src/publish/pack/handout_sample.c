/* Sample orders for one player. Each is made from a wording of the rule set and the player's own units, and
 * is kept only if the parser and checker that a turn uses accept it, seeing only the player's view. */
#include "publish/pack/handout_private.h"

#include "base/text.h"

#include <math.h>
#include <string.h>

enum {
    MOST_SAMPLES = 5,
    MOST_UNITS_TRIED = 24,
    ATTEMPTS = 4,                 /* at filling the blanks of one wording for one unit */
    MOST_CHECKED_UNITS = 2000000, /* checks, times the units that each has to look at */
    COMMENT_COLUMN = 40
};

typedef struct {
    const Scenario *scenario;
    Position *position; /* the view, in the first turn that the player can order */
    Engine *engine;
    int player, side;
    Ints idle; /* own units that no sample has used yet */
    GString *block;
    int samples, checks_left;
    bool grouped, stood, named; /* which kinds of order have been shown */
} Sampler;

/* As this verb, unless it is -1: the reader makes what sense it can of a line, which may be another order. */
static bool is_accepted_as(Sampler *sampler, const char *text, int verb)
{
    if (sampler->checks_left-- <= 0)
        return false;
    g_autoptr(Orders) orders = orders_new();
    orders->by_mail = true;
    orders_read_line(orders, sampler->position, sampler->side, sampler->player,
                     &(BlockLine){.typed = (char *)text});
    turn_check(sampler->position, orders);
    bool accepted = orders->all->len > 0;
    for (guint i = 0; i < orders->all->len; i++)
        accepted &= ((const Order *)orders->all->pdata[i])->fate != FATE_REFUSED;
    return accepted && (verb < 0 || ((const Order *)orders->all->pdata[0])->verb == verb);
}

static bool is_accepted(Sampler *sampler, const char *text)
{
    return is_accepted_as(sampler, text, -1);
}

static double apart(Point one, Point other)
{
    return hypot(one.x - other.x, one.y - other.y);
}

static bool is_leader(const Sampler *sampler, int unit)
{
    return g_strcmp0(engine_look(sampler->engine, unit), "leader") == 0;
}

/* Lower for a unit that makes a more natural target or companion. On a table, where no distance is known,
 * friends go by the order of battle, and each sample takes the next enemy: `place` counts those. */
static int remoteness(const Sampler *sampler, int unit, int other, int place)
{
    enum { PER_CELL = 10, OTHER_ARM = 100, LEADER = 200 };
    const Map *map = sampler->scenario->map;
    const Unit *units = sampler->position->units;
    bool friendly = sampler->scenario->units[other].side == sampler->side;
    int distance = friendly ? abs(other - unit) : abs(place - sampler->samples);
    if (map)
        distance = (int)(PER_CELL * apart(grid_centre(&map->grid, units[unit].cell),
                                          grid_centre(&map->grid, units[other].cell)));
    const OpenTable *table = sampler->scenario->open;
    if (table)
        distance =
            PER_CELL *
            vec_length(vec_sub(open_point(table, units[unit].cell), open_point(table, units[other].cell))) /
            table->cell;
    if (!friendly || g_strcmp0(engine_look(sampler->engine, unit), engine_look(sampler->engine, other)) == 0)
        return distance;
    return distance + (is_leader(sampler, other) ? LEADER : OTHER_ARM);
}

/* The `nth` nearest idle friend, or enemy other than the chief; NOBODY if there are not so many. */
static int nearby(const Sampler *sampler, int unit, int side, int nth)
{
    const Scenario *scenario = sampler->scenario;
    g_auto(Ints) ranked = {0};
    for (int other = 0; other < scenario->unit_count; other++) {
        bool wanted =
            side == sampler->side ? ints_has(&sampler->idle, other) : other != scenario->sides[side].chief;
        if (wanted && other != unit && scenario->units[other].side == side &&
            sampler->position->units[other].state == UNIT_IN_PLAY)
            ints_add_pair(&ranked, remoteness(sampler, unit, other, ranked.count / 2), other);
    }
    if (!ranked.items || 2 * nth >= ranked.count)
        return NOBODY;
    ints_sort_rows(&ranked, 2);
    return ranked.items[2 * nth + 1];
}

/* An empty cell a short way off: ahead at the first attempt, and a quarter turn further round at each. */
static int cell_ahead(const Sampler *sampler, const Unit *unit, int attempt)
{
    enum { STRIDE = 2 };
    const Grid *grid = &sampler->scenario->map->grid;
    double angle = (MAX(unit->facing, 0) + 90 * attempt) * G_PI / 180;
    Point goal = grid_centre(grid, unit->cell);
    goal = (Point){goal.x + STRIDE * sin(angle), goal.y - STRIDE * cos(angle)};
    int best = unit->cell, column = unit->cell % grid->width, row = unit->cell / grid->width;
    for (int y = MAX(row - STRIDE, 0); y <= MIN(row + STRIDE, grid->height - 1); y++)
        for (int x = MAX(column - STRIDE, 0); x <= MIN(column + STRIDE, grid->width - 1); x++)
            if (sampler->position->first_in_cell[y * grid->width + x] == NOBODY &&
                apart(grid_centre(grid, y * grid->width + x), goal) < apart(grid_centre(grid, best), goal))
                best = y * grid->width + x;
    return best == unit->cell ? NOBODY : entity_of_cell(sampler->scenario, best);
}

/* As above, the middle of the next lettered square. */
static int square_ahead(const Sampler *sampler, const Unit *unit, int attempt)
{
    const OpenTable *table = sampler->scenario->open;
    Vec goal = vec_add(open_point(table, unit->cell), vec_polar(unit->facing + 90 * attempt, table->square));
    char name[CELL_NAME_SIZE];
    int spot = NOBODY;
    sampler->scenario->ground->read_spot(sampler->scenario, open_square_name(table, goal, name), &spot);
    return spot;
}

/* A distance is a round figure of about two frontages or cells, and less at each attempt. */
static int value_for(const Ruleset *rules, const Fact *fact, int attempt)
{
    if (fact->type != TYPE_NUMBER)
        return fact->type == TYPE_FLAG ? 1 : attempt % fact->option_count;
    int stride = rules->frontage > 0 ? rules->frontage : rules->board ? rules->board->cell : 1;
    int value = fact->is_distance ? MAX(1, 2 * stride >> attempt) : attempt + 1;
    int round = value >= 100 ? 100 : value >= 10 ? 5 : 1;
    gint64 parts = fact->choice == SCALE_FRACTION ? FRACTION_PARTS : 1;
    return (int)CLAMP(value / round * round * parts, fact->min, fact->max);
}

static int target_for(const Sampler *sampler, const Verb *verb, const Order *order, int attempt)
{
    const Scenario *scenario = sampler->scenario;
    if (verb->target == TARGET_PLACE)
        return attempt < scenario->place_count ? entity_of_place(scenario, attempt) : NOBODY;
    bool friendly = verb->target == TARGET_FRIEND;
    /* The first check of an order may let a general open fire, though play would not. */
    if (!friendly && is_leader(sampler, order->units.items[0]))
        return NOBODY;
    int target = nearby(sampler, order->units.items[0], friendly ? sampler->side : !sampler->side, attempt);
    return target == NOBODY && !friendly ? TARGET_NEAREST : target;
}

static bool fill_blank(const Sampler *sampler, const Word *word, int attempt, Order *order)
{
    const Scenario *scenario = sampler->scenario;
    const Ruleset *rules = scenario->rules;
    int unit = order->units.items[0], other = NOBODY;
    switch (word->kind) {
    case WORD_FIXED:
        return true;
    case WORD_TARGET:
        other = target_for(sampler, &rules->verbs[order->verb], order, attempt);
        ints_add(&order->targets, other);
        break;
    case WORD_FACT:
        ints_add_pair(
            &order->presets, word->index,
            value_for(rules, &rules->facts[word->index],
                      rules->facts[word->index].engine == ENGINE_DIRECTION ? DIRECTION_AHEAD : attempt));
        return true;
    case WORD_ROLE:
        other = nearby(sampler, unit, sampler->side, attempt);
        ints_add_pair(&order->links, word->index, other);
        break;
    case WORD_DESTINATION:
        other = order->destination = scenario_is_mapped(scenario)
                                         ? (scenario->open ? square_ahead : cell_ahead)(
                                               sampler, &sampler->position->units[unit], attempt)
                                         : NOBODY;
        break;
    case WORD_FACING:
        order->facing = scenario->map
                            ? grid_facing(&scenario->map->grid, attempt % scenario->map->grid.facings)
                            : 90 * attempt;
        return scenario_is_mapped(scenario) && order->destination == NOBODY &&
               order->facing != sampler->position->units[unit].facing;
    case WORD_VIA:
        break;
    }
    return other != NOBODY;
}

static bool is_good(Sampler *sampler, const Order *order)
{
    g_autofree char *text = order_wording(order, sampler->scenario);
    return is_accepted_as(sampler, text, order->verb);
}

static void add_line(GString *block, const char *text, const char *comment)
{
    int gap = MAX(2, COMMENT_COLUMN - (int)g_utf8_strlen(text, -1));
    g_string_append(block, text);
    if (comment)
        g_string_append_printf(block, "%*s# %s", gap, "", comment);
    g_string_append_c(block, '\n');
}

static void use_unit(Sampler *sampler, int unit)
{
    int kept = 0;
    for (int i = 0; i < sampler->idle.count; i++)
        if (sampler->idle.items[i] != unit)
            sampler->idle.items[kept++] = sampler->idle.items[i];
    sampler->idle.count = kept;
}

/* Makes a good order show one more thing that orders can do, if it is still good then. Returns what. */
static const char *embellish(Sampler *sampler, Order *order)
{
    const Verb *verb = &sampler->scenario->rules->verbs[order->verb];
    if (verb->standing && verb->procedure >= 0 && order->targets.count > 0 && !sampler->stood) {
        bool fallback = order->targets.items[0] != TARGET_NEAREST;
        order->standing = true;
        if (fallback)
            ints_add(&order->targets, TARGET_NEAREST);
        if ((sampler->stood = is_good(sampler, order)))
            return "holds until you change it";
        order->standing = false;
        order->targets.count -= fallback;
    }
    int mate = verb->group && !sampler->grouped && order->targets.count + order->links.count == 0
                   ? nearby(sampler, order->units.items[0], sampler->side, 0)
                   : NOBODY;
    if (mate != NOBODY) {
        ints_add(&order->units, mate);
        if ((sampler->grouped = is_good(sampler, order)))
            return "several units together";
        order->units.count--;
    }
    return NULL;
}

static void keep(Sampler *sampler, Order *order)
{
    const char *comment = embellish(sampler, order);
    g_autofree char *text = order_wording(order, sampler->scenario);
    const UnitInfo *info = &sampler->scenario->units[order->units.items[0]];
    g_autofree char *name = text_printable(entity_name(sampler->scenario, order->units.items[0]));
    g_autofree char *by_name = g_strdup_printf("\"%s\"%s", name, text + strlen(info->id));
    bool named = !comment && !sampler->named && strcmp(name, info->id) != 0 && !strchr(name, '#') &&
                 strlen(by_name) < COMMENT_COLUMN && is_accepted(sampler, by_name);
    sampler->named |= named;
    add_line(sampler->block, named ? by_name : text, named ? "a unit by its name" : comment);
    for (int i = 0; i < order->units.count; i++)
        use_unit(sampler, order->units.items[i]);
    if (order->targets.count > 0)
        use_unit(sampler, order->targets.items[0]);
    for (int i = 1; i < order->links.count; i += 2)
        use_unit(sampler, order->links.items[i]);
    sampler->samples++;
}

static bool try_form(Sampler *sampler, int verb, const Form *form, bool plain)
{
    for (int i = 0; i < sampler->idle.count; i++) {
        for (int attempt = 0; attempt < (plain ? 1 : ATTEMPTS) && sampler->checks_left > 0; attempt++) {
            Order *order = order_new(ORDER_VERB, sampler->side);
            order->verb = verb;
            ints_add(&order->units, sampler->idle.items[i]);
            bool good = true;
            for (int word = 0; good && word < form->word_count; word++)
                good = fill_blank(sampler, &form->words[word], attempt, order);
            good = good && is_good(sampler, order);
            if (good)
                keep(sampler, order);
            order_free(order);
            if (good)
                return true;
        }
    }
    return false;
}

/* In the order in which they are worth showing. */
typedef enum {
    FORM_GOES,
    FORM_MEASURES,
    FORM_AIMS,
    FORM_HAS_BLANKS,
    FORM_PLAIN,
    FORM_PRESETS,
    FORM_KINDS
} FormKind;

static FormKind kind_of(const Ruleset *rules, const Verb *verb, const Form *form)
{
    if (verb->phase < 0)
        return FORM_PRESETS;
    FormKind kind = FORM_PLAIN;
    for (const Word *word = form->words; word < form->words + form->word_count; word++) {
        if (word->kind == WORD_DESTINATION)
            kind = FORM_GOES;
        else if (word->kind == WORD_FACT && rules->facts[word->index].is_distance)
            kind = MIN(kind, FORM_MEASURES);
        else if (word->kind != WORD_FIXED)
            kind = MIN(kind, word->kind == WORD_TARGET ? FORM_AIMS : FORM_HAS_BLANKS);
    }
    return kind;
}

static bool try_verb(Sampler *sampler, int index, FormKind kind)
{
    const Ruleset *rules = sampler->scenario->rules;
    const Verb *verb = &rules->verbs[index];
    for (const Form *form = verb->forms; form < verb->forms + verb->form_count; form++)
        if (verb->actor == ACTOR_UNIT && kind_of(rules, verb, form) == kind &&
            try_form(sampler, index, form, kind == FORM_PLAIN))
            return true;
    return false;
}

static void add_card(Sampler *sampler)
{
    const Scenario *scenario = sampler->scenario;
    for (const Verb *verb = scenario->rules->verbs;
         verb < scenario->rules->verbs + scenario->rules->verb_count; verb++) {
        EACH_HAND(hand, sampler->position->hands)
        {
            if (verb->actor == ACTOR_UNIT || verb->deck != hand->deck || hand->held.count == 0 ||
                entity_side(scenario, hand->holder) != sampler->side)
                continue;
            Order *order = order_new(ORDER_VERB, sampler->side);
            order->verb = (int)(verb - scenario->rules->verbs);
            ints_add(&order->units, hand->holder);
            ints_add_pair(&order->presets, scenario->rules->decks[hand->deck].fact, hand->held.items[0]);
            g_autofree char *text =
                (verb->actor == ACTOR_SIDE ? order_deed_wording : order_wording)(order, scenario);
            order_free(order);
            if (is_accepted(sampler, text)) {
                add_line(sampler->block, text, "a card from your hand");
                return;
            }
        }
    }
}

static void add_orders(Sampler *sampler)
{
    int verb_count = sampler->scenario->rules->verb_count;
    g_auto(Ints) shown = {0};
    for (FormKind kind = 0; kind < FORM_KINDS; kind++)
        for (int verb = 0; verb < verb_count && sampler->samples < MOST_SAMPLES; verb++)
            if (!ints_has(&shown, verb) && try_verb(sampler, verb, kind))
                ints_add(&shown, verb);
}

/* Leaders come last, since an order to a fighting unit makes the better example. */
static void find_units(Sampler *sampler)
{
    const Scenario *scenario = sampler->scenario;
    engine_look_at(sampler->engine, sampler->position);
    for (int leaders = 0; leaders <= 1; leaders++)
        for (int unit = 0; unit < scenario->unit_count && sampler->idle.count < MOST_UNITS_TRIED; unit++)
            if (sampler->position->units[unit].state == UNIT_IN_PLAY &&
                scenario_player_of(scenario, unit) == sampler->player && is_leader(sampler, unit) == leaders)
                ints_add(&sampler->idle, unit);
}

static void add_words(Sampler *sampler)
{
    const Scenario *scenario = sampler->scenario;
    add_line(sampler->block, "note We mean to hold this ground.", "for the umpire");
    for (int i = 0; i < scenario->player_count; i++) {
        if (i == sampler->player || scenario->players[i].side != sampler->side)
            continue;
        g_autofree char *message = g_strdup_printf("message %s Wait for me.", scenario->players[i].id);
        add_line(sampler->block, message, "for another player");
        return;
    }
}

char *pack_sample_orders(const ReaderView *view)
{
    const Scenario *scenario = view->scenario;
    const Player *player = &scenario->players[view->player];
    g_autoptr(Position) position = position_copy(view->position);
    g_autoptr(Engine) engine = engine_new(position->scenario);
    bool waits = !scenario->both_bounds && position_leading_side(position) == !player->side &&
                 position->turn != scenario->turns;
    position->turn += waits;
    /* A check takes longer the more units there are, and the allowance must not depend on how many the enemy
     * has. */
    int known = 1;
    for (int unit = 0; unit < scenario->unit_count; unit++)
        known += position->units[unit].state != UNIT_UNKNOWN;
    Sampler sampler = {.scenario = scenario,
                       .position = position,
                       .engine = engine,
                       .player = view->player,
                       .side = player->side,
                       .block = g_string_new(NULL),
                       .checks_left = MOST_CHECKED_UNITS / known};
    g_autofree char *turn = g_strdup_printf("turn %d", position->turn);
    add_line(sampler.block, turn, waits ? "your own next bound" : NULL);
    g_string_append_printf(sampler.block, "side %s\n", scenario->sides[player->side].id);
    if (player->command >= 0)
        g_string_append_printf(sampler.block, "command %s\n", scenario->commands[player->command].id);
    find_units(&sampler);
    add_card(&sampler);
    add_orders(&sampler);
    add_words(&sampler);
    ints_clear(&sampler.idle);
    return g_string_free(g_string_append(sampler.block, "end"), FALSE);
}
