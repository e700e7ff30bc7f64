/* Packs for a game on a table, and the real measures that they are in. */
#include "support/pdf.h"

#include <string.h>

#define ON_ONE_LINE " | sed 's/\u00A0/ /g' | tr -s ' \\n' ' '"

static char *pdf_words(const char *folder, const char *file)
{
    return shell_output("pdftotext -raw $T/%s/%s.pdf -" ON_ONE_LINE, folder, file);
}

static void check_shipped(const char *name, int most_pages)
{
    g_autoptr(Ran) ran =
        shell("adjutant handout scenarios/%s -o $T/%s --face-to-face --distances inches", name, name);
    assert_string_equal(ran->err, "");
    assert_lacks(ran->out, ".orders");
    g_autofree char *all = shell_output("cd $T/%s && for f in *.pdf; do pdftotext $f -; done", name);
    const char *const by_mail[] = {"adjutant",    "mail",    ".xml",    "Fill in your",
                                   "the program", "out_of_", "lined up"};
    for (size_t i = 0; i < G_N_ELEMENTS(by_mail); i++)
        assert_lacks(all, by_mail[i]);
    g_autofree char *path = g_strdup_printf("%s/placard.pdf", name);
    g_autoptr(Pdf) placard = pdf_read(scratch_path(path));
    assert_int_equal(placard->pages, 1);
    g_autofree char *longest = shell_output("cd $T/%s && for f in *.cards.pdf; do pdfinfo "
                                            "${f%%.cards.pdf}.pdf; done | awk '/^Pages/ { print $2 }' | "
                                            "sort -n | tail -1",
                                            name);
    assert_in_range(g_ascii_strtoll(longest, NULL, 10), 3, most_pages);
}

TEST(shipped_battles_say_nothing_of_mail_and_take_few_sides)
{
    check_shipped("vimeiro-table", 4);
    check_shipped("edgehill-table", 5);
    check_shipped("guilford-table", 4);
    check_shipped("ventosa-table", 4);
    check_shipped("ceresole-field", 5);
    g_autofree char *ceresole = pdf_words("ceresole-field", "french");
    assert_lacks(ceresole, "Defence value: 0");
}

/* A 60 mm base needs a square of 67, so 100 paces are 6.7 cm, and the map of 24 by 20 is 160.8 by 134. */
TEST(on_a_grid_the_counters_the_plan_and_the_sheet_agree_on_the_size_of_a_square)
{
    g_free(shell_output(
        "adjutant handout scenarios/vimeiro-map -o $T/grid --face-to-face --base 60mm --distances cm"));
    g_autofree char *pack = pdf_words("grid", "french"), *counters = pdf_words("grid", "french.counters");
    assert_contains(counters, "fit squares of 67 mm");
    assert_contains(pack, "24 by 20 squares: 160.8 cm by 134 cm");
    assert_contains(pack, "A square is 6.7 cm");
    assert_contains(pack, "a turn costs 6.7 cm");
    assert_contains(pack, "30 cm");
    assert_lacks(pack, "cannot see");
    assert_lacks(pack, "ocket");
    assert_lacks(pack, "uerrilla");
    assert_int_equal(occurrences(pack, "An army breaks"), 1);
}

TEST(no_distance_on_a_shipped_sheet_is_left_without_its_unit)
{
    static const char *const cases[][2] = {
        {"dbn", "a diagonal 3.8 cm"},
        {"dbn", "otherwise 2.5 cm less"},
        {"dbn", "4 cm wide, and 2 cm deep for infantry, 3 cm for mounted and 4 cm for the rest"},
        {"ecw", "a diagonal 2¼″"},
        {"ecw", "a hedgehog 2¼″ and all else 1½″; a column is 4¾″ deep, a hedgehog 2¼″ and all else 1½″"},
        {"renaissance", "a diagonal 2¼″"},
        {"renaissance", "1½″ wide and ¾″ deep, and a gun 1½″ deep"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *sheet =
            shell_output("adjutant sheet %s --distances %s -o $T/sheet.txt && cat $T/sheet.txt" ON_ONE_LINE,
                         cases[i][0], strstr(cases[i][1], "cm") ? "cm" : "inches");
        assert_contains(sheet, cases[i][1]);
    }
}

static void write_table(const char *name, const char *spots, const char *more_red)
{
    g_autofree char *xml = g_strdup_printf(
        "<scenario format='2' rules='ecw' turns='8' fog='yes'><table width='120' depth='90'>%s</table>"
        "<side id='red'><unit id='r1' type='p1m1'/>%s</side>"
        "<side id='blue'><unit id='b1' type='p1m1'/></side></scenario>",
        spots, more_red);
    scratch_file(name, xml);
}

TEST(hidden_units_and_reinforcements_change_no_byte_of_the_enemys_kit_or_the_placard)
{
    write_table("plain.xml", "<troops units='r1' at='60,70'/>", "");
    write_table("other.xml", "<troops units='r8 r1' at='60,70'/><troops units='r9' at='10,80'/>",
                "<briefing>Lie low.</briefing><unit id='r8' type='gallopers' hidden='yes' points='5'/>"
                "<unit id='r9' type='heavy_gun' arrives='3'/>");
    g_free(shell_output(
        "cd $T && for s in plain other; do adjutant handout $s.xml -o $s --face-to-face --text "
        "--distances inches || exit 1; done && ! cmp -s plain/red.pdf other/red.pdf && cd plain && "
        "for f in placard.* public.* blue.*; do cmp $f ../other/$f >&2 || exit 1; done"));
}

/* 37 cm are 14.57 inches. In squares of 25 mm that stand for 4 cm, they are 231 mm. */
TEST(a_move_on_dice_is_in_pips_and_the_sheet_turns_those_into_the_tapes_measure)
{
    write_table("dice.xml", "", "");
    g_free(shell_output(
        "adjutant handout $T/dice.xml -o $T/dice --face-to-face --distances inches && "
        "adjutant handout scenarios/cheriton-map -o $T/small --face-to-face --distances mm --cell 25mm"));
    g_autofree char *pack = pdf_words("dice", "blue"), *cards = pdf_words("dice", "blue.cards");
    assert_contains(pack, "Add MP and CB, in pips");
    assert_contains(pack, "Infantry 1D6 pips 2D6 pips +5 pips");
    assert_contains(pack, "30 11¾ 12¼ 12½ 13 13½ 13¾ 14¼ 14½ 15 15¼");
    assert_contains(cards, "Move in pips");
    assert_contains(cards, "1D6+5");
    g_autofree char *small = pdf_words("small", "royalist");
    assert_contains(small, "30 188 194 200 206 213 219 225 231 238 244");
}

TEST(a_placard_stays_on_one_page_however_long_the_situation)
{
    g_autoptr(GString) xml = g_string_new("<scenario rules='dbn' title='Long'><situation>");
    for (int i = 0; i < 60; i++)
        g_string_append_printf(xml, "The armies marched and countermarched all through day %d.\n\n", i + 1);
    scratch_file("long.xml",
                 g_string_append(xml, "</situation><table width='900' depth='600'/><side id='blue'>"
                                      "<unit id='f1' type='Ms'/></side><side id='red'><unit id='b1' "
                                      "type='Ms'/></side></scenario>")
                     ->str);
    g_free(shell_output("adjutant handout $T/long.xml -o $T/long --face-to-face"));
    g_autoptr(Pdf) pdf = pdf_read(scratch_path("long/placard.pdf"));
    assert_int_equal(pdf->pages, 1);
    assert_contains(pdf->text, "day 1.");
    assert_lacks(pdf->text, "day 60.");
}

TEST(large_print_stays_large_at_the_table)
{
    scratch_file("large.xml",
                 "<scenario rules='dbn' title='Large'><side id='blue'><unit id='f1' type='Ms'/></side>"
                 "<side id='red'><unit id='b1' type='Ms'/></side></scenario>");
    g_free(shell_output("adjutant handout $T/large.xml -o $T/large --face-to-face --template large-print"));
    g_autoptr(Pdf) pdf = pdf_read(scratch_path("large/blue.pdf"));
    assert_true(pdf_smallest_size(pdf) >= 12);
}

TEST(a_unit_that_is_no_measure_and_a_seed_with_no_deal_are_refused)
{
    static const char *const cases[][2] = {{"--distances yards", "inches, cm or mm"},
                                           {"--face-to-face --seed x", "deal their own cards"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Ran) ran = shell("adjutant handout scenarios/vimeiro-table -o $T/wrong %s", cases[i][0]);
        assert_int_equal(ran->status, 2);
        assert_contains(ran->err, cases[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shipped_battles_say_nothing_of_mail_and_take_few_sides),
        cmocka_unit_test(on_a_grid_the_counters_the_plan_and_the_sheet_agree_on_the_size_of_a_square),
        cmocka_unit_test(no_distance_on_a_shipped_sheet_is_left_without_its_unit),
        cmocka_unit_test(hidden_units_and_reinforcements_change_no_byte_of_the_enemys_kit_or_the_placard),
        cmocka_unit_test(a_move_on_dice_is_in_pips_and_the_sheet_turns_those_into_the_tapes_measure),
        cmocka_unit_test(a_placard_stays_on_one_page_however_long_the_situation),
        cmocka_unit_test(large_print_stays_large_at_the_table),
        cmocka_unit_test(a_unit_that_is_no_measure_and_a_seed_with_no_deal_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
