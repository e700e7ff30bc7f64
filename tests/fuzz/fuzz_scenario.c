/* A whole scenario or position. */
#include "fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(Source) source = fuzz_source("scenario.xml", data, size);
    return fuzz_scenario(source);
}
