#include "support/support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status, G_GNUC_UNUSED int kind,
                        G_GNUC_UNUSED struct FTW *walk)
{
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch_path(""), remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name)
{
    static char *folder;
    if (!folder) {
        folder = g_dir_make_tmp("adjutant-test-XXXXXX", NULL);
        assert_non_null(folder);
        atexit(remove_scratch);
    }
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_intern_string(path);
}

const char *scratch_file(const char *name, const char *text)
{
    const char *path = scratch_path(name);
    g_autofree char *folder = g_path_get_dirname(path);
    assert_int_equal(g_mkdir_with_parents(folder, 0777), 0);
    remove(path); /* GLib would write over the old text without cutting it short. */
    assert_true(g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
    return path;
}

char *read_file(const char *path)
{
    char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        fail_msg("cannot read %s", path);
    return text;
}

void ran_free(Ran *ran)
{
    g_free(ran->out);
    g_free(ran->err);
    g_free(ran);
}

static Ran *run_line(const char *line)
{
    g_autofree char *program = g_canonicalize_filename(ADJUTANT_PROGRAM, NULL);
    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *path = g_strconcat(folder, ":", g_getenv("PATH"), NULL);
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "PATH", path, TRUE);
    environment = g_environ_setenv(environment, "T", scratch_path(""), TRUE);

    Ran *ran = g_new0(Ran, 1);
    int status = 0;
    assert_true(g_spawn_sync(NULL, (char *[]){"/bin/sh", "-c", (char *)line, NULL}, environment,
                             G_SPAWN_DEFAULT, NULL, NULL, &ran->out, &ran->err, &status, NULL));
    ran->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return ran;
}

Ran *shell(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    return run_line(line);
}

char *shell_output(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    g_autoptr(Ran) ran = run_line(line);
    if (ran->status != 0)
        fail_msg("status %d from: %s\n%s%s", ran->status, line, ran->err, ran->out);
    return g_steal_pointer(&ran->out);
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line)
{
    if (text && (strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "%s \"%s\" in:\n%s\n", wanted ? "Missing" : "Unwanted", part, text ? text : "(null)");
    _fail(file, line);
}

int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}
