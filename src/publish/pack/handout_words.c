/* The words at the front of a pack: the game at a glance, the situation, briefings, special rules and
 * victory. */
#include "publish/pack/handout_private.h"

#include "base/text.h"
#include "publish/mapmodel/model.h"
#include "publish/roster/pips.h"
#include "publish/roster/roster.h"
#include "rules/wording/wording_parts.h"
#include "rules/wording/wording_prose.h"

#include <string.h>

void pack_prose(const Pack *pack, const Prose *prose)
{
    prose_add_blocks(pack->doc, prose, &pack->view->ruler, pack->gallery);
}

DocText *pack_say(const Pack *pack, DocText *text, unsigned style, const char *words)
{
    const Ruler *ruler = &pack->view->ruler;
    g_autofree char *converted = pips_words(ruler, ruler_words(ruler, words ? words : ""));
    return doc_add(text, style, converted);
}

/* "1 inch is 50 paces" would be nonsense if its paces were converted. */
static void add_own_scale(const Pack *pack, DocText *text)
{
    const char *scale = pack->scenario->scale;
    if (!scale)
        return;
    if (!ruler_unit_named(pack->scenario->rules->distance_unit) &&
        g_regex_match_simple("inch|foot is|metre|(?<![a-z])[cm]m\\b|[\"″]", scale, G_REGEX_CASELESS, 0))
        doc_add(text, DOC_PLAIN, scale);
    else
        pack_say(pack, text, DOC_PLAIN, scale);
    doc_addf(text, DOC_PLAIN, "%s ", text_full_stop(scale));
}

static void add_size(const Pack *pack, DocText *text)
{
    const Scenario *scenario = pack->scenario;
    const Ruler *ruler = &pack->view->ruler;
    g_autofree char *size = map_size_words(pack->view), *basis = ruler->converts ? NULL : ruler_basis(ruler);
    doc_add(text, DOC_PLAIN, scenario->map ? "The map is " : "The table is ");
    if (scenario->map || (scenario->sketch && ruler->tape && ruler_counts_cells(scenario->rules)))
        doc_addf(text, DOC_PLAIN, "%d by %d %s%s",
                 scenario->map ? scenario->map->grid.width : xml_get_int(scenario->sketch, "width", 0),
                 scenario->map ? scenario->map->grid.height : xml_get_int(scenario->sketch, "depth", 0),
                 wording_cell_word(scenario->rules, true), ruler->tape ? ": " : "");
    doc_add(text, DOC_PLAIN, !scenario->map || ruler->tape ? size : NULL);
    doc_addf(text, DOC_PLAIN, "%s%s. ", basis ? ", " : "", basis ? basis : "");
}

static void add_scale(const Pack *pack, DocTable *table)
{
    const Scenario *scenario = pack->scenario;
    const Ruler *ruler = &pack->view->ruler;
    bool planned = scenario_is_mapped(scenario) || scenario->sketch;
    g_autofree char *distances = ruler_caption(ruler);
    DocText *text = doc_term(table, "Scale");
    add_own_scale(pack, text);
    if (planned)
        add_size(pack, text);
    if (distances &&
        (!planned || ruler->converts || (ruler->base_mm > 0 && !ruler_counts_cells(scenario->rules))))
        doc_addf(text, DOC_PLAIN, "%s. ", distances);
    if (pips_are_used(ruler))
        doc_add(text, DOC_PLAIN, "Dice give " PIPS ", for which the playsheet has a table. ");
    if (scenario->open && !pack->view->face_to_face)
        doc_add(
            text, DOC_PLAIN,
            "A point is given as its distance east and then south of the north-west corner, and a unit by "
            "the middle of its base.");
    else if (scenario->open && pack->view->player != EVERYONE)
        doc_add(text, DOC_PLAIN, "A unit’s place is the middle of its base, from the north-west corner.");
    if (text->count == 0)
        doc_add(text, DOC_PLAIN, "It is played on a table.");
}

static void add_length(const Pack *pack, DocTable *table)
{
    const Scenario *scenario = pack->scenario;
    const Position *position = pack->view->position;
    DocText *text = doc_term(table, "Length");
    if (scenario->turns > 0)
        doc_addf(text, DOC_PLAIN, "%d turn%s at most. ", scenario->turns, scenario->turns == 1 ? "" : "s");
    else
        doc_add(text, DOC_PLAIN, "Until a side is beaten. ");
    if (position->over && position->winner == NO_SIDE)
        doc_add(text, DOC_BOLD, "The battle is over, and was drawn.");
    else if (position->over)
        doc_addf(text, DOC_BOLD, "The battle is over: victory to %s.",
                 scenario->sides[position->winner].name);
    else if (position->turn > 1)
        doc_addf(text, DOC_BOLD, "The battle is under way, and turn %d is next.", position->turn);
}

static void add_first_move(const Pack *pack, DocTable *table)
{
    const Scenario *scenario = pack->scenario;
    const Position *position = pack->view->position;
    int leader = position_leading_side(position);
    DocText *text = doc_term(table, position->turn > 1 ? "Next move" : "First move");
    if (leader == NO_SIDE)
        doc_add(text, DOC_PLAIN, "Both sides move at once.");
    else
        doc_addf(text, DOC_PLAIN, "%s. %s", scenario->sides[leader].name,
                 scenario->both_bounds ? "Each turn has a bound for each side."
                                       : "The sides take alternate turns.");
}

/* False if every command of the side has a player of its own. */
static bool has_commander(const Scenario *scenario, int side)
{
    for (int i = 0; i < scenario->player_count; i++)
        if (scenario->players[i].side == side && scenario->players[i].command < 0)
            return true;
    return false;
}

static void add_sides(const Pack *pack, DocTable *table)
{
    const Scenario *scenario = pack->scenario;
    DocText *text = doc_term(table, "Sides");
    for (int side = 0; side < SIDE_COUNT; side++)
        doc_addf(doc_add(text, side == pack->view->side ? DOC_BOLD : DOC_PLAIN, scenario->sides[side].name),
                 DOC_PLAIN, ", from the %s%s", grid_compass_name(scenario->sides[side].home),
                 side == 0 ? "; " : ".");
}

/* A reader is told only of the players of his own side, since the enemy's would name its commands. */
static void add_players(const Pack *pack, DocTable *table)
{
    const Scenario *scenario = pack->scenario;
    DocText *text = NULL;
    for (int i = 0; i < scenario->player_count; i++) {
        const Player *player = &scenario->players[i];
        if (player->command < 0 || !reader_trusted(pack->view, player->side))
            continue;
        const char *who = scenario->commands[player->command].player;
        text = text ? doc_add(text, DOC_PLAIN, "; ") : doc_term(table, "Players");
        doc_add(text, i == pack->view->player ? DOC_BOLD : DOC_PLAIN, player->name);
        if (i == pack->view->player || strcmp(who, "yes") != 0)
            doc_addf(text, DOC_PLAIN, " (%s)", i == pack->view->player ? "you" : who);
    }
    if (text && pack->view->player == UMPIRE)
        doc_add(text, DOC_PLAIN, ". Any other troops are under their side’s own player.");
    if (text && pack->view->side != NO_SIDE && has_commander(scenario, pack->view->side))
        doc_add(text, DOC_PLAIN, ". The side’s player has all the rest.");
}

void pack_add_title(const Pack *pack)
{
    const Scenario *scenario = pack->scenario;
    const Ruleset *rules = scenario->rules;
    Doc *doc = pack->doc;
    int player = pack->view->player;
    const char *reader = reader_player_name(scenario, player);
    doc_add(&doc->subtitle, DOC_PLAIN, scenario->date);
    doc_add(&doc->corner, DOC_BOLD, player == EVERYONE ? "Public" : "Secret");
    doc_addf(&doc->corner, DOC_PLAIN, "\nFor %s%s", reader, player == EVERYONE ? "" : " alone");
    doc_addf(&doc->footer, DOC_BOLD, "%s: for %s.", scenario->title, reader);
    doc_addf(&doc->footer, DOC_PLAIN, "  Rules %s %s", rules->id, rules->fingerprint);

    DocTable *table = doc_text_table(doc, NULL, "", "", NULL);
    add_sides(pack, table);
    add_players(pack, table);
    DocText *text = doc_add(doc_term(table, "Rules"), DOC_PLAIN, rules->title);
    if (!pack->view->face_to_face)
        doc_addf(text, DOC_MUTED, " (%s, fingerprint %s)", rules->id, rules->fingerprint);
    add_scale(pack, table);
    add_length(pack, table);
    if (!pack->view->position->over)
        add_first_move(pack, table);
}

void pack_add_situation(const Pack *pack)
{
    if (pack->scenario->situation)
        doc_section(pack->doc, ACCENT_GENERAL, "The situation");
    pack_prose(pack, pack->scenario->situation);
}

static void add_briefing(const Pack *pack, int side, const char *title)
{
    const Scenario *scenario = pack->scenario;
    guint before = pack->doc->blocks->len;
    doc_section(pack->doc, ACCENT_BRIEFING, title);
    int own = pack->view->player >= 0 ? scenario->players[pack->view->player].command : -1;
    if (own >= 0) {
        /* The side's briefing is addressed to its commander, so a subordinate reads his own first. */
        pack_prose(pack, scenario->commands[own].briefing);
        if (scenario->sides[side].briefing)
            doc_subheading(pack->doc,
                           has_commander(scenario, side) ? "What your commander was told" : "Your side");
    }
    pack_prose(pack, scenario->sides[side].briefing);
    for (int i = 0; own < 0 && i < scenario->command_count; i++) {
        const Command *command = &scenario->commands[i];
        if (command->side != side || !command->briefing || (command->player && pack->view->player != UMPIRE))
            continue;
        doc_subheading(pack->doc, entity_name(scenario, entity_of_command(scenario, i)));
        pack_prose(pack, command->briefing);
    }
    if (scenario->sides[side].aims) {
        doc_subheading(pack->doc, pack->view->player == UMPIRE ? "Aims" : "Your aims");
        pack_prose(pack, scenario->sides[side].aims);
    }
    bool only_the_heading = pack->doc->blocks->len == before + 1;
    if (only_the_heading)
        g_ptr_array_set_size(pack->doc->blocks, (int)before);
}

void pack_add_briefings(const Pack *pack)
{
    const Scenario *scenario = pack->scenario;
    if (pack->view->side != NO_SIDE)
        add_briefing(pack, pack->view->side, "Your briefing");
    if (pack->view->player == UMPIRE && scenario->umpire_notes) {
        doc_section(pack->doc, ACCENT_BRIEFING, "For the umpire");
        pack_prose(pack, scenario->umpire_notes);
    }
}

static bool add_briefing_row(const Pack *pack, DocTable *table, const char *whose, const Prose *prose)
{
    return !prose || prose_add_text(doc_term(table, whose), prose, &pack->view->ruler);
}

/* False, with nothing added, unless they will all go in the cells of a table. */
static bool add_all_briefings_tersely(const Pack *pack)
{
    const Scenario *scenario = pack->scenario;
    int before = (int)pack->doc->blocks->len;
    doc_section(pack->doc, ACCENT_BRIEFING, "The players’ briefings");
    DocTable *table = doc_text_table(pack->doc, NULL, "", "", NULL);
    bool simple = true;
    for (int side = 0; side < SIDE_COUNT; side++) {
        simple &= add_briefing_row(pack, table, scenario->sides[side].name, scenario->sides[side].briefing);
        for (int i = 0; i < scenario->command_count; i++)
            if (scenario->commands[i].side == side)
                simple &= add_briefing_row(pack, table, entity_name(scenario, entity_of_command(scenario, i)),
                                           scenario->commands[i].briefing);
        g_autofree char *aims = g_strconcat("Aims: ", scenario->sides[side].name, NULL);
        simple &= add_briefing_row(pack, table, aims, scenario->sides[side].aims);
    }
    if (table->rows->len == 0 || !simple)
        g_ptr_array_set_size(pack->doc->blocks, before);
    return simple;
}

void pack_add_all_briefings(const Pack *pack)
{
    if (pack->terse && add_all_briefings_tersely(pack))
        return;
    for (int side = 0; side < SIDE_COUNT; side++) {
        g_autofree char *title = g_strconcat("Briefing: ", pack->scenario->sides[side].name, NULL);
        add_briefing(pack, side, title);
    }
}

static DocText *add_rule(const Pack *pack, DocList **list, const char *title)
{
    if (!*list) {
        doc_section(pack->doc, ACCENT_GENERAL, "Special rules");
        *list = doc_list(pack->doc, NULL, false);
    }
    g_autofree char *heading = text_capital(title);
    return doc_addf(doc_item(*list), DOC_BOLD, "%s. ", heading);
}

static void add_conditions(const Pack *pack, DocList **list)
{
    const Scenario *scenario = pack->scenario;
    g_autoptr(GString) words = g_string_new(NULL);
    for (int i = 0; i < scenario->rules->fact_count; i++) {
        bool given = scenario->rules->facts[i].of == OF_BATTLE &&
                     position_get(pack->view->position, entity_of_battle(scenario), i) != VALUE_UNSET;
        g_autofree char *fact = given ? roster_fact(pack->view, entity_of_battle(scenario), i) : NULL;
        if (fact)
            text_append_item(words, "; ", fact);
    }
    g_autofree char *sentence = text_capital(words->str);
    if (*sentence)
        doc_addf(add_rule(pack, list, "Conditions"), DOC_PLAIN, "%s.", sentence);
}

static bool is_scenarios(const Ruleset *rules, int layer)
{
    return rules->layers[layer].kind == LAYER_SCENARIO;
}

static char *sight_words(const Pack *pack)
{
    const Scenario *scenario = pack->scenario;
    const Ruleset *rules = scenario->rules;
    if (!scenario->open)
        return g_strdup_printf("%d %s", scenario->visibility, wording_cell_word(rules, true));
    g_autofree char *words = g_strdup_printf("%d %s", scenario->visibility * rules->board->cell,
                                             rules->distance_unit ? rules->distance_unit : "units");
    return ruler_words(&pack->view->ruler, words);
}

/* A change to victory is left to its own section. */
void pack_add_special_rules(const Pack *pack)
{
    const Scenario *scenario = pack->scenario;
    const Ruleset *rules = scenario->rules;
    DocList *list = NULL;
    g_autofree char *sight = scenario->fog && scenario_is_mapped(scenario) ? sight_words(pack) : NULL;
    if (sight)
        doc_addf(add_rule(pack, &list, "Fog of war"), DOC_PLAIN,
                 "A side is told only of the enemies that its units can see, and none sees beyond %s.",
                 sight);
    else if (scenario->fog)
        doc_add(add_rule(pack, &list, "Fog of war"), DOC_PLAIN,
                "Units may be hidden. Keep one off the table until it fights or the umpire reveals it.");
    if (scenario->courier > 0)
        doc_addf(add_rule(pack, &list, "Couriers"), DOC_PLAIN,
                 "A message between players takes %d turn%s to arrive.", scenario->courier,
                 scenario->courier == 1 ? "" : "s");
    add_conditions(pack, &list);
    g_autofree char *victory =
        rules->victory.text ? text_squeeze(rules->victory.text) : wording_victory(rules);
    for (const Change *change = rules->changes; change < rules->changes + rules->change_count; change++) {
        g_autofree char *now = text_squeeze(change->after ? change->after : "Dropped");
        if (!is_scenarios(rules, change->layer) || g_str_equal(now, victory))
            continue;
        DocText *text = pack_say(pack, add_rule(pack, &list, change->what), DOC_PLAIN, now);
        if (change->before)
            doc_add(pack_say(pack, doc_add(text, DOC_MUTED, " (usually: "), DOC_MUTED, change->before),
                    DOC_MUTED, ")");
    }
}

static bool knows_an_objective(const ReaderView *view)
{
    for (int i = 0; i < view->scenario->objective_count; i++)
        if (reader_knows_objective(view, &view->scenario->objectives[i]))
            return true;
    return false;
}

/* Takes `words`. */
static char *sentence_of(char *words)
{
    g_autofree char *taken = words, *capital = text_capital(words);
    return g_strconcat(capital, text_full_stop(taken), NULL);
}

void pack_add_victory(const Pack *pack)
{
    const Scenario *scenario = pack->scenario;
    const Victory *victory = &scenario->rules->victory;
    Doc *doc = pack->doc;
    doc_section(doc, ACCENT_VICTORY, "Victory");
    g_autofree char *rule = victory->text    ? text_squeeze(victory->text)
                            : victory->loses ? sentence_of(wording_victory(scenario->rules))
                                             : g_strdup("A side with no units left is beaten.");
    DocText *text = pack_say(pack, doc_paragraph(doc), DOC_PLAIN, rule);
    bool marked = !pack->view->face_to_face || pack->view->player == UMPIRE; /* as the playsheet is */
    if (is_scenarios(scenario->rules, victory->mark.layer))
        doc_add(text, DOC_MUTED | DOC_ITALIC, " (A special rule of this battle.)");
    else if (marked && victory->mark.origin != ORIGIN_PRINTED)
        doc_add(text, DOC_MUTED | DOC_ITALIC,
                victory->mark.origin == ORIGIN_READING ? " (A reading of the rules.)" : " (A house rule.)");
    if (knows_an_objective(pack->view) && scenario_is_mapped(scenario))
        doc_addf(text, DOC_PLAIN,
                 " An objective passes to a side that alone has a unit in it when a %s ends.",
                 position_leading_side(pack->view->position) == NO_SIDE ? "turn" : "bound");
    else if (knows_an_objective(pack->view))
        doc_add(text, DOC_PLAIN, " The umpire says who holds an objective.");
    roster_add_places(doc, pack->view);
}
