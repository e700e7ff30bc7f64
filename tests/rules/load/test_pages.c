/* The examples in the manual's pages on the rule language are taken from the pages and run. */
#include "support/support.h"

#include <string.h>

typedef void Visit(const char *language, const char *text, GString *gathered);

static void each_block(const char *page, Visit *visit, GString *gathered)
{
    g_autofree char *text = read_file(page);
    g_auto(GStrv) parts = g_strsplit(text, "\n```", -1);
    assert_true(g_strv_length(parts) >= 3);
    for (guint i = 1; i + 1 < g_strv_length(parts); i += 2) {
        g_auto(GStrv) block = g_strsplit(parts[i], "\n", 2);
        g_autofree char *body = g_strconcat(block[1], "\n", NULL);
        visit(block[0], body, gathered);
    }
}

/* "..." in a line of output stands for any text. */
static void assert_prints(const char *output, const char *line)
{
    g_auto(GStrv) pieces = g_strsplit(line, "...", -1);
    for (char **piece = pieces; *piece; piece++) {
        assert_contains(output, *piece);
        output = strstr(output, *piece) + strlen(*piece);
    }
}

static void run_session(const char *text)
{
    g_auto(GStrv) commands = g_strsplit(text + strlen("$ "), "\n$ ", -1);
    for (char **command = commands; *command; command++) {
        g_auto(GStrv) lines = g_strsplit(*command, "\n", -1);
        g_autoptr(Ran) ran = shell("cd \"$T\" && %s 2>&1", lines[0]);
        bool fails = strstr(*command, "error: ") != NULL;
        if (!fails)
            assert_lacks(ran->out, "error: ");
        if (!strstr(*command, "warning: "))
            assert_lacks(ran->out, "warning: ");
        assert_int_equal(ran->status, fails);
        for (char **line = lines + 1; *line; line++)
            assert_prints(ran->out, *line);
    }
}

static void follow_tutorial(const char *language, const char *text, G_GNUC_UNUSED GString *gathered)
{
    if (strcmp(language, "console") == 0) {
        run_session(text);
        return;
    }
    g_auto(GStrv) words = g_strsplit_set(text, " \n", 3);
    scratch_file(words[1], text);
}

TEST(the_page_on_tables_does_what_it_says)
{
    each_block("docs/tables.md", follow_tutorial, NULL);
    each_block("tests/rules/pages/further.md", follow_tutorial, NULL);
}

TEST(the_tutorial_does_what_it_says)
{
    each_block("docs/tutorial.md", follow_tutorial, NULL);
}

static void check_rules(const char *text)
{
    g_autofree char *name = g_strdup_printf("page-%u.xml", g_str_hash(text));
    g_autoptr(Ran) ran = shell("adjutant check '%s'", scratch_file(name, text));
    assert_lacks(ran->err, "error: ");
    assert_int_equal(ran->status, 0);
}

static void check_or_gather(const char *language, const char *text, GString *fragments)
{
    if (strcmp(language, "xml") == 0 && g_str_has_prefix(text, "<rules"))
        check_rules(text);
    else if (strcmp(language, "xml") == 0)
        g_string_append(fragments, text);
}

/* A page's fragments are laid over a file that declares what they take for granted. */
TEST(the_reference_pages_hold_sound_rules)
{
    const char *const pages[] = {"rules", "turns", "board"};
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        g_autofree char *page = g_strdup_printf("docs/%s.md", pages[i]);
        g_autofree char *name = g_strdup_printf("tests/rules/pages/%s.xml", pages[i]);
        g_autofree char *granted = read_file(name);
        scratch_file(name, granted);
        g_autoptr(GString) fragments = g_string_new(NULL);
        g_string_printf(fragments, "<rules extends='%s' kind='variant'>\n", name);
        each_block(page, check_or_gather, fragments);
        check_rules(g_string_append(fragments, "</rules>\n")->str);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_page_on_tables_does_what_it_says),
        cmocka_unit_test(the_tutorial_does_what_it_says),
        cmocka_unit_test(the_reference_pages_hold_sound_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
