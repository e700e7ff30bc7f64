#include "support/faults.h"

#include "base/source.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool faults_said(const char *input, const char *said, const char *words)
{
    bool found = strstr(said, words) != NULL;
    if (!found)
        fprintf(stderr, "For:    %.300s\nwanted: %s\ngot:    %.700s\n", input, words, said);
    return found;
}

char *faults_expand(const char *text)
{
    GString *out = g_string_new(NULL);
    for (const char *open; (open = strstr(text, "[[")); text = strstr(open, "]]") + 2) {
        g_string_append_len(out, text, open - text);
        char *part = NULL;
        long times = strtol(open + 2, &part, 10);
        const char *end = strstr(open, "]]");
        for (long i = 1; i <= times; i++) {
            for (const char *at = part + 1; at < end; at++) {
                bool next = g_str_has_prefix(at, "$+");
                if (*at == '$')
                    g_string_append_printf(out, "%ld", i + next);
                else
                    g_string_append_c(out, *at);
                at += next;
            }
        }
    }
    return g_string_free(g_string_append(out, text), FALSE);
}

static bool ended_with(const char *input, const Ran *ran, int status)
{
    if (ran->status != status)
        fprintf(stderr, "For:    %.300s\nwanted status %d, not %d: %.700s\n", input, status, ran->status,
                ran->err);
    return ran->status == status;
}

void faults_run_commands(const CommandFault *rows, size_t count)
{
    int wrong = 0;
    for (const CommandFault *row = rows; row < rows + count; row++) {
        g_autofree char *command = faults_expand(row->command);
        g_autoptr(Ran) ran = shell("TOP=$PWD; cd \"$T\" && %s", command);
        g_autofree char *said = g_strconcat(ran->err, row->status == 0 ? ran->out : "", NULL);
        wrong += !faults_said(row->command, said, row->words) || !ended_with(row->command, ran, row->status);
    }
    assert_int_equal(wrong, 0);
}

static bool is_told(const char *opening, const FileFault *row, const char *closing)
{
    g_autofree char *whole = g_strconcat(opening, row->text, closing, NULL);
    g_autofree char *text = faults_expand(whole);
    char *caret = text + strcspn(text, "^");
    assert_true(*caret);
    Site site = site_after((Site){NULL, 1, 1}, text, caret - text);
    memmove(caret, caret + 1, strlen(caret));
    scratch_file("slip.xml", text);
    g_autoptr(Ran) ran = shell("cd \"$T\" && adjutant check slip.xml");
    g_autofree char *words = g_strdup_printf("slip.xml:%d:%d: %s", site.line, site.column, row->words);
    if (!faults_said(row->text, ran->err, words))
        return false;
    bool alone = !strstr(ran->err, "\nslip.xml:");
    if (!alone)
        fprintf(stderr, "For:    %.300s\nwanted one message: %.900s\n", row->text, ran->err);
    return alone && ended_with(row->text, ran, g_str_has_prefix(row->words, "error"));
}

void faults_check_files(const char *opening, const FileFault *rows, size_t count, const char *closing)
{
    int wrong = 0;
    for (const FileFault *row = rows; row < rows + count; row++)
        wrong += !is_told(opening, row, closing);
    assert_int_equal(wrong, 0);
}
