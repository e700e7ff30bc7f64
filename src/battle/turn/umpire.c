#include "battle/turn/umpire_private.h"

#include "base/text.h"
#include "battle/effects/reshape.h"
#include "battle/field/stored_facts.h"
#include "battle/turn/objectives_private.h"

#include <string.h>

static Cause *set_state(Actions *actions, int unit, bool destroyed)
{
    Battlefield *field = actions->movement.field;
    bool gone = field->position->units[unit].state == UNIT_GONE;
    if (destroyed && !gone)
        actions_remove(actions, unit);
    if (destroyed || !gone)
        return NULL;
    g_auto(Query) query = query_begin(field, NULL);
    Cause *fault = field->ground->refuses(&query, unit, true);
    if (fault)
        return cause_join(fault, CAUSE(CAUSE_PLACE_IT_FIRST));
    position_set_state(field->position, unit, UNIT_IN_PLAY);
    return NULL;
}

static Cause *set_engaged(Movement *movement, int unit, int other)
{
    Position *position = movement->field->position;
    if (other != NOBODY && movement->field->ground->close_up)
        movement->field->ground->close_up(movement, unit, other);
    Cause *fault = other == NOBODY ? NULL : field_forbids_contact(position, unit, other);
    if (other == NOBODY)
        position_disengage(position, unit, NOBODY);
    else if (!fault)
        position_engage(position, unit, other);
    return fault;
}

/* The last such on the line, or NULL. */
static const Setting *setting_of(const Order *order, SettingKind kind)
{
    for (guint i = order->settings->len; i-- > 0;)
        if (g_array_index(order->settings, Setting, i).kind == kind)
            return &g_array_index(order->settings, Setting, i);
    return NULL;
}

/* Where a unit takes up room, it needs that room for its place and its facing together. */
static Cause *set_pose(Movement *movement, const Order *order, const Setting *setting)
{
    const Ground *ground = movement->field->ground;
    Position *position = movement->field->position;
    const Setting *at = setting_of(order, SET_AT), *facing = setting_of(order, SET_FACING);
    if (setting->kind == SET_AT)
        return ground->put(movement, order->subject, setting->value, facing ? facing->value : NO_FACING);
    if (!ground->reshape)
        position_face(position, order->subject, setting->value);
    else if (!at || at > setting)
        return ground->put(movement, order->subject,
                           at ? at->value : ground->whereabouts(position, order->subject), setting->value);
    return NULL;
}

static Cause *make_setting(Actions *actions, const Order *order, const Setting *setting)
{
    int subject = order->subject;
    Position *position = actions->movement.field->position;
    switch (setting->kind) {
    case SET_FACT:
        if (setting->value != VALUE_UNSET)
            stored_set(position, subject, NOBODY, setting->fact, setting->value);
        break;
    case SET_STATE:
        return set_state(actions, subject, setting->value);
    case SET_AT:
    case SET_FACING:
        return set_pose(&actions->movement, order, setting);
    case SET_ENGAGED:
        return set_engaged(&actions->movement, subject, setting->value);
    case SET_HIDDEN:
        position->units[subject].hidden = setting->value;
        break;
    case SET_HOLDER:
        for (int i = 0; i < position->scenario->objective_count; i++)
            if (entity_of_objective(position->scenario, i) == subject)
                objectives_give(position, i, setting->value);
        break;
    case SET_WHERE:
        break; /* It tells of after the turn's moves: see umpire_deliver. */
    }
    return NULL;
}

/* A place may be more than one objective, as when each side has its own secret use for it. */
static bool knows_holder(const Position *position, int place, int side)
{
    for (int i = 0; i < position->scenario->objective_count; i++)
        if (entity_of_objective(position->scenario, i) == place && objectives_is_known(position, i, side))
            return true;
    return false;
}

static void record_settings(const Movement *movement, const Order *order, const char *made)
{
    Event *event = journal_add(movement->journal, EVENT_SET, order->subject, NOBODY);
    if (!event)
        return;
    event->text = g_strdup(made);
    if (order->words && *order->words)
        event->cause = CAUSE(CAUSE_WORDS, .text = g_strdup(order->words));
    for (int side = 0; setting_of(order, SET_HOLDER) && side < SIDE_COUNT; side++)
        event->seen_by[side] = knows_holder(movement->field->position, order->subject, side);
    for (guint i = 0; i < order->settings->len; i++) {
        const Setting *setting = &g_array_index(order->settings, Setting, i);
        if (setting->kind == SET_FACT && movement->field->rules->facts[setting->fact].secret)
            journal_keep_secret(movement->journal, event);
    }
}

static void look_again(const Movement *movement)
{
    if (movement->field->sight_stale)
        fog_settle(movement->fog);
}

static void make_settings(Actions *actions, Order *order)
{
    g_autoptr(GString) made = g_string_new(NULL);
    Cause *fault = NULL;
    for (guint i = 0; !fault && i < order->settings->len; i++) {
        const Setting *setting = &g_array_index(order->settings, Setting, i);
        fault = make_setting(actions, order, setting);
        if (!fault && setting->kind != SET_WHERE && setting->value != VALUE_UNSET)
            text_append_item(made, " ", setting->text);
    }
    look_again(&actions->movement);
    if (made->len > 0)
        record_settings(&actions->movement, order, made->str);
    if (fault && made->len > 0)
        order_settle(order, FATE_FAILED,
                     cause_join(fault, CAUSE(CAUSE_PARTLY_SET, .text = g_strdup(made->str))));
    else
        order_settle(order, fault ? FATE_REFUSED : FATE_DONE, fault);
}

static bool is_made_set(const Order *line)
{
    return line->kind == ORDER_SET && line->fate != FATE_REFUSED;
}

/* The facts that these lines set; none if the umpire has himself said whether their unit is lost. */
static void gather_facts_set(const GPtrArray *lines, Ints *facts)
{
    for (guint i = 0; i < lines->len; i++) {
        const Order *line = lines->pdata[i];
        if (is_made_set(line) && setting_of(line, SET_STATE)) {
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
static void keep_within_limits(Battlefield *field, Order *line)
{
    g_auto(Query) query = query_begin(field, NULL);
    for (guint i = 0; i < line->settings->len; i++) {
        const Setting *setting = &g_array_index(line->settings, Setting, i);
        const Fact *fact = setting->kind == SET_FACT ? &field->rules->facts[setting->fact] : NULL;
        if (!fact || fact->type != TYPE_NUMBER || setting->value == VALUE_UNSET ||
            (setting->value >= fact->min && setting->value <= fact->max))
            continue;
        int limit = CLAMP(setting->value, fact->min, fact->max);
        if (query_fact(&query, line->subject, setting->fact) == setting->value)
            stored_set(field->position, line->subject, NOBODY, setting->fact, limit);
        if (!line->reason && position_in_play(field->position, line->subject) &&
            query_fact(&query, line->subject, setting->fact) == limit)
            line->reason = CAUSE(CAUSE_AT_LIMIT, .fact = setting->fact, .value = limit);
    }
}

static void settle(Actions *actions, OrderLists *lines, const GPtrArray *all)
{
    Battlefield *field = actions->movement.field;
    g_auto(Ints) subjects = {0};
    for (guint i = 0; i < all->len; i++)
        if (is_made_set(all->pdata[i]))
            ints_add(&subjects, ((const Order *)all->pdata[i])->subject);
    ints_sort(&subjects, 0);
    field->clock.step_number++;
    for (int i = 0; i < subjects.count && !questions_waiting(actions->questions); i++) {
        g_auto(Ints) facts = {0};
        if (i == 0 || subjects.items[i] != subjects.items[i - 1])
            gather_facts_set(order_lists_get(lines, subjects.items[i]), &facts);
        if (facts.count > 0 && position_in_play(field->position, subjects.items[i]))
            actions_settle(actions, subjects.items[i], &facts);
        reshape_one(&actions->movement, subjects.items[i]);
    }
    for (guint i = 0; i < all->len; i++)
        if (is_made_set(all->pdata[i]))
            keep_within_limits(field, all->pdata[i]);
    look_again(&actions->movement);
}

/* A form of questions carries earlier answers, so the same line may come in two files. */
static bool is_repeat(OrderLists *lines, const Order *order)
{
    const GPtrArray *earlier = order_lists_get(lines, order->subject);
    for (guint i = 0; earlier && i < earlier->len; i++) {
        const Order *other = earlier->pdata[i];
        if (other->site.file != order->site.file && other->bound == order->bound &&
            strcmp(other->text, order->text) == 0)
            return true;
    }
    return false;
}

/* `sent` is the turn, if it is an earlier one; or else 0. */
static void record_words(const Journal *journal, int from, int to, const char *words, int sent)
{
    Event *event = journal_add(journal, EVENT_WORDS, NOBODY, NOBODY);
    if (!event)
        return;
    event->text = g_strdup(words);
    event->from = from;
    event->to = to;
    event->sent = sent;
}

static void tell_of_mend(const Journal *journal, const Order *mend)
{
    Event *event = journal_add(journal, EVENT_WORDS, NOBODY, NOBODY);
    if (!event)
        return;
    event->to = mend->to;
    event->cause = CAUSE(CAUSE_MENDED, .amount = mend->number, .text = g_strdup(mend->as_written),
                         .next = CAUSE(CAUSE_MENDED_TO, .text = g_strdup(mend->words)));
}

static void admit_line(Battlefield *field, Order *order, Actions *actions)
{
    if (order->kind == ORDER_SET && actions) {
        make_settings(actions, order);
        return;
    }
    Cause *fault = NULL;
    if (order->kind == ORDER_MEASURE || order->kind == ORDER_NEAREST)
        fault = measures_add(field->measures, order, order->subject, order->object);
    else if (order->kind == ORDER_WITHIN)
        fault = measures_add_within(field->measures, order);
    else if (order->kind == ORDER_SAY && actions)
        record_words(actions->movement.journal, UMPIRE, order->to < 0 ? EVERYONE : order->to, order->words,
                     0);
    else if (order->kind == ORDER_MEND && order->as_written && actions)
        tell_of_mend(actions->movement.journal, order);
    if (order->kind != ORDER_DICE)
        order_settle(order, fault ? FATE_REFUSED : FATE_DONE, fault);
}

static void place_together(Movement *movement, const Orders *orders)
{
    const Battlefield *field = movement->field;
    g_autoptr(GArray) placings = g_array_new(FALSE, FALSE, sizeof(Placing));
    for (guint i = 0; i < orders->all->len; i++) {
        const Order *order = orders->all->pdata[i];
        if (order->kind != ORDER_SET || order->fate != FATE_WAITING ||
            !entity_is_unit(field->scenario, order->subject) ||
            !position_in_play(field->position, order->subject))
            continue;
        const Setting *at = setting_of(order, SET_AT), *facing = setting_of(order, SET_FACING);
        Placing placing = {order->subject,
                           at ? at->value : field->ground->whereabouts(field->position, order->subject),
                           facing ? facing->value : NO_FACING};
        if (at || facing)
            g_array_append_val(placings, placing);
    }
    if (placings->len > 1)
        field->ground->put_together(movement, placings);
}

void umpire_admit(Battlefield *field, OrderLists *lines, const Orders *orders, Actions *actions)
{
    if (actions && field->ground->put_together)
        place_together(&actions->movement, orders);
    for (guint i = 0; i < orders->all->len; i++) {
        Order *order = orders->all->pdata[i];
        if (!order_is_the_umpires(order) || order->fate != FATE_WAITING)
            continue;
        if (is_repeat(lines, order)) {
            order_settle(order, FATE_DONE, NULL);
            continue;
        }
        order_lists_add(lines, order->subject, order);
        admit_line(field, order, actions);
    }
    if (actions)
        settle(actions, lines, orders->all);
}

static int delay_from(const Scenario *scenario, OrderLists *lines, int player)
{
    const GPtrArray *general = order_lists_get(lines, NOBODY);
    for (guint i = 0; general && i < general->len; i++) {
        const Order *line = general->pdata[i];
        if (line->kind == ORDER_DELAY && line->to == player)
            return line->delay;
    }
    return scenario->courier;
}

static void note_whereabouts(Position *position, const Order *order)
{
    for (guint i = 0; order->kind == ORDER_SET && order->fate == FATE_DONE && i < order->settings->len; i++) {
        const Setting *setting = &g_array_index(order->settings, Setting, i);
        if (setting->kind != SET_WHERE)
            continue;
        Unit *unit = &position->units[order->subject];
        g_free(unit->where);
        unit->where = *setting->text ? g_strdup(setting->text) : NULL;
    }
}

void umpire_deliver(Position *position, OrderLists *lines, const Orders *orders, const Journal *journal)
{
    for (int player = -1; player < position->scenario->player_count; player++) {
        for (guint i = 0; i < orders->all->len; i++) {
            Order *order = orders->all->pdata[i];
            if (order->player != player || order->fate == FATE_REFUSED)
                continue;
            note_whereabouts(position, order);
            if (order->kind == ORDER_NOTE)
                record_words(journal, player, UMPIRE, order->words, 0);
            if (order->kind == ORDER_MESSAGE) {
                Message message = {player, order->to, position->turn,
                                   position->turn + delay_from(position->scenario, lines, player),
                                   g_strdup(order->words)};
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
        record_words(journal, message->from, message->to, message->text,
                     message->sent < position->turn ? message->sent : 0);
        g_array_remove_index(position->messages, i);
    }
}
