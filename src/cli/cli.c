/* Options and output that several commands have in common. */
#include "cli/cli.h"

#include "base/text.h"
#include "doc/template.h"
#include "publish/view/json.h"
#include "publish/view/reader_view.h"

#include <stdio.h>
#include <string.h>

CliOption cli_output_option(const char **path, const char *placeholder, const char *help)
{
    return (CliOption){"output", placeholder, help, .value = path, .letter = 'o'};
}

static char *folder_fault(const Subcommand *command, const char *folder)
{
    static const char endings[] = "\\.(pdf|txt|md|html|docx?|odt|png|xml|json|zip|c|h)$";
    if (g_file_test(folder, G_FILE_TEST_IS_DIR) ||
        !g_regex_match_simple(endings, folder, G_REGEX_CASELESS | G_REGEX_RAW, 0))
        return NULL;
    return g_strdup_printf("%s writes several files, so -o takes a folder; for one of that name, write '%s/'",
                           command->name, folder);
}

CliOption cli_folder_option(const char **folder, const char *help)
{
    CliOption option = cli_output_option(folder, "DIR", help);
    option.fault = folder_fault;
    return option;
}

static char *paper_fault(G_GNUC_UNUSED const Subcommand *command, const char *paper)
{
    g_autofree char *known = text_list(doc_paper_names, "or");
    return doc_paper_index(paper) >= 0 ? NULL : g_strdup_printf("--paper takes %s, not '%s'", known, paper);
}

CliOption cli_paper_option(const char **paper)
{
    return (CliOption){"paper", "PAPER", "For PDFs: a4, letter, a3, a5 or legal", .value = paper,
                       .fault = paper_fault};
}

CliOption cli_template_option(const char **look)
{
    return (CliOption){"template", "NAME", "For PDFs: ink-saving, large-print, a5-cards or a file",
                       .value = look};
}

double cli_millimetres(const char *text, double least, double most)
{
    char *unit = NULL;
    double length = g_ascii_strtod(text, &unit);
    if (*unit)
        length *= ruler_unit_millimetres(ruler_unit_named(unit));
    return length >= least && length <= most ? length : 0;
}

bool cli_reader(const Scenario *scenario, const char *name, int *reader, Diag *diag)
{
    int named = scenario_find_player(scenario, name);
    int side = named < 0 ? entity_side(scenario, scenario_find_kind(scenario, name, KIND_SIDE)) : NO_SIDE;
    g_autoptr(GString) known = g_string_new(NULL);
    for (*reader = EVERYONE; *reader < scenario->player_count; ++*reader) {
        const char *id = reader_player_id(scenario, *reader);
        if (*reader < 0 ? g_ascii_strcasecmp(name, id) == 0
                        : *reader == named || scenario->players[*reader].side == side)
            return true;
        text_append_item(known, ", ", id);
    }
    diag_error(diag, (Site){0}, "--for takes one of %s; not '%s'", known->str, name);
    return false;
}

void cli_print(char *text)
{
    fputs(text, stdout);
    g_free(text);
}

void cli_print_json(json_t *json)
{
    cli_print(text_json(json, 2));
    json_decref(json);
}

bool cli_has_root(const Source *source, const char *name)
{
    const char *at = strchr(source->text, '<');
    while (at && (at[1] == '?' || at[1] == '!')) {
        const char *end = strstr(at, g_str_has_prefix(at, "<!--") ? "-->" : ">");
        at = end ? strchr(end, '<') : NULL;
    }
    return at && g_str_has_prefix(at + 1, name) && !g_ascii_isalnum(at[1 + strlen(name)]);
}
