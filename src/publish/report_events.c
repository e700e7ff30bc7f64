/* The story of the turn, by bound and phase; and the events that are gathered apart from it. */
#include "publish/report_inner.h"

#include "eval/outcome.h"
#include "publish/roster.h"

#include <string.h>

static bool rolls_dice(const Event *event)
{
    for (guint i = 0; event->working && i < event->working->len; i++)
        if (g_array_index(event->working, Line, i).kind == LINE_ROLL)
            return true;
    return false;
}

/* A move or a contact has an event of its own, which says more than the effect that led to it. */
static bool is_worth_telling(const Ruleset *rules, const Event *event)
{
    for (guint i = 0; event->results && i < event->results->len; i++) {
        const Effect *effect = &rules->effects[g_array_index(event->results, Result, i).effect];
        bool told_later = effect->action != ACTION_NONE && effect->action != ACTION_REMOVE &&
                          effect->action != ACTION_FAIL && (event->procedure < 0 || effect->action == ACTION_MOVE);
        if (!effect->quiet && !told_later)
            return true;
    }
    return rolls_dice(event);
}

/* What follows the name of `a`. */
static char *predicate(Outlook *outlook, const Event *event)
{
    char cell[CELL_NAME_SIZE];
    const Map *map = outlook->scenario->map;
    if (event->text)
        return g_strdup(event->text);
    switch (event->kind) {
    case EVENT_CONTACT:
        return g_strdup_printf("engages %s", outlook_title(outlook, event->b));
    case EVENT_REMOVED:
        if (map && event->path.count > 0)
            return g_strdup_printf("is destroyed at %s", grid_cell_name(&map->grid, event->path.items[0], cell));
        return g_strdup("is destroyed");
    case EVENT_ARRIVED:
        return g_strdup("arrives");
    case EVENT_OBJECTIVE:
        return g_strdup_printf("took %s", outlook_title(outlook, event->b));
    default:
        return g_strdup("");
    }
}

static const char *full_stop(const char *words)
{
    return *words && strchr(".!?", words[strlen(words) - 1]) ? "" : ".";
}

static void add_sentence(Writer *writer, DocText *text, const Event *event)
{
    g_autofree char *words = predicate(writer->outlook, event);
    if (event->a != NOBODY)
        doc_add(doc_add(text, DOC_BOLD, outlook_title(writer->outlook, event->a)), DOC_PLAIN, " ");
    report_mark(writer, doc_add(text, DOC_PLAIN, words), event->mark);
    doc_add(text, DOC_PLAIN, full_stop(words));
}

char *report_sentence(Report *report, const Event *event)
{
    Outlook *outlook = report->outlook;
    if (event->kind == EVENT_ENGAGEMENT) {
        if (!is_worth_telling(outlook->rules, event))
            return NULL;
        g_autofree char *outcome = outcome_text(event->results, 0, &outlook->naming, NOBODY);
        return g_strconcat(outcome ? outcome : "No effect", ".", NULL);
    }
    g_autofree char *words = predicate(outlook, event);
    if (event->kind == EVENT_WORDS)
        return g_steal_pointer(&words);
    bool named = event->a != NOBODY;
    return g_strconcat(named ? outlook_title(outlook, event->a) : "", named ? " " : "", words, full_stop(words), NULL);
}

static bool in_story(const Ruleset *rules, const Event *event)
{
    return event->kind == EVENT_ENGAGEMENT ? is_worth_telling(rules, event)
                                           : event->kind != EVENT_WORDS && event->kind != EVENT_RESULT;
}

static void add_headings(Writer *writer, const Event *event, const Event *previous)
{
    const Scenario *scenario = writer->outlook->scenario;
    bool in_bound = scenario->both_bounds && event->bound != NO_SIDE;
    bool new_section = !previous || (in_bound && event->bound != previous->bound);
    if (new_section && in_bound)
        doc_addf(doc_section(writer->doc, 2, NULL), DOC_PLAIN, "%s bound", scenario->sides[event->bound].name);
    else if (new_section)
        doc_section(writer->doc, 2, "What happened");
    if (event->phase >= 0)
        doc_subheading(writer->doc, scenario->rules->sequence.phases[event->phase].title);
    else
        doc_subheading(writer->doc, event->kind == EVENT_SET ? "Set by the umpire" : "Afterwards");
}

static bool under_one_heading(const Event *event, const Event *previous)
{
    return previous && event->phase == previous->phase && (event->phase < 0 || event->bound == previous->bound) &&
           (event->kind == EVENT_SET) == (previous->kind == EVENT_SET);
}

void report_add_events(Writer *writer)
{
    const Events *events = writer->report->events;
    const Event *previous = NULL;
    DocList *list = NULL;
    for (guint i = 0; i < events->len; i++) {
        const Event *event = events->pdata[i];
        if (!in_story(writer->outlook->rules, event))
            continue;
        if (!under_one_heading(event, previous)) {
            add_headings(writer, event, previous);
            list = NULL;
        }
        previous = event;
        if (event->kind == EVENT_ENGAGEMENT && report_needs_table(event)) {
            report_add_table(writer, event);
            list = NULL;
            continue;
        }
        list = list ? list : doc_list(writer->doc, NULL, false);
        if (event->kind == EVENT_ENGAGEMENT)
            report_add_line(writer, doc_item(list), event);
        else
            add_sentence(writer, doc_item(list), event);
    }
}

void report_add_checklist(Writer *writer)
{
    const Events *events = writer->report->events;
    DocTable *table = NULL;
    for (guint i = 0; i < events->len; i++) {
        const Event *event = events->pdata[i];
        if (event->kind != EVENT_TASK && event->kind != EVENT_REMOVED && event->kind != EVENT_ARRIVED)
            continue;
        if (!table) {
            doc_section(writer->doc, 5, "To do on the table");
            table = doc_table(writer->doc, NULL);
            for (int column = 0; column < 3; column++)
                doc_column(table, DOC_LEFT, NULL);
        }
        doc_row(table, DOC_ROW_BODY);
        doc_boxes(&doc_cell(table, NULL)->text, 1, 0);
        doc_add(&doc_cell(table, NULL)->text, DOC_BOLD, outlook_title(writer->outlook, event->a));
        doc_cell(table, event->kind == EVENT_TASK      ? event->text
                        : event->kind == EVENT_REMOVED ? "is destroyed: take it off"
                                                       : "arrives: put it on");
    }
}

void report_add_messages(Writer *writer)
{
    const Scenario *scenario = writer->outlook->scenario;
    const Events *events = writer->report->events;
    bool any = false;
    for (guint i = 0; i < events->len; i++) {
        const Event *event = events->pdata[i];
        if (event->kind != EVENT_WORDS)
            continue;
        if (!any)
            doc_section(writer->doc, 4, "Messages");
        any = true;
        g_autofree char *title = g_strdup_printf("From %s to %s", outlook_player_name(scenario, event->from),
                                                 outlook_player_name(scenario, event->to));
        doc_add(doc_note(writer->doc, title), DOC_PLAIN, event->text);
    }
}
