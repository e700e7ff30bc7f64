#include "mail/server/imap.h"

#include "mail/server/connection_private.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unicode/ucnv.h>

enum { MOST_REPLY_BYTES = SOURCE_MAX_BYTES + (1 << 20), LONGEST_NAME = 1024 };

struct Imap {
    Connection *connection;
    Diag *diag;
    curl_socket_t socket;
    GString *heard; /* and not yet read */
    int commands;
    bool broken;
};

Imap *imap_open(const Account *account, Diag *diag)
{
    g_autoptr(Connection) connection = connection_new(account, account->imap, diag);
    if (!connection)
        return NULL;
    connection_set(connection, CURLOPT_CONNECT_ONLY, 1L);
    CURLcode code = connection_perform(connection);
    curl_socket_t socket = CURL_SOCKET_BAD;
    if (code == CURLE_OK)
        code = connection->call->curl_easy_getinfo(connection->handle, CURLINFO_ACTIVESOCKET, &socket);
    if (code != CURLE_OK) {
        connection_report(connection, code, diag);
        return NULL;
    }
    Imap *imap = g_new(Imap, 1);
    *imap = (Imap){g_steal_pointer(&connection), diag, socket, g_string_new(NULL), 0, false};
    return imap;
}

/* Waits, if libcurl asks for that. */
static CURLcode await(const Imap *imap, CURLcode code, short events)
{
    if (code != CURLE_AGAIN)
        return code;
    int ready = poll(&(struct pollfd){imap->socket, events, 0}, 1, CONNECTION_PATIENCE_SECONDS * 1000);
    return ready > 0 || (ready < 0 && errno == EINTR) ? CURLE_OK : CURLE_OPERATION_TIMEDOUT;
}

static CURLcode say(const Imap *imap, const char *line)
{
    const Connection *connection = imap->connection;
    CURLcode code = CURLE_OK;
    while (*line && code == CURLE_OK) {
        size_t sent = 0;
        code = await(imap, connection->call->curl_easy_send(connection->handle, line, strlen(line), &sent),
                     POLLOUT);
        line += sent;
    }
    return code;
}

static CURLcode hear_more(Imap *imap)
{
    const Connection *connection = imap->connection;
    char block[65536];
    size_t got = 0;
    CURLcode code = connection->call->curl_easy_recv(connection->handle, block, sizeof block, &got);
    g_string_append_len(imap->heard, block, (gssize)got);
    return code == CURLE_OK && got == 0 ? CURLE_RECV_ERROR : await(imap, code, POLLIN);
}

void imap_close(Imap *imap)
{
    if (!imap->broken)
        say(imap, "z LOGOUT\r\n");
    connection_free(imap->connection);
    g_string_free(imap->heard, TRUE);
    g_free(imap);
}

static bool went_well(const Imap *imap, const char *verdict, gsize length, const char *purpose)
{
    if (g_ascii_strncasecmp(verdict, "OK", 2) == 0)
        return true;
    g_autofree char *words = connection_words(imap->connection, verdict, length);
    diag_error(imap->diag, (Site){imap->connection->url, 0, 0}, "the server would not %s (%s)", purpose,
               words);
    return false;
}

/* The responses, as GBytes, that come before the server's OK; NULL if that does not come. */
static GPtrArray *command(Imap *imap, const char *text, const char *purpose)
{
    g_autofree char *tag = g_strdup_printf("a%d ", ++imap->commands);
    g_autofree char *line = g_strconcat(tag, text, "\r\n", NULL);
    g_autoptr(GPtrArray) responses = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    CURLcode code = say(imap, line);
    for (gsize total = 0; code == CURLE_OK;) {
        gsize length = response_length(imap->heard->str, imap->heard->len);
        if (length == 0) {
            code = total + imap->heard->len > MOST_REPLY_BYTES ? CURLE_FILESIZE_EXCEEDED : hear_more(imap);
            continue;
        }
        bool last = g_str_has_prefix(imap->heard->str, tag);
        bool good = !last || went_well(imap, imap->heard->str + strlen(tag), length - strlen(tag), purpose);
        g_ptr_array_add(responses, g_bytes_new(imap->heard->str, length));
        g_string_erase(imap->heard, 0, (gssize)length);
        total += length;
        if (last)
            return good ? g_steal_pointer(&responses) : NULL;
    }
    imap->broken = true;
    connection_report(imap->connection, code, imap->diag);
    return NULL;
}

#define CONTENTS(bytes) g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)

GStrv imap_arrival_folders(Imap *imap)
{
    g_autoptr(GPtrArray) responses = command(imap, "LIST \"\" \"*\"", "list its folders");
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_strv_builder_add(names, "INBOX");
    for (guint i = 0; responses && i < responses->len; i++) {
        g_autofree char *junk = response_junk_folder(CONTENTS(responses->pdata[i]));
        char name[LONGEST_NAME] = "";
        UErrorCode status = U_ZERO_ERROR;
        if (junk &&
            ucnv_convert("UTF-8", "IMAP-mailbox-name", name, sizeof name - 1, junk, -1, &status) > 0 &&
            U_SUCCESS(status))
            g_strv_builder_add(names, name);
    }
    return responses ? g_strv_builder_end(names) : NULL;
}

bool imap_examine(Imap *imap, const char *name, ImapFolder *folder)
{
    char encoded[LONGEST_NAME] = "";
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convert("IMAP-mailbox-name", "UTF-8", encoded, sizeof encoded - 1, name, -1, &status);
    g_autofree char *escaped = g_strescape(encoded, NULL);
    g_autofree char *text = g_strdup_printf("EXAMINE \"%s\"", escaped);
    g_autofree char *purpose = g_strdup_printf("open the folder '%s'", name);
    g_autoptr(GPtrArray) responses = command(imap, text, purpose);
    *folder = (ImapFolder){0};
    for (guint i = 0; responses && i < responses->len; i++) {
        response_read_code(CONTENTS(responses->pdata[i]), "UIDVALIDITY", &folder->validity);
        response_read_code(CONTENTS(responses->pdata[i]), "UIDNEXT", &folder->next);
    }
    return responses != NULL;
}

static int by_number(gconstpointer a, gconstpointer b)
{
    guint32 first = *(const guint32 *)a, second = *(const guint32 *)b;
    return (first > second) - (first < second);
}

GArray *imap_search(Imap *imap, const char *criteria)
{
    g_autofree char *text = g_strconcat("UID SEARCH ", criteria, NULL);
    g_autoptr(GPtrArray) responses = command(imap, text, "search the folder");
    if (!responses)
        return NULL;
    GArray *uids = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (guint i = 0; i < responses->len; i++)
        response_add_found(CONTENTS(responses->pdata[i]), uids);
    g_array_sort(uids, by_number);
    return uids;
}

GPtrArray *imap_peek(Imap *imap, const guint32 *uids, guint count, const char *fields)
{
    g_autoptr(GString) text = g_string_new("UID FETCH ");
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "%s%u", i ? "," : "", uids[i]);
    if (fields)
        g_string_append_printf(text, " (UID RFC822.SIZE BODYSTRUCTURE BODY.PEEK[HEADER.FIELDS (%s)])",
                               fields);
    else
        g_string_append(text, " (UID INTERNALDATE BODY.PEEK[])");
    g_autoptr(GPtrArray) responses = command(imap, text->str, "give out a mail");
    if (!responses)
        return NULL;
    GPtrArray *found = g_ptr_array_new_with_free_func((GDestroyNotify)fetched_free);
    for (guint i = 0; i < responses->len; i++) {
        g_autoptr(Fetched) fetched = response_fetched(CONTENTS(responses->pdata[i]));
        if (fetched && fetched->text)
            g_ptr_array_add(found, g_steal_pointer(&fetched));
    }
    return found;
}
