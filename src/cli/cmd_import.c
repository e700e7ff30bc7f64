#include "cli/cli.h"

#include "base/file.h"
#include "base/output.h"
#include "base/path.h"
#include "import/import.h"

#include <stdio.h>
#include <string.h>

static bool is_id(const char *text)
{
    return g_ascii_isalpha(*text) && !text[strspn(text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_")];
}

static ImportKind kind_named(const char *name)
{
    if (name && g_ascii_strcasecmp(name, "grid") == 0)
        return IMPORT_GRID;
    if (name && g_ascii_strcasecmp(name, "map") == 0)
        return IMPORT_MAP;
    if (name && g_ascii_strcasecmp(name, "playsheet") == 0)
        return IMPORT_PLAYSHEET;
    return name && g_ascii_strcasecmp(name, "forces") == 0 ? IMPORT_FORCES : IMPORT_GUESS;
}

static void print_account(const char *account, const char *path)
{
    g_autofree char *quoted = path_typed(path);
    printf("%sNext, print it and read it against your own:\n  adjutant sheet %s -o playsheet.pdf\n", account,
           quoted);
}

static Status run(const Subcommand *command, int argc, char **argv, Diag *diag)
{
    const char *kind = NULL, *rules = NULL, *id = NULL, *title = NULL, *amend = NULL, *path = NULL;
    const CliOption entries[] = {
        {"rules", "RULES", "The rules that an order of battle or a map is for", .value = &rules},
        {"amend", "RULES", "Write a changed table of these rules as house rules", .value = &amend},
        {"id", "ID", "The id to give a grid, or of the table that is amended", .value = &id},
        {"title", "TEXT", "The title to give it; with --amend, the club's name", .value = &title},
        {"as", "playsheet|grid|forces|map", "What it is, if its headings mislead", .value = &kind},
        cli_output_option(&path, "FILE", "Write the XML to a file"),
        {0}};
    g_auto(GStrv) arguments = cli_arguments(command, argc, argv, entries, 1, 1, diag);
    if (!arguments)
        return cli_stopped(diag);
    g_autoptr(GString) account = g_string_new(NULL);
    ImportOptions options = {.kind = kind_named(kind),
                             .id = id,
                             .rules = rules,
                             .title = title,
                             .amend = amend,
                             .output = path,
                             .account = account};
    if (amend && (rules || kind))
        return cli_usage(command, diag, "--amend names the rules itself, and needs neither --rules nor --as");
    if (kind && options.kind == IMPORT_GUESS)
        return cli_usage(command, diag, "--as takes playsheet, grid, forces or map, not '%s'", kind);
    if ((rules || options.kind == IMPORT_FORCES) && (id || options.kind == IMPORT_GRID))
        return cli_usage(command, diag,
                         "--rules is for an order of battle, and --id for a grid: which is this?");
    if (id && !is_id(id))
        return cli_usage(command, diag, "an id is a letter, then letters, digits and _, so it cannot be '%s'",
                         id);

    g_autoptr(GBytes) bytes = file_read_bytes(arguments[0], diag);
    g_autofree char *xml = bytes ? import_file(g_intern_string(arguments[0]), bytes, &options, diag) : NULL;
    if (!xml)
        return STATUS_REFUSED;
    if (!path) {
        fputs(xml, stdout);
        fputs(account->str, stderr);
        return STATUS_DONE;
    }
    if (!output_write_text(path, xml, diag))
        return STATUS_REFUSED;
    if (amend)
        printf("Wrote %s\n", path);
    if (account->len)
        print_account(account->str, path);
    return STATUS_DONE;
}

const Subcommand command_import = {
    .name = "import",
    .topic = TOPIC_RULES,
    .arguments = "FILE [--rules RULES] [--amend RULES] [--id ID] [-o FILE]",
    .summary = "Make XML of a playsheet, a grid, an order of battle or a map",
    .details =
        "FILE is .docx, .odt, .xlsx, .ods, Markdown, text or CSV, or - for standard input. A playsheet goes\n"
        "in whole, with an account of what was verified. An order of battle has a row for each unit, under\n"
        "headings such as side, command, id, name, type and arrives. Other CSV is read as a grid.\n\n"
        "  adjutant import playsheet.txt -o ours.xml\n"
        "  adjutant import forces.csv --rules RULES -o scenario.xml\n"
        "  adjutant import fire.csv --id fire -o fire.xml\n"
        "  adjutant import fire.xlsx --amend RULES -o ours.xml\n"
        "  adjutant import field.tmx --rules RULES -o scenario.xml",
    .run = run,
};
