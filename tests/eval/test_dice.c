/* The dice stream, against the vector and the recipe in docs/dice.md. */
#include "support/support.h"

#include "eval/dice.h"

static char *rolled(const char *seed, const char *label, int sides, int count)
{
    g_autoptr(DiceKey) key = dice_key_new(seed);
    g_autofree int *faces = g_new(int, count);
    dice_roll(key, label, sides, count, faces);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%d ", faces[i]);
    return g_string_free(text, FALSE);
}

/* Runs the loop of the manual's recipe under these settings. */
static char *by_recipe(const char *settings)
{
    return shell_output("{ echo '%s'; sed -n '/^block=0$/,/^done$/p' docs/dice.md; } | sh | tr '\\n' ' '",
                        settings);
}

TEST(the_published_vector_holds)
{
    static const char expected[] = "6 6 5 1 5 4 4 5 2 1 5 5 4 3 6 6 1 5 6 4 ";
    g_autofree char *ours = rolled("dawn", "roll/close_combat/die.a", 6, 20);
    g_autofree char *recipe = by_recipe("seed=dawn label=roll/close_combat/die.a sides=6 count=20");
    assert_string_equal(ours, expected);
    assert_string_equal(recipe, expected);
}

/* Under this label, the third number of block 0 is 0xfeca, which a D1000 must pass over. */
TEST(unfair_numbers_are_passed_over)
{
    g_autofree char *ours = rolled("dawn", "wide", 1000, 200);
    g_autofree char *recipe = by_recipe("seed=dawn label=wide sides=1000 count=200");
    assert_string_equal(ours, recipe);
}

TEST(a_seed_may_be_long_and_need_not_be_ascii)
{
    static const char seed[] = "Lützen, 16 November 1632, when the mist had lifted from the Leipzig road";
    g_autofree char *settings = g_strdup_printf("seed=\"%s\" label=1/x sides=20 count=5", seed);
    g_autofree char *ours = rolled(seed, "1/x", 20, 5);
    g_autofree char *recipe = by_recipe(settings);
    assert_string_equal(ours, recipe);
}

TEST(each_roll_of_an_engagement_can_be_checked_from_its_label)
{
    g_autofree char *json =
        shell_output("adjutant roll tests/eval/workbench.xml charge a.second.x=1 --seed dawn --json");
    assert_contains(json, "\"dice_label\": \"roll/charge/own.a/die.a\"");
    assert_contains(json, "\"dice_label\": \"roll/charge/support.a/die.a\"");

    g_autofree char *a = by_recipe("seed=dawn label=roll/melee/die.a sides=6 count=1");
    g_autofree char *b = by_recipe("seed=dawn label=roll/melee/die.b sides=6 count=1");
    static const char melee[] = "adjutant roll tests/eval/workbench.xml melee a.kind=small b.kind=small";
    g_autofree char *seeded = shell_output("%s --seed dawn | grep -v ^Seed", melee);
    g_autofree char *given = shell_output("%s --dice '%s%s'", melee, a, b);
    assert_string_equal(seeded, given);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_published_vector_holds),
        cmocka_unit_test(unfair_numbers_are_passed_over),
        cmocka_unit_test(a_seed_may_be_long_and_need_not_be_ascii),
        cmocka_unit_test(each_roll_of_an_engagement_can_be_checked_from_its_label),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
