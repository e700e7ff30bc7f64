#include "mail/server/account.h"

#include "base/file.h"
#include "base/path.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COMMAND_SECONDS = 120, MOST_PRINTED = 16384 };
enum { IMAP, SMTP, USER, PASSWORD_FILE, PASSWORD_COMMAND, FOLDERS, CERTIFICATE, LOGIN, TLS, KEYS };

static const char *const KEY_NAMES[KEYS + 1] = {
    "imap", "smtp", "user", "password-file", "password-command", "folders", "certificate", "login", "tls"};

typedef struct {
    Site heading; /* its line is 0 until the account is found */
    char *values[KEYS];
    Site sites[KEYS];
} Section;

static void section_clear(Section *section)
{
    for (int key = 0; key < KEYS; key++)
        g_free(section->values[key]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Section, section_clear)

void account_free(Account *account)
{
    if (account->password)
        explicit_bzero(account->password, strlen(account->password));
    g_free(account->password);
    g_free(account->imap);
    g_free(account->smtp);
    g_free(account->user);
    g_strfreev(account->folders);
    g_free(account->certificate);
    g_free(account->password_file);
    g_free(account->password_command);
    g_free(account);
}

char *account_usual_file(void)
{
    return g_build_filename(g_get_user_config_dir(), "adjutant", "accounts", NULL);
}

/* A command is left to the shell, quotes, comments and all. */
static char *tidy_value(int key, const char *typed)
{
    if (key == PASSWORD_COMMAND)
        return g_strdup(typed);
    g_autoptr(GRegex) frame = g_regex_new("^(?|\"([^\"]*)\"|'([^']*)'|(.*?))(?:\\s+#.*)?$", 0, 0, NULL);
    return g_regex_replace(frame, typed, -1, 0, "\\1", 0, NULL);
}

static void read_setting(Section *section, const char *line, Site site, Diag *diag)
{
    size_t length = strcspn(line, "=: \t");
    g_autofree char *name = g_strdelimit(g_ascii_strdown(line, (gssize)length), "_", '-');
    const char *value = line + length + strspn(line + length, "=: \t");
    int key = 0;
    while (key < KEYS && strcmp(name, KEY_NAMES[key]) != 0)
        key++;
    if (strcmp(name, "password") == 0) {
        diag_error(diag, site,
                   "the password is not kept here: put it in a file of its own and write "
                   "'password-file = PATH', or write 'password-command = COMMAND'");
    } else if (key == KEYS) {
        g_autofree char *list = text_list(KEY_NAMES, "and");
        diag_error(diag, site, "this is not a setting: there are %s", list);
        diag_suggest(diag, name, KEY_NAMES);
    } else if (section->values[key]) {
        diag_error(diag, site, "'%s' is set already, on line %d", name, section->sites[key].line);
    } else if (!*value) {
        diag_error(diag, site, "'%s' has no value", name);
    } else {
        section->values[key] = tidy_value(key, value);
        section->sites[key] = site;
    }
}

static void read_section(Section *section, const Source *source, const char *address, Diag *diag)
{
    g_auto(GStrv) lines = g_strsplit(source->text, "\n", -1);
    bool inside = false;
    for (int i = 0; lines[i]; i++) {
        g_autofree char *line = g_strstrip(text_plain(lines[i]));
        Site site = {source->name, i + 1, 1};
        if (*line == '[') {
            line[strcspn(line, "]")] = '\0';
            inside = g_ascii_strcasecmp(g_strstrip(line + 1), address) == 0;
            section->heading = inside ? site : section->heading;
        } else if (inside && *line && !strchr("#;", *line)) {
            read_setting(section, line, site, diag);
        }
    }
}

/* Without a scheme, the ports that are meant for STARTTLS get it, and any other gets TLS from the start. */
static char *server_url(const Section *section, int key, bool plain, Diag *diag)
{
    const char *scheme = KEY_NAMES[key];
    if (!section->values[key]) {
        diag_error(diag, section->heading, "this account needs a line '%s = SERVER'", scheme);
        return NULL;
    }
    g_autofree char *typed = g_ascii_strdown(section->values[key], -1);
    g_autofree char *pattern = g_strdup_printf(
        "^(?:(%ss?)://)?([a-z0-9][a-z0-9.-]*|\\[[0-9a-f:]+\\])(?::([1-9][0-9]{0,4}))?/?$", scheme);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_auto(GStrv) parts = g_regex_split(regex, typed, 0);
    int port = 0;
    if (g_strv_length(parts) < 4 || (text_to_int(parts[3], &port) && port > G_MAXUINT16)) {
        diag_error(diag, section->sites[key], "give just the server's name, such as %s.example.org or %s",
                   scheme, key == IMAP ? "imap.example.org:993" : "smtp.example.org:587");
        return NULL;
    }
    if (plain && !g_strv_contains((const char *[]){"localhost", "127.0.0.1", "[::1]", NULL}, parts[2])) {
        diag_error(
            diag, section->sites[key],
            "with 'tls = none' the password could be read on its way, so the server must be localhost");
        return NULL;
    }
    bool at_once =
        *parts[1] ? g_str_has_suffix(parts[1], "s") : !plain && port != 25 && port != 143 && port != 587;
    int usual = key == IMAP ? (at_once ? 993 : 143) : (at_once ? 465 : 587);
    return g_strdup_printf("%s%s://%s:%d", scheme, at_once ? "s" : "", parts[2], port ? port : usual);
}

/* Whether the setting has its `other` value. */
static bool is_switched(const Section *section, int key, const char *usual, const char *other, Diag *diag)
{
    const char *value = section->values[key] ? section->values[key] : usual;
    if (g_ascii_strcasecmp(value, usual) != 0 && g_ascii_strcasecmp(value, other) != 0)
        diag_error(diag, section->sites[key], "'%s' is either %s or %s", KEY_NAMES[key], usual, other);
    return g_ascii_strcasecmp(value, other) == 0;
}

static char *path_of(const Section *section, int key)
{
    const char *typed = section->values[key];
    if (!typed || g_path_is_absolute(typed))
        return g_strdup(typed);
    g_autofree char *folder = g_path_get_dirname(section->heading.file);
    return g_str_has_prefix(typed, "~/") ? g_build_filename(g_get_home_dir(), typed + 2, NULL)
                                         : g_build_filename(folder, typed, NULL);
}

static void ask_for_account(const char *path, const char *address, Diag *diag)
{
    diag_error(diag, (Site){path, 0, 0},
               "there is no account for %s. Put four lines like these in this file, and the password in a "
               "file that only you can read:\n"
               "    [%s]\n    imap = imap.example.org\n    smtp = smtp.example.org\n"
               "    password-file = ~/.mail-password",
               address, address);
}

Account *account_parse(const Source *source, const char *address, Diag *diag)
{
    int errors = diag_errors(diag);
    g_auto(Section) section = {0};
    read_section(&section, source, address, diag);
    if (!section.heading.line)
        ask_for_account(source->name, address, diag);
    if (diag_errors(diag) > errors)
        return NULL;
    g_autoptr(Account) account = g_new0(Account, 1);
    account->plain = is_switched(&section, TLS, "required", "none", diag);
    account->oauth2 = is_switched(&section, LOGIN, "password", "oauth2", diag);
    account->imap = server_url(&section, IMAP, account->plain, diag);
    account->smtp = server_url(&section, SMTP, account->plain, diag);
    account->user = g_strdup(section.values[USER] ? section.values[USER] : address);
    const char *folders = section.values[FOLDERS];
    account->folders = folders && *folders ? g_regex_split_simple("\\s*,[\\s,]*", folders, 0, 0) : NULL;
    account->certificate = path_of(&section, CERTIFICATE);
    account->password_file = path_of(&section, PASSWORD_FILE);
    account->password_command = g_strdup(section.values[PASSWORD_COMMAND]);
    account->password_site = section.sites[account->password_file ? PASSWORD_FILE : PASSWORD_COMMAND];
    if (!account->password_file == !account->password_command)
        diag_error(diag, section.heading,
                   "this account needs either 'password-file = PATH' or 'password-command = COMMAND'%s",
                   account->password_file ? ", and not both" : "");
    return diag_errors(diag) > errors ? NULL : g_steal_pointer(&account);
}

/* A game's folder is copied and handed round, so it may neither hold a secret nor name a command. */
static const char *why_unfit(const char *path, mode_t forbidden)
{
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0)
        return g_strerror(errno);
    g_autofree char *resolved = path_resolve(path);
    g_autofree char *game = path_game(resolved);
    if (game)
        return "it is in a game's folder, which others may come to see or may have made. Keep it elsewhere";
    if (!S_ISREG(status.st_mode))
        return "it is not a plain file";
    if (status.st_uid != geteuid() && status.st_uid != 0)
        return "it belongs to another user";
    return status.st_mode & forbidden ? "other users have access to it. Run 'chmod 600' on it" : NULL;
}

/* Unlike file_read_text, this leaves `diag` unable to quote it. */
static Source *read_unquoted(const char *path, Diag *diag)
{
    g_autoptr(GBytes) bytes = file_read_bytes(path, diag);
    gsize length = 0;
    const char *data = bytes ? g_bytes_get_data(bytes, &length) : NULL;
    return bytes ? source_decode(path, length ? data : "", length, NULL) : NULL;
}

Account *account_load(const char *path, const char *address, Diag *diag)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        ask_for_account(path, address, diag);
        return NULL;
    }
    const char *why = why_unfit(path, S_IWGRP | S_IWOTH);
    if (why)
        diag_error(diag, (Site){path, 0, 0}, "this file of accounts cannot be used: %s", why);
    g_autoptr(Source) source = why ? NULL : read_unquoted(path, diag);
    return source ? account_parse(source, address, diag) : NULL;
}

static char *read_password(const Account *account, Diag *diag)
{
    const char *why = why_unfit(account->password_file, S_IRWXG | S_IRWXO);
    if (why)
        diag_error(diag, account->password_site, "the password file named here cannot be used: %s", why);
    g_autoptr(Source) source = why ? NULL : read_unquoted(account->password_file, diag);
    return source ? g_strdup(source->text) : NULL;
}

/* The game is locked meanwhile, and under cron nobody will answer a prompt. */
static void limit_time(G_GNUC_UNUSED gpointer data)
{
    alarm(COMMAND_SECONDS);
}

/* Only the command is waited for, and not the end of its output: an agent or a prompt that it has started may
 * keep that open for ever. NULL if it fails. */
static char *await_output(GPid child, int output)
{
    int status = 0;
    bool good = waitpid(child, &status, 0) == child && status == 0 && fcntl(output, F_SETFL, O_NONBLOCK) == 0;
    char *printed = good ? g_malloc0(MOST_PRINTED + 1) : NULL;
    if (printed && read(output, printed, MOST_PRINTED) < 0)
        *printed = '\0';
    close(output);
    return printed;
}

/* It runs beside the file of accounts, since the current folder may be a stranger's game. */
static char *run_command(const Account *account, Diag *diag)
{
    g_autofree char *folder = g_path_get_dirname(account->password_site.file);
    g_autoptr(GError) error = NULL;
    GPid child = 0;
    int output = -1;
    bool started =
        g_spawn_async_with_pipes(folder, (char *[]){"/bin/sh", "-c", account->password_command, NULL}, NULL,
                                 G_SPAWN_CHILD_INHERITS_STDIN | G_SPAWN_DO_NOT_REAP_CHILD, limit_time, NULL,
                                 &child, NULL, &output, NULL, &error);
    char *printed = started ? await_output(child, output) : NULL;
    if (!printed)
        diag_error(diag, account->password_site, "the password command failed%s%s", error ? ": " : "",
                   error ? error->message : "");
    return printed;
}

bool account_unlock(Account *account, Diag *diag)
{
    account->password = account->password_file ? read_password(account, diag) : run_command(account, diag);
    if (!account->password)
        return false;
    account->password[strcspn(account->password, "\r\n")] = '\0';
    if (!*account->password)
        diag_error(diag, account->password_site, "this gives no password: its first line is empty");
    return *account->password != '\0';
}
