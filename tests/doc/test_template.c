#include "doc/samples.h"

static char *faults_in(const char *name, const char *paper)
{
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(DocTemplate) look = doc_template_load(name, paper, diag);
    assert_null(look);
    return diag_text(diag);
}

TEST(every_shipped_template_passes_the_schema_and_prints)
{
    g_autoptr(Doc) doc = one_of_everything();
    g_autoptr(GDir) folder = g_dir_open("templates", 0, NULL);
    int count = 0;
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename("templates", name, NULL);
        if (!g_str_has_suffix(name, ".xml"))
            continue;
        g_autoptr(Pdf) pdf = print(doc, path, NULL);
        assert_pdf_sound(pdf, 12 * DOC_POINTS_PER_MM);
        count++;
    }
    assert_true(count >= 3);
}

TEST(a_users_template_sets_paper_margin_and_fonts)
{
    const char *path =
        scratch_file("mine.xml", "<template><fonts table='DejaVu Serif' prose='No Such Face'/>"
                                 "<page paper='Letter' landscape='yes'/><report margin='25.4'/>"
                                 "</template>");
    g_autoptr(Doc) doc = one_of_everything();
    g_autofree char *messages = NULL;
    g_autoptr(Pdf) pdf = print(doc, path, &messages);
    assert_float_equal(pdf->width, 792, 0.1);
    assert_float_equal(pdf->height, 612, 0.1);
    assert_float_equal(pdf_word(pdf, "Horse", NULL)->left, 72, 0.1);
    g_autofree char *fonts = shell_output("pdffonts %s", pdf->path);
    assert_contains(fonts, "DejaVuSerif");
    assert_lacks(fonts, "Roboto");
    assert_contains(messages, "mine.xml:1:46: warning: the font 'No Such Face' is not installed");
}

TEST(a_template_extends_built_in_ones_in_turn)
{
    const char *path =
        scratch_file("both.xml", "<template extends='ink-saving large-print'><sheet pages='4'/></template>");
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(DocTemplate) look = doc_template_load(path, NULL, diag);
    assert_false(look->fills);
    assert_float_equal(look->smallest, 12, 0);
    assert_float_equal(look->muted.red, 0x33 / 255.0, 1e-6);
    assert_int_equal(look->pages, 4);
    g_autofree char *faults = faults_in(scratch_file("slip.xml", "<template extends='largeprint'/>"), NULL);
    assert_contains(faults, "slip.xml:1:20: error: 'largeprint' is not a built-in template");
    assert_contains(faults, "did you mean 'large-print'");
}

TEST(a_colour_too_pale_to_read_is_a_warning)
{
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(DocTemplate) look = doc_template_load(
        scratch_file("pale.xml", "<template><colours accents='red yellow'/></template>"), NULL, diag);
    assert_non_null(look);
    g_autofree char *messages = diag_text(diag);
    assert_contains(messages, "warning: 'yellow' is so pale");
    assert_int_equal(diag_warnings(diag), 1);
}

TEST(every_fault_is_reported_and_a_rule_has_no_place)
{
    g_autofree char *faults =
        faults_in(scratch_file("bad.xml", "<template>\n"
                                          "<page paper='a44'/>\n"
                                          "<sheet colums='2' smallest='9' largest='8'/>\n"
                                          "<colours accents='navy #12'/>\n"
                                          "<row add='+1'/>\n"
                                          "</template>"),
                  NULL);
    assert_contains(faults, "bad.xml:2:14: error: there is no paper called 'a44'");
    assert_contains(faults, "bad.xml:3:8: error: <sheet> has no attribute 'colums'");
    assert_contains(faults, "largest is 8, which is less than smallest, 9");
    assert_contains(faults, "bad.xml:4:19: error: '#12' is not a colour");
    assert_contains(faults, "bad.xml:5:1: error: <template> cannot hold <row>");
}

TEST(a_wrong_name_a_newer_format_and_a_page_with_no_room_are_refused)
{
    g_autofree char *name = faults_in("inksaving", NULL);
    assert_contains(name, "did you mean 'ink-saving'");
    g_autofree char *format = faults_in(scratch_file("new.xml", "<template format='2'/>"), NULL);
    assert_contains(format, "format");
    g_autofree char *room =
        faults_in(scratch_file("tight.xml", "<template><sheet margin='60'/></template>"), "a5");
    assert_contains(room, "the margin of <sheet> leaves 28 by 90 mm");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_template_passes_the_schema_and_prints),
        cmocka_unit_test(a_users_template_sets_paper_margin_and_fonts),
        cmocka_unit_test(a_template_extends_built_in_ones_in_turn),
        cmocka_unit_test(a_colour_too_pale_to_read_is_a_warning),
        cmocka_unit_test(every_fault_is_reported_and_a_rule_has_no_place),
        cmocka_unit_test(a_wrong_name_a_newer_format_and_a_page_with_no_room_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
