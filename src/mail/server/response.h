/* What an IMAP server says (RFC 3501, section 7), as far as reading a folder needs. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The length of the first response, with its literals and its line end; 0 if it has not all come yet. */
gsize response_length(const char *bytes, gsize length);

/* What one FETCH response tells of a message. Whatever it leaves out is 0 or NULL. */
typedef struct {
    guint32 uid;
    guint64 size;
    gint64 arrived;  /* in seconds since 1970 */
    GBytes *text;    /* the part of it that was asked for */
    char *structure; /* the types and names of its parts, as the server lists them */
} Fetched;

/* NULL for any other response. The caller frees it. */
Fetched *response_fetched(const char *bytes, gsize length);
void fetched_free(Fetched *fetched);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fetched, fetched_free)

/* Appends the numbers of a SEARCH response to an array of guint32. */
void response_add_found(const char *bytes, gsize length, GArray *uids);

/* The name, as the server spells it, if the response lists a folder for junk (RFC 6154); or else NULL. The
 * caller frees it. */
char *response_junk_folder(const char *bytes, gsize length);

/* Sets `number` if the response is "* OK [CODE NUMBER]". */
void response_read_code(const char *bytes, gsize length, const char *code, guint32 *number);
