/* Games with cards and bags, through the program: the manual's examples, reports, packs and mail. */
#include "support/postal.h"

#include "support/battles.h"

#include <string.h>

#define DATA "tests/battle/cards/data"

/* The manual's first block in this language that begins so. The caller frees it. */
static char *example(const char *language, const char *beginning)
{
    g_autofree char *page = read_file("docs/cards.md");
    g_autofree char *opening = g_strdup_printf("\n```%s\n%s", language, beginning);
    assert_contains(page, opening);
    const char *start = strchr(strstr(page, opening) + 1, '\n') + 1;
    return g_strndup(start, strstr(start, "```") - start);
}

static void write_example(const char *name, const char *language, const char *beginning)
{
    g_autofree char *text = example(language, beginning);
    scratch_file(name, text);
}

static int set_up(G_GNUC_UNUSED void **state)
{
    write_example("orders.xml", "xml", "<rules id=\"orders\"");
    write_example("ridge.xml", "xml", "<scenario");
    g_free(shell_output("sed -n '/^while read/,/^done/p' docs/dice.md > $T/check.sh"));
    g_free(shell_output("cp -r " DATA "/* $T"));
    return 0;
}

TEST(the_manuals_turn_is_reported_as_it_says)
{
    write_example("red.orders", "", "side red");
    postal_do("adjutant resolve ridge.xml red.orders --seed a --text-only -o ridge");
    g_autofree char *report = postal_prose("ridge/red.txt"), *promised = example("", "- Red plays");
    g_auto(GStrv) lines = g_strsplit(g_strchomp(promised), "\n", -1);
    for (char **line = lines; *line; line++)
        assert_contains(report, *line);
}

/* Each fragment is laid over the rules before it, and the manual's battle is played under them. */
TEST(each_of_the_manuals_rule_sets_is_sound_and_plays)
{
    g_autofree char *page = read_file("docs/cards.md");
    g_auto(GStrv) blocks = g_strsplit(page, "\n```xml\n", -1);
    int count = 0;
    for (char **block = blocks + 1; *block; block++) {
        *strstr(*block, "```") = '\0';
        if (g_str_has_prefix(*block, "<scenario"))
            continue;
        g_autofree char *name = g_strdup_printf("step%d.xml", ++count);
        g_autofree char *over =
            g_strdup_printf("<rules extends='step%d.xml' kind='variant'>%s</rules>", count - 1, *block);
        scratch_file(name, g_str_has_prefix(*block, "<rules") ? *block : over);
        g_autoptr(Ran) ran =
            postal("sed -e 's/orders.xml/%s\" turns=\"4/' -e '/<cards/d' ridge.xml > step.xml && "
                   "adjutant check %s && adjutant simulate step.xml --games 2",
                   name, name);
        assert_lacks(ran->err, "error");
        assert_int_equal(ran->status, 0);
    }
    assert_in_range(count, 9, INT_MAX);
}

TEST(a_side_sees_its_own_facts_and_the_enemy_no_secret_one)
{
    postal_do("cd hand && adjutant resolve scenario.xml turn.orders --seed a --text-only -o out");
    g_autofree char *report = postal_prose("hand/out/red.txt"), *form = postal_prose("hand/out/red.orders");
    /* It had one left card and two centre cards, played one of the centre, and drew what the die says. */
    bool drew_left = strstr(report, "Card (1D2) [1]") != NULL;
    assert_true(drew_left || strstr(report, "Card (1D2) [2]"));
    const char *held = drew_left ? "red. Left cards in hand: 2 (secret); Centre cards in hand: 1"
                                 : "red. Left cards in hand: 1 (secret); Centre cards in hand: 2";
    assert_contains(report, held);
    assert_contains(form, held);
    g_autofree char *enemys = postal_output("cat hand/out/blue.*");
    assert_contains(enemys, "blue. Left cards in hand: 1");
    assert_lacks(enemys, "red. Left");
    assert_lacks(enemys, "1D2");
    assert_lacks(enemys, "draws");
}

TEST(packs_deal_the_hands_and_the_form_says_whom_each_card_would_activate)
{
    postal_do("adjutant handout sections-map.xml -o packs --seed a --text");
    g_autofree char *form = postal_prose("packs/red.orders"), *dealt = postal_read("packs/dealt.xml");
    assert_contains(form, "In hand: Probe Left, Recon in Force, Rally");
    assert_contains(form, "[r1 r2 r3]");
    assert_contains(dealt, "holder=\"blue\" hand=\"");
    g_autofree char *enemys = postal_prose("packs/blue.txt");
    assert_contains(enemys, "Red, Command cards. In hand: 3 cards");
}

TEST(json_has_a_sides_own_facts_and_cards_and_only_the_number_of_the_enemys)
{
    scratch_file("probe.orders", "side red\nplay Probe Left\nr1 move to A3\nend\n");
    postal_do("sed 's|</scenario>|<rules><fact id=\"gold\" of=\"side\" min=\"0\" max=\"9\" "
              "default=\"4\"/></rules>&|' "
              "ridge.xml > gold.xml && adjutant resolve gold.xml probe.orders --seed a --text-only -o gold");
    g_autofree char *own = postal_output("tr -d ' \\n' < gold/red.json");
    g_autofree char *enemys = postal_output("tr -d ' \\n' < gold/blue.json");
    const char *played = "\"deed\":\"played\",\"deck\":\"card\",\"card\":\"probe_left\",\"units\":[\"r1\"]";
    assert_contains(own, played);
    assert_contains(enemys, played);
    assert_contains(own, "{\"id\":\"red\",\"facts\":{\"gold\":4}");
    assert_contains(enemys, "{\"id\":\"red\",\"facts\":{}");
    assert_contains(own, "\"holder\":\"red\",\"hand\":[\"");
    assert_contains(enemys, "\"holder\":\"red\",\"hand\":[null,null,null],\"discards\":[\"probe_left\"]");
    assert_contains(enemys, "\"deed\":\"drawn\",\"deck\":\"card\",\"card\":null,\"units\":[]}");
}

static void start_game(const char *scenario, const char *change)
{
    postal_do(
        "sed '%s' %s > battle.xml && rm -rf g && adjutant game new battle.xml g --name test --seed test "
        "--text-only",
        change, scenario);
}

static void play_turn(int turn, const char *player, const char *lines)
{
    postal_send("g", player, turn, lines);
    postal_do("adjutant game run g --allow-missing");
}

/* How many draws the manual's script confirms. */
static int draws_confirmed(const char *path)
{
    g_autofree char *said = postal_output("cp %s draws.txt && sh check.sh", path);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(said), "\n", -1);
    for (char **line = lines; *line; line++) {
        g_auto(GStrv) pair = g_strsplit(*line, " ", 2);
        assert_string_equal(pair[0], pair[1]);
    }
    return (int)g_strv_length(lines);
}

TEST(a_receipt_tells_a_player_whom_his_card_leaves_out)
{
    start_game("sections-map.xml", "");
    g_autofree char *block = postal_block("red", 1, "play Assault Centre\nProbe Left\nr5 move to H4");
    scratch_file("sent.txt", block);
    g_autoptr(Ran) ran = postal("adjutant game submit g sent.txt | tr -s ' \\n' ' '");
    assert_contains(ran->out, "Probe Left, Recon in Force, Rally");
    assert_contains(ran->out, "Probe Left does not activate it");
}

TEST(with_hands_no_key_is_sent_until_the_end_and_then_every_draw_can_be_checked)
{
    start_game("sections-map.xml", "s/title=/turns=\"2\" title=/");
    play_turn(1, "red", "Probe Left");
    g_autofree char *early = postal_output("cat g/*/webmail/*");
    play_turn(2, "blue", "note I pass");
    g_autofree char *keys = postal_output("sed -n 's/^seed //p' g/turn-2/webmail/blue.draws.txt");
    g_auto(GStrv) each = g_strsplit(g_strchomp(keys), "\n", -1);
    assert_int_equal(g_strv_length(each), 2);
    for (char **key = each; *key; key++)
        assert_lacks(early, *key);
    /* Blue is dealt three, and red draws one. */
    assert_int_equal(draws_confirmed("g/turn-2/webmail/blue.draws.txt"), 4);
    assert_postal(0, "The deal: replays", "adjutant game verify g");
}

TEST(with_no_secrets_the_draws_from_a_bag_can_be_checked_each_turn)
{
    start_game("bag-map.xml", "");
    play_turn(1, "red", "r1 move to A4\nluck one two three");
    assert_int_equal(draws_confirmed("g/turn-1/webmail/red.draws.txt"), 5);
    assert_postal(0, "replays", "adjutant game verify g");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manuals_turn_is_reported_as_it_says),
        cmocka_unit_test(each_of_the_manuals_rule_sets_is_sound_and_plays),
        cmocka_unit_test(a_side_sees_its_own_facts_and_the_enemy_no_secret_one),
        cmocka_unit_test(packs_deal_the_hands_and_the_form_says_whom_each_card_would_activate),
        cmocka_unit_test(json_has_a_sides_own_facts_and_cards_and_only_the_number_of_the_enemys),
        cmocka_unit_test(a_receipt_tells_a_player_whom_his_card_leaves_out),
        cmocka_unit_test(with_hands_no_key_is_sent_until_the_end_and_then_every_draw_can_be_checked),
        cmocka_unit_test(with_no_secrets_the_draws_from_a_bag_can_be_checked_each_turn),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
