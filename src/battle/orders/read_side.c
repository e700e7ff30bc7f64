/* Reading a line of a player's block: which units it is for, and where one order ends and the next begins. */
#include "battle/orders/reading_private.h"

#include "battle/orders/read_plan_private.h"
#include "battle/phrases/sentence.h"
#include "battle/words/short_names.h"
#include "rules/model/names.h"

#include <string.h>

enum { MOST_STATEMENTS = 50 }; /* on a line */

/* As in "f1 - fire". */
static bool is_dash_before_verb(Reading ahead)
{
    return reading_take(&ahead, "-") && read_is_verb(&ahead);
}

/* After the first unit, a word that is no unit is taken for a verb unless it looks like an id. */
static char *why_no_unit(Reading *reading, bool is_first)
{
    if (is_first && read_is_verb(reading))
        return g_strdup_printf("name the unit first, and then '%s'", reading_peek(reading));
    bool verb =
        !is_first && !strpbrk(reading_peek(reading), G_CSET_DIGITS) && !reading->tokens[reading->at].quoted;
    return verb ? NULL : reading_entity(reading, WANT_FRIEND, &(int){NOBODY});
}

/* Takes the units that a line names, each once. */
static char *read_units(Reading *reading, Ints *units)
{
    g_autoptr(GHashTable) named = g_hash_table_new(NULL, NULL);
    do {
        int unit = NOBODY;
        g_auto(Ints) next = {0};
        if (reading_try_entity(reading, WANT_FRIEND, &unit))
            ints_add(&next, unit);
        else if (!reading_take_run(reading, &next))
            return why_no_unit(reading, units->count == 0);
        for (int i = 0; i < next.count; i++)
            if (g_hash_table_add(named, GINT_TO_POINTER(next.items[i])))
                ints_add(units, next.items[i]);
        if (!reading_take_any(reading, "and &") && is_dash_before_verb(*reading))
            reading->at++;
    } while (reading->at < reading->end && !read_is_verb(reading));
    return NULL;
}

/* Takes the bullet or number of an item in a list. */
static void take_bullet(Reading *reading, const char *typed)
{
    size_t digits = strspn(typed, "0123456789");
    bool numbered = digits > 0 && (typed[digits] == '.' || typed[digits] == ')') && typed[digits + 1] == ' ';
    bool bullet = reading_is(reading, "-") || reading_is(reading, "*") || reading_is(reading, "•");
    Reading ahead = *reading;
    int unit = NOBODY;
    if (reading->end > 1 && (bullet || (numbered && !reading_try_entity(&ahead, WANT_FRIEND, &unit))))
        reading->at++;
}

/* The id of a unit that seems to begin an order of its own between here and the end, or NULL. */
static const char *second_order(Reading reading)
{
    for (; reading.at < reading.end; reading.at++) {
        Reading ahead = reading;
        int unit = NOBODY;
        if (reading_try_entity(&ahead, WANT_FRIEND, &unit) && read_is_verb(&ahead))
            return entity_id(reading.scenario, unit);
    }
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

/* Where a closing "and hold" begins, which asks only for what a unit does anyway; or the end of the line. */
static int closing_stay(Reading reading, const Verb **shortened)
{
    for (int at = reading.at + 1; at < reading.end; at++) {
        reading.at = at;
        bool joined = reading_take(&reading, "and");
        if ((reading_take(&reading, "then") || joined) && read_is_staying(&reading, shortened))
            return at;
    }
    return reading.end;
}

/* "hold" has two meanings if the rules have "hold fire", so the player is told which was taken. */
static void remark_on_holding(Order *order, const Verb *shortened, bool staying)
{
    if (staying)
        order_add_remark(order, "it then stays where it is: for '%s', write that in full", shortened->label);
    else
        order_add_remark(order, "this is '%s': a unit with no order stays where it is", shortened->label);
}

static char *read_part(const Sender *sender, Reading *part, Order *order)
{
    if (reading_is(part, "cancel") && part->at + 1 == part->end) {
        order->kind = ORDER_CANCEL;
        return NULL;
    }
    const Verb *shortened = NULL;
    if (read_is_staying(part, &shortened) && shortened)
        remark_on_holding(order, shortened, false);
    char *fault = read_verb(part, order);
    return fault ? fault : names_a_colleague(sender, part->position, order);
}

/* Whether the rest of the line is one order as it stands, as "charge b1 and halt" may be. */
static bool is_one_order(Reading reading, const Ints *units)
{
    Order *trial = read_verb_on_trial(reading, units);
    bool is_one = trial != NULL;
    order_free(trial);
    return is_one;
}

static void read_parts(const Sender *sender, Reading *reading, const Ints *units)
{
    g_autoptr(GHashTable) previous = g_hash_table_new(NULL, NULL);
    const Verb *shortened = NULL;
    int whole = reading->end, stay = closing_stay(*reading, &shortened);
    for (int end = whole, first = reading->at, start = first; start <= end; start = reading->end + 1) {
        reading->at = start;
        reading->end = end;
        if (start > first)
            reading_take(reading, "then"); /* after "and" */
        Reading scan = *reading;
        while (scan.at < stay && !read_is_break(&scan))
            scan.at++;
        bool stays = scan.at == stay && stay < whole && !is_one_order(*reading, units);
        end = stays ? stay : whole;
        reading->end = scan.at < stay ? scan.at : end;
        Reading part = *reading;
        Order *order = sender_add_order(sender, ORDER_UNREAD);
        order->units = ints_copy(units);
        char *fault = read_part(sender, reading, order);
        const char *second = fault ? second_order(part) : NULL;
        if (stays && shortened)
            remark_on_holding(order, shortened, true);
        if (fault)
            order_refuse(order, fault);
        if (second)
            order_refuse(order, g_strdup_printf("put the order for %s on a line of its own", second));
        plan_reader_part(sender->plan, &part, order);
        split(sender, reading->scenario, previous);
    }
}

static void read_message(const Sender *sender, Reading *reading)
{
    Order *order = sender_add_order(sender, ORDER_MESSAGE);
    bool blank = reading->at == reading->end;
    char *fault = blank ? NULL : short_names_player(reading, &order->to);
    order->words = reading_rest(reading, order);
    if (blank || (!fault && !*order->words))
        fault = g_strdup("the message is empty: write 'message PLAYER WORDS'");
    if (fault)
        order_refuse(order, fault);
}

/* False if the line is for units, and not one of those that hold the player's own words. */
static bool read_prose(const Sender *sender, Reading *reading)
{
    bool message = reading_take(reading, "message");
    if (message)
        reading_take_any(reading, "to for");
    if (message && !reading_take(reading, "umpire")) {
        read_message(sender, reading);
        return true;
    }
    bool luck = !message && reading_take(reading, "luck");
    if (!message && !luck && !reading_take(reading, "note"))
        return false;
    Order *order = sender_add_order(sender, luck ? ORDER_LUCK : ORDER_NOTE);
    order->words = reading_rest(reading, order);
    if (luck)
        order_settle(
            order, FATE_DONE,
            CAUSE(CAUSE_WORDS, .text = g_strdup("only in a game by mail do these words change the dice")));
    return true;
}

/* A unit that cannot be ordered costs the others of its list nothing. But on a map the first is the one whose
 * destination is given, so the rest cannot go without it. The caller passes the result to refuse_absent. */
static GPtrArray *find_present(const Sender *sender, const Position *position, const Ints *units,
                               Ints *present)
{
    GPtrArray *faults = g_ptr_array_new();
    for (int i = 0; i < units->count; i++) {
        char *fault = cannot_order(sender, position, units->items[i]);
        if (fault)
            g_ptr_array_add(faults, fault);
        else
            ints_add(present, units->items[i]);
        if (fault && i == 0 && scenario_is_mapped(position->scenario))
            break;
    }
    return faults;
}

static void refuse_absent(const Sender *sender, GPtrArray *faults)
{
    for (guint i = 0; i < faults->len; i++)
        order_refuse(sender_add_order(sender, ORDER_UNREAD), faults->pdata[i]);
    g_ptr_array_unref(faults);
}

static void read_standard_wording(Sender *sender, Reading reading)
{
    G_GNUC_UNUSED g_autoptr(PlanReader) plan = sender->plan = plan_reader_new(sender, &reading);
    g_auto(Ints) units = {0};
    char *fault = NULL;
    if (*reading_peek(&reading) == '>')
        fault = g_strdup("this line is quoted from an earlier mail: remove the '>' if you mean it");
    else if (reading_is(&reading, "say"))
        fault =
            g_strdup("only the umpire can use 'say': write 'message PLAYER WORDS', or 'note WORDS' for him");
    else if (reading_is_any(&reading, "dice set seed delay bound photo amend"))
        fault = g_strdup_printf("only the umpire can use '%s'", reading_peek(&reading));
    else
        fault = read_units(&reading, &units);
    if (fault) {
        order_refuse(sender_add_order(sender, ORDER_UNREAD), fault);
        return;
    }
    g_auto(Ints) present = {0};
    GPtrArray *absent = find_present(sender, reading.position, &units, &present);
    if (present.count > 0)
        read_parts(sender, &reading, &present);
    refuse_absent(sender, absent);
}

static void give_orders(const Sender *sender, Reading sentence, const UnitOrders *statement)
{
    GPtrArray *all = sender->orders->all;
    g_autoptr(GHashTable) previous = g_hash_table_new(NULL, NULL);
    g_auto(Ints) present = {0};
    GPtrArray *absent = find_present(sender, sentence.position, &statement->units, &present);
    for (guint i = 0; present.count > 0 && i < statement->parts->len; i++) {
        const SentencePart *part = &g_array_index(statement->parts, SentencePart, i);
        guint first = all->len;
        Order *order = order_copy(part->order);
        g_ptr_array_add(all, order);
        order->player = sender->player;
        order->site = sender->line->site;
        order->text = g_strdup(sender->line->typed);
        order->gathered = statement->gathered;
        ints_clear(&order->units);
        order->units = ints_copy(&present);
        char *fault = names_a_colleague(sender, sentence.position, order);
        if (fault)
            order_refuse(order, fault);
        sentence.at = part->start;
        sentence.end = part->end;
        plan_reader_part(sender->plan, &sentence, order);
        split(sender, sentence.scenario, previous);
        for (; first < all->len; first++)
            if (!course_resolve_turn(sentence.position, all->pdata[first]))
                order_refuse(all->pdata[first],
                             g_strdup("they face different ways: name a point of the compass"));
    }
    refuse_absent(sender, absent);
}

/* Reads as much of a sentence as is for one list of units, which becomes `last`. Its conditions are its own.
 */
static bool read_statement(Sender *sender, Reading *line, UnitOrders *last, Puzzle *puzzle)
{
    Speaker speaker = {sender->orders, sender->whole_side ? -1 : sender->player};
    Reading sentence = *line;
    sentence.end = sentence_end(line);
    Reading first = sentence;
    g_auto(UnitOrders) statement = {0};
    g_auto(Puzzle) with_conditions = {0};
    bool read = sentence_read(&speaker, &first, last, false, &statement, &with_conditions);
    sentence.end = read ? first.at : sentence.end;
    int length = sentence.end - sentence.at;
    line->at = sentence.end;
    G_GNUC_UNUSED g_autoptr(PlanReader) plan = sender->plan = plan_reader_new(sender, &sentence);
    bool has_clauses = sentence.end - sentence.at != length;
    if (read && !has_clauses)
        sentence = first;
    else if (!sentence_read(&speaker, &sentence, last, has_clauses, &statement, puzzle) ||
             sentence.at < sentence.end)
        return false;
    if (statement.parts) {
        give_orders(sender, sentence, &statement);
        unit_orders_clear(last);
        *last = statement;
        statement = (UnitOrders){0};
    }
    return true;
}

/* All of the line or none of it, since what is not understood may take back what is. */
static bool read_plain_english(Sender *sender, Reading line, Puzzle *puzzle)
{
    g_auto(UnitOrders) last = {0};
    for (int count = 0; line.at < line.end; count++)
        if (count == MOST_STATEMENTS || !read_statement(sender, &line, &last, puzzle))
            return false;
    return true;
}

static bool any_refused(const GPtrArray *all, guint first)
{
    for (guint i = first; i < all->len; i++)
        if (((const Order *)all->pdata[i])->fate == FATE_REFUSED)
            return true;
    return false;
}

/* The standard wording's own complaint stands, unless it is of a word that plain English got past. */
static void tell_puzzle(const Puzzle *puzzle, Reading line, Order *order)
{
    if (order->fate != FATE_REFUSED || !order->reason->text)
        return;
    const char *quote = order->reason->text + strcspn(order->reason->text, "';");
    quote = *quote == '\'' ? quote : NULL;
    bool passed = false;
    for (; quote && line.at < line.end && line.tokens[line.at].end < puzzle->reached; line.at++)
        passed |= g_str_has_prefix(quote + 1, reading_peek(&line));
    if (puzzle->doubt && puzzle->doubted >= puzzle->reached)
        order_refuse(order, g_strdup(puzzle->doubt));
    else if (passed)
        order_refuse(order,
                     puzzle->word
                         ? g_strdup_printf("'%s' is not understood there", puzzle->word)
                         : g_strdup("the order stops short: say what is to be done, and where or to whom"));
}

static void read_orders(Sender *sender, Reading reading, GArray *tokens);

static bool has_condition(Reading reading)
{
    for (; reading.at < reading.end; reading.at++)
        if (NAMES_AMONG(reading_peek(&reading), "if unless until when whenever"))
            return true;
    return false;
}

/* "u1 choose retreat", or "u1 attack b2 and choose advance". False if the line has no preset. */
static bool read_presets(Sender *sender, Reading line, GArray *tokens)
{
    Reading preset = line;
    preset.terse = true;
    g_auto(Ints) units = {0};
    g_autofree char *fault = read_units(&preset, &units);
    preset.terse = false;
    int named = preset.at;
    while (!fault && preset.at < preset.end && !read_preset_is_next(preset))
        preset.at++;
    if (fault || preset.at == preset.end)
        return read_general_preset(sender, line);
    if (has_condition(line)) {
        order_refuse(
            sender_add_order(sender, ORDER_UNREAD),
            g_strdup("a choice holds whenever it arises: give it a line of its own, with no condition"));
        return true;
    }
    line.end = preset.at;
    while (line.end > named && NAMES_AMONG(line.tokens[line.end - 1].text, "and then"))
        line.end--;
    g_auto(Ints) present = {0};
    GPtrArray *absent = find_present(sender, line.position, &units, &present);
    if (line.end > named && present.count > 0)
        read_orders(sender, line, tokens);
    if (present.count > 0)
        read_units_preset(sender, preset, &present);
    refuse_absent(sender, absent);
    return true;
}

/* The rules' own wording comes first, so that no word is taken from them. */
static void read_orders(Sender *sender, Reading reading, GArray *tokens)
{
    GPtrArray *all = sender->orders->all;
    guint first = all->len;
    Reading trial = reading;
    trial.terse = true;
    read_standard_wording(sender, trial);
    if (!any_refused(all, first) || read_army_order(sender, reading, first))
        return;
    g_ptr_array_set_size(all, (gint)first);
    sentence_mend_stops(tokens);
    g_auto(Puzzle) puzzle = {0};
    if (read_plain_english(sender, reading, &puzzle) && all->len > first)
        return;
    g_ptr_array_set_size(all, (gint)first);
    if (read_reply(sender, reading) || read_presets(sender, reading, tokens))
        return;
    read_standard_wording(sender, reading);
    for (guint i = first; i < all->len; i++)
        tell_puzzle(&puzzle, reading, all->pdata[i]);
}

void read_players_line(Sender *sender, const Position *position)
{
    g_autoptr(GArray) tokens = words_split(sender->line->typed);
    Reading reading = reading_begin(position, sender->side, (const Token *)tokens->data, tokens->len);
    take_bullet(&reading, sender->line->typed);
    if (!read_prose(sender, &reading))
        read_orders(sender, reading, tokens);
}
