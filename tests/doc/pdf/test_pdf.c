#include "base/file.h"
#include "doc/samples.h"

#include <math.h>
#include <string.h>

static const double REPORT_MARGIN = 20 * DOC_POINTS_PER_MM;

TEST(text_prints_as_typed_with_title_bookmarks_and_tags)
{
    g_autoptr(Doc) doc = one_of_everything();
    g_autoptr(Pdf) pdf = print(doc, NULL, NULL);
    assert_pdf_sound(pdf, REPORT_MARGIN);
    assert_contains(pdf->text, "Horse & Musket <3 Turn 3 For the umpire Orders Émigrés rolled");
    assert_contains(pdf->text, "Ελλάς and Москва");
    g_autofree char *bookmarks = pdf_bookmarks(pdf);
    assert_string_equal(bookmarks, "Orders\n  Losses\n");
    g_autofree char *tables = pdf_tables(pdf);
    assert_string_equal(tables, "table\n\tScore\t\t\t\nUnit\tOwn\tFoe\tHits\t\nLeft wing\t\t\t\t\n"
                                "Guard\t−2\t10\t\t\nAll\t+12\t7\t\t\n");
    g_autofree char *info = shell_output("pdfinfo %s | tr -s ' '", pdf->path);
    assert_contains(info, "Title: Horse & Musket <3\n");
    assert_contains(info, "Tagged: yes");
    assert_lacks(info, "Date");
}

TEST(figures_align_and_a_merged_heading_is_centred_over_its_columns)
{
    g_autoptr(Doc) doc = one_of_everything();
    g_autoptr(Pdf) pdf = print(doc, NULL, NULL);
    assert_float_equal(pdf_word(pdf, "10", NULL)->right, pdf_word(pdf, "7", NULL)->right, 0.05);
    const PdfWord *score = pdf_word(pdf, "Score", NULL), *own = pdf_word(pdf, "Own", NULL);
    const PdfWord *foe = pdf_word(pdf, "Foe", NULL);
    assert_float_equal(score->left + score->right, own->left + foe->right, 3);
    assert_true(score->bottom < own->top + 1);
}

TEST(an_even_table_is_halved_whatever_its_cells_hold)
{
    g_autoptr(Doc) doc = doc_new(DOC_FLOWING, "Even");
    DocTable *table = doc_table(doc, NULL);
    table->even = true;
    doc_column(table, DOC_LEFT, "Own");
    doc_column(table, DOC_LEFT, "Foe");
    doc_row(table, DOC_ROW_BODY);
    doc_cell(table, "a");
    doc_cell(table, "a cell with a great many more words in it than its neighbour has");
    g_autoptr(Pdf) pdf = print(doc, NULL, NULL);
    assert_float_equal(pdf_word(pdf, "Foe", NULL)->left, pdf->width / 2, 8);
}

TEST(a_used_press_gives_the_same_bytes_as_a_new_one)
{
    g_autoptr(Doc) doc = one_of_everything(), other = doc_new(DOC_FITTED, "Other");
    add_grid(other, "Grid", 5, 6);
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(DocTemplate) look = doc_template_load(NULL, NULL, diag);
    g_autoptr(DocPress) press = doc_press_new(look);
    g_bytes_unref(doc_pdf(press, other, diag));
    g_autoptr(GBytes) second = doc_pdf(press, doc, diag), first = print_bytes(doc, NULL, NULL);
    assert_true(g_bytes_equal(first, second));
}

TEST(a_character_that_no_font_has_is_named)
{
    g_autoptr(Doc) doc = doc_new(DOC_FLOWING, "Roster");
    doc_add(doc_paragraph(doc), DOC_PLAIN, "before x\U0010FFF0y a\U0001DA00 after");
    g_autofree char *messages = NULL;
    g_autoptr(Pdf) pdf = print(doc, NULL, &messages);
    assert_contains(messages,
                    "warning: no installed font has (U+10FFF0), \U0001DA00 (U+1DA00), so \"Roster\"");
    assert_lacks(pdf->text, "FF");
}

TEST(a_long_table_repeats_its_headings_and_loses_no_row)
{
    g_autoptr(Doc) doc = doc_new(DOC_FLOWING, "Long");
    add_grid(doc, "Grid", 120, 3);
    g_autoptr(Pdf) pdf = print(doc, NULL, NULL);
    assert_pdf_sound(pdf, REPORT_MARGIN);
    assert_int_equal(pdf->pages, 3);
    assert_int_equal(occurrences(pdf->text, "group1 Row c1 c2 c3"), 3);
    assert_contains(pdf->text, "2 of 3");
    for (int r = 1; r <= 120; r++) {
        g_autofree char *row = g_strdup_printf("row%d %d01 %d02 %d03", r, r, r, r);
        assert_int_equal(occurrences(pdf->text, row), 1);
    }
}

TEST(a_cell_a_note_or_a_word_larger_than_the_page_is_all_printed)
{
    g_autoptr(Doc) doc = doc_new(DOC_FLOWING, "Long");
    DocTable *table = doc_table(doc, NULL);
    doc_column(table, DOC_LEFT, "Message");
    doc_row(table, DOC_ROW_BODY);
    DocText *cell = &doc_cell(table, NULL)->text, *note = doc_note(doc, "Note");
    for (int i = 0; i < 70; i++) {
        doc_add(cell, DOC_PLAIN, "cell\n");
        doc_add(note, DOC_PLAIN, "note\n");
    }
    g_autofree char *word = g_strnfill(500, 'W');
    doc_add(doc_paragraph(doc), DOC_PLAIN, word);
    g_autoptr(Pdf) pdf = print(doc, NULL, NULL);
    assert_pdf_sound(pdf, REPORT_MARGIN);
    assert_int_equal(occurrences(pdf->text, "cell"), 70);
    assert_int_equal(occurrences(pdf->text, "note"), 70);
    assert_int_equal(occurrences(pdf->text, "W"), 500);
}

TEST(a_heading_is_never_last_on_its_page)
{
    g_autoptr(Doc) doc = doc_new(DOC_FLOWING, "Sections");
    for (int i = 0; i < 24; i++) {
        doc_section(doc, i, "Heading");
        add_grid(doc, NULL, 1 + i * 7 % 15, 3);
    }
    g_autoptr(Pdf) pdf = print(doc, NULL, NULL);
    const PdfWord *heading = NULL;
    for (int i = 0; i < 24; i++) {
        heading = pdf_word(pdf, "Heading", heading);
        assert_int_equal(pdf_word(pdf, "row1", heading)->page, heading->page);
    }
}

TEST(an_annex_has_its_own_page_footer_and_bookmarks)
{
    g_autoptr(Doc) doc = one_of_everything(), annex = doc_new(DOC_FITTED, "Playsheet");
    doc_add(&annex->footer, DOC_PLAIN, "Proved");
    doc_section(annex, 1, "Fire");
    add_grid(annex, "Grid", 3, 3);
    doc_append(doc, annex);
    g_autoptr(Pdf) pdf = print(doc, NULL, NULL);
    assert_contains(pdf->text, "Rules 1a2b 1 of 2 Playsheet");
    assert_contains(pdf->text, "Proved 2 of 2");
    g_autofree char *bookmarks = pdf_bookmarks(pdf);
    assert_string_equal(bookmarks, "Orders\n  Losses\nPlaysheet\n  Fire\n    Grid\n");
}

static void draw_ends(cairo_t *cr, DocPress *press, G_GNUC_UNUSED const void *data)
{
    doc_label(press, cr, &(DocLabel){DOC_FACE_TABLE, DOC_PLAIN, 10, DOC_LEFT, 0}, 0, 20, "west");
    doc_label(press, cr, &(DocLabel){DOC_FACE_TABLE, DOC_PLAIN, 10, DOC_RIGHT, 0}, 300, 20, "east");
}

TEST(a_picture_is_at_true_size_or_fills_the_width)
{
    g_autoptr(DocPicture) picture = doc_picture_new(300, 40, draw_ends, NULL, NULL);
    g_autoptr(Doc) doc = doc_new(DOC_FLOWING, "Pictures");
    doc_picture(doc, picture, true);
    doc_picture(doc, picture, false);
    g_autoptr(Pdf) pdf = print(doc, NULL, NULL);
    const PdfWord *west = pdf_word(pdf, "west", NULL), *east = pdf_word(pdf, "east", NULL);
    assert_float_equal(east->right - west->left, 300, 0.2);
    assert_float_equal(pdf_word(pdf, "east", east)->right - pdf_word(pdf, "west", west)->left,
                       170 * DOC_POINTS_PER_MM, 0.2);
}

static DocPicture *read_picture(const char *name)
{
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(GBytes) bytes = file_read_bytes(scratch_path(name), diag);
    g_autoptr(Image) image = image_read(bytes, name, (Site){0}, diag);
    return doc_picture_from_image(image);
}

TEST(a_png_is_printed_without_loss_and_a_jpeg_stays_a_jpeg)
{
    g_autoptr(Doc) source = one_of_everything(), doc = doc_new(DOC_FLOWING, "Images");
    g_autoptr(Pdf) page = print(source, NULL, NULL);
    g_free(shell_output(
        "cd $T && for kind in png jpeg; do pdftoppm -$kind -W 300 -H 200 -singlefile %s map; done && "
        "pdftoppm -W 300 -H 200 -singlefile %s map",
        page->path, page->path));
    g_autoptr(DocPicture) png = read_picture("map.png"), jpeg = read_picture("map.jpg");
    doc_picture(doc, png, false);
    doc_picture(doc, jpeg, false);
    g_autoptr(Pdf) pdf = print(doc, NULL, NULL);
    g_autofree char *images =
        shell_output("pdfimages -list %s | awk 'NR > 2 { print $4, $5, $9 }'", pdf->path);
    assert_string_equal(images, "300 200 image\n300 200 jpeg\n");
    g_free(shell_output("pdfimages %s $T/back && cmp $T/map.ppm $T/back-000.ppm", pdf->path));
}

static void draw_badly(cairo_t *cr, G_GNUC_UNUSED DocPress *press, G_GNUC_UNUSED const void *data)
{
    cairo_scale(cr, 0, 0);
}

TEST(a_drawing_that_cairo_refuses_is_an_error_and_gives_no_file)
{
    g_autoptr(DocPicture) picture = doc_picture_new(30, 30, draw_badly, NULL, NULL);
    g_autoptr(Doc) doc = doc_new(DOC_FLOWING, "Map");
    doc_section(doc, 0, "Field");
    doc_picture(doc, picture, true);
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(DocTemplate) look = doc_template_load(NULL, NULL, diag);
    g_autoptr(DocPress) press = doc_press_new(look);
    assert_null(doc_pdf(press, doc, diag));
    assert_null(doc_png(press, picture, 60, diag));
    g_autofree char *messages = diag_text(diag);
    assert_contains(messages, "error: cannot draw \"Map\": invalid matrix");
    assert_contains(messages, "error: cannot draw \"the picture\": invalid matrix");
}

TEST(what_is_too_wide_for_the_page_is_shrunk_with_a_warning)
{
    g_autofree char *title = g_strnfill(260, 'M'), *word = g_strnfill(22, 'W');
    g_autoptr(Doc) doc = doc_new(DOC_FLOWING, title);
    g_autoptr(DocPicture) picture = doc_picture_new(900, 40, draw_ends, NULL, NULL);
    doc_picture(doc, picture, true);
    DocTable *table = doc_table(doc, NULL);
    doc_column(table, DOC_LEFT, NULL);
    doc_column(table, DOC_LEFT, NULL);
    doc_row(table, DOC_ROW_BODY);
    doc_cell(table, word)->indent = 40;
    doc_cell(table, word);
    g_autofree char *messages = NULL;
    g_autoptr(Pdf) pdf = print(doc, NULL, &messages);
    assert_pdf_sound(pdf, REPORT_MARGIN);
    assert_int_equal(occurrences(pdf->text, "M"), 260);
    assert_int_equal(occurrences(pdf->text, "W"), 44);
    assert_contains(messages, "is too large for the page, so it is not at true size");
    assert_contains(messages, "is too wide for the page, so it is in type under 7 pt");
}

TEST(a_picture_becomes_a_png_of_the_width_asked_for)
{
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(DocTemplate) look = doc_template_load(NULL, NULL, diag);
    g_autoptr(DocPress) press = doc_press_new(look);
    g_autoptr(DocPicture) picture = doc_picture_new(300, 40, draw_ends, NULL, NULL);
    g_autoptr(GBytes) png = doc_png(press, picture, 600, diag);
    g_autoptr(Image) read = image_read(png, "made", (Site){0}, diag);
    assert_int_equal(gdk_pixbuf_get_width(read->pixels), 600);
    assert_int_equal(gdk_pixbuf_get_height(read->pixels), 80);
}

static void draw_blue_half(cairo_t *cr, G_GNUC_UNUSED DocPress *press, G_GNUC_UNUSED const void *data)
{
    cairo_set_source_rgb(cr, 0, 0, 1);
    cairo_rectangle(cr, 0, 50, 100, 50);
    cairo_fill(cr);
}

TEST(a_png_too_large_for_one_band_has_each_row_in_its_place)
{
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(DocTemplate) look = doc_template_load(NULL, NULL, diag);
    g_autoptr(DocPress) press = doc_press_new(look);
    g_autoptr(DocPicture) picture = doc_picture_new(100, 100, draw_blue_half, NULL, NULL);
    g_autoptr(GBytes) png = doc_png(press, picture, 2000, diag);
    g_autoptr(Image) read = image_read(png, "made", (Site){0}, diag);
    for (size_t y = 0; y < 2000; y++)
        assert_memory_equal(gdk_pixbuf_read_pixels(read->pixels) + y * gdk_pixbuf_get_rowstride(read->pixels),
                            y < 1000 ? "\xff\xff\xff" : "\0\0\xff", 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_prints_as_typed_with_title_bookmarks_and_tags),
        cmocka_unit_test(figures_align_and_a_merged_heading_is_centred_over_its_columns),
        cmocka_unit_test(an_even_table_is_halved_whatever_its_cells_hold),
        cmocka_unit_test(a_used_press_gives_the_same_bytes_as_a_new_one),
        cmocka_unit_test(a_character_that_no_font_has_is_named),
        cmocka_unit_test(a_long_table_repeats_its_headings_and_loses_no_row),
        cmocka_unit_test(a_cell_a_note_or_a_word_larger_than_the_page_is_all_printed),
        cmocka_unit_test(a_heading_is_never_last_on_its_page),
        cmocka_unit_test(an_annex_has_its_own_page_footer_and_bookmarks),
        cmocka_unit_test(a_picture_is_at_true_size_or_fills_the_width),
        cmocka_unit_test(a_png_is_printed_without_loss_and_a_jpeg_stays_a_jpeg),
        cmocka_unit_test(a_drawing_that_cairo_refuses_is_an_error_and_gives_no_file),
        cmocka_unit_test(what_is_too_wide_for_the_page_is_shrunk_with_a_warning),
        cmocka_unit_test(a_picture_becomes_a_png_of_the_width_asked_for),
        cmocka_unit_test(a_png_too_large_for_one_band_has_each_row_in_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
