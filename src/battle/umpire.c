/* The umpire's own lines, and the words that pass between players. */
#include "battle/engine.h"

#include <string.h>

static char *set_place(Engine *engine, int unit, int place)
{
    Position *position = engine->position;
    if (!engine->grid) {
        position->units[unit].place = place;
        return NULL;
    }
    int cell = position_cell_of(position, place);
    if (position->units[unit].state != UNIT_IN_PLAY) {
        position->units[unit].cell = cell;
        return NULL;
    }
    g_autofree char *fault = ground_refuses(engine, unit, cell, true);
    if (fault)
        return g_strdup_printf("%s cannot stand there: %s", entity_id(engine->scenario, unit), fault);
    ground_relocate(engine, unit, cell);
    actions_moved(engine, unit, &(Effect){.ends_contact = true, .action = ACTION_MOVE});
    return NULL;
}

static char *set_state(Engine *engine, int index, bool destroyed)
{
    Unit *unit = &engine->position->units[index];
    if (destroyed && unit->state != UNIT_GONE)
        actions_remove(engine, index);
    if (destroyed || unit->state != UNIT_GONE)
        return NULL;
    g_autofree char *fault = engine->grid ? ground_refuses(engine, index, unit->cell, true) : NULL;
    if (fault)
        return g_strdup_printf("%s; put at=CELL before destroyed=no", fault);
    position_put(engine->position, index, UNIT_IN_PLAY, unit->cell);
    return NULL;
}

static char *set_engaged(Engine *engine, int unit, int other)
{
    const char *fault = other == NOBODY ? NULL : engine_cannot_engage(engine->position, unit, other);
    if (other == NOBODY)
        position_disengage(engine->position, unit, NOBODY);
    else if (!fault)
        position_engage(engine->position, unit, other);
    return fault ? g_strdup_printf("these two cannot be in contact: %s", fault) : NULL;
}

static bool is_objective(const Engine *engine, int entity, int objective)
{
    return entity_of_place(engine->scenario, engine->scenario->objectives[objective].place) == entity;
}

static char *make_setting(Engine *engine, int subject, const Setting *setting)
{
    Position *position = engine->position;
    switch (setting->kind) {
    case SET_FACT:
        if (setting->value != VALUE_UNSET)
            facts_store(engine, subject, NOBODY, setting->fact, setting->value);
        return NULL;
    case SET_STATE:
        return set_state(engine, subject, setting->value);
    case SET_AT:
        return set_place(engine, subject, setting->value);
    case SET_ENGAGED:
        return set_engaged(engine, subject, setting->value);
    case SET_FACING:
        position->units[subject].facing = setting->value;
        return NULL;
    case SET_HIDDEN:
        position->units[subject].hidden = setting->value;
        return NULL;
    case SET_HOLDER:
        for (int i = 0; i < engine->scenario->objective_count; i++)
            if (is_objective(engine, subject, i))
                objectives_give(engine, i, setting->value);
        return NULL;
    default:
        return NULL; /* `where` tells of after the turn's moves: see umpire_deliver. */
    }
}

static bool sets(const Order *order, SettingKind kind)
{
    for (guint i = 0; i < order->settings->len; i++)
        if (g_array_index(order->settings, Setting, i).kind == kind)
            return true;
    return false;
}

/* A place may be more than one objective, as when each side has its own secret use for it. */
static bool knows_holder(const Engine *engine, int place, int side)
{
    for (int i = 0; i < engine->scenario->objective_count; i++)
        if (is_objective(engine, place, i) && objectives_is_known(engine, i, side))
            return true;
    return false;
}

static void report_settings(Engine *engine, const Order *order, const char *made)
{
    Event *event =
        engine_say(engine, EVENT_SET, order->subject, "is set by the umpire to%s%s%s", made,
                   order->words && *order->words ? ", because " : "", order->words ? order->words : "");
    for (int side = 0; event && sets(order, SET_HOLDER) && side < SIDE_COUNT; side++)
        event->seen_by[side] = knows_holder(engine, order->subject, side);
}

static void make_settings(Engine *engine, Order *order)
{
    g_autoptr(GString) made = g_string_new(NULL);
    g_autofree char *fault = NULL;
    for (guint i = 0; !fault && i < order->settings->len; i++) {
        const Setting *setting = &g_array_index(order->settings, Setting, i);
        fault = make_setting(engine, order->subject, setting);
        if (!fault && setting->kind != SET_WHERE && setting->value != VALUE_UNSET)
            g_string_append_printf(made, " %s", setting->text);
    }
    if (engine->anyone_moved)
        fog_settle(engine);
    if (made->len > 0)
        report_settings(engine, order, made->str);
    if (fault && made->len > 0)
        order_settle(order, FATE_FAILED, g_strdup_printf("%s; it has set only%s", fault, made->str));
    else
        order_settle(order, fault ? FATE_REFUSED : FATE_DONE, g_strdup(fault));
}

static bool is_made_set(const Order *line)
{
    return line->kind == ORDER_SET && line->fate != FATE_REFUSED;
}

/* The facts that the umpire has set on `subject`; none if he has himself said whether it is lost. */
static void gather_facts_set(const Engine *engine, int subject, Ints *facts)
{
    const GPtrArray *lines = answers_about(engine, subject);
    for (guint i = 0; i < lines->len; i++) {
        const Order *line = lines->pdata[i];
        if (is_made_set(line) && sets(line, SET_STATE)) {
            facts->count = 0;
            return;
        }
        for (guint j = 0; is_made_set(line) && j < line->settings->len; j++) {
            const Setting *setting = &g_array_index(line->settings, Setting, j);
            if (setting->kind == SET_FACT && setting->value != VALUE_UNSET)
                ints_add_once(facts, setting->fact);
        }
    }
}

/* A number may be set past its limit, as a third hit is, for the sake of what settling makes of that. */
static void keep_within_limits(Engine *engine, Order *line)
{
    for (guint i = 0; i < line->settings->len; i++) {
        const Setting *setting = &g_array_index(line->settings, Setting, i);
        const Fact *fact = setting->kind == SET_FACT ? &engine->rules->facts[setting->fact] : NULL;
        if (!fact || fact->type != TYPE_NUMBER || setting->value == VALUE_UNSET ||
            (setting->value >= fact->min && setting->value <= fact->max))
            continue;
        int limit = CLAMP(setting->value, fact->min, fact->max);
        if (engine_fact(engine, line->subject, setting->fact) == setting->value)
            facts_store(engine, line->subject, NOBODY, setting->fact, limit);
        if (!line->reason && engine_in_play(engine, line->subject) &&
            engine_fact(engine, line->subject, setting->fact) == limit)
            line->reason = g_strdup_printf("%s stops at %d", fact->id, limit);
    }
}

void umpire_settle(Engine *engine)
{
    const GPtrArray *all = engine->orders->all;
    g_auto(Ints) subjects = {0};
    for (guint i = 0; i < all->len; i++)
        if (is_made_set(all->pdata[i]))
            ints_add(&subjects, ((const Order *)all->pdata[i])->subject);
    ints_sort(&subjects, 0);
    engine->step_number++;
    for (int i = 0; i < subjects.count && !engine_paused(engine); i++) {
        g_auto(Ints) facts = {0};
        if (i == 0 || subjects.items[i] != subjects.items[i - 1])
            gather_facts_set(engine, subjects.items[i], &facts);
        if (facts.count > 0 && engine_in_play(engine, subjects.items[i]))
            actions_settle(engine, subjects.items[i], &facts);
    }
    for (guint i = 0; i < all->len; i++)
        if (is_made_set(all->pdata[i]))
            keep_within_limits(engine, all->pdata[i]);
    if (engine->anyone_moved)
        fog_settle(engine);
}

/* A form of questions carries earlier answers, so the same line may come in two files. */
static bool is_repeat(const Engine *engine, const Order *order)
{
    const GPtrArray *earlier = answers_about(engine, order->subject);
    for (guint i = 0; earlier && i < earlier->len; i++) {
        const Order *other = earlier->pdata[i];
        if (other->site.file != order->site.file && other->bound == order->bound &&
            strcmp(other->text, order->text) == 0)
            return true;
    }
    return false;
}

static void add_words(Engine *engine, int from, int to, const char *words)
{
    Event *event = engine_say(engine, EVENT_WORDS, NOBODY, "%s", words);
    if (event) {
        event->from = from;
        event->to = to;
    }
}

void umpire_admit(Engine *engine, Order *order)
{
    if (is_repeat(engine, order)) {
        order_settle(order, FATE_DONE, NULL);
        return;
    }
    answers_add(engine, order);
    if (order->kind == ORDER_SET && engine->turn) {
        make_settings(engine, order);
        return;
    }
    char *fault = NULL;
    if (order->kind == ORDER_MEASURE || order->kind == ORDER_NEAREST)
        fault = measures_add(engine, order, order->subject, order->object);
    else if (order->kind == ORDER_SAY)
        add_words(engine, UMPIRE, order->to < 0 ? EVERYONE : order->to, order->words);
    if (order->kind != ORDER_DICE)
        order_settle(order, fault ? FATE_REFUSED : FATE_DONE, fault);
}

static int delay_from(const Engine *engine, int player)
{
    const GPtrArray *lines = answers_about(engine, NOBODY);
    for (guint i = 0; lines && i < lines->len; i++) {
        const Order *line = lines->pdata[i];
        if (line->kind == ORDER_DELAY && line->to == player)
            return line->turns;
    }
    return engine->scenario->courier;
}

static void note_whereabouts(Engine *engine, const Order *order)
{
    for (guint i = 0; order->kind == ORDER_SET && order->fate == FATE_DONE && i < order->settings->len; i++) {
        const Setting *setting = &g_array_index(order->settings, Setting, i);
        if (setting->kind != SET_WHERE)
            continue;
        Unit *unit = &engine->position->units[order->subject];
        g_free(unit->where);
        unit->where = *setting->text ? g_strdup(setting->text) : NULL;
    }
}

void umpire_deliver(Engine *engine)
{
    Position *position = engine->position;
    const GPtrArray *all = engine->orders->all;
    for (int player = -1; player < engine->scenario->player_count; player++) {
        for (guint i = 0; i < all->len; i++) {
            Order *order = all->pdata[i];
            if (order->player != player || order->fate == FATE_REFUSED)
                continue;
            note_whereabouts(engine, order);
            if (order->kind == ORDER_NOTE)
                add_words(engine, player, UMPIRE, order->words);
            if (order->kind == ORDER_MESSAGE) {
                Message message = {player, order->to, position->turn,
                                   position->turn + delay_from(engine, player), g_strdup(order->words)};
                g_array_append_val(position->messages, message);
            }
        }
    }
    for (guint i = 0; i < position->messages->len;) {
        const Message *message = &g_array_index(position->messages, Message, i);
        if (message->due > position->turn) {
            i++;
            continue;
        }
        g_autofree char *dated = g_strdup_printf("(Sent in turn %d.) %s", message->sent, message->text);
        add_words(engine, message->from, message->to, message->sent < position->turn ? dated : message->text);
        g_array_remove_index(position->messages, i);
    }
}
