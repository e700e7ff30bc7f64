/* The umpire's own lines, and the words that pass between players. */
#include "battle/engine.h"

#include "rules/wording.h"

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
            if (entity_of_place(engine->scenario, engine->scenario->objectives[i].place) == subject)
                position->holders[i] = setting->value;
        return NULL;
    default:
        return NULL; /* Where it stands is said of after the turn's moves: see umpire_deliver. */
    }
}

/* The first settling rule that holds for a unit in play, or NULL. */
static const Settle *unsettled_by(Engine *engine, int subject)
{
    const Ruleset *rules = engine->rules;
    for (int i = 0; entity_is_unit(engine->scenario, subject) && i < rules->settle_count; i++)
        if (engine_in_play(engine, subject) && engine_holds(engine, rules->settles[i].when, subject, NOBODY))
            return &rules->settles[i];
    return NULL;
}

static void make_settings(Engine *engine, Order *order)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *fault = NULL;
    const Settle *before = unsettled_by(engine, order->subject);
    for (guint i = 0; !fault && i < order->settings->len; i++) {
        const Setting *setting = &g_array_index(order->settings, Setting, i);
        fault = make_setting(engine, order->subject, setting);
        if (!fault && setting->kind != SET_WHERE && setting->value != VALUE_UNSET)
            g_string_append_printf(text, " %s", setting->text);
    }
    if (engine->anyone_moved)
        fog_settle(engine);
    if (text->len > 0)
        engine_say(engine, EVENT_SET, order->subject, "is set by the umpire to%s%s%s", text->str,
                   order->words && *order->words ? ", because " : "", order->words ? order->words : "");
    const Settle *after = unsettled_by(engine, order->subject);
    g_autofree char *wording = after ? wording_expr(engine->rules, after->when) : NULL;
    if (fault && text->len > 0)
        order_settle(order, FATE_FAILED, g_strdup_printf("%s; it has set only%s", fault, text->str));
    else if (fault)
        order_settle(order, FATE_REFUSED, g_steal_pointer(&fault));
    else if (after && after != before)
        order_settle(
            order, FATE_DONE,
            g_strdup_printf("nothing follows from a 'set' by itself, so set what this rule calls for too: %s",
                            after->caption ? after->caption : wording));
    else
        order_settle(order, FATE_DONE, NULL);
}

/* A form of questions carries earlier answers, so the same line may come in two files. */
static bool is_repeat(const Engine *engine, const Order *order)
{
    const GPtrArray *earlier = g_hash_table_lookup(engine->answers_of, GINT_TO_POINTER(order->subject));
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
    const GPtrArray *lines = g_hash_table_lookup(engine->answers_of, GINT_TO_POINTER(NOBODY));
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
