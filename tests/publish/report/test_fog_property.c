/* Fog holds on every shipped map and open table. Each turn of a seeded game is played again with the enemy's
 * secrets changed; whenever what a side can see comes out the same, so must every byte of its files.
 * FOG_GAMES=N plays more games, and compares the data in a web page every time. */
#include "support/support.h"

#include "battle/field/fog.h"
#include "battle/open/open.h"
#include "battle/selfplay/bot.h"
#include "battle/xml/position_file.h"
#include "post/mail_body.h"
#include "publish/report/form.h"
#include "publish/report/turn_files.h"
#include "publish/view/engagement_kind.h"

#include <string.h>

enum {
    FIRST_TURN = 2,
    TURNS = 4,
    CHANGES = 4,
    NEARBY = 2,
    SEARCHES = 8,
    MOST_GAMES = 4,
    DATA_EVERY = 5,
    LEAST_COMPARED = 10,
    LEAST_FOUGHT = 2
};

typedef struct {
    GRand *random;
    guint64 chance; /* the machine's */
    char *seed;
    int side;        /* that looks on */
    DocPress *press; /* until pictures have been compared once */
    int first_turn;  /* that is tried */
    int compared, fought, disguised;
} Trial;

static int below(const Trial *trial, int limit)
{
    return g_rand_int_range(trial->random, 0, limit);
}

static void replace(GString *text, const char *pattern, const char *replacement)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autofree char *changed = g_regex_replace(regex, text->str, -1, 0, replacement, 0, NULL);
    assert_non_null(changed);
    g_string_assign(text, changed);
}

static Position *opened(const GString *xml, bool saved)
{
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(Source) source = source_new("position.xml", xml->str, xml->len);
    Position *position = saved ? position_reopen(source, diag) : position_parse(source, NULL, diag);
    g_autofree char *said = diag_text(diag);
    if (!position)
        fail_msg("%s", said);
    return position;
}

static bool is_hidden_enemy(const Trial *trial, const Position *position, int unit)
{
    return entity_is_unit(position->scenario, unit) && position->scenario->units[unit].side != trial->side &&
           position->units[unit].hidden && position->units[unit].state == UNIT_IN_PLAY;
}

static bool is_stranger_in_sight(const Trial *trial, const Position *position, int unit)
{
    return position_is_stranger(position, trial->side, unit) && position_in_play(position, unit) &&
           !position->units[unit].hidden;
}

/* Whether some stranger in sight has other facts in the other position. */
static bool strangers_differ(const Trial *trial, const Position *real, const Position *other)
{
    for (int unit = 0; unit < real->scenario->unit_count; unit++) {
        int same = scenario_find_kind(other->scenario, entity_id(real->scenario, unit), KIND_UNIT);
        for (int fact = 0;
             is_stranger_in_sight(trial, real, unit) && fact < real->scenario->rules->fact_count; fact++)
            if (position_get(real, unit, fact) != position_get(other, same, fact))
                return true;
    }
    return false;
}

/* Takes a hidden unit out of the text, with all that names it, and leaves two like it in a new command. */
static void replace_unit(GString *xml, const char *id)
{
    g_autofree char *unit =
        g_strdup_printf("(?s)<unit id=\"%s\"(?: name=\"[^\"]*\")?([^>]*>)(.*?)</side>", id);
    g_autofree char *mention = g_strdup_printf(" (chief|leader)=\"%s\"|<stranger unit=\"%s\"[^>]*>", id, id);
    replace(xml, unit, "\\2<command id=\"spare\" player=\"yes\"><unit id=\"extra\"\\1</command></side>");
    replace(xml, mention, "");
    replace(xml, "(<unit id=\"extra)(\"[^>]*>)", "\\1\\2\\1_too\\2");
}

/* The same battle with other units that have never been seen, under other names and commands. */
static Position *with_other_forces(const Trial *trial, const Position *real)
{
    const Scenario *scenario = real->scenario;
    g_autoptr(Position) copy = position_copy(real);
    g_auto(Ints) unseen = {0};
    for (int unit = 0; unit < scenario->unit_count; unit++)
        if (is_hidden_enemy(trial, real, unit) && real->units[unit].last_seen.turn == 0)
            ints_add(&unseen, unit);
    int replaced = unseen.count ? unseen.items[below(trial, unseen.count)] : NOBODY;
    if (replaced != NOBODY) {
        position_drop_links(copy, replaced);
        g_clear_pointer(&copy->units[replaced].pair_facts, g_array_unref);
    }
    for (guint i = copy->standing->len; i-- > 0;)
        if (ints_has(&((Order *)copy->standing->pdata[i])->units, replaced))
            g_ptr_array_remove_index(copy->standing, i);
    g_autofree char *saved = position_xml(copy);
    g_autoptr(GString) xml = g_string_new(saved);
    for (int entity = 0; entity < entity_of_side(scenario, 0); entity++) {
        bool unknown = ints_has(&unseen, entity) ||
                       (position_is_stranger(real, trial->side, entity) && below(trial, 4) == 0);
        if (entity_is_unit(scenario, entity) ? !unknown || below(trial, 5)
                                             : entity_side(scenario, entity) != !trial->side)
            continue;
        g_autofree char *named =
            g_strdup_printf("(<(?:unit|command) id=\"%s\" name=\")", entity_id(scenario, entity));
        replace(xml, named, "\\1Other ");
    }
    if (replaced != NOBODY)
        replace_unit(xml, entity_id(scenario, replaced));
    return opened(xml, true);
}

/* A place for a unit near another, or NO_CELL if that is taken. */
static int free_cell_near(const Trial *trial, const Position *position, int unit, int other)
{
    const Scenario *scenario = position->scenario;
    if (!scenario->open) {
        g_auto(Ints) cells = {0};
        grid_within(&scenario->map->grid, position->units[other].cell, 1 + below(trial, NEARBY), &cells);
        int cell = cells.items[below(trial, cells.count)];
        return position->first_in_cell[cell] == NOBODY ? cell : NO_CELL;
    }
    Footprint base = position_footprint(position, unit), near = position_footprint(position, other);
    int length = footprint_reach(base) + footprint_reach(near) + below(trial, NEARBY * scenario->open->cell);
    base.centre = vec_add(near.centre, vec_polar(below(trial, 360), length));
    g_auto(Ints) under = {0};
    open_units_under(position, base, unit, &under);
    return under.count == 0 && open_holds(scenario->open, base) ? open_cell(scenario->open, base.centre)
                                                                : NO_CELL;
}

/* Near a friend in sight, where it is most likely to count for something, if it would be unseen there. */
static void move_unseen(const Trial *trial, Position *position, int unit)
{
    const Scenario *scenario = position->scenario;
    int other = below(trial, scenario->unit_count), before = position->units[unit].cell;
    for (int tries = 0;
         tries < SEARCHES && (scenario->units[other].side == trial->side || position->units[other].hidden);
         tries++)
        other = below(trial, scenario->unit_count);
    if (scenario->units[other].side == trial->side || position->units[other].state != UNIT_IN_PLAY)
        return;
    int cell = free_cell_near(trial, position, unit, other);
    if (cell == NO_CELL)
        return;
    position_drop_links(position, unit);
    position_put(position, unit, UNIT_IN_PLAY, cell);
    g_autoptr(Position) tried = position_copy(position);
    g_autoptr(Battlefield) field = field_new(tried, NULL, false);
    g_autoptr(Fog) fog = fog_new(field);
    fog_settle(fog);
    if (!tried->units[unit].hidden)
        position_put(position, unit, UNIT_IN_PLAY, before);
}

/* Of a unit in sight, only one that is unlearnt. */
static void change_fact(const Trial *trial, Position *position, int unit)
{
    const Ruleset *rules = position->scenario->rules;
    g_auto(Ints) facts = {0};
    for (int i = 0; i < rules->fact_count; i++)
        if (rules->facts[i].of == OF_UNIT && rules->facts[i].lasts == LASTS_GAME &&
            (position->units[unit].hidden || position_is_unlearnt(position, trial->side, unit, i)))
            ints_add(&facts, i);
    if (facts.count == 0)
        return;
    int index = facts.items[below(trial, facts.count)];
    const Fact *fact = &rules->facts[index];
    position_set(position, unit, index,
                 fact->type == TYPE_CHOICE ? below(trial, rules->facts[fact->choice].option_count)
                 : fact->type == TYPE_FLAG ? below(trial, 2)
                                           : fact->min + below(trial, MIN(fact->max - fact->min, 3) + 1));
}

static void change_secrets(const Trial *trial, Position *position)
{
    Scenario *scenario = position->scenario;
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        if (is_stranger_in_sight(trial, position, unit) && below(trial, 6) == 0)
            change_fact(trial, position, unit);
        if (!is_hidden_enemy(trial, position, unit) || below(trial, 2))
            continue;
        if (below(trial, 2))
            move_unseen(trial, position, unit);
        if (below(trial, 2))
            change_fact(trial, position, unit);
        int chief = scenario->sides[!trial->side].chief;
        bool promoted = chief != NOBODY && below(trial, 4) == 0;
        for (int fact = 0; promoted && fact < scenario->rules->fact_count; fact++)
            position_set(position, unit, fact, position_get(position, chief, fact));
        if (below(trial, 8) == 0)
            scenario->commands[scenario->units[unit].command].leader = below(trial, 2) ? unit : NOBODY;
    }
}

/* Adds what the machine orders `side` to do: for its hidden units, the rest, or both. */
static void add_orders(GPtrArray *lines, const Orders *orders, const Position *position, int side,
                       bool hidden, bool seen)
{
    for (guint i = 0; i < orders->all->len; i++) {
        const Order *order = orders->all->pdata[i];
        if (order->side == side && (position->units[order->units.items[0]].hidden ? hidden : seen))
            g_ptr_array_add(lines, order_wording(order, position->scenario));
    }
}

/* Orders that fish for the enemy's secrets, by name. */
static void add_probes(const Trial *trial, GPtrArray *lines, const Position *position)
{
    const Scenario *scenario = position->scenario;
    const char *own = NULL;
    for (int unit = 0; unit < scenario->unit_count; unit++)
        if (scenario->units[unit].side == trial->side && position->units[unit].state == UNIT_IN_PLAY)
            own = scenario->units[unit].id;
    for (int unit = 0; own && unit < scenario->unit_count; unit++)
        if (is_hidden_enemy(trial, position, unit))
            g_ptr_array_add(lines, g_strdup_printf("%s fire at %s", own, scenario->units[unit].id));
    for (int unit = 0; own && unit < scenario->unit_count; unit++)
        if (is_stranger_in_sight(trial, position, unit))
            g_ptr_array_add(lines, g_strdup_printf("%s fire at %s", own, scenario->units[unit].name));
    g_ptr_array_add(lines, g_strdup_printf("%s fire at extr", own));
    g_ptr_array_add(lines, g_strdup("extra fire at nearest"));
    g_ptr_array_add(lines, g_strdup("message spare Are you there?"));
    g_ptr_array_add(lines, g_strdup("message nobody Are you there?"));
}

/* Each unit waits on something that a hidden enemy could make true. Which, turns only on the side's own
 * units. */
static void add_conditions(const Trial *trial, GPtrArray *lines, const Position *position)
{
    static const char *const plans[] = {"move back if an enemy is within 3 squares",
                                        "fire at it if an enemy is within 6 squares",
                                        "always move back if attacked or fired on",
                                        "hold fire until an enemy is within 4 squares",
                                        "fire at nearest unless no enemy is within 5 squares",
                                        "if charged countercharge",
                                        "hold fire until an enemy is engaged"};
    const Scenario *scenario = position->scenario;
    int count = position->turn;
    for (int unit = 0; unit < scenario->unit_count; unit++) {
        if (scenario->units[unit].side != trial->side || position->units[unit].state != UNIT_IN_PLAY)
            continue;
        g_autoptr(GString) line = g_string_new(NULL);
        g_string_printf(line, "%s %s", scenario->units[unit].id, plans[count++ % G_N_ELEMENTS(plans)]);
        if (scenario->open)
            g_string_replace(line, "squares", "inches", 0);
        g_ptr_array_add(lines, g_strdup(line->str));
    }
}

typedef struct {
    Position *position;
    Orders *orders;
    Turn *turn;
    Played played;
    int player;
} Game;

static void game_clear(Game *game)
{
    turn_free(game->turn);
    orders_free(game->orders);
    position_free(game->position);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, game_clear)

static Game play(const Trial *trial, const Position *start, const GPtrArray *own, const GPtrArray *enemy)
{
    Scenario *scenario = start->scenario;
    Game game = {.position = position_copy(start),
                 .orders = orders_new(),
                 .player = scenario_find_player(scenario, scenario->sides[trial->side].id)};
    for (int side = 0; side < SIDE_COUNT; side++) {
        const GPtrArray *lines = side == trial->side ? own : enemy;
        g_autoptr(Position) view = position_view_for_reading(start, side);
        for (guint i = 0; i < lines->len; i++)
            orders_read_line(game.orders, view, side, -1,
                             &(BlockLine){{"orders", (int)i + 1, 1}, lines->pdata[i]});
    }
    g_autoptr(Engine) engine = engine_new(scenario);
    game.turn = turn_play(engine, game.position, game.orders, &(TurnOptions){.seed = trial->seed});
    game.played = (Played){.before = start,
                           .position = game.position,
                           .orders = game.orders,
                           .turn = game.turn,
                           .number = start->turn,
                           .leading_side = position_leading_side(start)};
    return game;
}

static void describe_units(GString *seen, const Position *position, int side)
{
    const Scenario *scenario = position->scenario;
    g_autoptr(Position) view = position_view(position, side);
    for (int i = 0; i < scenario->unit_count; i++) {
        const Unit *unit = &view->units[i];
        if (unit->state == UNIT_UNKNOWN && unit->last_seen.turn == 0)
            continue;
        g_string_append_printf(seen, "\n%s %s %d %d %d", scenario->units[i].id, view->scenario->units[i].name,
                               unit->state, unit->cell, unit->facing);
        if (unit->state == UNIT_UNKNOWN)
            g_string_append_printf(seen, " %d %d %d %s", unit->last_seen.turn, unit->last_seen.cell,
                                   unit->last_seen.facing, unit->last_seen.look);
        for (int fact = 0; fact < scenario->rules->fact_count; fact++)
            if (scenario->rules->facts[fact].of == OF_UNIT && !scenario->rules->facts[fact].quiet)
                g_string_append_printf(seen, " %d", position_get(view, i, fact));
        for (int j = 1; j < unit->links.count; j += 2)
            g_string_append_printf(seen, " %s", entity_id(scenario, unit->links.items[j]));
    }
    for (int i = 0; i < scenario->objective_count; i++)
        g_string_append_printf(seen, " %d", view->holders[i]);
    g_string_append_printf(seen, " %d %d", view->over, view->winner);
}

/* Of an engagement, one can see that there was a fight, who in sight joined it, and what befell the units.
 * How far the enemy might have moved, and what he meant to do, cannot be seen. */
static void describe_engagement(GString *seen, const Position *after, const Event *event, int side)
{
    const Scenario *scenario = after->scenario;
    bool fight = engagement_kind(scenario->rules, event) == ENGAGEMENT_COMBAT;
    if (fight)
        g_string_append_printf(seen, "\nfight %s %s", entity_id(scenario, event->a),
                               entity_id(scenario, event->b));
    for (int i = 0; fight && i < event->helpers.count; i++)
        if (!after->units[event->helpers.items[i]].hidden)
            g_string_append_printf(seen, " with %s", entity_id(scenario, event->helpers.items[i]));
    for (guint i = 0; i < event->results->len; i++) {
        const Result *result = &g_array_index(event->results, Result, i);
        const Effect *effect = &scenario->rules->effects[result->effect];
        bool intent = effect->action == ACTION_MOVE || (!fight && effect->action >= ACTION_FACE);
        if (!effect->quiet && (!intent || entity_side(scenario, result->entity) == side))
            g_string_append_printf(seen, "\n%d %s %s %d", event->phase, entity_id(scenario, result->entity),
                                   effect->id, result->amount);
    }
}

/* All that the side could see for itself: no working, chance, name or reason. The caller frees it. */
static char *what_is_seen(const Trial *trial, const Position *start, const Game *game)
{
    const Scenario *scenario = start->scenario;
    GString *seen = g_string_new(NULL);
    describe_units(seen, start, trial->side);
    describe_units(seen, game->position, trial->side);
    g_autoptr(GPtrArray) events = events_view(game->turn->events, scenario, game->player);
    for (guint i = 0; i < events->len; i++) {
        const Event *event = events->pdata[i];
        if (event->kind == EVENT_ENGAGEMENT)
            describe_engagement(seen, game->position, event, trial->side);
        else if (event->kind != EVENT_CONDITION)
            g_string_append_printf(seen, "\n%d %d %s %s", event->kind, event->phase,
                                   event->a == NOBODY ? event->text : entity_id(scenario, event->a),
                                   event->kind == EVENT_CONTACT ? entity_id(scenario, event->b) : "");
        for (int j = 0; j < event->path.count; j++)
            g_string_append_printf(seen, " %d/%d", event->path.items[j], event->facing);
    }
    /* Whether an order was carried out can be seen, but not whether it was refused or failed. */
    for (guint i = 0; i < game->orders->all->len; i++) {
        const Order *order = game->orders->all->pdata[i];
        if (order->side == trial->side && order->kind == ORDER_VERB && order->fate < FATE_FAILED)
            g_string_append_printf(seen, "\norder %d %d", order->site.line, order->fate);
    }
    return g_string_free(seen, FALSE);
}

/* The side's report, form and mail; with a press, also the rest of its files, which are slow to make. So is
 * the data in its web page. */
static GPtrArray *files_sent(const Game *game, DocPress *press, bool with_data)
{
    g_autoptr(Diag) diag = diag_new();
    GPtrArray *files = press ? turn_files_gather(&game->played, press, NULL, diag) : batch_new();
    assert_non_null(files);
    for (guint i = files->len; i-- > 0;)
        if (((BatchFile *)files->pdata[i])->owner != game->player)
            g_ptr_array_remove_index(files, i);
    g_autoptr(Report) report = report_new(&game->played, game->player);
    turn_files_add_text(files, game->player, "report", ".txt", report_text(report));
    turn_files_add_text(files, game->player, "report", ".json", report_json(report));
    char *form = form_orders(report->view, NULL);
    g_autoptr(Doc) nothing = doc_new(DOC_FLOWING, NULL);
    const MailParts mail = {.report = report, .foreword = nothing, .form = form, .dice = nothing};
    turn_files_add_text(files, game->player, "mail", ".txt", mail_body(&mail));
    turn_files_add_text(files, game->player, "mail", ".htm", mail_html(&mail, "page.html", NULL));
    turn_files_add_text(files, game->player, "form", ".orders", form);
    if (with_data) {
        g_autoptr(Doc) doc = report_doc(report, REPORT_FOR_SCREEN);
        report_add_touch(report, doc, NULL);
        const DocScript *script = g_hash_table_lookup(doc->scripts, report_map(report));
        turn_files_add_text(files, game->player, "page", ".json", g_strdup(script->json));
    }
    return files;
}

static void assert_sent_the_same(const Trial *trial, const Game *real, const Game *other, DocPress *press)
{
    bool with_data = g_getenv("FOG_GAMES") || trial->compared % DATA_EVERY == DATA_EVERY - 1;
    g_autoptr(GPtrArray) files = files_sent(real, press, with_data),
                         others = files_sent(other, press, with_data);
    bool has_page = false;
    for (guint i = 0; i < files->len; i++)
        has_page |= g_str_has_suffix(((BatchFile *)files->pdata[i])->name, ".html");
    assert_int_equal(has_page, press != NULL);
    assert_true(files->len >= (press ? 9 : 5));
    assert_int_equal(files->len, others->len);
    for (guint i = 0; i < files->len; i++) {
        const BatchFile *pair[] = {files->pdata[i], others->pdata[i]};
        if (g_bytes_equal(pair[0]->contents, pair[1]->contents))
            continue;
        for (int j = 0; j < 2; j++)
            g_file_set_contents(scratch_path(j ? "other" : "real"), g_bytes_get_data(pair[j]->contents, NULL),
                                (gssize)g_bytes_get_size(pair[j]->contents), NULL);
        g_autoptr(Ran) ran = shell("diff -U4 $T/real $T/other");
        fail_msg("%s differs in turn %d of '%s':\n%s", pair[0]->name, real->played.number, trial->seed,
                 ran->out);
    }
}

static void try_turn(Trial *trial, const Position *start, const Orders *orders)
{
    g_autoptr(GPtrArray) own = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) enemy = g_ptr_array_new_with_free_func(g_free);
    add_orders(own, orders, start, trial->side, true, true);
    add_probes(trial, own, start);
    if (start->turn % 2)
        add_conditions(trial, own, start);
    add_orders(enemy, orders, start, !trial->side, false, true);
    guint seen_orders = enemy->len;
    add_orders(enemy, orders, start, !trial->side, true, false);
    g_auto(Game) real = play(trial, start, own, enemy);
    g_autofree char *seen = what_is_seen(trial, start, &real);
    g_autoptr(Position) forces = with_other_forces(trial, start);
    g_autoptr(Engine) engine = engine_new(forces->scenario);
    for (int change = 0; change < CHANGES; change++) {
        g_autoptr(Position) changed = position_copy(forces);
        change_secrets(trial, changed);
        /* The hidden units keep their orders, are given others, or none; at last the rest are given more. */
        if (change > 0) {
            g_autoptr(Orders) fresh = bot_orders(engine, changed, &trial->chance);
            g_ptr_array_set_size(enemy, (gint)seen_orders);
            add_orders(enemy, fresh, changed, !trial->side, change == 1, change == CHANGES - 1);
        }
        g_auto(Game) other = play(trial, changed, own, enemy);
        g_autofree char *seen_too = what_is_seen(trial, changed, &other);
        if (strcmp(seen, seen_too) != 0)
            continue;
        bool fought = strstr(seen, "\nfight") != NULL;
        assert_sent_the_same(trial, &real, &other, fought ? g_steal_pointer(&trial->press) : NULL);
        trial->compared++;
        trial->fought += fought;
        trial->disguised += strangers_differ(trial, start, changed);
    }
}

static bool enemy_has_secrets(const Trial *trial, const Position *position)
{
    for (int unit = 0; unit < position->scenario->unit_count; unit++)
        if (is_hidden_enemy(trial, position, unit) || is_stranger_in_sight(trial, position, unit))
            return true;
    return false;
}

static void try_game(Trial *trial, const Position *start)
{
    g_autoptr(Position) position = position_copy(start);
    g_autoptr(Engine) engine = engine_new(position->scenario);
    while (position->turn < trial->first_turn + TURNS && !position->over) {
        g_autoptr(Orders) orders = bot_orders(engine, position, &trial->chance);
        for (trial->side = 0; position->turn >= trial->first_turn && trial->side < SIDE_COUNT; trial->side++)
            if (enemy_has_secrets(trial, position))
                try_turn(trial, position, orders);
        turn_free(
            turn_play(engine, position, orders, &(TurnOptions){.seed = trial->seed, .unrecorded = true}));
    }
}

static void the_enemys_secrets_change_no_byte_that_a_side_is_sent(void **state)
{
    g_autofree char *path = g_strdup_printf("scenarios/%s/scenario.xml", (const char *)*state);
    g_autofree char *text = read_file(path);
    g_autoptr(GString) xml = g_string_new(text);
    replace(xml, "<scenario (?![^>]*fog=)", "<scenario fog=\"yes\" visibility=\"4\" ");
    /* So that there are fights with strangers. */
    if (!strstr(xml->str, "<rules>"))
        replace(xml, "<situation", "<rules></rules><situation");
    replace(xml, "<rules>", "<rules><board identifies=\"1 >= steps\"/>");
    g_autoptr(Position) start = opened(xml, false);
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(DocTemplate) look = doc_template_load(NULL, NULL, diag);
    g_autoptr(DocPress) press = doc_press_new(look);
    g_autoptr(GRand) random = g_rand_new();
    Trial trial = {.random = random, .press = press};
    const char *more = g_getenv("FOG_GAMES");
    gint64 games = more ? g_ascii_strtoll(more, NULL, 10) : 1;
    for (int game = 0; game < games ||
                       (game < MOST_GAMES &&
                        (trial.compared < LEAST_COMPARED || trial.fought < LEAST_FOUGHT || !trial.disguised));
         game++) {
        g_autofree char *seed = g_strdup_printf("fog %d", game);
        trial.seed = seed;
        g_rand_set_seed(random, game);
        trial.first_turn = FIRST_TURN + game % 3 * TURNS;
        trial.chance = game;
        try_game(&trial, start);
    }
    print_message("%d turns compared, %d of them with a fight, %d with a stranger changed\n", trial.compared,
                  trial.fought, trial.disguised);
    assert_in_range(trial.disguised, 1, INT_MAX);
    assert_in_range(trial.compared, LEAST_COMPARED, INT_MAX);
    assert_in_range(trial.fought, LEAST_FOUGHT, INT_MAX);
}

int main(void)
{
    static char *scenarios[] = {"ceresole-map",        "cheriton-map",   "guilford-map",   "vimeiro-map",
                                "vimeiro-village-map", "ceresole-field", "edgehill-field", "vimeiro-field"};
    struct CMUnitTest tests[G_N_ELEMENTS(scenarios)];
    for (size_t i = 0; i < G_N_ELEMENTS(scenarios); i++)
        tests[i] = (struct CMUnitTest){.name = scenarios[i],
                                       .test_func = the_enemys_secrets_change_no_byte_that_a_side_is_sent,
                                       .initial_state = scenarios[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
