/* Plays docs/endings.md as it is written. */
#include "support/pdf.h"
#include "support/postal.h"

/* Any command that fails ends it. */
static int follow_the_guide(G_GNUC_UNUSED void **state)
{
    g_free(shell_output("sed -n '/^```sh$/,/^```$/p' docs/endings.md | grep -v '^```' > $T/guide.sh"));
    postal_do("sh -e guide.sh > out");
    return 0;
}

TEST(the_game_ends_as_the_guide_says)
{
    g_autofree char *out = postal_prose("out");
    assert_contains(out, "parliament is now played by carol@example.org");
    assert_contains(out, "the sides have agreed on it");
    assert_contains(out, "Victory to Royalists: the other side, Parliament, has resigned.");
    assert_postal(0, "Turns played: 4. Turns that replay exactly: 4.", "adjutant game verify lane");
}

TEST(the_story_is_told_and_its_survivors_fight_again)
{
    g_autofree char *out = postal_prose("out");
    assert_contains(out, "lane.html has the whole story");
    g_autoptr(Pdf) pdf = pdf_read(scratch_path("lane.pdf"));
    assert_pdf_sound(pdf, 20);
    g_autofree char *bookmarks = pdf_bookmarks(pdf);
    assert_contains(bookmarks, "Casualty return\nStrengths\nLuck\n");
    assert_int_equal(occurrences(bookmarks, "  Turn "), 3);

    assert_contains(out, "r2 \"Lisle's foot\": added as r2");
    g_autofree char *before = postal_output("grep -o ' mp=\"[0-9]*\"' lane/turn-4/position.xml | sort");
    g_autofree char *after = postal_output("grep -o ' mp=\"[0-9]*\"' bridge/start/position.xml | sort");
    assert_string_equal(before, after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_ends_as_the_guide_says),
        cmocka_unit_test(the_story_is_told_and_its_survivors_fight_again),
    };
    return cmocka_run_group_tests(tests, follow_the_guide, NULL);
}
