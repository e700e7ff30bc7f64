/* A user's text file, decoded to UTF-8 with "\n" line ends, and the sites within it that messages point to.
 * A Source is immutable and counted: whoever makes or refs one unrefs it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum { SOURCE_MAX_BYTES = 64 * 1024 * 1024 };

/* Lines and columns count from 1, columns in characters. Line 0 means the whole file; no file means the
 * command line. `file` is interned or static, so a Site outlives its Source. */
typedef struct {
    const char *file;
    int line, column;
} Site;

static inline bool site_equal(Site one, Site other)
{
    return one.line == other.line && one.column == other.column && g_strcmp0(one.file, other.file) == 0;
}

typedef struct {
    const char *name;
    char *text;
    size_t length;
    const char *foreign_kind;
    const char *guessed_charset; /* NULL unless the bytes left it open */
} Source;

/* From text that is in UTF-8 already. NULs and broken characters become U+FFFD. */
Source *source_new(const char *name, const char *text, size_t length);

/* From bytes in any character set. `declared` is the set that they are said to be in, or NULL. Never NULL:
 * ask source_foreign_kind whether the result can be used as text. */
Source *source_decode(const char *name, const char *bytes, size_t length, const char *declared);
Source *source_ref(Source *source);
void source_unref(Source *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Source, source_unref)

/* "a PDF" or the like, if it is a kind of file that people mistake for plain text; otherwise NULL. */
const char *source_foreign_kind(const Source *source);

/* Moves a site over `length` bytes of text that start at it. */
Site site_after(Site site, const char *text, size_t length);
