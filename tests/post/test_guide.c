/* Plays the umpire's guide as it is written, and checks one of its rolls by the recipe in docs/dice.md. */
#include "support/postal.h"

#include <string.h>

/* Every block of shell commands on a page. */
static char *commands_of(const char *page)
{
    g_autofree char *text = read_file(page);
    GString *script = g_string_new(NULL);
    for (const char *at = text; (at = strstr(at, "```sh\n"));) {
        at += strlen("```sh\n");
        g_string_append_len(script, at, strstr(at, "```") - at);
    }
    return g_string_free(script, FALSE);
}

static int play_the_guide(G_GNUC_UNUSED void **state)
{
    g_autofree char *commands = commands_of("docs/umpire.md");
    g_autofree char *script =
        g_strconcat("msmtp() { tr -d '\\r' | grep '^To: ' >> recipients; }\n"
                    "adjutant() { command adjutant \"$@\"; echo \"$2 $?\" >> statuses; }\n",
                    commands, NULL);
    scratch_file("guide.sh", script);
    postal_do("sh guide.sh > out 2> err");
    return 0;
}

TEST(the_guides_game_goes_from_first_mail_to_victory)
{
    g_autofree char *errors = postal_read("err");
    assert_lacks(errors, "error");
    assert_lacks(errors, "refused");
    g_autofree char *statuses = postal_prose("statuses");
    assert_string_equal(
        statuses, "new 0 address 0 submit 0 submit 0 status 0 run 3 run 0 run 0 run 0 undo 0 submit 0 run 0 "
                  "submit 0 submit 0 run 0 verify 0");
    g_autofree char *recipients = postal_prose("recipients");
    assert_string_equal(recipients, "To: british@example.org To: french@example.org To: guns@example.org");
    assert_postal(0, "Turns played: 3. Turns that replay exactly: 3.", "cat out");
    assert_postal(0, "The winner: French.", "adjutant game status ford");
    g_autofree char *last = postal_mail("ford/outbox/turn-3.british.eml");
    assert_contains(last, "Victory to French");
    assert_lacks(last, "password");
    g_autofree char *to_paste = postal_read("ford/turn-3/webmail/british.txt");
    assert_contains(to_paste, "Key of turn 3");
    assert_contains(last, to_paste);
}

TEST(openssl_alone_checks_the_key_and_a_roll)
{
    g_free(shell_output("sed -n '/^key=/,/^done$/p' docs/dice.md > $T/recipe.sh"));
    g_autofree char *printed = postal_output(". ./recipe.sh && echo \"$seed\" && echo \"$label\"");
    g_auto(GStrv) lines = g_strsplit(printed, "\n", -1);
    assert_int_equal(strlen(lines[0]), 64);
    g_autofree char *before = postal_mail("sent/start.guns.eml");
    assert_contains(before, lines[0]);
    g_autofree char *key = g_strndup(lines[2], 64);
    assert_lacks(before, key);

    g_autofree char *after = postal_mail("ford/outbox/turn-1.guns.eml");
    g_autofree char *seed = g_strdup_printf("Seed of turn 1: %s\n", lines[2]);
    g_autofree char *roll = g_strdup_printf("%s: %s\n", lines[3], lines[1]);
    assert_contains(after, seed);
    assert_contains(after, roll);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_guides_game_goes_from_first_mail_to_victory),
        cmocka_unit_test(openssl_alone_checks_the_key_and_a_roll),
    };
    return cmocka_run_group_tests(tests, play_the_guide, NULL);
}
