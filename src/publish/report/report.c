#include "publish/report/report_private.h"

#include "base/text.h"
#include "doc/render/render.h"
#include "publish/map/map.h"
#include "publish/report/event_words.h"
#include "publish/report/form.h"
#include "publish/roster/roster.h"

static bool is_told(const Scenario *scenario, const Order *order, int player)
{
    if (order->unordered || player == UMPIRE)
        return !order->unordered;
    if (player < 0 || order->side != scenario->players[player].side)
        return false;
    for (int i = 0; order->fate != FATE_REFUSED && i < order->units.count; i++)
        if (scenario_player_of(scenario, order->units.items[i]) == player)
            return true;
    return order->player == player || order->player < 0;
}

bool photograph_is_for(const Photograph *photograph, const Scenario *scenario, int player)
{
    return player == UMPIRE || ((photograph->player < 0 || photograph->player == player) &&
                                (photograph->side < 0 || photograph->side == scenario->players[player].side));
}

Report *report_new(const Played *played, int player)
{
    const Scenario *scenario = played->position->scenario;
    Report *report = g_new0(Report, 1);
    report->played = played;
    report->view = reader_view_new(played->position, player);
    report->events = player == UMPIRE ? g_ptr_array_ref(played->turn->events)
                                      : events_view(played->turn->events, scenario, player);
    report->before = reader_view_new(played->before, player);
    report->summary = turn_summary_new(report->before, report->view, report->events);
    report->orders = g_ptr_array_new();
    for (guint i = 0; i < played->orders->all->len; i++)
        if (is_told(scenario, played->orders->all->pdata[i], player))
            g_ptr_array_add(report->orders, played->orders->all->pdata[i]);
    return report;
}

void report_free(Report *report)
{
    g_clear_pointer(&report->picture, doc_picture_unref);
    g_clear_pointer(&report->steps, touch_steps_free);
    g_ptr_array_unref(report->orders);
    g_ptr_array_unref(report->events);
    turn_summary_free(report->summary);
    reader_view_free(report->before);
    reader_view_free(report->view);
    g_free(report);
}

DocPicture *report_map(Report *report)
{
    if (!report->picture && scenario_is_mapped(report->view->scenario)) {
        g_autofree char *moment = g_strdup_printf(
            turn_paused(report->played->turn) ? "During turn %d" : "After turn %d", report->played->number);
        report->picture = map_picture(report->view, report->events, moment);
    }
    return report->picture;
}

static void add_mover(DocText *text, const Scenario *scenario, const char *joint, int side)
{
    if (side != NO_SIDE && scenario->both_bounds)
        doc_addf(text, DOC_PLAIN, "%sboth bounds, %s first", joint, scenario->sides[side].name);
    else if (side != NO_SIDE)
        report_bound(doc_add(text, DOC_PLAIN, joint), scenario, side);
}

static void add_next(DocText *text, const Position *position)
{
    doc_addf(text, DOC_PLAIN, ". Next: turn %d", position->turn);
    add_mover(text, position->scenario, ", ", position_leading_side(position));
    doc_add(text, DOC_PLAIN, position->turn == position->scenario->turns ? ", the last." : ".");
}

static void add_title(Writer *writer)
{
    const Played *played = writer->report->played;
    const Scenario *scenario = writer->view->scenario;
    const Ruleset *rules = scenario->rules;
    Doc *doc = writer->doc;
    doc_addf(&doc->subtitle, DOC_PLAIN, "Report of turn %d", played->number);
    if (scenario->turns > 0)
        doc_addf(&doc->subtitle, DOC_PLAIN, " of %d", scenario->turns);
    add_mover(&doc->subtitle, scenario, ": ", played->leading_side);
    doc_addf(&doc->corner, DOC_PLAIN, "For %s", reader_player_name(scenario, writer->view->player));
    if (!writer->view->position->over && !turn_paused(played->turn))
        add_next(&doc->subtitle, writer->view->position);
    if (writer->medium == REPORT_FOR_MAIL)
        return;
    doc_addf(&doc->footer, DOC_PLAIN, "Rules: %s", rules->title);
    if (rules->subtitle)
        doc_addf(&doc->footer, DOC_PLAIN, ", %s", rules->subtitle);
    doc_addf(&doc->footer, DOC_PLAIN, " (%s, fingerprint %s).", rules->id, rules->fingerprint);
}

static void add_awaited_choice(Writer *writer, const Question *question)
{
    g_autofree char *subject = form_choice_subject(writer->view, question);
    bool is_his = writer->view->player == question->player;
    doc_addf(doc_note(writer->doc, "The turn has paused"), DOC_PLAIN,
             "It waits for %s%s. %s This report goes only so far, and the dice will stay the same.",
             is_his ? "your choice" : "a choice by ",
             is_his ? "" : reader_player_name(writer->view->scenario, question->player), subject);
}

static void add_verdict(Writer *writer)
{
    const Played *played = writer->report->played;
    const Events *events = writer->report->events;
    if (played->notice)
        doc_add(doc_note(writer->doc, NULL), DOC_PLAIN, played->notice);
    if (turn_awaits_player(played->turn)) {
        add_awaited_choice(writer, turn_awaits_player(played->turn));
    } else if (turn_paused(played->turn)) {
        DocText *text =
            doc_add(doc_note(writer->doc, "The turn has paused"), DOC_PLAIN, "It needs the umpire's answers");
        if (played->turn->phase >= 0)
            doc_addf(text, DOC_PLAIN, " for the phase “%s”",
                     writer->view->rules->sequence.phases[played->turn->phase].title);
        doc_add(text, DOC_PLAIN,
                ". Bring the table up to date, fill in the form of questions, and run the turn again. "
                "The dice will be the same. Each run lists the whole turn so far, so make no move twice.");
    }
    for (guint i = 0; i < events->len; i++) {
        const Event *event = events->pdata[i];
        g_autofree char *words =
            event->kind == EVENT_RESULT ? event_words(event, writer->view->scenario) : NULL;
        if (words)
            doc_add(doc_note(writer->doc, "The battle is over"), DOC_BOLD, words);
    }
}

static void add_map(Writer *writer)
{
    if (!scenario_is_mapped(writer->view->scenario))
        return;
    if (writer->medium >= REPORT_FOR_PRINT) {
        doc_picture(writer->doc, report_map(writer->report), false);
        return;
    }
    doc_section(writer->doc, 1, "Map");
    map_add_letters(writer->doc, writer->view);
}

void report_add_photographs(const Report *report, Doc *doc)
{
    const GArray *photographs = report->played->photographs;
    for (guint i = 0; photographs && i < photographs->len; i++) {
        const Photograph *photograph = &g_array_index(photographs, Photograph, i);
        if (photograph_is_for(photograph, report->view->scenario, report->view->player))
            doc_add(doc_picture(doc, photograph->picture, false), DOC_PLAIN, photograph->caption);
    }
}

static void add_part(Writer *writer, ReportPart part)
{
    switch (part) {
    case REPORT_OPENING:
        add_title(writer);
        add_verdict(writer);
        break;
    case REPORT_MAP:
        add_map(writer);
        break;
    case REPORT_OWN:
    case REPORT_ALLIES:
    case REPORT_ENEMY:
        report_add_units(writer, part);
        break;
    case REPORT_HEADLINES:
        report_add_headlines(writer);
        break;
    case REPORT_ARMIES:
        report_add_armies(writer);
        break;
    case REPORT_TROUBLES:
        report_add_troubles(writer);
        break;
    case REPORT_MESSAGES:
        report_add_messages(writer);
        break;
    }
}

static void add_appendix(Writer *writer)
{
    const char *seed = writer->report->played->seed;
    if (writer->medium == REPORT_FOR_PRINT)
        doc_page_break(writer->doc);
    doc_section(writer->doc, 0, "Appendix: the working");
    doc_add(doc_paragraph(writer->doc), DOC_PLAIN,
            "The fate of each order, then the turn step by step. Combats go by their numbers.");
    if (writer->view->player == UMPIRE && seed) {
        g_autofree char *printable = text_printable(seed);
        DocText *text = doc_add(doc_paragraph(writer->doc), DOC_BOLD, "Seed");
        doc_add(doc_add(text, DOC_PLAIN, ": "), DOC_CODE, printable);
    }
    report_add_orders(writer);
    report_add_events(writer);
    report_add_key(writer);
}

/* The caller takes its `doc`, and frees its `cited`. */
static Writer writer_begin(Report *report, ReportMedium medium, bool titled)
{
    return (Writer){.report = report,
                    .view = report->view,
                    .doc = doc_new(DOC_FLOWING, titled ? report->view->scenario->title : NULL),
                    .medium = medium,
                    .cited = g_new0(bool, report->view->rules->ruling_count + 1)};
}

Doc *report_doc(Report *report, ReportMedium medium)
{
    ReaderView *view = report->view;
    Writer writer = writer_begin(report, medium, true);
    for (ReportPart part = REPORT_OPENING; part <= REPORT_MESSAGES; part++)
        add_part(&writer, part);
    if (medium >= REPORT_FOR_PRINT)
        report_add_photographs(report, writer.doc);
    if (!scenario_is_mapped(view->scenario) && view->player == UMPIRE)
        report_add_checklist(&writer);
    doc_section(writer.doc, 1, "Forces");
    for (int i = 0; i < SIDE_COUNT; i++)
        roster_add_side(writer.doc, view, (i + MAX(view->side, 0)) % SIDE_COUNT,
                        medium == REPORT_FOR_PRINT ? ROSTER_BOXES : ROSTER_FIGURES);
    roster_add_places(writer.doc, view);
    add_appendix(&writer);
    g_free(writer.cited);
    return writer.doc;
}

void report_add_touch(Report *report, Doc *doc, const char *header)
{
    ReaderView *view = report->view;
    g_autofree char *head =
        view->player >= 0 && !turn_paused(report->played->turn) ? form_head(view, header) : NULL;
    touch_attach(doc, report_map(report), view, report->steps,
                 head ? &(TouchForm){head, report->played->reply_to} : NULL);
}

void report_add_replay(Report *report, Doc *doc)
{
    if (!report_map(report))
        return;
    Writer writer = writer_begin(report, REPORT_FOR_SCREEN, false);
    report_add_events(&writer);
    g_free(writer.cited);
    doc_picture(doc, report_map(report), false);
    touch_attach(doc, report_map(report), report->view, report->steps, NULL)->unseen = writer.doc;
}

Doc *report_part(Report *report, ReportPart part)
{
    Writer writer = writer_begin(report, REPORT_FOR_MAIL, part == REPORT_OPENING);
    add_part(&writer, part);
    g_free(writer.cited);
    return writer.doc;
}

char *report_text(Report *report)
{
    g_autoptr(Doc) doc = report_doc(report, REPORT_FOR_TEXT);
    return doc_plain(doc);
}
