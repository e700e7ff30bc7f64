#include "support/golden.h"

#include <string.h>

enum { WORKED_TURNS = 3 };

static void rewrite(const char *text, const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0777), 0);
    assert_true(g_file_set_contents(path, text, -1, NULL));
}

void assert_golden(const char *text, const char *path)
{
    if (g_strcmp0(g_getenv("UPDATE_GOLDEN"), "1") == 0)
        rewrite(text, path);
    g_autofree char *golden = read_file(path);
    size_t start = 0;
    int line = 1;
    for (size_t i = 0; text[i] == golden[i]; i++) {
        if (!text[i])
            return;
        if (text[i] == '\n') {
            start = i + 1;
            line++;
        }
    }
    fail_msg(
        "%s:%d: differs; if the change is right, run again with UPDATE_GOLDEN=1\nwanted: %.*s\n   got: %.*s",
        path, line, (int)strcspn(golden + start, "\n"), golden + start, (int)strcspn(text + start, "\n"),
        text + start);
}

void assert_golden_turns(const char *name, const char *seed)
{
    for (int turn = 1; turn <= WORKED_TURNS; turn++) {
        g_autofree char *position = turn == 1
                                        ? g_strdup_printf("scenarios/%s/scenario.xml", name)
                                        : g_strdup_printf("\"$T\"/%s/turn-%d/position.xml", name, turn - 1);
        g_free(shell_output(
            "adjutant resolve %s scenarios/%s/turn-%d.orders --strict --seed '%s' -o \"$T\"/%s/turn-%d",
            position, name, turn, seed, name, turn));
        g_autofree char *written = g_strdup_printf("%s/turn-%d/umpire.txt", name, turn);
        g_autofree char *report = read_file(scratch_path(written));
        g_autofree char *golden = g_strdup_printf("tests/systems/golden/%s/turn-%d.txt", name, turn);
        assert_golden(report, golden);
    }
}

void assert_first_turn_resolves(const char *name, int count)
{
    for (int seed = 1; seed <= count; seed++)
        g_free(shell_output(
            "adjutant resolve scenarios/%s/scenario.xml scenarios/%s/turn-1.orders --strict --seed %d", name,
            name, seed));
}
