/* Reading order files: which blocks count, whose they are, and which units each line is for. */
#include "battle/reading.h"

#include "rules/names.h"

#include <string.h>

Orders *orders_new(void)
{
    Orders *orders = g_new0(Orders, 1);
    orders->all = g_ptr_array_new_with_free_func((GDestroyNotify)order_free);
    return orders;
}

void orders_free(Orders *orders)
{
    if (!orders)
        return;
    g_ptr_array_unref(orders->all);
    g_free(orders);
}

Order *orders_add(Orders *orders, OrderKind kind, int side)
{
    Order *order = order_new(kind, side);
    g_ptr_array_add(orders->all, order);
    return order;
}

const char *orders_seed(const Orders *orders)
{
    for (guint i = 0; i < orders->all->len; i++)
        if (((Order *)orders->all->pdata[i])->kind == ORDER_SEED)
            return ((Order *)orders->all->pdata[i])->words;
    return NULL;
}

typedef struct {
    Orders *orders;
    const BlockLine *line;
    int side, player;
    bool whole_side; /* it may order any unit of its side */
} Sender;

static Order *new_order(const Sender *sender, OrderKind kind)
{
    return reading_new_order(sender->orders, kind, sender->side, sender->player, sender->line);
}

static char *read_units(Reading *reading, Ints *units)
{
    do {
        int unit = NOBODY;
        char *fault = reading_entity(reading, WANT_FRIEND, &unit);
        /* After the first unit, a word that is no unit is taken for a verb unless it looks like an id. */
        if (fault && units->count > 0 && !strpbrk(reading_peek(reading), "0123456789") &&
            !reading->tokens[reading->at].quoted)
            g_clear_pointer(&fault, g_free);
        if (fault || unit == NOBODY)
            return fault;
        if (!ints_has(units, unit))
            ints_add(units, unit);
        reading_take(reading, "and");
    } while (reading->at < reading->end && !read_is_verb(reading));
    return NULL;
}

static char *cannot_order(const Sender *sender, const Position *position, int unit)
{
    const Scenario *scenario = position->scenario;
    const char *id = scenario->units[unit].id;
    int player = scenario_player_of(scenario, unit);
    if (!sender->whole_side && player != sender->player)
        return g_strdup_printf("%s takes its orders from %s", id, scenario->players[player].id);
    if (position->units[unit].state == UNIT_WAITING)
        return g_strdup_printf("%s does not arrive until turn %d", id, position->units[unit].arrives);
    return position->units[unit].state == UNIT_GONE ? g_strdup_printf("%s has been destroyed", id) : NULL;
}

static char *names_a_colleague(const Sender *sender, const Position *position, const Order *order)
{
    char *fault = NULL;
    for (int i = 0; !fault && i < order->links.count; i += 2)
        fault = cannot_order(sender, position, order->links.items[i + 1]);
    return fault;
}

/* Gives the latest order to each of its units singly, unless they act as a group. */
static void split(const Sender *sender, const Scenario *scenario, GHashTable *previous)
{
    GPtrArray *all = sender->orders->all;
    Order *order = all->pdata[all->len - 1];
    g_auto(Ints) units = ints_copy(&order->units);
    bool singly = order->kind == ORDER_VERB && !scenario->rules->verbs[order->verb].group;
    for (int i = 0; i < units.count; i++) {
        if (singly && i > 0)
            g_ptr_array_add(all, order = order_copy(order));
        if (singly) {
            order->units.items[0] = units.items[i];
            order->units.count = 1;
        }
        if (singly || i == 0) {
            order->after = g_hash_table_lookup(previous, GINT_TO_POINTER(units.items[i]));
            order->player =
                sender->whole_side ? scenario_player_of(scenario, units.items[i]) : sender->player;
        }
        g_hash_table_insert(previous, GINT_TO_POINTER(units.items[i]), order);
    }
}

static void read_parts(const Sender *sender, Reading *reading, const Ints *units)
{
    g_autoptr(GHashTable) previous = g_hash_table_new(NULL, NULL);
    for (int end = reading->end, start = reading->at; start <= end; start = reading->end + 1) {
        Reading scan = {.tokens = reading->tokens, .at = start, .end = end};
        while (scan.at < end && !reading_is(&scan, "then"))
            scan.at++;
        reading->at = start;
        reading->end = scan.at;
        Order *order = new_order(sender, ORDER_UNREAD);
        order->units = ints_copy(units);
        char *fault = NULL;
        if (reading_is(reading, "cancel") && reading->at + 1 == reading->end)
            order->kind = ORDER_CANCEL;
        else if (!(fault = read_verb(reading, order)))
            fault = names_a_colleague(sender, reading->position, order);
        if (fault)
            order_settle(order, FATE_REFUSED, fault);
        split(sender, reading->scenario, previous);
    }
}

static void read_message(const Sender *sender, Reading *reading)
{
    Order *order = new_order(sender, ORDER_MESSAGE);
    reading_take(reading, "to");
    order->to = scenario_find_player(reading->scenario, reading_peek(reading));
    order->words = reading_rest(order->text, reading->at + 1);
    if (order->to < 0 || order->player < 0 || !*order->words) {
        g_autofree const char **known =
            NAMES_ALL(reading->scenario->players, reading->scenario->player_count);
        g_autofree char *list = g_strjoinv(", ", (char **)known);
        order_settle(order, FATE_REFUSED,
                     g_strdup_printf("write 'message PLAYER words'; the players are %s", list));
    }
}

static void read_players_line(const Sender *sender, const Position *position)
{
    g_autoptr(GArray) tokens = blocks_tokens(sender->line->typed);
    Reading reading = {position, position->scenario, sender->side, (const Token *)tokens->data,
                       0,        (int)tokens->len};
    if (reading_take(&reading, "note")) {
        new_order(sender, ORDER_NOTE)->words = reading_rest(sender->line->typed, 1);
        return;
    }
    if (reading_take(&reading, "message")) {
        read_message(sender, &reading);
        return;
    }
    g_auto(Ints) units = {0};
    char *fault = NULL;
    if (*reading_peek(&reading) == '>')
        fault = g_strdup("this line is quoted from an earlier mail: remove the '>' if you mean it");
    else if (reading_is(&reading, "dice") || reading_is(&reading, "set") || reading_is(&reading, "seed"))
        fault = g_strdup_printf("only the umpire can use '%s'", reading_peek(&reading));
    else
        fault = read_units(&reading, &units);
    for (int i = 0; !fault && i < units.count; i++)
        fault = cannot_order(sender, position, units.items[i]);
    if (fault)
        order_settle(new_order(sender, ORDER_UNREAD), FATE_REFUSED, fault);
    else
        read_parts(sender, &reading, &units);
}

void orders_read_line(Orders *orders, const Position *position, int side, int player, const BlockLine *line)
{
    read_players_line(&(Sender){orders, line, side, player, player < 0}, position);
}

static int find_army(const Scenario *scenario, const char *name, EntityKind kind)
{
    const Ints *found = name ? scenario_find(scenario, name) : NULL;
    for (int i = 0; found && i < found->count; i++)
        if (entity_kind(scenario, found->items[i], NULL) == kind)
            return found->items[i];
    return NOBODY;
}

static char *identify(const Scenario *scenario, const Block *block, Sender *sender)
{
    int side = find_army(scenario, block->side, KIND_SIDE);
    int command = find_army(scenario, block->command, KIND_COMMAND);
    if (block->side && side == NOBODY)
        return g_strdup_printf("there is no side '%s': the sides are %s and %s", block->side,
                               scenario->sides[0].id, scenario->sides[1].id);
    sender->side = entity_side(scenario, side == NOBODY ? command : side);
    bool known = block->command && command != NOBODY && entity_side(scenario, command) == sender->side;
    int own = known ? scenario_find_player(scenario, entity_id(scenario, command)) : -1;
    if (sender->side != NO_SIDE)
        sender->player = own >= 0 ? own : scenario_find_player(scenario, scenario->sides[sender->side].id);
    if (block->command && !known)
        return g_strdup_printf("this side has no command '%s'", block->command);
    if (sender->player < 0 && sender->orders->by_mail)
        return g_strdup("this side has several players: add 'command' and your command's id");
    sender->whole_side = own < 0 && !sender->orders->by_mail;
    /* The first of a side's players answers for lines that name no unit. */
    for (int i = 0; sender->player < 0 && i < scenario->player_count; i++)
        sender->player = scenario->players[i].side == sender->side ? i : -1;
    return NULL;
}

char *orders_read_block(Orders *orders, const Position *position, const Block *block)
{
    Sender sender = {orders, NULL, NO_SIDE, -1, false};
    char *fault = block->umpire ? NULL : identify(position->scenario, block, &sender);
    if (!fault && block->turn && block->turn != position->turn)
        fault =
            g_strdup_printf("these orders are for turn %d, but this is turn %d", block->turn, position->turn);
    int bound = NO_SIDE;
    for (guint i = 0; i < block->lines->len; i++) {
        sender.line = &g_array_index(block->lines, BlockLine, i);
        if (fault)
            order_settle(new_order(&sender, ORDER_UNREAD), FATE_REFUSED, g_strdup(fault));
        else if (block->umpire)
            read_umpire_line(orders, position, sender.line, &bound);
        else
            read_players_line(&sender, position);
    }
    return fault;
}

/* How many of the lines outside any block look as if they were meant as orders. */
static int report_strays(const GArray *strays, const Scenario *scenario, bool fatal, Diag *diag)
{
    int count = 0;
    for (guint i = 0; i < strays->len; i++) {
        const BlockLine *line = &g_array_index(strays, BlockLine, i);
        g_autoptr(GArray) tokens = blocks_tokens(line->typed);
        const Ints *named =
            tokens->len > 1 ? scenario_find(scenario, g_array_index(tokens, Token, 0).text) : NULL;
        if (!named || !entity_is_unit(scenario, named->items[0]))
            continue;
        if (!fatal || count == 0)
            (fatal ? diag_error : diag_warning)(
                diag, line->site, "this line is not read: orders stand between 'side %s' and 'end'",
                scenario->sides[scenario->units[named->items[0]].side].id);
        count++;
    }
    return count;
}

static int by_text(gconstpointer a, gconstpointer b)
{
    return strcmp((*(Source *const *)a)->text, (*(Source *const *)b)->text);
}

typedef struct {
    Site site;
    char *text;
} Fault;

bool orders_read(Orders *orders, const Position *position, Source *const *sources, int count, Diag *diag)
{
    g_autoptr(GPtrArray) sorted = g_ptr_array_new();
    for (int i = 0; i < count; i++)
        g_ptr_array_add(sorted, sources[i]);
    g_ptr_array_sort(sorted, by_text);

    g_autoptr(GArray) faults = g_array_new(FALSE, FALSE, sizeof(Fault));
    g_autoptr(GArray) strays = blocks_new_lines();
    int usable = 0;
    for (guint i = 0; i < sorted->len; i++) {
        const Source *source = sorted->pdata[i];
        if (i > 0 && by_text(&sorted->pdata[i - 1], &sorted->pdata[i]) == 0)
            continue; /* One file named twice. */
        guint before = strays->len;
        g_autoptr(GPtrArray) blocks = blocks_read(source, strays, diag);
        for (guint j = 0; j < blocks->len; j++) {
            Fault fault = {((Block *)blocks->pdata[j])->site,
                           orders_read_block(orders, position, blocks->pdata[j])};
            if (fault.text)
                g_array_append_val(faults, fault);
            usable += !fault.text;
        }
        if (blocks->len == 0 && strays->len > before) {
            Fault fault = {{source->name, 0, 0},
                           g_strdup("there are no orders here: a block begins 'side NAME' or 'umpire'")};
            g_array_append_val(faults, fault);
        }
    }
    bool fatal = usable == 0 && faults->len > 0;
    report_strays(strays, position->scenario, fatal, diag);
    for (guint i = 0; i < faults->len; i++) {
        Fault *fault = &g_array_index(faults, Fault, i);
        (fatal ? diag_error : diag_warning)(diag, fault->site, "%s", fault->text);
        g_free(fault->text);
    }
    return !fatal;
}
