#include "gen/c_names.h"

#include <string.h>

enum { LONGEST_PREFIX = 100 };

/* The words of C and C++, and the macros in small letters that compilers and standard headers define. */
static const char taken_words[] =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await co_return"
    " co_yield compl complex concept const const_cast consteval constexpr constinit continue decltype default"
    " delete do double dynamic_cast else enum errno explicit export extern false float for friend goto i386"
    " if imaginary inline int linux long math_errhandling mutable namespace new noexcept noreturn not not_eq"
    " nullptr operator or or_eq private protected public register reinterpret_cast requires restrict return"
    " short signed sizeof static static_assert static_cast stderr stdin stdout struct switch template this"
    " thread_local throw true try typedef typeid typename typeof typeof_unqual union unix unsigned using"
    " virtual void volatile while xor xor_eq ";

/* A header of ours with such a name would be found in place of the system's. */
static const char standard_headers[] =
    " alloca assert complex ctype endian errno features fenv float inttypes iso646 limits locale math setjmp"
    " signal stdalign stdarg stdatomic stdbit stdbool stdckdint stddef stdint stdio stdlib stdnoreturn string"
    " strings tgmath threads time uchar unistd wchar wctype ";

/* All that stands before the last '_' of a standard name, such as EXIT_SUCCESS or quick_exit. */
static const char standard_stems[] =
    " aligned at at_quick call char clocks clocks_per cnd decimal exit filename fopen huge intmax intptr jmp"
    " kill l lc llong long mb mb_cur mb_len memory memory_order mtx once once_flag ptrdiff quick rand schar "
    "seek shrt"
    " sig sig_atomic size thrd timespec tmp tss tss_dtor uintmax uintptr ullong ulong ushrt va wint ";

/* The first words, less any digits, of whole families of them, such as INT_LEAST8_MAX. */
static const char standard_families[] = " atomic dbl fe flt fp int ldbl uint ";

struct CNames {
    const CNames *outer;
    GPtrArray *all;       /* of CName */
    GHashTable *reserved; /* texts */
    GHashTable *counts;   /* text to the number of names that have or had it */
};

static bool is_listed(const char *list, const char *word)
{
    g_autofree char *spaced = g_strconcat(" ", word, " ", NULL);
    return strstr(list, spaced) != NULL;
}

static GString *spell(const char *words, bool capitals)
{
    GString *name = g_string_new(NULL);
    bool parted = false;
    for (const char *c = words; *c; c++) {
        if (g_ascii_isalnum(*c) && parted && name->len)
            g_string_append_c(name, '_');
        parted = !g_ascii_isalnum(*c);
        if (!parted)
            g_string_append_c(name, capitals ? g_ascii_toupper(*c) : g_ascii_tolower(*c));
    }
    return name;
}

char *c_names_prefix(const char *id)
{
    g_autofree char *start = g_strndup(id, LONGEST_PREFIX);
    GString *prefix = spell(start, false);
    g_autofree char *family = g_strndup(prefix->str, strspn(prefix->str, G_CSET_a_2_z));
    if (!*family || is_listed(standard_families, family) || is_listed(standard_stems, prefix->str) ||
        is_listed(standard_headers, prefix->str))
        g_string_prepend(prefix, prefix->len ? "rules_" : "rules");
    return g_string_free(prefix, FALSE);
}

static void free_name(gpointer name)
{
    g_free(((CName *)name)->text);
    g_free(name);
}

CNames *c_names_new(const CNames *outer)
{
    CNames *names = g_new(CNames, 1);
    *names = (CNames){.outer = outer,
                      .all = g_ptr_array_new_with_free_func(free_name),
                      .reserved = g_hash_table_new(g_str_hash, g_str_equal),
                      .counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return names;
}

void c_names_free(CNames *names)
{
    g_hash_table_unref(names->reserved);
    g_hash_table_unref(names->counts);
    g_ptr_array_unref(names->all);
    g_free(names);
}

static int count_of(GHashTable *counts, const char *text)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(counts, text));
}

static bool is_barred(const CNames *names, const char *text)
{
    /* The system has the first claim on any name that ends in _t. */
    return is_listed(taken_words, text) || g_str_has_suffix(text, "_t") ||
           g_hash_table_contains(names->reserved, text) ||
           (names->outer && count_of(names->outer->counts, text));
}

/* Takes `text`. */
static CName *add(CNames *names, char *text, Site site)
{
    CName *name = g_new(CName, 1);
    *name = (CName){text, site};
    g_ptr_array_add(names->all, name);
    g_hash_table_insert(names->counts, g_strdup(text), GINT_TO_POINTER(count_of(names->counts, text) + 1));
    return name;
}

const CName *c_names_reserve(CNames *names, const char *text)
{
    const CName *name = add(names, g_strdup(text), (Site){0});
    g_hash_table_add(names->reserved, name->text);
    return name;
}

const CName *c_names_ask(CNames *names, const char *words, bool capitals, Site site)
{
    GString *text = spell(words, capitals);
    if (!g_ascii_isalpha(*text->str))
        g_string_prepend_c(text, 'n');
    if (g_str_has_suffix(words, "_"))
        g_string_append_c(text, '_');
    while (is_barred(names, text->str))
        g_string_append_c(text, '_');
    return add(names, g_string_free(text, FALSE), site);
}

/* The next free name after number `*last`. */
static char *numbered(CNames *names, const char *plain, int *last)
{
    for (;;) {
        g_autofree char *text =
            g_strdup_printf(g_str_has_suffix(plain, "_") ? "%s%d" : "%s_%d", plain, ++*last);
        if (!count_of(names->counts, text) && !is_barred(names, text)) {
            g_hash_table_insert(names->counts, g_strdup(text), GINT_TO_POINTER(1));
            return g_steal_pointer(&text);
        }
    }
}

bool c_names_settle(CNames *names, Diag *diag)
{
    g_autoptr(GHashTable) last_numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < names->all->len; i++) {
        CName *name = names->all->pdata[i];
        char *plain = name->text;
        if (count_of(names->counts, plain) == 1)
            continue;
        int last = count_of(last_numbers, plain);
        name->text = numbered(names, plain, &last);
        if (diag)
            diag_warning(diag, name->site,
                         "in C, two things would be called %s, so this one is %s; change an id to avoid that",
                         plain, name->text);
        g_hash_table_insert(last_numbers, plain, GINT_TO_POINTER(last));
    }
    return g_hash_table_size(last_numbers) > 0;
}
