#include "base/path.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

char *path_resolve(const char *path)
{
    char *real = realpath(path, NULL);
    if (real)
        return real;
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *trimmed = g_strdup(path);
    for (size_t end = strlen(trimmed); end > 1 && trimmed[end - 1] == '/'; end--)
        trimmed[end - 1] = '\0';
    g_autofree char *parent = g_path_get_dirname(trimmed);
    if (strcmp(parent, trimmed) == 0)
        return g_steal_pointer(&whole);
    g_autofree char *folder = path_resolve(parent);
    g_autofree char *name = g_path_get_basename(trimmed);
    g_autofree char *joined = g_canonicalize_filename(name, folder);
    real = realpath(joined, NULL); /* "absent/../link" leads somewhere after all. */
    return real ? real : g_steal_pointer(&joined);
}

static bool is_game(const char *folder)
{
    static const char *const marks[] = {"game.json", "secrets.json", "start"};
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
        g_autofree char *path = g_build_filename(folder, marks[i], NULL);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return false;
    }
    return true;
}

char *path_game(const char *resolved)
{
    if (is_game(resolved))
        return g_strdup(resolved);
    g_autofree char *parent = g_path_get_dirname(resolved);
    return strcmp(parent, resolved) == 0 ? NULL : path_game(parent);
}

/* What follows `folder` in `path`, from its slash on; NULL if it is not in that folder. */
static const char *part_within(const char *path, const char *folder)
{
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || !path[length]) ? path + length
                                                                                        : NULL;
}

static char *folder_of_both(const char *folder, const char *path)
{
    if (part_within(path, folder))
        return g_strdup(folder);
    g_autofree char *parent = g_path_get_dirname(folder);
    return folder_of_both(parent, path);
}

static const char *fault_in(const char *folder, const char *name, const char *path, PathReach reach)
{
    g_autofree char *home = path_resolve(folder);
    g_autofree char *written = g_canonicalize_filename(name, home);
    g_autofree char *real = path_resolve(path);
    g_autofree char *bound = folder_of_both(home, written);
    g_autofree char *game = path_game(real);
    if (reach == PATH_BENEATH && (g_path_is_absolute(name) || strcmp(bound, home) != 0))
        return "must be beside the scenario, or in a folder there";
    if (!part_within(real, bound))
        return "is a link that leads out of its folder: put a copy of the file in its place";
    if (strstr(part_within(written, bound), "/.") || strstr(part_within(real, bound), "/."))
        return "is hidden, so it may be private: use a copy with no dot at the start of its name or folder";
    if (game)
        return "is in a game's folder, which is private: use a copy from outside it";
    if (g_file_test(real, G_FILE_TEST_EXISTS) && !g_file_test(real, G_FILE_TEST_IS_REGULAR))
        return "is a folder or a device, but a file is needed here";
    return NULL;
}

char *path_named(const char *folder, const char *name, PathReach reach, Site site, Diag *diag)
{
    g_autofree char *slashed = g_strdelimit(g_strdup(name), "\\", '/');
    /* A bare "-" would be standard input. */
    bool as_given = g_path_is_absolute(slashed) || (strcmp(folder, ".") == 0 && strcmp(name, "-") != 0);
    g_autofree char *path = as_given ? g_strdup(slashed) : g_build_filename(folder, slashed, NULL);
    const char *fault = fault_in(folder, slashed, path, reach);
    if (!fault)
        return g_steal_pointer(&path);
    diag_error(diag, site, "'%s' %s", name, fault);
    return NULL;
}

char *path_typed(const char *path)
{
    g_autofree char *whole = g_strconcat(*path == '-' ? "./" : "", path, NULL), *name = text_printable(whole);
    return g_regex_match_simple("^[\\w./-]+$", name, 0, 0) ? g_steal_pointer(&name) : g_shell_quote(name);
}

char *path_portable(const char *path)
{
    g_autoptr(GRegex) device = g_regex_new("(?<![^/])(con|prn|aux|nul|(com|lpt)([0-9]|¹|²|³))(?= *(\\.|/|$))",
                                           G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    return g_regex_replace(device, path, -1, 0, "\\0+", 0, NULL);
}
