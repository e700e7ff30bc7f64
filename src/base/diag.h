/* Collects errors and warnings, so that a user sees all of them in one run, each with its line and a caret.
 * Messages are copied as they come; only cli/ prints them. */
#pragma once

#include "base/source.h"

typedef struct Diag Diag;

Diag *diag_new(void);
void diag_free(Diag *diag);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diag, diag_free)

/* Keeps a reference, so that messages about this file can quote it. */
void diag_add_source(Diag *diag, Source *source);

/* Like source_decode, and adds the source. Warns if a letter hangs on a guess at the character set; NULL,
 * with an error, if the guess is plainly wrong. */
Source *diag_decode(Diag *diag, const char *name, GBytes *bytes, const char *declared);

void diag_error(Diag *diag, Site site, const char *format, ...) G_GNUC_PRINTF(3, 4);
void diag_warning(Diag *diag, Site site, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Takes `fault` and reports it as an error. True if there is none: `fault` is NULL. */
bool diag_passes(Diag *diag, Site site, char *fault);

/* Adds "did you mean" to the latest message, if one of the NULL-terminated `known` is close to `typed`. */
void diag_suggest(Diag *diag, const char *typed, const char *const *known);

/* For a file that the program wrote from the user's: reports each error of `from` again, at the Site that
 * `origins` holds for its line. One with no line counts as on line `usual`. */
void diag_trace_errors(Diag *diag, const Diag *from, const GArray *origins, int usual);

/* Of Site, for each error that has been kept. The caller unrefs it. */
GArray *diag_error_sites(const Diag *diag);

/* The messages as a floating value that can go to another process, and adding them to a Diag there. */
GVariant *diag_pack(const Diag *diag);
void diag_unpack(Diag *diag, GVariant *messages);

int diag_errors(const Diag *diag);
int diag_warnings(const Diag *diag);

/* Every message as "file:line:column: error: ...", in file order, repeats dropped. The caller frees it. */
char *diag_text(const Diag *diag);
