/* GMime, which offers nothing for g_autoptr: `mime_auto GMimePart *part = ...` is unreffed at the end of its
 * scope. */
#ifndef POST_MIME_H
#define POST_MIME_H

#include <gmime/gmime.h>

static inline void mime_release(void *variable)
{
    g_clear_object((GObject **)variable);
}

#define mime_auto __attribute__((cleanup(mime_release)))

#endif
