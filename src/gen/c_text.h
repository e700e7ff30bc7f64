/* Users' text made safe for C source: as a string, in a comment, or as a name. */
#ifndef GEN_C_TEXT_H
#define GEN_C_TEXT_H

#include <glib.h>

/* A string literal in plain ASCII, broken after each line of the text. */
void c_text_string(GString *out, const char *text);

/* A comment of one line, with its marks. */
void c_text_comment(GString *out, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* A set of the names that are taken, starting with the words of C and C++. The caller unrefs it. */
GHashTable *c_text_names(void);

/* Takes a name as close to the one asked for as C and `names` allow, in small letters or in capitals. It
 * belongs to `names`. */
const char *c_text_name(GHashTable *names, gboolean capitals, const char *format, ...) G_GNUC_PRINTF(3, 4);

#endif
