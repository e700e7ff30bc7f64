/* Two invented games, written only as XML. Each expected result is worked by hand in the comment above it. */
#include "support/support.h"

#include <jansson.h>
#include <string.h>

#define SALT "tests/games/salt-road.xml combat "
#define REEF "tests/games/reef-raiders.xml strike "

/* `expected` is the JSON of the effects, with ' for ", less the working. */
static void assert_roll(const char *arguments, const char *expected)
{
    g_autofree char *output = shell_output("adjutant roll %s --json", arguments);
    g_autofree char *quoted = g_strdelimit(g_strdup(expected), "'", '"');
    json_t *got = json_loads(output, 0, NULL);
    json_t *wanted = json_loads(quoted, 0, NULL);
    const char *party = NULL;
    json_t *effects = NULL;
    assert_true(json_object_size(wanted) >= 2);
    json_object_foreach(wanted, party, effects)
    {
        if (!json_equal(effects, json_object_get(got, party)))
            fail_msg("%s should give %s, but gives %s", arguments, expected, output);
    }
    json_decref(got);
    json_decref(wanted);
}

TEST(both_games_check_clean)
{
    g_autoptr(Ran) ran = shell("adjutant check tests/games/salt-road.xml tests/games/reef-raiders.xml");
    assert_string_equal(ran->err, "");
    assert_int_equal(ran->status, 0);
}

TEST(odds_round_in_the_defenders_favour)
{
    /* 8 to 3 is 2:1, where a 2 is an exchange. */
    assert_roll(SALT "a.strength=8 b.strength=3 --dice 2", "{'a': {'loss': 1}, 'b': {'loss': 1}}");
    /* 3 to 4 is 1:2, where a 4 drives the attacker back. */
    assert_roll(SALT "a.strength=3 b.strength=4 --dice 4", "{'a': {'retreat': 1}, 'b': {}}");
    /* A reduced 5 counts as 3, so 9 to 3 is 3:1; a 4 takes its second step. */
    assert_roll(SALT "a.strength=9 b.strength=5 b.losses=1 --dice 4", "{'a': {}, 'b': {'destroyed': 1}}");

    g_autoptr(Ran) ran = shell("adjutant roll " SALT "a.strength=2 b.strength=5 --dice 6");
    assert_int_equal(ran->status, 1);
    assert_contains(ran->err, "2 against 5 is worse than 1:2");
}

TEST(shifts_move_the_column_and_stop_at_the_ends)
{
    /* 12 to 1 is fought at 4:1, and the oasis makes it 2:1, where a 1 drives the attacker back. */
    assert_roll(SALT "a.strength=12 b.strength=1 b.ground=oasis --dice 1", "{'a': {'retreat': 1}, 'b': {}}");
    /* 1:1 shifted two to the left stops at 1:2, where a 6 is an exchange. */
    assert_roll(SALT "a.strength=3 b.strength=3 b.ground=oasis --dice 6",
                "{'a': {'loss': 1}, 'b': {'loss': 1}}");
    /* Riders make 1:1 into 2:1, where a 6 costs a step and a retreat. */
    assert_roll(SALT "a.strength=3 a.mounted b.strength=3 --dice 6",
                "{'a': {}, 'b': {'loss': 1, 'retreat': 1}}");
}

TEST(several_attackers_add_their_strengths)
{
    /* 2 + 2 + 2 to 3 is 2:1; three attackers and a rider make it 4:1, where a 4 destroys. */
    assert_roll(SALT "a.strength=2 a.helpers.1.strength=2 a.helpers.2.strength=2 a.helpers.2.mounted "
                     "b.strength=3 --dice 4",
                "{'a': {}, 'b': {'destroyed': 1}}");
}

TEST(symbols_are_counted_and_then_wound_and_save)
{
    /* Three blades on two dice; 4 and 6 wound; one of two saves reaches 4. Two skulls shake. */
    assert_roll(REEF "a.crew=4 b.crew=5 b.armour=shell --dice blade+blade,skull,blade,skull,4,3,6,3,4",
                "{'a': {}, 'b': {'slain': 1, 'shake': 1}}");
    /* A harpoon wounds on 3, and makes a save of 6 impossible, so none is rolled. */
    assert_roll(REEF "a.crew=1 a.weapon=harpoon b.crew=1 b.armour=hide --dice blade,3",
                "{'a': {}, 'b': {'destroyed': 1}}");
}

TEST(veterans_roll_their_misses_again_once)
{
    /* Two waves are rolled again, for a blade and a wave that stands. A skull is not a miss. */
    assert_roll(REEF "a.crew=3 a.veteran b.crew=5 --dice wave,skull,wave,blade,wave,5",
                "{'a': {}, 'b': {'slain': 1}}");
}

TEST(the_odds_of_a_chain_are_exact)
{
    /* One die shows one blade in 1/3 of throws and two in 1/6. Each kills in 1/2 × 1/2 = 1/4. So two die in
     * 1/6 × 1/16 = 1/96, one in 1/3 × 1/4 + 1/6 × 6/16 = 7/48, and none in the other 27/32. */
    g_autofree char *output = shell_output("adjutant odds " REEF "a.crew=1 b.crew=5 b.armour=shell --json");
    assert_contains(output, "\"1/96\"");
    assert_contains(output, "\"7/48\"");
    assert_contains(output, "\"27/32\"");
}

/* Plays one turn, and gives the line of each unit in the new position. */
static char *position_after(const char *game, const char *orders)
{
    g_free(shell_output("adjutant resolve tests/games/%s-scenario.xml '%s' --strict --seed 1 -o \"$T/%s\"",
                        game, scratch_file("turn.orders", orders), game));
    return shell_output("grep '<unit ' \"$T/%s/position.xml\"", game);
}

static void assert_unit(const char *position, const char *id, const char *part, bool wanted)
{
    g_autofree char *opening = g_strdup_printf("<unit id=\"%s\"", id);
    assert_contains(position, opening);
    const char *start = strstr(position, opening);
    g_autofree char *line = g_strndup(start, strcspn(start, "\n"));
    check_contains(line, part, wanted, __FILE__, __LINE__);
}

TEST(a_turn_combines_the_attacks_on_one_defender)
{
    /* r2 is the strongest and leads: 4 + 2 + 1 to 3 is 2:1, one right for three attackers and one left for
     * dunes. A 3 is an exchange. Then r4's 2 meets a reduced 4 at 1:1, where a 5 is an exchange that finishes
     * it. */
    g_autofree char *position = position_after(
        "salt-road", "turn 1\nside raiders\nr1 attack c1\nr2 attack c1\nr3 attack c1\nr4 attack c2\nend\n"
                     "umpire\nc1 ground=dunes\ndice r2 combat 3\ndice r4 combat 5\nend\n");
    assert_unit(position, "r1", "losses=\"1\"", false);
    assert_unit(position, "r2", "losses=\"1\"", true);
    assert_unit(position, "r4", "losses=\"1\"", true);
    assert_unit(position, "c1", "losses=\"1\"", true);
    assert_unit(position, "c1", "destroyed", false);
    assert_unit(position, "c2", "destroyed", true);
}

TEST(in_a_simultaneous_turn_the_slain_still_strike)
{
    /* r1's two blades both wound and sink b1. b1's two both wound on 3, and shell saves one of them on 5. */
    g_autofree char *position =
        position_after("reef-raiders", "turn 1\nside red\nr1 board b1\nend\nside blue\nb1 strike r1\nend\n"
                                       "umpire\ndice r1 strike blade skull wave blade 4 6\n"
                                       "dice b1 strike blade blade 3 3 4 5\nend\n");
    assert_unit(position, "b1", "destroyed", true);
    assert_unit(position, "r1", "crew=\"2\"", true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_games_check_clean),
        cmocka_unit_test(odds_round_in_the_defenders_favour),
        cmocka_unit_test(shifts_move_the_column_and_stop_at_the_ends),
        cmocka_unit_test(several_attackers_add_their_strengths),
        cmocka_unit_test(symbols_are_counted_and_then_wound_and_save),
        cmocka_unit_test(veterans_roll_their_misses_again_once),
        cmocka_unit_test(the_odds_of_a_chain_are_exact),
        cmocka_unit_test(a_turn_combines_the_attacks_on_one_defender),
        cmocka_unit_test(in_a_simultaneous_turn_the_slain_still_strike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
