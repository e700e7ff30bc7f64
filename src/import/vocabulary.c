#include "import/vocabulary.h"

#include "base/text.h"

#include <string.h>

Vocabulary vocabulary_new(GHashTable *taken)
{
    return (Vocabulary){g_array_new(FALSE, FALSE, sizeof(Entry)), g_ptr_array_new(),
                        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                        g_hash_table_ref(taken)};
}

void vocabulary_clear(Vocabulary *vocabulary)
{
    g_array_unref(vocabulary->words);
    g_ptr_array_unref(vocabulary->ids);
    g_hash_table_unref(vocabulary->by_word);
    g_hash_table_unref(vocabulary->taken);
}

const char *vocabulary_id(Vocabulary *vocabulary, Entry word)
{
    g_autofree char *folded = text_fold(word.text);
    const char *id = g_hash_table_lookup(vocabulary->by_word, folded);
    if (id)
        return id;
    g_autofree char *slug =
        word.text[strspn(word.text, DRAFT_ID_CHARACTERS)] ? cells_slug(word.text) : g_strdup(word.text);
    g_autofree char *wanted = g_strconcat(*word.text == '-' ? "minus_" : "", *slug ? slug : "item", NULL);
    id = draft_claim(vocabulary->taken, wanted);
    g_hash_table_insert(vocabulary->by_word, g_steal_pointer(&folded), (gpointer)id);
    g_array_append_val(vocabulary->words, word);
    g_ptr_array_add(vocabulary->ids, (gpointer)id);
    return id;
}

void vocabulary_write_word(const Vocabulary *vocabulary, guint index, XmlDraft *draft, const char *opening)
{
    Entry word = g_array_index(vocabulary->words, Entry, index);
    draft_line(draft, word.site, opening);
    draft_attribute(draft, "id", vocabulary->ids->pdata[index]);
    draft_attribute(draft, "label", strcmp(word.text, vocabulary->ids->pdata[index]) != 0 ? word.text : NULL);
}

void vocabulary_write_fact(const Vocabulary *vocabulary, XmlDraft *draft, const char *id, const char *label)
{
    Site site = g_array_index(vocabulary->words, Entry, 0).site;
    draft_line(draft, site, "  <fact");
    draft_attribute(draft, "id", id);
    draft_attribute(draft, "label", label);
    draft_append(draft, ">");
    for (guint i = 0; i < vocabulary->ids->len; i++) {
        vocabulary_write_word(vocabulary, i, draft, "    <option");
        draft_append(draft, "/>");
    }
    draft_line(draft, site, "  </fact>");
}
