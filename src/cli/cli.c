#include "cli/cli.h"

#include "base/text.h"
#include "doc/template.h"
#include "publish/sheet.h"

#include <stdio.h>
#include <string.h>

Status cli_usage(const Command *command, Diag *diag, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *fault = g_strdup_vprintf(format, values);
    va_end(values);
    diag_error(diag, (Site){0}, "%s (usage: adjutant %s%s%s; --help says more)", fault, command->name,
               *command->arguments ? " " : "", command->arguments);
    return STATUS_USAGE;
}

static void print_help(const Command *command, const GOptionEntry *entries)
{
    printf("Usage: adjutant %s %s\n\n%s.\n", command->name, command->arguments, command->summary);
    if (entries)
        printf("\nOptions:\n");
    for (; entries && entries->long_name; entries++) {
        const char *value = entries->arg_description ? entries->arg_description : "";
        g_autofree char *flag = entries->short_name ? g_strdup_printf("-%c, --%s %s", entries->short_name,
                                                                      entries->long_name, value)
                                                    : g_strdup_printf("--%s %s", entries->long_name, value);
        printf("  %-24s %s\n", flag, entries->description);
    }
    if (command->details)
        printf("\n%s\n", command->details);
}

/* GLib's message for an unknown option offers no help, so these are caught first. */
static bool refuse_unknown_option(const Command *command, const char *argument, const GOptionEntry *entries,
                                  Diag *diag)
{
    g_autofree char *name = g_strndup(argument + 2, strcspn(argument + 2, "="));
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    for (; entries && entries->long_name; entries++)
        g_ptr_array_add(known, (gpointer)entries->long_name);
    g_ptr_array_add(known, NULL);
    if (g_strv_contains((const char *const *)known->pdata, name))
        return false;
    const char *closest = text_closest(name, (const char *const *)known->pdata);
    if (closest)
        cli_usage(command, diag, "there is no option --%s; did you mean --%s?", name, closest);
    else
        cli_usage(command, diag, "there is no option --%s", name);
    return true;
}

GStrv cli_arguments(const Command *command, int argc, char **argv, const GOptionEntry *entries, int least,
                    int most, Diag *diag, Status *status)
{
    *status = STATUS_USAGE;
    for (int i = 1; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0) {
            print_help(command, entries);
            *status = STATUS_DONE;
            return NULL;
        }
        if (g_str_has_prefix(argv[i], "--") && refuse_unknown_option(command, argv[i], entries, diag))
            return NULL;
    }
    g_auto(GStrv) rest = NULL;
    const GOptionEntry remaining[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &rest, NULL, NULL}, {0}};
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_help_enabled(context, FALSE);
    g_option_context_add_main_entries(context, remaining, NULL);
    if (entries)
        g_option_context_add_main_entries(context, entries, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        cli_usage(command, diag, "%s", error->message);
        return NULL;
    }
    int count = rest ? (int)g_strv_length(rest) : 0;
    if (count < least) {
        g_auto(GStrv) names = text_words(command->arguments);
        cli_usage(command, diag, "%.*s is missing", (int)strcspn(names[count], "."), names[count]);
        return NULL;
    }
    if (rest && most >= 0 && count > most) {
        cli_usage(command, diag, "'%s' is one argument too many", rest[most]);
        return NULL;
    }
    *status = STATUS_DONE;
    return rest ? g_steal_pointer(&rest) : g_new0(char *, 1);
}

GOptionEntry cli_paper_option(char **paper)
{
    return (GOptionEntry){
        "paper", 0, 0, G_OPTION_ARG_FILENAME, paper, "For PDFs: a4, letter, a3, a5 or legal", "PAPER"};
}

GOptionEntry cli_template_option(char **look)
{
    return (GOptionEntry){"template", 0,
                          0,          G_OPTION_ARG_FILENAME,
                          look,       "For PDFs: ink-saving, large-print, a5-cards or a file",
                          "NAME"};
}

Status cli_check_paper(const Command *command, const char *paper, Diag *diag)
{
    if (!paper || doc_paper_known(paper))
        return STATUS_DONE;
    g_autofree char *known = text_list(doc_paper_names(), "or");
    return cli_usage(command, diag, "--paper takes %s, not '%s'", known, paper);
}

double cli_millimetres(const char *text)
{
    char *unit = NULL;
    double figure = g_ascii_strtod(text, &unit);
    return *unit ? figure * sheet_measure_millimetres(sheet_measure_named(unit)) : figure;
}

void cli_print_json(json_t *json)
{
    g_autofree char *text = text_json(json, 2);
    fputs(text, stdout);
    json_decref(json);
}
