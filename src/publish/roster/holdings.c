#include "publish/roster/holdings.h"

#include "base/text.h"
#include "battle/cards/dealer.h"
#include "publish/view/json.h"
#include "rules/model/names.h"
#include "rules/wording/wording_parts.h"

enum { MOST_UNITS_NAMED = 12 };

static bool knows_army(const ReaderView *view, int entity)
{
    int index = 0, side = entity_side(view->scenario, entity);
    return side == NO_SIDE || reader_trusted(view, side) ||
           (!view->scenario->fog &&
            (entity_kind(view->scenario, entity, &index) == KIND_SIDE ||
             (view->side != NO_SIDE && position_knows_command(view->position, view->side, index))));
}

/* VALUE_NONE unless it is the entity's own fact, lasts from turn to turn, and is for the reader: of the
 * enemy's, only a card that lies in play is. */
static int own_value(ReaderView *view, int entity, int index)
{
    const Fact *fact = &view->rules->facts[index];
    Scope of = entity_kind(view->scenario, entity, NULL) == KIND_SIDE ? OF_SIDE : OF_COMMAND;
    bool is_shown =
        fact->is_deck ? knows_army(view, entity) : reader_trusted(view, entity_side(view->scenario, entity));
    return fact->of == of && !fact->quiet && fact->lasts == LASTS_GAME && is_shown
               ? engine_fact(view->engine, entity, index)
               : VALUE_NONE;
}

/* Those that can change, or are secrets. A number or a choice is worth saying even at its usual value. */
static void add_facts(GStrvBuilder *lines, ReaderView *view, int entity)
{
    g_autoptr(GString) list = g_string_new(NULL);
    for (int i = 0; i < view->rules->fact_count; i++) {
        const Fact *fact = &view->rules->facts[i];
        int value =
            view->changeable[i] || fact->secret || fact->is_deck ? own_value(view, entity, i) : VALUE_NONE;
        if (value == VALUE_NONE || (fact->type == TYPE_FLAG && !value))
            continue;
        g_autofree char *words = names_value_label(view->rules, fact->type, fact->choice, value);
        text_append_item(list, "; ", fact->label);
        if (fact->type != TYPE_FLAG)
            g_string_append_printf(list, ": %s", words);
        g_string_append(list, fact->secret ? " (secret)" : "");
    }
    g_autofree char *line = g_strdup_printf("%s. %s", entity_name(view->scenario, entity), list->str);
    if (list->len)
        g_strv_builder_add(lines, line);
}

static void append_pile(GString *line, const ReaderView *view, const Hand *hand, const char *lead,
                        const Ints *cards)
{
    g_autofree char *words = cards->count ? cards_wording(view->rules, hand->deck, cards) : NULL;
    if (words)
        g_string_append_printf(line, "%s%s", lead, words);
}

static void add_hand(GStrvBuilder *lines, const ReaderView *view, const Hand *hand)
{
    const Deck *deck = &view->rules->decks[hand->deck];
    int count = hand->held.count;
    g_autoptr(GString) line = g_string_new(NULL);
    if (entity_side(view->scenario, hand->holder) != NO_SIDE)
        g_string_printf(line, "%s, ", entity_name(view->scenario, hand->holder));
    g_string_append(line, deck->title);
    gsize bare = line->len;
    if (!hand->dealt)
        g_string_append(line, ". The hand is yet to be dealt");
    else if (count > 0 && hand->held.items[0] != CARD_UNSEEN)
        append_pile(line, view, hand, ". In hand: ", &hand->held);
    else if (deck->hand && count == 0)
        g_string_append(line, ". No cards in hand");
    else if (deck->hand)
        g_string_append_printf(line, ". In hand: %d card%s", count, count == 1 ? "" : "s");
    append_pile(line, view, hand, ". Discarded: ", &hand->discarded);
    append_pile(line, view, hand, ". Out of the game: ", &hand->removed);
    if (line->len > bare)
        g_strv_builder_add(lines, line->str);
}

GStrv holdings_lines(ReaderView *view, int side)
{
    const Scenario *scenario = view->scenario;
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    if (side != NO_SIDE)
        add_facts(lines, view, entity_of_side(scenario, side));
    for (int i = 0; i < scenario->command_count; i++)
        if (scenario->commands[i].side == side)
            add_facts(lines, view, entity_of_command(scenario, i));
    EACH_HAND(hand, view->position->hands)
    {
        if (entity_side(scenario, hand->holder) == side && knows_army(view, hand->holder))
            add_hand(lines, view, hand);
    }
    return g_strv_builder_end(lines);
}

void holdings_add(DocList *list, ReaderView *view)
{
    for (int i = 0; i <= SIDE_COUNT; i++) {
        g_auto(GStrv) lines =
            holdings_lines(view, i < SIDE_COUNT ? (i + MAX(view->side, 0)) % SIDE_COUNT : NO_SIDE);
        for (char **line = lines; *line; line++)
            doc_addf(doc_item(list), DOC_PLAIN, "%s%s", *line, text_full_stop(*line));
    }
}

static char *help_for(ReaderView *view, const Hand *hand, int index)
{
    const Deck *deck = &view->rules->decks[hand->deck];
    const Card *card = &deck->cards[index];
    g_autofree char *does = wording_card(view->rules, card);
    GString *line = g_string_new(view->rules->facts[deck->fact].options[index].label);
    g_string_append_printf(line, "%s%s", *does ? ": " : "", does);
    g_auto(Ints) units = {0};
    cards_list_reach(view->world, view->position, card, hand->holder, &units);
    bool selects = false;
    for (int i = 0; i < card->quota_count; i++)
        selects |= card->quotas[i].when != NULL;
    if (selects)
        g_string_append(line, units.count ? " [" : " [none now");
    for (int i = 0; selects && i < MIN(units.count, MOST_UNITS_NAMED); i++)
        g_string_append_printf(line, "%s%s", i ? " " : "", entity_id(view->scenario, units.items[i]));
    if (selects)
        g_string_append(line, units.count > MOST_UNITS_NAMED ? " ...]" : "]");
    return g_string_free(line, FALSE);
}

GStrv holdings_card_help(ReaderView *view)
{
    const Scenario *scenario = view->scenario;
    g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
    EACH_HAND(hand, view->position->hands)
    {
        bool plays = hand->holder == entity_of_side(scenario, view->side) ||
                     (entity_side(scenario, hand->holder) == view->side &&
                      scenario_player_of(scenario, hand->holder) == view->player);
        for (int i = 0; plays && i < hand->held.count; i++) {
            if (i > 0 && hand->held.items[i] == hand->held.items[i - 1])
                continue;
            g_autofree char *line = help_for(view, hand, hand->held.items[i]);
            g_strv_builder_add(lines, line);
        }
    }
    return g_strv_builder_end(lines);
}

static json_t *army_json(ReaderView *view, int entity)
{
    json_t *facts = json_object();
    for (int i = 0; i < view->rules->fact_count; i++) {
        const Fact *fact = &view->rules->facts[i];
        int value = own_value(view, entity, i);
        if (value != VALUE_NONE)
            json_object_set_new(facts, fact->id, outcome_value_json(view->rules, fact, value));
    }
    return json_pack("{ss so}", "id", entity_id(view->scenario, entity), "facts", facts);
}

json_t *holdings_sides_json(ReaderView *view)
{
    const Scenario *scenario = view->scenario;
    json_t *sides = json_array();
    for (int side = 0; side < SIDE_COUNT; side++) {
        json_t *object = army_json(view, entity_of_side(scenario, side)), *commands = json_array();
        for (int i = 0; i < scenario->command_count; i++)
            if (scenario->commands[i].side == side && knows_army(view, entity_of_command(scenario, i)))
                json_array_append_new(commands, army_json(view, entity_of_command(scenario, i)));
        json_object_set_new(object, "commands", commands);
        json_array_append_new(sides, object);
    }
    return sides;
}

static json_t *pile_json(const Ruleset *rules, const Hand *hand, const Ints *cards)
{
    json_t *ids = json_array();
    g_auto(Ints) sorted = ints_copy(cards);
    ints_sort(&sorted, 0);
    const Option *options = rules->facts[rules->decks[hand->deck].fact].options;
    for (int i = 0; i < sorted.count; i++)
        json_array_append_new(ids, sorted.items[i] == CARD_UNSEEN ? json_null()
                                                                  : json_string(options[sorted.items[i]].id));
    return ids;
}

json_t *holdings_cards_json(const ReaderView *view)
{
    const Ruleset *rules = view->rules;
    json_t *all = json_array();
    EACH_HAND(hand, view->position->hands)
    {
        bool of_neither = entity_side(view->scenario, hand->holder) == NO_SIDE;
        if (knows_army(view, hand->holder))
            json_array_append_new(all, json_pack("{ss ss? so so so}", "deck", rules->decks[hand->deck].id,
                                                 "holder",
                                                 of_neither ? NULL : entity_id(view->scenario, hand->holder),
                                                 "hand", pile_json(rules, hand, &hand->held), "discards",
                                                 pile_json(rules, hand, &hand->discarded), "removed",
                                                 pile_json(rules, hand, &hand->removed)));
    }
    return all;
}
