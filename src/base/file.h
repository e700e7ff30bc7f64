/* Reading users' files within the size limit, and writing a set of files so that a failure leaves none of
 * them half written. Failures go to `diag`, naming the path and the cause. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/diag.h"

/* "-" is standard input. The caller unrefs the result; NULL on failure. */
GBytes *file_read_bytes(const char *path, Diag *diag);

/* As above, decoded, and known to `diag` for quoting. */
Source *file_read_text(const char *path, Diag *diag);

/* False, with the cause in errno, unless every byte was written. */
bool file_write_all(int descriptor, GBytes *contents);

/* Files gathered in memory, to be written together. */
typedef struct Output Output;

Output *output_new(void);
void output_free(Output *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Output, output_free)

/* `folder` may be NULL when `name` is a whole path. Contents are copied or reffed. */
void output_add(Output *output, const char *folder, const char *name, GBytes *contents);
void output_add_text(Output *output, const char *folder, const char *name, const char *text);

/* Makes missing folders, writes each file beside its place, and renames them only once all are written. */
bool output_commit(Output *output, Diag *diag);

#endif
