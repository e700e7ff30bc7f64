#include "rules/model/marks.h"

static guint hash_mark(const void *mark)
{
    return (guint)((const Provenance *)mark)->site.line * 131 +
           (guint)((const Provenance *)mark)->site.column;
}

static gboolean same_mark(const void *left, const void *right)
{
    Site one = ((const Provenance *)left)->site;
    return one.line > 0 && site_equal(one, ((const Provenance *)right)->site);
}

GHashTable *marks_new(void)
{
    return g_hash_table_new(hash_mark, same_mark);
}

void marks_add(GHashTable *set, const Provenance *mark)
{
    if (mark->site.line > 0)
        g_hash_table_add(set, (void *)mark);
}
