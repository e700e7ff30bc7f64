/* A template, which is read only from a file. */
#include "fuzz/fuzz.h"

#include "doc/template.h"

#include <glib/gstdio.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *path = g_strdup_printf("%s/adjutant-template-%d.xml", g_get_tmp_dir(), (int)getpid());
    if (!g_file_set_contents(path, (const char *)data, (gssize)size, NULL))
        g_error("%s cannot be written", path);
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(DocTemplate) look = doc_template_load(path, NULL, diag);
    g_remove(path);
    g_assert(look || diag_errors(diag) > 0);
    return fuzz_finish(diag);
}
