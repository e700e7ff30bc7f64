/* docs/json.md defines the fingerprint, and printed sheets carry it, so what is written here must not
 * change. It therefore uses none of the program's own ways of tidying text, which may. */
#include "rules/load/load_private.h"

#include <string.h>

static bool is_sign(char c)
{
    return g_ascii_ispunct(c) && c != '_';
}

/* Without the spaces that are only layout. In a list, even those beside a sign part its items. */
static void add_text(GString *out, const char *text, bool is_list)
{
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);
    size_t start = out->len;
    bool spaced = false;
    for (const char *at = composed; *at; at = g_utf8_next_char(at)) {
        bool is_space = g_unichar_isspace(g_utf8_get_char(at));
        if (!is_space && spaced && out->len > start &&
            (is_list || !(is_sign(*at) || is_sign(out->str[out->len - 1]))))
            g_string_append_c(out, ' ');
        if (!is_space)
            g_string_append_unichar(out, g_utf8_get_char(at));
        spaced = is_space;
    }
    g_string_append_c(out, '\n');
}

static int by_name(gconstpointer x, gconstpointer y)
{
    return strcmp(((const XmlAttribute *)x)->name, ((const XmlAttribute *)y)->name);
}

static void add_element(GString *out, const XmlNode *node)
{
    g_autoptr(GArray) attributes = g_array_new(FALSE, FALSE, sizeof(XmlAttribute));
    g_array_sort(g_array_append_vals(attributes, node->attributes->data, node->attributes->len), by_name);
    g_string_append_printf(out, "<%s\n", node->name);
    for (guint i = 0; i < attributes->len; i++) {
        const XmlAttribute *each = &g_array_index(attributes, XmlAttribute, i);
        if (NAMES_AMONG(each->name, xml_is(node, "rules") ? "id extends format" : "also carries"))
            continue;
        g_string_append_printf(out, "%s=", each->name);
        add_text(out, each->value, NAMES_AMONG(each->name, "cells faces order") && !strchr(each->value, '|'));
    }
    for (guint i = 0; i < node->children->len; i++)
        if (!xml_is(node->children->pdata[i], "example") && !xml_is(node->children->pdata[i], "profile"))
            add_element(out, node->children->pdata[i]);
    add_text(g_string_append_c(out, '>'), node->text, false);
}

void fingerprint_add(GChecksum *fingerprint, const XmlNode *root)
{
    g_autoptr(GString) said = g_string_new(NULL);
    add_element(said, root);
    g_checksum_update(fingerprint, (const guchar *)said->str, (gssize)said->len);
}
