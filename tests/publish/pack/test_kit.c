/* Unit cards, counters and the map that they are played on, measured in their PDFs. */
#include "support/pdf.h"

#include <math.h>

static const double MM = 72 / 25.4;

#define assert_millimetres(points, wanted) assert_float_equal((points) / MM, wanted, 0.1)

/* Ten units a side, on a map of 12 by 9 cells. */
static void write_battle(const char *name, const char *rules, const char *type, const char *more)
{
    g_autoptr(GString) xml = g_string_new(NULL);
    g_string_printf(xml, "<scenario format='2' rules='%s' title='Plain'>%s<map><key letter='.'/><rows>",
                    rules, more);
    for (int row = 0; row < 9; row++)
        g_string_append(xml, "............\n");
    g_string_append(xml, "</rows></map>");
    for (int side = 0; side < 2; side++) {
        g_string_append_printf(xml, "<side id='%s'>", side ? "red" : "blue");
        for (int i = 0; i < 10; i++)
            g_string_append_printf(xml, "<unit id='%s%d' name='Corps' type='%s' at='%c%d'/>",
                                   side ? "rr" : "bb", i, type, 'A' + i, side ? 1 : 9);
        g_string_append(xml, "</side>");
    }
    scratch_file(name, g_string_append(xml, "</scenario>")->str);
}

TEST(cards_are_63_by_88_mm_and_nine_fit_a4_or_letter)
{
    write_battle("cards.xml", "dbn-attrition", "Ms", "");
    for (int letter = 0; letter <= 1; letter++) {
        g_free(
            shell_output("adjutant handout $T/cards.xml -o $T/cards --paper %s", letter ? "letter" : "a4"));
        g_autoptr(Pdf) pdf = pdf_read(scratch_path("cards/blue.cards.pdf"));
        assert_pdf_sound(pdf, 6 * MM);
        assert_millimetres(pdf->width, letter ? 215.9 : 210);
        assert_millimetres(pdf_word(pdf, "bb1", NULL)->right - pdf_word(pdf, "bb0", NULL)->right, 63);
        assert_millimetres(pdf_word(pdf, "bb8", NULL)->top - pdf_word(pdf, "bb5", NULL)->top, 88);
        assert_int_equal(pdf_word(pdf, "bb9", NULL)->page, 2);
        assert_int_equal(occurrences(pdf->text, "Hits"), 10);
        assert_lacks(pdf->text, "rr");
    }
}

TEST(every_card_has_the_clubs_name_and_logo_and_the_file_holds_the_logo_once)
{
    write_battle("club.xml", "dbn", "Ms", "");
    scratch_file("look.xml", "<template><club name='Ourclub' logo='logo.png'/></template>");
    g_autofree char *uses = shell_output(
        "cp docs/open-ground.png $T/logo.png && adjutant handout $T/club.xml --template $T/look.xml -o "
        "$T/club "
        "> /dev/null && pdfimages -list $T/club/blue.cards.pdf | awk '$3 == \"image\" { n[$11]++ } END { for "
        "(id in n) print n[id] }'");
    assert_string_equal(uses, "10\n");
    g_autoptr(Pdf) pdf = pdf_read(scratch_path("club/blue.cards.pdf"));
    assert_int_equal(occurrences(pdf->text, "Ourclub"), 10);
}

TEST(rules_too_long_for_a_card_go_on_to_another)
{
    g_autoptr(GString) rules = g_string_new("<rules><profile>");
    for (int i = 0; i < 30; i++)
        g_string_append_printf(rules, "<special says='Marches by night, and forages as it goes: law%d'/>", i);
    write_battle("long.xml", "dbn", "Ms", g_string_append(rules, "</profile></rules>")->str);
    g_free(shell_output("adjutant handout $T/long.xml -o $T/long"));
    g_autoptr(Pdf) pdf = pdf_read(scratch_path("long/blue.cards.pdf"));
    assert_pdf_sound(pdf, 6 * MM);
    assert_int_equal(occurrences(pdf->text, "law"), 10 * 30);
    assert_int_equal(occurrences(pdf->text, "Lost"), 10);
    assert_true(occurrences(pdf->text, "Continued") >= 10);
}

/* A square fits a hex if its side is under 0.732 of the hex's width, and turns in a square if under 0.707. */
TEST(counters_fit_the_cells_whichever_way_they_face)
{
    static const struct {
        const char *rules, *type;
        double side;
    } cases[] = {{"dbn", "Ms", 36}, {"ecw", "p1m2", 28}, {"musket-hex", "infantry", 28}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_battle("fit.xml", cases[i].rules, cases[i].type, "");
        g_free(shell_output("adjutant handout $T/fit.xml -o $T/fit --cell 40mm"));
        g_autoptr(Pdf) pdf = pdf_read(scratch_path("fit/blue.counters.pdf"));
        const PdfWord *labels_end = pdf_word(pdf, "bb9", NULL);
        assert_pdf_sound(pdf, 10 * MM);
        assert_millimetres(pdf_word(pdf, "bb1", labels_end)->left - pdf_word(pdf, "bb0", labels_end)->left,
                           cases[i].side);
        assert_int_equal(occurrences(pdf->text, "Range"), 10);
    }
}

TEST(a_cell_is_refused_where_it_means_nothing)
{
    scratch_file("table.xml", "<scenario rules='dbn'><side id='blue'><unit id='f1' type='Ms'/></side>"
                              "<side id='red'><unit id='b1' type='Ms'/></side></scenario>");
    static const char *const cases[][2] = {{"--cell 40mm", "no map"},
                                           {"--cell 40mm --base 60mm", "give just one"},
                                           {"--cell 5mm", "18 mm or more"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Ran) ran = shell("adjutant handout $T/table.xml -o $T/table %s", cases[i][0]);
        assert_int_not_equal(ran->status, 0);
        assert_contains(ran->err, cases[i][1]);
    }
}

/* Infantry are 160 by 80 paces, and cavalry 160 by 120. */
TEST(on_open_ground_a_counter_is_its_units_base)
{
    scratch_file("open.xml",
                 "<scenario format='2' rules='dbn'><table open='yes' width='2000' depth='1000' base='60mm'/>"
                 "<side id='blue'><unit id='foot' type='Ms' at='300,900'/><unit id='horse' type='LC' "
                 "at='900,900' arrives='2'/></side><side id='red'><unit id='them' type='Ms' at='300,100'/>"
                 "</side></scenario>");
    g_free(shell_output("adjutant handout $T/open.xml -o $T/open"));
    /* They stand side by side, and what is centred on a counter gives its middle: 60 by 45, and 60 by 30. */
    g_autoptr(Pdf) pdf = pdf_read(scratch_path("open/blue.counters.pdf"));
    const PdfWord *horse = pdf_word(pdf, "Light", NULL), *foot = pdf_word(pdf, "Muskets", NULL);
    const PdfWord *first = pdf_word(pdf, "horse", pdf_word(pdf, "Move", NULL) - 2);
    const PdfWord *second = pdf_word(pdf, "foot", horse) + 1;
    assert_millimetres((second->left + second->right - first->left - first->right) / 2, 60);
    assert_in_range((horse->bottom - foot->bottom) / MM, 13, 16);
}

static const PdfWord *word_on(const Pdf *pdf, const char *text, int page)
{
    const PdfWord *word = pdf_word(pdf, text, NULL);
    while (word->page != page)
        word = pdf_word(pdf, text, word);
    return word;
}

TEST(cells_are_true_to_size_on_one_sheet)
{
    write_battle("squares.xml", "dbn", "Ms", "");
    write_battle("hexes.xml", "musket-hex", "infantry", "");
    for (int hex = 0; hex <= 1; hex++) {
        g_free(shell_output("adjutant map $T/%s.xml --empty --cell 40mm --one-sheet -o $T/one.pdf",
                            hex ? "hexes" : "squares"));
        g_autoptr(Pdf) pdf = pdf_read(scratch_path("one.pdf"));
        const PdfWord *first = pdf_word(pdf, "A1", NULL), *last = pdf_word(pdf, "K9", NULL);
        assert_int_equal(pdf->pages, 1);
        assert_millimetres((last->left + last->right - first->left - first->right) / 2, 10 * 40);
        assert_millimetres(last->top - first->top, 8 * 40 * (hex ? sqrt(3) / 2 : 1));
        assert_lacks(pdf->text, "bb0");
    }
}

/* The map is 565.4 by 430.4 mm with its frame, which is 13/46 of a cell wide. An upright page has room for
 * 196 by 278 mm, so it takes three across and two down. Shared evenly, each goes 555.4 / 3 mm or 420.4 / 2 mm
 * on from the last. */
TEST(tiles_overlap_by_a_centimetre_and_leave_nothing_out)
{
    write_battle("tiled.xml", "dbn", "Ms", "");
    g_autofree char *said = shell_output("adjutant map $T/tiled.xml --empty --cell 45mm -o $T/tiled.pdf");
    assert_contains(said, "on 6 pages");
    g_autoptr(Pdf) pdf = pdf_read(scratch_path("tiled.pdf"));
    assert_int_equal(pdf->pages, 6 + 1);
    assert_millimetres(word_on(pdf, "G1", 2)->left + 555.4 / 3 * MM - word_on(pdf, "A1", 1)->left, 6 * 45);
    assert_millimetres(word_on(pdf, "A9", 4)->top + 420.4 / 2 * MM - word_on(pdf, "A1", 1)->top, 8 * 45);
    assert_non_null(word_on(pdf, "L9", 6));
    assert_contains(pdf->text, "Its left edge goes over page 4. Its top edge goes over page 2.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_are_63_by_88_mm_and_nine_fit_a4_or_letter),
        cmocka_unit_test(every_card_has_the_clubs_name_and_logo_and_the_file_holds_the_logo_once),
        cmocka_unit_test(rules_too_long_for_a_card_go_on_to_another),
        cmocka_unit_test(counters_fit_the_cells_whichever_way_they_face),
        cmocka_unit_test(a_cell_is_refused_where_it_means_nothing),
        cmocka_unit_test(on_open_ground_a_counter_is_its_units_base),
        cmocka_unit_test(cells_are_true_to_size_on_one_sheet),
        cmocka_unit_test(tiles_overlap_by_a_centimetre_and_leave_nothing_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
