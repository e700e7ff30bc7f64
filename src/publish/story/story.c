#include "publish/story/story_private.h"

#include "publish/map/map.h"
#include "publish/report/event_words.h"
#include "publish/view/prose_blocks.h"

static const char *const STEPPER[] = {"src/publish/touch/elements.js", "src/publish/touch/turns.js",
                                      "src/publish/touch/turns.css", NULL};

static void add_title(BattleStory *story, bool over)
{
    const Scenario *scenario = story->opening->scenario;
    Doc *doc = story->doc;
    doc_add(&doc->subtitle, DOC_PLAIN, over ? "The story of the battle" : "The story so far");
    if (scenario->date)
        doc_addf(&doc->subtitle, DOC_PLAIN, ". %s", scenario->date);
    if (story->player != UMPIRE)
        doc_addf(&doc->corner, DOC_PLAIN, "As known to %s", reader_player_name(scenario, story->player));
    else if (!over)
        doc_add(&doc->corner, DOC_PLAIN, "For the umpire alone");
    doc_addf(&doc->footer, DOC_PLAIN, "%s. Rules: %s.%s", scenario->title, scenario->rules->title,
             story->player == UMPIRE && !over ? " For the umpire alone." : "");
    story->verdict = doc_note(doc, over ? "The result" : "How it stands");
}

static void add_opening(BattleStory *story)
{
    ReaderView *view = story->opening;
    const Scenario *scenario = view->scenario;
    doc_section(story->doc, 1, "Before the battle");
    g_autoptr(Diag) unheard = diag_new(); /* The packs have told of any picture that is damaged. */
    g_autoptr(Gallery) gallery = gallery_new(unheard);
    prose_add_blocks(story->doc, scenario->situation, &view->ruler, gallery);
    g_autoptr(DocPicture) picture = scenario_is_mapped(scenario) ? map_picture(view, NULL, "At the start")
                                    : scenario->sketch           ? sketch_picture(view)
                                                                 : NULL;
    if (picture)
        doc_picture(story->doc, picture, false);
}

BattleStory *battle_story_new(const Position *first, int player, bool over)
{
    BattleStory *story = g_new(BattleStory, 1);
    *story = (BattleStory){.doc = doc_new(DOC_FLOWING, first->scenario->title),
                           .player = player,
                           .first = first,
                           .opening = reader_view_new(first, player),
                           .services = g_new0(Service, first->scenario->unit_count + 1),
                           .headcounts = g_array_new(FALSE, FALSE, sizeof(Headcount)),
                           .luck = luck_new()};
    add_title(story, over);
    add_opening(story);
    strengths_note(story, story->opening);
    return story;
}

void battle_story_free(BattleStory *story)
{
    for (int unit = 0; unit < story->first->scenario->unit_count; unit++) {
        g_free(story->services[unit].lost_how);
        ints_clear(&story->services[unit].victims);
    }
    g_free(story->services);
    g_array_unref(story->headcounts);
    luck_free(story->luck);
    ints_clear(&story->untold);
    reader_view_free(story->opening);
    doc_unref(story->doc);
    g_free(story);
}

static const Event *result_of(const Report *report)
{
    for (guint i = 0; i < report->events->len; i++)
        if (((const Event *)report->events->pdata[i])->kind == EVENT_RESULT)
            return report->events->pdata[i];
    return NULL;
}

/* A map has a page with its own lines. */
static void add_heading(BattleStory *story, Report *report)
{
    const Played *played = report->played;
    const Scenario *scenario = report->view->scenario;
    if (scenario_is_mapped(scenario))
        doc_page_break(story->doc);
    if (played->number == story->first->turn)
        doc_section(story->doc, 2, "The battle");
    DocText *heading = doc_addf(doc_subheading(story->doc, NULL), DOC_PLAIN, "Turn %d", played->number);
    if (played->leading_side != NO_SIDE && !scenario->both_bounds)
        doc_addf(heading, DOC_PLAIN, " (%s)", scenario->sides[played->leading_side].name);
    chapter_add_headline(heading, report);
    g_autofree char *anchor = g_strdup_printf("turn-%d", played->number);
    doc_anchor(story->doc, anchor);
}

void battle_story_add_turn(BattleStory *story, const Played *played, bool whole)
{
    g_autoptr(Report) report = report_new(played, story->player);
    const Event *result = result_of(report);
    g_autofree char *words = result ? event_words(result, report->view->scenario) : NULL;
    doc_add(story->verdict, DOC_BOLD, words);
    if (result && result->ending.by_word)
        return;
    add_heading(story, report);
    chapter_add_lines(story->doc, report, luck_note_turn(story->luck, report));
    if (!whole) {
        ints_add(&story->untold, played->number);
        doc_add(doc_paragraph(story->doc), DOC_MUTED,
                "This release would play the turn otherwise, so only what it changed is told.");
    }
    if (words)
        doc_add(doc_paragraph(story->doc), DOC_BOLD, words);
    g_autoptr(DocPicture) lineup = scenario_is_mapped(report->view->scenario) ? NULL : lineup_picture(report);
    if (lineup)
        doc_picture(story->doc, lineup, false);
    report_add_replay(report, story->doc);
    report_add_photographs(report, story->doc);
    casualties_note_turn(story, report);
    strengths_note(story, report->view);
}

static void add_verdict(BattleStory *story, ReaderView *last)
{
    const Scenario *scenario = last->scenario;
    const Position *position = last->position;
    if (position->over && story->verdict->count == 0 && position->winner == NO_SIDE)
        doc_add(story->verdict, DOC_BOLD, "The battle is drawn.");
    else if (position->over && story->verdict->count == 0)
        doc_addf(story->verdict, DOC_BOLD, "Victory to %s.", scenario->sides[position->winner].name);
    guint turns = story->headcounts->len - 1;
    doc_addf(story->verdict, DOC_PLAIN, "%s%u turn%s %s played.", position->over ? " " : "", turns,
             turns == 1 ? "" : "s",
             position->over ? (turns == 1 ? "was" : "were") : (turns == 1 ? "has been" : "have been"));
}

static void add_luck(BattleStory *story)
{
    const Scenario *scenario = story->opening->scenario;
    doc_section(story->doc, 3, "Luck");
    if (!luck_add_verdict(story->luck, story->doc, scenario))
        return;
    strengths_add_luck(story);
    luck_add_tables(story->luck, story->doc, scenario);
    g_autoptr(GString) turns = g_string_new(NULL);
    for (int i = 0; i < story->untold.count; i++)
        g_string_append_printf(turns, "%s%d", i ? ", " : "", story->untold.items[i]);
    if (turns->len > 0)
        doc_addf(doc_paragraph(story->doc), DOC_MUTED,
                 "Left out, since this release would play them otherwise: the dice of turn %s.", turns->str);
}

const Doc *battle_story_finish(BattleStory *story, const Position *last)
{
    g_autoptr(ReaderView) view = reader_view_new(last, story->player);
    add_verdict(story, view);
    casualties_add(story, view);
    if (story->headcounts->len > 1) {
        strengths_add(story);
        add_luck(story);
        doc_script(story->doc, NULL, STEPPER, "");
    }
    return story->doc;
}
