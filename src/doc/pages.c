#include "doc/pages.h"

#include "doc/leaves.h"

int doc_page_count(DocPress *press, const Doc *doc)
{
    g_autoptr(Diag) unheard = diag_new();
    Leaves *leaves = leaves_new(press, doc, unheard);
    int pages = leaves->pages;
    leaves_free(leaves);
    return pages;
}
