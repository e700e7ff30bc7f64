/* What an IMAP server says. */
#include "fuzz/fuzz.h"

#include "mail/server/response.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    g_autoptr(GArray) uids = g_array_new(FALSE, FALSE, sizeof(guint32));
    for (gsize length = 0; size > 0; bytes += length, size -= length) {
        length = response_length(bytes, size);
        g_assert(length <= size);
        length = length ? length : size;
        g_autoptr(Fetched) fetched = response_fetched(bytes, length);
        g_assert(!fetched || !fetched->text || g_bytes_get_size(fetched->text) < length);
        guint32 next = 0;
        response_read_code(bytes, length, "UIDNEXT", &next);
        g_free(response_junk_folder(bytes, length));
        response_add_found(bytes, length, uids);
    }
    return 0;
}
