/* The report for other programs, as docs/json.md describes it. */
#include "publish/report/report_private.h"

#include "base/text.h"
#include "publish/roster/holdings.h"
#include "publish/roster/roster.h"
#include "publish/view/engagement_kind.h"
#include "publish/view/json.h"
#include "publish/view/json_stream.h"

static const char *side_id(const Scenario *scenario, int side)
{
    return side == NO_SIDE ? NULL : scenario->sides[side].id;
}

static void set_id(json_t *object, const char *key, const Scenario *scenario, int entity)
{
    if (entity != NOBODY)
        json_object_set_new(object, key, json_string(entity_id(scenario, entity)));
}

static json_t *ids_json(const Scenario *scenario, const Ints *entities)
{
    json_t *ids = json_array();
    for (int i = 0; i < entities->count; i++)
        json_array_append_new(ids, json_string(entity_id(scenario, entities->items[i])));
    return ids;
}

static json_t *changes_json(const Report *report, int unit, const Ints *facts)
{
    const Ruleset *rules = report->view->rules;
    json_t *changes = json_object();
    for (int i = 0; i < facts->count; i++) {
        const Fact *fact = &rules->facts[facts->items[i]];
        int old = engine_fact(report->before->engine, unit, facts->items[i]);
        int new = engine_fact(report->view->engine, unit, facts->items[i]);
        json_object_set_new(changes, fact->id,
                            json_pack("{so so}", "from", outcome_value_json(rules, fact, old), "to",
                                      outcome_value_json(rules, fact, new)));
    }
    return changes;
}

static json_t *news_json(const Report *report, int unit)
{
    static const char *const weights[] = {
        [NEWS_MOVED] = "minor", [NEWS_CHANGED] = "changed", [NEWS_GRAVE] = "grave", [NEWS_LOST] = "lost"};
    const Scenario *scenario = report->view->scenario;
    const UnitNews *news = &report->summary->units[unit];
    g_auto(DocText) text = {0};
    report_add_news(&text, scenario, news);
    g_autofree char *words = doc_text_string(&text);
    json_t *combats = json_array();
    for (int i = 0; i < news->combats.count; i++)
        json_array_append_new(combats, json_integer(news->combats.items[i]));
    return json_pack("{ss ss ss ss* ss* so so so}", "id", entity_id(scenario, unit), "news",
                     weights[news->weight], "text", *words ? words : "moves", "from",
                     report_cell_name(scenario, news->from), "to", report_cell_name(scenario, news->to),
                     "facts", changes_json(report, unit, &news->facts), "foes",
                     ids_json(scenario, &news->foes), "combats", combats);
}

static json_t *army_json(const Report *report, int side)
{
    const Scenario *scenario = report->view->scenario;
    const Breaking *army = &report->summary->armies[side];
    g_auto(DocText) text = {0};
    report_add_army(&text, report->view, side, army);
    g_autofree char *words = doc_text_string(&text);
    json_t *margin = army->fewest == MARGIN_UNKNOWN ? json_null()
                                                    : json_pack("{si si sb}", "fewest", army->fewest, "most",
                                                                army->most, "chief", army->hangs_on_chief);
    return json_pack("{ss ss si si si so so}", "side", scenario->sides[side].id, "text", words, "in_play",
                     army->in_play, "waiting", army->waiting, "lost", army->lost, "counted_as_lost",
                     ids_json(scenario, &army->spent), "beaten_after", margin);
}

static json_t *turn_summary_json(const Report *report)
{
    json_t *units = json_array(), *armies = json_array(), *objectives = json_array(), *amiss = json_array();
    const Scenario *scenario = report->view->scenario;
    for (int unit = 0; unit < scenario->unit_count; unit++)
        if (report->summary->units[unit].weight != NEWS_NONE)
            json_array_append_new(units, news_json(report, unit));
    for (int i = 0; i < report->summary->objectives.count; i++) {
        int index = report->summary->objectives.items[i], holder = report->view->position->holders[index];
        json_array_append_new(objectives, json_pack("{ss ss?}", "place",
                                                    scenario->places[scenario->objectives[index].place].id,
                                                    "holder", side_id(scenario, holder)));
    }
    for (int side = 0; side < SIDE_COUNT; side++)
        json_array_append_new(armies, army_json(report, side));
    for (guint i = 0; i < report->orders->len; i++)
        if (report_went_wrong(report->orders->pdata[i]))
            json_array_append_new(amiss, json_integer(i));
    return json_pack("{so so so so}", "units", units, "objectives", objectives, "armies", armies,
                     "orders_gone_wrong", amiss);
}

static json_t *order_json(const Report *report, const Order *order)
{
    const Scenario *scenario = report->view->scenario;
    g_autofree char *understood = report_understood(order, scenario);
    g_autofree char *reason = cause_wording(order->reason, scenario);
    bool typed = order->site.line > 0;
    g_autofree char *base = typed && order->site.file && report->view->player == UMPIRE
                                ? g_path_get_basename(order->site.file)
                                : NULL;
    g_autofree char *file = base ? text_printable(base) : NULL;
    return json_pack("{so ss? ss ss? ss? ss? so sb ss*}", "line",
                     typed ? json_integer(order->site.line) : json_null(), "text",
                     order->text ? order->text : understood, "fate", fate_name(order->fate), "reason", reason,
                     "understood", understood, "side", side_id(scenario, order->side), "units",
                     ids_json(scenario, &order->units), "carried", order->carried, "file", file);
}

static void add_engagement(json_t *object, const ReaderView *view, const Event *event)
{
    const char *procedure = event->procedure >= 0 ? view->rules->procedures[event->procedure].id : NULL;
    json_object_update_new(object,
                           json_pack("{ss* ss* so so so*}", "title", event->title, "procedure", procedure,
                                     "helpers", ids_json(view->scenario, &event->helpers), "results",
                                     outcome_json(event->results, view->world, event->a, event->b), "working",
                                     event->working ? working_json(event->working, view->world) : NULL));
    g_autofree char *cause = cause_wording(event->cause, view->scenario);
    if (cause)
        json_object_set_new(object, "reason", json_string(cause));
    if (event->partial)
        json_object_set_new(object, "partial", json_true());
    if (event->chances)
        json_object_set_new(object, "chances", chances_json(event->chances));
}

static void add_movement(json_t *object, const Scenario *scenario, const Event *event)
{
    static const char *const actions[] = {
        [ACTION_REMOVE] = "remove", [ACTION_MOVE] = "move",       [ACTION_PUSH] = "push",
        [ACTION_RUN] = "run",       [ACTION_ADVANCE] = "advance", [ACTION_FACE] = "face",
        [ACTION_ENGAGE] = "engage", [ACTION_FAIL] = "fail"};
    if (actions[event->action])
        json_object_set_new(object, "action", json_string(actions[event->action]));
    if (!scenario_is_mapped(scenario) || event->path.count == 0)
        return;
    json_t *path = json_array();
    for (int i = 0; i < event->path.count; i++)
        json_array_append_new(
            path, json_string(entity_id(scenario, entity_of_cell(scenario, event->path.items[i]))));
    json_object_set_new(object, "path", path);
    if (event->kind == EVENT_MOVE)
        json_object_set_new(object, "facing", json_string(scenario_facing_name(scenario, event->facing)));
}

static void add_condition(json_t *object, const Scenario *scenario, const Event *event)
{
    g_autofree char *order = order_wording(event->order, scenario);
    json_object_update_new(object, json_pack("{ss ss sb}", "order", order, "clause",
                                             clause_word(event->clause), "deferred", event->deferred));
}

static void add_card(json_t *object, const ReaderView *view, const Event *event)
{
    static const char *const deeds[] = {
        [DEED_DEALT] = "dealt",        [DEED_DRAWN] = "drawn",         [DEED_TURNED_UP] = "turned_up",
        [DEED_PLAYED] = "played",      [DEED_DISCARDED] = "discarded", [DEED_SHUFFLED] = "shuffled",
        [DEED_ACTIVATED] = "activated"};
    const CardNews *news = &event->card;
    const Deck *deck = news->deck < 0 ? NULL : &view->rules->decks[news->deck];
    const char *card = deck && news->card >= 0 ? view->rules->facts[deck->fact].options[news->card].id : NULL;
    json_object_update_new(
        object,
        json_pack("{ss ss? ss? so so*}", "deed", deeds[news->deed], "deck", deck ? deck->id : NULL, "card",
                  card, "units", ids_json(view->scenario, &event->helpers), "working",
                  event->working && event->working->len ? working_json(event->working, view->world) : NULL));
}

static json_t *event_json(Report *report, const Event *event, const char *sentence)
{
    static const char *const kinds[] = {[EVENT_ENGAGEMENT] = "engagement",
                                        [EVENT_PREVENTED] = "settled",
                                        [EVENT_SETTLED] = "settled",
                                        [EVENT_BLOCKED] = "settled",
                                        [EVENT_AT_EDGE] = "settled",
                                        [EVENT_MOVE] = "move",
                                        [EVENT_TASK] = "task",
                                        [EVENT_CONTACT] = "contact",
                                        [EVENT_REMOVED] = "removed",
                                        [EVENT_ARRIVED] = "arrived",
                                        [EVENT_SET] = "set",
                                        [EVENT_WORDS] = "message",
                                        [EVENT_CONDITION] = "condition",
                                        [EVENT_CARD] = "card",
                                        [EVENT_OBJECTIVE] = "objective",
                                        [EVENT_RESULT] = "result"};
    const Scenario *scenario = report->view->scenario;
    const char *phase = event->phase >= 0 ? scenario->rules->sequence.phases[event->phase].id : NULL;
    json_t *object = json_pack("{ss ss? ss? ss}", "kind", kinds[event->kind], "bound",
                               side_id(scenario, event->bound), "phase", phase, "text", sentence);
    set_id(object, "a", scenario, event->a);
    set_id(object, "b", scenario, event->b);
    if (event->mark)
        working_add_provenance_json(object, scenario->rules, event->mark);
    if (event->kind == EVENT_ENGAGEMENT)
        add_engagement(object, report->view, event);
    else if (event->kind == EVENT_CARD)
        add_card(object, report->view, event);
    else if (event->kind == EVENT_CONDITION)
        add_condition(object, scenario, event);
    else if (event->kind == EVENT_WORDS)
        json_object_update_new(object, json_pack("{ss ss}", "from",
                                                 reader_correspondent(report->view, event->from).id, "to",
                                                 reader_player_id(scenario, event->to)));
    else
        add_movement(object, scenario, event);
    return object;
}

static json_t *objectives_json(const ReaderView *view)
{
    const Scenario *scenario = view->scenario;
    json_t *all = json_array();
    for (int i = 0; i < scenario->objective_count; i++) {
        const Objective *objective = &scenario->objectives[i];
        if (reader_knows_objective(view, objective))
            json_array_append_new(
                all, json_pack("{ss si ss? ss?}", "place", scenario->places[objective->place].id, "points",
                               objective->points, "side", side_id(scenario, objective->side), "holder",
                               side_id(scenario, view->position->holders[i])));
    }
    return all;
}

static json_t *heading_json(const Report *report)
{
    const Played *played = report->played;
    const ReaderView *view = report->view;
    const Scenario *scenario = view->scenario;
    bool paused = turn_paused(played->turn), over = view->position->over && !paused;
    g_autofree char *seed = view->player == UMPIRE && played->seed ? text_printable(played->seed) : NULL;
    return json_pack("{si ss? ss si ss? s{ss ss} ss* ss* sb sb ss?}", "format", REPORT_FORMAT, "title",
                     scenario->title, "for", reader_id(view), "turn", played->number, "bound",
                     side_id(scenario, played->leading_side), "rules", "id", scenario->rules->id,
                     "fingerprint", scenario->rules->fingerprint, "seed", seed, "notice", played->notice,
                     "paused", paused, "over", over, "winner",
                     over ? side_id(scenario, view->position->winner) : NULL);
}

static void add_events(GString *out, Report *report)
{
    json_stream_member(out, "events", json_array());
    int combats = 0;
    for (guint i = 0; i < report->events->len; i++) {
        const Event *event = report->events->pdata[i];
        g_autofree char *sentence = report_sentence(report, event);
        if (!sentence)
            continue;
        json_t *object = event_json(report, event, sentence);
        if (engagement_kind(report->view->rules, event) == ENGAGEMENT_COMBAT)
            json_object_set_new(object, "combat", json_integer(++combats));
        json_stream_item(out, object);
    }
}

char *report_json(Report *report)
{
    GString *out = json_stream_begin(heading_json(report));
    json_stream_member(out, "summary", turn_summary_json(report));
    json_stream_member(out, "orders", json_array());
    for (guint i = 0; i < report->orders->len; i++)
        json_stream_item(out, order_json(report, report->orders->pdata[i]));
    add_events(out, report);
    json_stream_member(out, "units", json_array());
    for (int unit = 0; unit < report->view->scenario->unit_count; unit++)
        if (roster_lists(report->view, unit))
            json_stream_item(out, roster_unit_json(report->view, unit));
    json_stream_member(out, "objectives", objectives_json(report->view));
    json_stream_member(out, "sides", holdings_sides_json(report->view));
    json_stream_member(out, "cards", holdings_cards_json(report->view));
    return json_stream_end(out);
}
