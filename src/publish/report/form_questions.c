/* The umpire's form for a paused turn: the answers that he has given, then what is asked and what is assumed.
 */
#include "publish/report/form.h"

#include "base/text.h"
#include "battle/conditions/condition_wording.h"
#include "battle/words/distance.h"
#include "rules/model/names.h"

#include <string.h>

enum { ASSUMED_WIDTH = 76, REMARK_COLUMN = 28, MOST_OPTIONS = 12 };

static const char FORM_TITLE[] = "# The umpire's form for turn";

static bool from_earlier_form(GHashTable *forms, const Order *order)
{
    return order->side == NO_SIDE && order->text && order->site.file &&
           g_hash_table_contains(forms, order->site.file);
}

static bool says_something(const Order *order)
{
    for (guint i = 0; order->claims && i < order->claims->len; i++)
        if (g_array_index(order->claims, Claim, i).value != VALUE_UNSET)
            return true;
    for (guint i = 0; order->settings && i < order->settings->len; i++)
        if (g_array_index(order->settings, Setting, i).value != VALUE_UNSET)
            return true;
    return order->kind != ORDER_MEASURE && order->kind != ORDER_SET && order->kind != ORDER_SEED;
}

static char *without_unanswered(const Order *order)
{
    g_autoptr(GRegex) unanswered = g_regex_new("\\s+[\\w.]+\\s*=\\s*\\?", 0, 0, NULL);
    return order->kind == ORDER_SAY ? g_strdup(order->text)
                                    : g_regex_replace_literal(unanswered, order->text, -1, 0, "", 0, NULL);
}

static GHashTable *earlier_forms(const Played *played)
{
    GHashTable *forms = g_hash_table_new(g_str_hash, g_str_equal);
    for (int i = 0; i < played->source_count; i++) {
        const Source *source = played->sources[i];
        if (strstr(source->text, FORM_TITLE) || g_str_has_suffix(source->name, FORM_QUESTIONS_FILE))
            g_hash_table_add(forms, (gpointer)source->name);
    }
    return forms;
}

static void add_answers(GString *form, const Played *played, int bound)
{
    g_autoptr(GHashTable) forms = earlier_forms(played);
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < played->orders->all->len; i++) {
        const Order *order = played->orders->all->pdata[i];
        bool wanted = from_earlier_form(forms, order) && order->bound == bound && says_something(order);
        char *line = wanted ? without_unanswered(order) : NULL;
        if (!line || !g_hash_table_add(seen, line))
            continue;
        if (g_hash_table_size(seen) == 1)
            g_string_append(form, "\n# Answered already\n");
        g_autofree char *reason = cause_wording(order->reason, played->position->scenario);
        if (order->fate == FATE_REFUSED)
            form_comment(form, "Refused: %s (%s)", line, reason);
        else
            g_string_append_printf(form, "%s\n", line);
    }
}

/* A fact that a unit or side simply has is set once and for all. Any other is measured. */
static bool is_set(const Fact *fact)
{
    return fact->of == OF_UNIT || fact->of == OF_COMMAND || fact->of == OF_SIDE || fact->of == OF_BATTLE;
}

static bool is_targets(const Question *question)
{
    return question->self == question->b && question->foe == question->a;
}

static int owner_of(const Scenario *scenario, const Question *question)
{
    Scope scope = scenario->rules->facts[question->fact].of;
    int side = entity_side(scenario, question->self);
    if (scope == OF_COMMAND && entity_is_unit(scenario, question->self) &&
        !scenario->commands[scenario->units[question->self].command].implicit)
        return entity_of_command(scenario, scenario->units[question->self].command);
    if (scope == OF_BATTLE)
        return entity_of_side(scenario, 0); /* Any name will do, so long as it is always the same. */
    return scope == OF_SIDE && side != NO_SIDE ? entity_of_side(scenario, side) : question->self;
}

/* How the line that answers it begins. */
static char *subject_of(const Scenario *scenario, const Question *question)
{
    if (is_set(&scenario->rules->facts[question->fact]))
        return g_strconcat("set ", entity_id(scenario, owner_of(scenario, question)), NULL);
    int first = is_targets(question) ? question->a : question->self;
    int second = is_targets(question) ? question->b : question->foe;
    return g_strconcat(entity_id(scenario, first), second == NOBODY ? NULL : " ",
                       second == NOBODY ? NULL : entity_id(scenario, second), NULL);
}

static char *answer_of(const Ruleset *rules, const Question *question)
{
    const Fact *fact = &rules->facts[question->fact];
    bool marked = is_targets(question) && !is_set(fact) && fact->of != OF_PAIR && fact->of != OF_CONTACT;
    g_autofree char *value = question->claimed <= VALUE_UNSET
                                 ? g_strdup("?")
                                 : names_value_id(rules, fact->type, fact->choice, question->claimed);
    return g_strdup_printf("%s%s=%s", marked ? "b." : "", fact->id, value);
}

static char *line_of(const Scenario *scenario, const Question *question)
{
    g_autofree char *subject = subject_of(scenario, question);
    g_autofree char *answer = answer_of(scenario->rules, question);
    return g_strconcat(subject, " ", answer, NULL);
}

static char *describe_values(const Ruleset *rules, const Fact *fact)
{
    if (fact->type == TYPE_FLAG)
        return g_strdup("yes or no");
    if (fact->type == TYPE_CHOICE && fact->option_count > MOST_OPTIONS)
        return g_strdup("as on the sheet");
    if (fact->type == TYPE_CHOICE) {
        g_autofree const char **ids = NAMES_ALL(fact->options, fact->option_count);
        return text_list(ids, "or");
    }
    if (fact->is_distance && rules->distance_unit)
        return g_strconcat("in ", rules->distance_unit, NULL);
    return names_range(fact);
}

static void add_fact_question(GString *form, const Scenario *scenario, const Question *question)
{
    const Fact *fact = &scenario->rules->facts[question->fact];
    g_autofree char *line = line_of(scenario, question);
    g_autofree char *values = describe_values(scenario->rules, fact);
    g_autofree char *remark = g_strdup_printf("%s, %s%s", fact->label, values,
                                              question->claimed > VALUE_UNSET ? "; the player's claim" : "");
    g_autofree char *printable = text_printable(remark);
    g_string_append_printf(form, "%-*s # %s\n", REMARK_COLUMN, line, printable);
}

static void add_within_question(GString *form, const Scenario *scenario, const Question *question)
{
    g_autofree char *line =
        g_strdup_printf("%s within %d: ?", entity_id(scenario, question->self), question->radius);
    g_autofree char *reach = distance_cells_wording(scenario->rules, question->radius);
    g_string_append_printf(form, "%-*s # every unit of either side within %s, or none\n", REMARK_COLUMN, line,
                           reach);
}

static void add_question(GString *form, ReaderView *view, const Question *question, const Question *previous)
{
    const Scenario *scenario = view->scenario;
    if (!previous || previous->a != question->a || previous->b != question->b) {
        g_string_append_c(form, '\n');
        form_comment(form, "%s%s%s: %s", reader_title(view, question->a),
                     question->b == NOBODY ? "" : " against ",
                     question->b == NOBODY ? "" : reader_title(view, question->b),
                     question->title ? question->title : "Results");
    }
    if (question->kind == ASK_FACT) {
        add_fact_question(form, scenario, question);
    } else if (question->kind == ASK_NEAREST) {
        g_autofree char *line = g_strconcat(entity_id(scenario, question->a), " nearest ?", NULL);
        g_string_append_printf(form, "%-*s # its nearest lawful target, or none\n", REMARK_COLUMN, line);
    } else if (question->kind == ASK_WITHIN) {
        add_within_question(form, scenario, question);
    } else if (question->kind == ASK_TEST) {
        g_autofree char *test = test_wording(&question->test, scenario);
        g_string_append_printf(form, "%s if %s: ? # yes or no%s\n", entity_id(scenario, question->a), test,
                               scenario->fog ? ", counting no hidden unit" : "");
    } else {
        form_comment(form, "Mend its \"dice\" line, in the file where you wrote it: %s", question->reason);
    }
}

static void add_assumed(GString *form, const Scenario *scenario, const GArray *assumed)
{
    if (!assumed || assumed->len == 0)
        return;
    g_string_append(form, "\n# Taken for granted. To change one, remove the # from its line.\n# The first "
                          "unit is meant, or after \"b.\" the second.");
    g_autofree char *current = NULL;
    size_t used = 0;
    for (guint i = 0; i < assumed->len; i++) {
        const Question *question = &g_array_index(assumed, Question, i);
        if (question->claimed <= VALUE_UNSET)
            continue;
        g_autofree char *subject = subject_of(scenario, question);
        g_autofree char *answer = answer_of(scenario->rules, question);
        if (g_strcmp0(subject, current) != 0 || used + 1 + strlen(answer) > ASSUMED_WIDTH) {
            g_string_append_printf(form, "\n# %s", subject);
            used = 2 + strlen(subject);
            g_free(current);
            current = g_steal_pointer(&subject);
        }
        g_string_append_printf(form, " %s", answer);
        used += 1 + strlen(answer);
    }
    g_string_append_c(form, '\n');
}

static void add_awaited_choice(GString *form, const Scenario *scenario, const Question *question)
{
    const char *id = scenario->players[question->player].id;
    g_string_append_c(form, '\n');
    form_comment(
        form,
        "The turn waits for %s to answer his question %d. To go on without him, with the default for "
        "this and all else that he is asked in this turn, remove the # from the next line.",
        id, question->number);
    g_string_append_printf(form, "# pass over %s\n", id);
}

static void add_questions(GString *form, const Played *played)
{
    if (turn_awaits_player(played->turn)) {
        add_awaited_choice(form, played->position->scenario, turn_awaits_player(played->turn));
        return;
    }
    g_autoptr(ReaderView) view = reader_view_new(played->position, UMPIRE);
    const GArray *questions = played->turn->questions;
    g_autoptr(GHashTable) asked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const Question *previous = NULL;
    for (guint i = 0; i < questions->len; i++) {
        const Question *question = &g_array_index(questions, Question, i);
        /* Several units may each need the same fact of their side. */
        if (question->kind == ASK_FACT && !g_hash_table_add(asked, line_of(view->scenario, question)))
            continue;
        add_question(form, view, question, previous);
        previous = question;
    }
    add_assumed(form, view->scenario, played->turn->assumed);
}

static void add_seed(GString *form, const char *seed)
{
    g_autofree char *plain = text_plain(seed);
    g_autofree char *squeezed = text_line(plain);
    if (*seed && strcmp(seed, squeezed) == 0 && !strpbrk(seed, "#\""))
        g_string_append_printf(form, "seed %s\n", seed);
    else
        form_comment(form, "The seed cannot be written here, so give the same --seed again.");
}

char *form_questions(const Played *played)
{
    const Scenario *scenario = played->position->scenario;
    bool paused = turn_paused(played->turn);
    GString *form = g_string_new(NULL);
    g_string_append_printf(form, "%s %d\n", FORM_TITLE, played->number);
    /* A game by mail has no seed here, and finds the form by itself. */
    if (turn_awaits_player(played->turn))
        form_comment(form, "Nothing is asked of you, but keep this file with the turn's orders.");
    else if (paused)
        form_comment(form, "Put an answer in place of each question mark, and run the same command again%s.",
                     played->seed ? " with this file added" : "");
    else
        form_comment(form, "The turn is finished and nothing more is asked. These answers are kept so "
                           "that it can be run again.");
    g_string_append_printf(form, "\nturn %d\numpire\n", played->number);
    if (played->seed)
        add_seed(form, played->seed);
    add_answers(form, played, NO_SIDE);
    int asking = scenario->both_bounds && played->leading_side != NO_SIDE ? played->turn->bound : NO_SIDE;
    if (paused && asking == NO_SIDE)
        add_questions(form, played);
    for (int i = 0; i < SIDE_COUNT; i++) {
        int bound = (MAX(played->leading_side, 0) + i) % SIDE_COUNT;
        g_autoptr(GString) part = g_string_new(NULL);
        add_answers(part, played, bound);
        if (paused && asking == bound)
            add_questions(part, played);
        if (part->len > 0)
            g_string_append_printf(form, "\nbound %s\n%s", scenario->sides[bound].id, part->str);
    }
    return g_string_free(g_string_append(form, "\nend\n"), FALSE);
}
