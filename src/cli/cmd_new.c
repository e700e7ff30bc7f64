#include "cli/cli.h"

#include "base/output.h"
#include "base/path.h"
#include "base/text.h"
#include "base/xml.h"
#include "builtin/files.h"

#include <stdio.h>
#include <string.h>

#define SHELF "starters/"
#define RULES "rules.xml"

static const BuiltinFile *file_of(const char *kind, const char *name)
{
    g_autofree char *path = g_strconcat(SHELF, kind, "/", name, NULL);
    return builtin_file(path);
}

static void list(char **names, Diag *diag)
{
    for (; *names; names++) {
        const BuiltinFile *file = file_of(*names, RULES);
        g_autoptr(Source) source = source_new(file->path, file->text, file->length);
        g_autoptr(XmlNode) root = xml_parse(source, "rules", NULL, diag);
        printf("%-10s %s\n", *names, xml_get(root, "subtitle"));
    }
}

static char *typed(const char *stem, const char *ending)
{
    g_autofree char *path = g_strconcat(stem, ending, NULL);
    return path_typed(path);
}

static void advise(const char *stem)
{
    g_autofree char *rules = typed(stem, ".xml"), *battle = typed(stem, "-battle.xml"),
                    *orders = typed(stem, "-turn-1.orders"), *sheet = typed(stem, ".pdf"),
                    *reports = typed(stem, "-turn-1/");
    printf("The rules are in %s, a battle in %s, and its first orders in %s.\n\n", rules, battle, orders);
    printf("Print the sheet:    adjutant sheet %s -o %s\n", rules, sheet);
    printf("Play the turn:      adjutant resolve %s %s -o %s\n", battle, orders, reports);
    printf("Play whole games:   adjutant simulate %s\n", battle);
    printf("After each change:  adjutant check %s\n", rules);
}

/* The three files take their names from `stem`. */
static bool start(const char *kind, const char *stem, Diag *diag)
{
    g_autofree char *folder = g_path_get_dirname(stem), *name = g_path_get_basename(stem);
    g_autofree char *rules = g_strconcat(name, ".xml", NULL),
                    *battle = g_strconcat(name, "-battle.xml", NULL),
                    *orders = g_strconcat(name, "-turn-1.orders", NULL);
    g_autofree char *naming = g_markup_printf_escaped("rules=\"%s\"", rules);
    g_autoptr(GString) scenario = g_string_new(file_of(kind, "battle.xml")->text);
    g_string_replace(scenario, "rules=\"" RULES "\"", naming, 1);

    g_autoptr(Output) output = output_new(folder, NULL);
    output_add_text(output, rules, file_of(kind, RULES)->text);
    output_add_text(output, battle, scenario->str);
    output_add_text(output, orders, file_of(kind, "turn-1.orders")->text);
    if (!output_commit(output, diag))
        return false;
    advise(stem);
    return true;
}

/* The rule file's path, less ".xml". NULL if a scenario could not name it, or if it has another ending. */
static char *stem_of(const char *kind, const char *path)
{
    if (!path || g_str_has_suffix(path, "/") || g_file_test(path, G_FILE_TEST_IS_DIR))
        return g_build_filename(path ? path : "", kind, NULL);
    g_autofree char *name = g_path_get_basename(path);
    bool has_ending = g_str_has_suffix(name, ".xml");
    if (!g_utf8_validate(name, -1, NULL) || g_regex_match_simple("^[.\\s]|\\pC", name, 0, 0) ||
        (!has_ending && strchr(name, '.')))
        return NULL;
    return g_strndup(path, strlen(path) - (has_ending ? strlen(".xml") : 0));
}

static Status run(const Subcommand *command, int argc, char **argv, Diag *diag)
{
    const char *path = NULL;
    const CliOption options[] = {
        cli_output_option(&path, "FILE", "The rule file to write; KIND.xml unless given"), {0}};
    g_auto(GStrv) arguments = cli_arguments(command, argc, argv, options, 0, 1, diag);
    if (!arguments)
        return cli_stopped(diag);
    g_auto(GStrv) known = builtin_names(SHELF, "/" RULES);
    if (!arguments[0] && !path) {
        list(known, diag);
        return STATUS_DONE;
    }
    g_autofree char *kind = g_ascii_strdown(arguments[0] ? arguments[0] : "", -1);
    if (!g_strv_contains((const char *const *)known, kind)) {
        g_autofree char *all = text_list((const char *const *)known, "or");
        return cli_usage(command, diag, "the kind of game is %s", all);
    }
    g_autofree char *stem = stem_of(kind, path);
    if (!stem)
        return cli_usage(command, diag, "-o takes the name of a rule file, such as ours.xml, and not '%s'",
                         path);
    return cli_status(start(kind, stem, diag));
}

const Subcommand command_new = {
    .name = "new",
    .topic = TOPIC_RULES,
    .arguments = "[KIND [-o FILE]]",
    .summary = "Write a small whole game to start your own from, or list them",
    .details = "Beside NAME.xml go a battle, NAME-battle.xml, and its first orders, NAME-turn-1.orders.\n"
               "If any of them is a file of yours, or one that you have changed, nothing is written.",
    .run = run,
};
