/* A spreadsheet. It is either imported or refused with a reason. */
#include "fuzz/fuzz.h"

#include "import/import.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(Source) source = fuzz_source("sheet.csv", data, size);
    diag_add_source(diag, source);
    g_autofree char *xml = import_xml(source, &(ImportOptions){0}, diag);
    g_assert((xml != NULL) == (diag_errors(diag) == 0));
    return fuzz_finish(diag);
}
