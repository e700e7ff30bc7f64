#include "rules/model/marks.h"

static guint hash_mark(const void *mark)
{
    return (guint)((const Provenance *)mark)->site.line * 131 +
           (guint)((const Provenance *)mark)->site.column;
}

static gboolean same_mark(const void *left, const void *right)
{
    const Site *one = &((const Provenance *)left)->site, *other = &((const Provenance *)right)->site;
    return one->line > 0 && one->line == other->line && one->column == other->column &&
           g_strcmp0(one->file, other->file) == 0;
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
