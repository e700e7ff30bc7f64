/* A player's order form. */
#include "publish/report/form.h"

#include "base/text.h"
#include "base/wrap.h"
#include "battle/orders/choice_words.h"
#include "publish/roster/holdings.h"
#include "publish/roster/prospects.h"
#include "publish/roster/roster.h"

#include <string.h>

/* Short enough that a mail program will not fold a comment into something that looks like an order. */
enum { FORM_WIDTH = 70, ITEM = 2, HELP = 6 };

static void add_wrapped(GString *form, int indent, const char *text)
{
    g_autofree char *printable = text_printable(text), *line = text_squeeze(printable);
    g_autofree char *opening = g_strdup_printf("# %*s", indent, "");
    g_autofree char *hanging = g_strdup_printf("# %*s", indent == ITEM ? 2 * ITEM : indent, "");
    wrap_append(form, opening, hanging, FORM_WIDTH, *line ? line : "\n");
}

void form_comment(GString *form, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    add_wrapped(form, 0, text);
}

void form_item(GString *form, const char *text)
{
    add_wrapped(form, ITEM, text);
}

void form_heading(GString *form, const ReaderView *view, const char *header)
{
    const Scenario *scenario = view->scenario;
    const Player *player = &scenario->players[view->player];
    g_string_append_printf(form, "\nturn %d\nside %s\n", view->position->turn,
                           scenario->sides[player->side].id);
    if (player->command >= 0)
        g_string_append_printf(form, "command %s\n", scenario->commands[player->command].id);
    g_string_append(form, header ? header : "");
}

char *form_head(const ReaderView *view, const char *header)
{
    GString *head = g_string_new(NULL);
    form_heading(head, view, header);
    return g_string_free(head, FALSE);
}

static void add_unit(GString *form, ReaderView *view, int unit)
{
    const char *id = entity_id(view->scenario, unit), *name = entity_name(view->scenario, unit);
    char *parts[] = {roster_kind(view, unit), roster_state(view, unit, true), roster_place(view, unit)};
    g_autoptr(GString) line = g_string_new(id);
    if (strcmp(id, name) != 0)
        g_string_append_printf(line, " \"%s\"", name);
    const char *separator = ": ";
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (*parts[i]) {
            g_string_append_printf(line, "%s%s", separator, parts[i]);
            separator = "; ";
        }
        g_free(parts[i]);
    }
    add_wrapped(form, ITEM, line->str);
    g_autofree char *can = prospects_line(view, unit, FORM_WIDTH - HELP - (int)strlen("# "));
    if (can)
        add_wrapped(form, HELP, can);
}

static void add_units(GString *form, ReaderView *view, bool own)
{
    const Scenario *scenario = view->scenario;
    bool any = false;
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        UnitState state = view->position->units[unit].state;
        bool listed = own ? scenario_player_of(scenario, unit) == view->player &&
                                (state == UNIT_IN_PLAY || state == UNIT_WAITING)
                          : scenario->units[unit].side != view->side && state == UNIT_IN_PLAY;
        if (!listed)
            continue;
        if (!any)
            g_string_append(form, own ? "\n# Your units\n" : "\n# The enemy\n");
        any = true;
        add_unit(form, view, unit);
    }
}

static void add_holdings(GString *form, ReaderView *view)
{
    g_auto(GStrv) lines = holdings_lines(view, view->side), cards = holdings_card_help(view);
    g_string_append(form, *lines ? "\n" : "");
    for (char **line = lines; *line; line++)
        form_comment(form, "%s%s", *line, text_full_stop(*line));
    for (char **card = cards; *card; card++)
        add_wrapped(form, ITEM, *card);
}

/* These follow the new orders, which so come first in priority and win any clash. */
static void add_carried(GString *form, const ReaderView *view)
{
    g_auto(GStrv) lines = order_wordings_in_force(view->position, view->player);
    if (*lines)
        g_string_append(form, "# These carry on. Edit one, or put UNIT cancel in its place to drop it\n");
    for (char **line = lines; *line; line++)
        g_string_append_printf(form, "%s\n", *line);
}

static bool is_waiting(const ReaderView *view)
{
    int leader = position_leading_side(view->position);
    return leader != NO_SIDE && leader != view->side && !view->scenario->both_bounds;
}

static void add_usages(GString *form, const ReaderView *view, Actor actor, const char *heading)
{
    const Ruleset *rules = view->rules;
    for (const Verb *verb = rules->verbs; verb < rules->verbs + rules->verb_count; verb++) {
        if (verb->actor != actor || (is_waiting(view) && !verb->either_bound && verb->phase >= 0))
            continue;
        g_string_append(form, heading);
        heading = "";
        g_auto(GStrv) usages = verb_usage(verb, view->scenario);
        for (char **usage = usages; *usage; usage++)
            add_wrapped(form, ITEM, *usage);
        g_autofree char *help = verb_help(verb, view->scenario);
        if (*usages && *help)
            add_wrapped(form, HELP, help);
    }
}

static void add_verbs(GString *form, const ReaderView *view)
{
    add_usages(form, view, ACTOR_SIDE, "\n# For your whole side, with no unit's name:\n");
    add_usages(form, view, ACTOR_COMMAND, "\n# For a command, after its name if you have several:\n");
    g_string_append(form, "\n# An order is one or more units, by id or \"name\", and then:\n");
    add_usages(form, view, ACTOR_UNIT, "");
    if (view->scenario->open)
        form_comment(form, FORM_OPEN_GROUND_KEY);
    g_string_append(form, "# Join two orders with \"then\". A target may be \"nearest\", and others\n"
                          "# to try may follow \"else\". Put the most important orders first.\n"
                          "# Any order may have \"always\", or \"if\" or \"until\" and a condition:\n"
                          "# attacked, fired on, enemy within DISTANCE, enemy in PLACE, turn 3.\n"
                          "#   note WORDS            for the umpire\n"
                          "#   message PLAYER WORDS  for another player\n");
}

static void add_choices(GString *form, const ReaderView *view)
{
    bool any = false;
    for (int i = 0; i < view->rules->choice_count; i++) {
        g_autofree char *usage = choice_usage(&view->rules->choices[i], view->scenario);
        if (!usage)
            continue;
        if (!any)
            form_comment(form, "To make a choice beforehand, name its units, or none for all, and then:");
        any = true;
        form_item(form, usage);
        const char *label = choice_label(view->rules, i);
        if (label && g_ascii_strcasecmp(label, view->rules->choices[i].id) != 0)
            add_wrapped(form, HELP, label);
        if (ints_has(&view->scenario->asked, i))
            add_wrapped(form, HELP, "Unless you say, the turn will stop to ask you.");
    }
    if (any)
        form_comment(form, "Second choices follow \"else\". With \"always\" it holds in later turns.");
}

char *form_orders(ReaderView *view, const char *header)
{
    const Scenario *scenario = view->scenario;
    const Player *player = &scenario->players[view->player];
    GString *form = g_string_new(NULL);
    form_comment(form, "%s: orders for %s", scenario->title, player->name);
    form_comment(form, "Write one order a line, above \"end\". Anything after # is a comment.");
    if (is_waiting(view))
        form_comment(form, "This is the enemy's bound, so only the orders listed below apply.");
    form_heading(form, view, header);
    add_holdings(form, view);
    add_units(form, view, true);
    g_autofree char *key = prospects_key(view);
    if (key)
        form_comment(form, "%s", key);
    g_string_append(form, "\n# Your orders\n\n\n");
    add_carried(form, view);
    g_string_append(form, "end\n");
    add_verbs(form, view);
    add_choices(form, view);
    add_units(form, view, false);
    return g_string_free(form, FALSE);
}
