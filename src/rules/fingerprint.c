#include "rules/fingerprint.h"

#include "base/text.h"
#include "rules/shape.h"
#include "rules/storage.h"

#include <string.h>

enum { FINGERPRINT_DIGITS = 12 };

static void put(GString *out, const Shape *shape, const void *item);

/* Several times as quick as printf, which would be most of the time taken to load a large grid. */
static void put_number(GString *out, gint64 number)
{
    if (number < 0)
        g_string_append_c(out, '-');
    number = ABS(number);
    if (number >= 10)
        put_number(out, number / 10);
    g_string_append_c(out, (char)('0' + number % 10));
}

/* A member that says nothing is left out, so that a new member of the model changes no old fingerprint. */
static void put_member(GString *out, const Member *member, const void *holder)
{
    int count = 0;
    const char *items = shape_items(member, holder, &count);
    if (count == 0)
        return;
    size_t start = out->len;
    g_string_append_c(g_string_append(out, member->name), '(');
    size_t opened = out->len;
    for (int i = 0; i < count; i++) {
        put(out, member->shape, items + i * member->shape->size);
        if (member->holding != HELD_INLINE)
            g_string_append_c(out, ';');
    }
    if (out->len == opened)
        g_string_truncate(out, start);
    else
        g_string_append_c(out, ')');
}

static void put(GString *out, const Shape *shape, const void *item)
{
    if (shape->kind == SHAPE_STRUCT) {
        for (int i = 0; i < shape->member_count; i++)
            if (!shape->members[i].incidental)
                put_member(out, &shape->members[i], item);
    } else if (shape->kind != SHAPE_TEXT) {
        if (shape_number(shape, item))
            put_number(out, shape_number(shape, item));
    } else if (*(const char *const *)item) {
        g_autofree char *text = text_squeeze(*(const char *const *)item);
        put_number(out, (gint64)strlen(text));
        g_string_append(g_string_append_c(out, ':'), text);
    }
}

void fingerprint_set(Ruleset *rules)
{
    g_autoptr(GString) meaning = g_string_new(NULL);
    Ruleset said = *rules;
    /* With no title of its own it goes by its id, which may be only the file's name. */
    if (g_strcmp0(said.title, said.id) == 0)
        said.title = NULL;
    put(meaning, &shape_ruleset, &said);
    char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, meaning->str, (gssize)meaning->len);
    digest[FINGERPRINT_DIGITS] = '\0';
    rules->fingerprint = storage_take(rules, digest);
}
