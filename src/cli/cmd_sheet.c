#include "base/output.h"
#include "base/path.h"
#include "battle/xml/position_file.h"
#include "builtin/rulesets.h"
#include "cli/cli.h"
#include "doc/render/render.h"
#include "publish/sheet/sheet.h"
#include "publish/view/reader_view.h"

#include <stdio.h>
#include <string.h>

static const double NARROWEST_BASE_MM = 5, WIDEST_BASE_MM = 1000;

typedef struct {
    const char *output, *paper, *template, *scenario, *reader, *distances, *base, *edition;
    bool odds, audit;
} Flags;

typedef struct {
    const Flags *flags;
    SheetOptions options;
    DocPress *press;
    Output *folder;    /* NULL unless -o names one */
    GHashTable *taken; /* the names of the files in it, in one letter case */
    GString *said;
    Diag *diag;
} Job;

static bool names_one_file(const char *output)
{
    const DocFormat *format = doc_format_of(output);
    return format && format->render && !g_file_test(output, G_FILE_TEST_IS_DIR);
}

/* "sheets-v1.2" is a folder, but "sheet.docx" is meant for a file. */
static bool names_other_format(const char *output)
{
    return !g_file_test(output, G_FILE_TEST_IS_DIR) && !names_one_file(output) &&
           g_regex_match_simple("[^/.]\\.[a-z]{2}[a-z0-9]{0,3}$", output, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static Status read_flags(const Subcommand *command, const Flags *flags, int count, SheetOptions *options,
                         Diag *diag)
{
    if (count == 0 && !flags->scenario)
        return cli_usage(command, diag, "name a rule set, or a battle with --scenario");
    if (count > 1 && flags->scenario)
        return cli_usage(command, diag, "a scenario has one rule set, so --scenario makes one sheet");
    if (!flags->output && !flags->audit)
        return cli_usage(command, diag, "say where the sheet is to go, with -o FILE.pdf or -o FOLDER");
    g_autofree char *endings = doc_format_endings();
    if (flags->output && names_other_format(flags->output))
        return cli_usage(command, diag, "a sheet is a %s file, not %s; for a folder, write '%s/'", endings,
                         strrchr(flags->output, '.'), flags->output);
    if (flags->reader && !flags->scenario)
        return cli_usage(command, diag, "--for names a reader in a battle, so it needs --scenario");
    if (count > 1 && flags->output && names_one_file(flags->output))
        return cli_usage(command, diag, "%d sheets cannot go in one file; give -o a folder", count);
    if (flags->audit && (flags->odds || flags->distances || flags->base || flags->edition))
        return cli_usage(
            command, diag,
            "--audit shows the rules as written, without --odds, --distances, --base or --edition");
    options->odds = flags->odds;
    while (flags->edition && g_ascii_strcasecmp(flags->edition, sheet_edition_names[options->edition]) != 0)
        if (!sheet_edition_names[++options->edition])
            return cli_usage(command, diag, "--edition takes full, player or source, not '%s'",
                             flags->edition);
    options->measure = flags->distances ? ruler_unit_named(flags->distances)
                       : flags->base    ? MEASURE_MM
                                        : MEASURE_AS_WRITTEN;
    if (flags->distances && !options->measure)
        return cli_usage(command, diag, "--distances takes inches, cm or mm, not '%s'", flags->distances);
    options->base_mm = flags->base ? cli_millimetres(flags->base, NARROWEST_BASE_MM, WIDEST_BASE_MM) : 0;
    if (flags->base && options->base_mm == 0)
        return cli_usage(command, diag,
                         "--base takes the width of a base, from %g to %g mm, as in 60mm or 2.5in; not '%s'",
                         NARROWEST_BASE_MM, WIDEST_BASE_MM, flags->base);
    return STATUS_DONE;
}

static void add_to_folder(Job *job, const Ruleset *rules, GBytes *pdf)
{
    g_autofree char *wanted =
        g_strconcat(rules->id, job->flags->audit ? "-audit" : "", doc_format_pdf->ending, NULL);
    g_autofree char *name = path_portable(g_strdelimit(wanted, "/\\<>:\"|?*", '-'));
    g_autofree char *path = g_build_filename(job->flags->output, name, NULL);
    if (!g_hash_table_add(job->taken, g_utf8_casefold(name, -1)))
        diag_error(job->diag, (Site){0},
                   "two of the rule sets have the id '%s', so both would be written to %s", rules->id, path);
    output_add(job->folder, name, pdf, OUTPUT_REFUSE);
    g_string_append_printf(job->said, "Wrote %s\n", path);
}

static void write_sheet(Job *job, const Ruleset *rules)
{
    const char *path = job->flags->output;
    g_autoptr(Doc) doc =
        job->flags->audit ? sheet_audit(rules) : sheet_build(rules, &job->options, job->diag);
    if (!doc)
        return;
    const DocFormat *format = !path ? doc_format_text : job->folder ? doc_format_pdf : doc_format_of(path);
    g_autoptr(GBytes) contents = format->render(job->press, doc, job->diag);
    if (diag_errors(job->diag) > 0)
        return;
    if (!path)
        g_string_append_len(g_string_append(job->said, job->said->len ? "\n" : ""),
                            g_bytes_get_data(contents, NULL), (gssize)g_bytes_get_size(contents));
    else if (job->folder)
        add_to_folder(job, rules, contents);
    else if (output_write(path, contents, job->diag))
        g_string_append_printf(job->said, "Wrote %s\n", path);
}

/* A change has replaced what the source prints, so the source edition is that of the rules that were changed.
 */
static void add_sheet(Job *job, const Ruleset *rules)
{
    int own = 1;
    while (own < rules->layer_count && rules->layers[own].kind < LAYER_CLUB)
        own++;
    if (job->options.edition != EDITION_SOURCE || own == rules->layer_count) {
        write_sheet(job, rules);
        return;
    }
    const Layer *layer = &rules->layers[own - 1];
    g_autoptr(ConstRuleset) base =
        builtin_open_rules(layer->built_in ? layer->id : layer->file, NULL, (Site){0}, job->diag);
    if (!base)
        return;
    g_string_append_printf(job->said, "The source edition is that of %s, without the changes made to it.\n",
                           base->id);
    job->options.battle = NULL;
    write_sheet(job, base);
}

static bool has_reinforcements(const Position *battle)
{
    for (int unit = 0; unit < battle->scenario->unit_count; unit++)
        if (battle->units[unit].state == UNIT_WAITING)
            return true;
    return false;
}

/* What a sheet leaves out tells which troops are absent, so where any are secret it is whole unless a reader
 * is named. */
static void add_battle_sheet(Job *job, const Position *battle)
{
    const char *reader = job->flags->reader;
    int player = UMPIRE;
    g_autoptr(ReaderView) view = reader && cli_reader(battle->scenario, reader, &player, job->diag)
                                     ? reader_view_new(battle, player)
                                     : NULL;
    bool has_secrets = battle->scenario->secrets || has_reinforcements(battle);
    job->options.battle = view ? view->position : has_secrets ? NULL : battle;
    add_sheet(job, battle->scenario->rules);
    job->options.battle = NULL;
    if (!reader && has_secrets && !job->flags->audit)
        g_string_append(
            job->said,
            "It has all the rules' troops, so as to keep this battle's secrets: --for cuts it down.\n");
}

static bool is_built_on(const Ruleset *rules, const Ruleset *named)
{
    for (int i = 0; i < rules->layer_count; i++)
        if (g_strcmp0(rules->layers[i].id, named->id) == 0)
            return true;
    return false;
}

static void add_sheets(Job *job, GStrv names)
{
    const char *scenario = job->flags->scenario;
    g_autoptr(Position) battle = scenario ? position_load(scenario, job->diag) : NULL;
    for (char **name = names; *name; name++) {
        g_autoptr(ConstRuleset) rules = builtin_open_rules(*name, NULL, (Site){0}, job->diag);
        if (rules && !scenario)
            add_sheet(job, rules);
        else if (rules && battle && !is_built_on(battle->scenario->rules, rules))
            diag_error(job->diag, (Site){scenario, 0, 0}, "this battle is played with %s, not with %s",
                       battle->scenario->rules->id, rules->id);
    }
    if (battle)
        add_battle_sheet(job, battle);
}

static Status run(const Subcommand *command, int argc, char **argv, Diag *diag)
{
    Flags flags = {0};
    g_autofree char *endings = doc_format_endings();
    g_autofree char *output_help = g_strdup_printf("A %s file, or a folder", endings);
    const CliOption entries[] = {
        cli_output_option(&flags.output, "FILE-OR-DIR", output_help),
        cli_paper_option(&flags.paper),
        cli_template_option(&flags.template),
        {"edition", "full|player|source", "With marks; clean for the table; or only what the source prints",
         .value = &flags.edition},
        {"scenario", "FILE", "Only what this battle can use, and its special rules",
         .value = &flags.scenario},
        {"for", "WHO", "Cut it down to the troops that a side, player or umpire knows of",
         .value = &flags.reader},
        {"odds", NULL, "Add charts of chances", .flag = &flags.odds},
        {"distances", "UNIT", "Convert distances to inches, cm or mm", .value = &flags.distances},
        {"base", "LENGTH", "The width of your bases (40mm unless given)", .value = &flags.base},
        {"audit", NULL, "List each row's exact condition, origin and ruling instead", .flag = &flags.audit},
        {0}};
    g_auto(GStrv) names = cli_arguments(command, argc, argv, entries, 0, -1, diag);
    SheetOptions options = {0};
    if (!names || read_flags(command, &flags, g_strv_length(names), &options, diag) != STATUS_DONE)
        return cli_stopped(diag);
    g_autoptr(DocTemplate) look = doc_template_load(flags.template, flags.paper, diag);
    if (!look)
        return STATUS_REFUSED;
    options.look = look;
    g_autoptr(DocPress) press = doc_press_new(look);
    g_autoptr(Output) folder =
        flags.output && !names_one_file(flags.output) ? output_new(flags.output, NULL) : NULL;
    g_autoptr(GHashTable) taken = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GString) said = g_string_new(NULL);
    add_sheets(&(Job){&flags, options, press, folder, taken, said, diag}, names);
    if (diag_errors(diag) > 0 || (folder && !output_commit(folder, diag)))
        return STATUS_REFUSED;
    fputs(said->str, stdout);
    return STATUS_DONE;
}

const Subcommand command_sheet = {
    "sheet",
    TOPIC_RULES,
    "RULES... -o FILE-OR-DIR",
    "Print a quick-reference playsheet, as a PDF or a web page",
    "Examples:\n"
    "  adjutant sheet our-club.xml -o sheet.pdf --paper letter\n"
    "  adjutant sheet our-club.xml -o sheet.pdf --distances inches --base 60mm\n"
    "  adjutant sheet our-club.xml -o sheet.pdf --edition player\n"
    "  adjutant sheet --scenario scenario.xml --odds -o sheet.pdf\n"
    "  adjutant sheet our-club.xml -o sheet.html\n"
    "  adjutant sheet our-club.xml --audit",
    run,
};
