/* The shaper takes a short cut for ASCII. These hold it to what Pango makes of the same words. */
#include "doc/shaper.h"
#include "support/support.h"

#include <string.h>

/* An accent at the end sends the whole word through Pango, with all of the font's rules. */
static void assert_shaped_as_by_pango(Shaper *shaper, DocFace face, unsigned style, const char *word)
{
    g_autofree char *accented = g_strconcat(word, "é", NULL);
    const Run *quick = shaper_word(shaper, face, style, word, strlen(word))->runs;
    const Run *slow = shaper_word(shaper, face, style, accented, strlen(accented))->runs;
    assert_ptr_equal(quick->font, slow->font);
    assert_int_equal(quick->glyph_count + 1, slow->glyph_count);
    assert_int_equal(quick->cluster_count + 1, slow->cluster_count);
    for (int i = 0; i < quick->glyph_count; i++) {
        assert_int_equal(quick->glyphs[i].index, slow->glyphs[i].index);
        assert_float_equal(quick->glyphs[i].x, slow->glyphs[i].x, 1e-6);
        assert_float_equal(quick->glyphs[i].y, slow->glyphs[i].y, 1e-6);
    }
    assert_memory_equal(quick->clusters, slow->clusters, quick->cluster_count * sizeof *quick->clusters);
}

TEST(every_pair_in_ascii_has_the_glyphs_and_kerning_that_pango_gives)
{
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(DocTemplate) look = doc_template_load(NULL, NULL, diag);
    Shaper *shaper = shaper_new(look);
    const unsigned styles[] = {DOC_PLAIN, DOC_BOLD, DOC_ITALIC, DOC_BOLD | DOC_ITALIC,
                               DOC_BOLD | SHAPE_SMALL_CAPITALS};
    for (DocFace face = 0; face < DOC_FACES; face++)
        for (size_t i = 0; i < G_N_ELEMENTS(styles); i++)
            for (int first = ' '; first <= '~'; first++) {
                g_autoptr(GString) word = g_string_new("Affix the waffle, Quartermaster ");
                for (int second = ' '; second <= '~'; second++)
                    g_string_append_c(g_string_append_c(word, first), second);
                g_string_append_printf(word, "%c ", first);
                assert_shaped_as_by_pango(shaper, face, styles[i], word->str);
            }
    shaper_free(shaper);
}

TEST(pairs_are_kerned_and_a_tables_figures_are_of_one_width)
{
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(DocTemplate) look = doc_template_load(NULL, NULL, diag);
    Shaper *shaper = shaper_new(look);
    const char *const words[] = {"AV", "A", "V", "1111", "8080"};
    double widths[G_N_ELEMENTS(words)];
    for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
        widths[i] = shaper_word(shaper, DOC_FACE_TABLE, DOC_PLAIN, words[i], strlen(words[i]))->width;
    assert_true(widths[0] < widths[1] + widths[2] - 0.01);
    assert_float_equal(widths[3], widths[4], 1e-6);
    shaper_free(shaper);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pair_in_ascii_has_the_glyphs_and_kerning_that_pango_gives),
        cmocka_unit_test(pairs_are_kerned_and_a_tables_figures_are_of_one_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
