/* What a pack holds, read back from its PDF. */
#include "support/pdf.h"

#include <math.h>
#include <string.h>

static Pdf *read_pack(const char *name)
{
    return pdf_read(scratch_path(name));
}

/* Headings are in small capitals, which may come back in either case. */
static int page_of(const Pdf *pdf, const char *phrase)
{
    g_auto(GStrv) words = g_strsplit(phrase, " ", -1);
    guint count = g_strv_length(words);
    for (guint i = 0; i + count <= pdf->words->len; i++) {
        guint same = 0;
        while (same < count &&
               g_ascii_strcasecmp(g_array_index(pdf->words, PdfWord, i + same).text, words[same]) == 0)
            same++;
        if (same == count)
            return g_array_index(pdf->words, PdfWord, i).page;
    }
    fail_msg("no '%s' in %s", phrase, pdf->path);
    return 0;
}

static void write_ford(const char *name, const char *attributes, const char *field, const char *briefing)
{
    g_autofree char *xml =
        g_strdup_printf("<scenario format='1' rules='dbn-attrition' title='The Ford' date='May 1809' "
                        "turns='8' first='blue' year='1809' %s>"
                        "<situation>Both want the ford.</situation><umpire>It is shallow.</umpire><sources>A "
                        "diary.</sources>%s"
                        "<place id='mill' name='Mill'/><objective place='mill' points='3'/>"
                        "<side id='blue' name='Blue'>%s<aims>Take the mill.</aims>"
                        "<command id='van' name='Vanguard'><unit id='f1' name='70th Line' type='Ms'/><unit "
                        "id='f2' name='Hussars' type='LC'/>"
                        "</command><unit id='f3' name='Guns' type='FA' arrives='3' where='by the "
                        "lane'/><unit id='f4' type='Ms'/></side>"
                        "<side id='red' name='Red'><unit id='b1' name='Rifles' type='Jg'/></side></scenario>",
                        attributes, field, briefing);
    scratch_file(name, xml);
}

static const char TABLE[] =
    "<table width='1200' depth='600'>"
    "<area look='wood' name='Westwood' x='100' y='100' width='400' depth='200'/>"
    "<area look='hill' name='Easthill' x='700' y='300' width='400' depth='200'/></table>";
static const char BRIEFING[] = "<briefing>Cross by nightfall.</briefing>";

TEST(a_pack_has_all_that_a_player_needs_and_ends_with_the_playsheet)
{
    write_ford("ford.xml", "courier='2' scale='A unit is 600 men'", TABLE, BRIEFING);
    g_autofree char *said = shell_output("adjutant handout $T/ford.xml -o $T/ford");
    g_autofree char *files = shell_output("cd $T/ford && LC_ALL=C ls | paste -sd' '");
    assert_string_equal(
        files, "blue.cards.pdf blue.counters.pdf blue.html blue.orders blue.pdf public.html public.pdf "
               "red.cards.pdf red.counters.pdf red.html red.orders red.pdf umpire.html umpire.pdf\n");
    assert_contains(said, "for Blue: blue.pdf blue.html blue.orders");
    g_autoptr(Pdf) pdf = read_pack("ford/blue.pdf");
    const char *const items[] = {"The Ford",
                                 "May 1809",
                                 "fingerprint",
                                 "A unit is 600 men",
                                 "8 turns",
                                 "First move Blue",
                                 "Both want the ford.",
                                 "Cross by nightfall.",
                                 "Take the mill.",
                                 "Vanguard",
                                 "f1 70th Line",
                                 "1200 by 600 paces",
                                 "Westwood",
                                 "takes 2 turns",
                                 "3 Guns (f3) by the lane",
                                 "Mill 3 either side",
                                 "side blue",
                                 "If no orders arrive"};
    for (size_t i = 0; i < G_N_ELEMENTS(items); i++)
        assert_contains(pdf->text, items[i]);
    assert_in_range(page_of(pdf, "Cut down to this battle."), pdf->pages - 1, pdf->pages);
    g_autoptr(Pdf) umpire = read_pack("ford/umpire.pdf");
    assert_contains(umpire->text, "It is shallow.");
    assert_contains(umpire->text, "A diary.");
}

TEST(the_sketch_is_to_scale)
{
    write_ford("plan.xml", "", TABLE, BRIEFING);
    g_free(shell_output("adjutant handout $T/plan.xml -o $T/plan"));
    g_autoptr(Pdf) pdf = read_pack("plan/public.pdf");
    const PdfWord *west = pdf_word(pdf, "Westwood", NULL);
    while (west->page != page_of(pdf, "Squares of 100"))
        west = pdf_word(pdf, "Westwood", west);
    const PdfWord *east = pdf_word(pdf, "Easthill", west);
    /* Their middles are 600 paces apart across the table and 200 down it, and a square is 100. */
    double across = (east->left + east->right - west->left - west->right) / 2, down = east->top - west->top;
    const PdfWord *b = pdf_word(pdf, "B", NULL), *h = pdf_word(pdf, "H", b);
    assert_true(fabs(across / down - 3) < 0.02);
    assert_true(fabs((h->left + h->right - b->left - b->right) / 2 - across) < 0.5);
    assert_contains(pdf->text, "Westwood Wood 100 to 500 east, 100 to 300 south");
}

TEST(the_map_faces_the_order_of_battle_however_long_the_briefing)
{
    for (int paragraphs = 1; paragraphs <= 61; paragraphs += 30) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = 0; i < paragraphs; i++)
            g_string_append(text, "Cross by nightfall.\r\n\r\n");
        scratch_file("blue.txt", text->str);
        write_ford("long.xml", "", TABLE, "<briefing file='blue.txt'/>");
        g_free(shell_output("adjutant handout $T/long.xml -o $T/long"));
        g_autoptr(Pdf) pdf = read_pack("long/blue.pdf");
        assert_contains(pdf->text, "Cross by nightfall.");
        assert_int_equal(page_of(pdf, "Squares of 100") / 2, page_of(pdf, "Order of battle") / 2);
    }
}

TEST(a_briefing_keeps_its_lists_and_its_text_stays_text)
{
    scratch_file(
        "list.txt",
        "Do this:\n- <b>hold</b> the\n  ford & mill\n- wait\n\n1. First\n2. Second\n\n7. Seventh, as typed");
    write_ford("list.xml", "", TABLE, "<briefing file='list.txt'/>");
    g_free(shell_output("adjutant handout $T/list.xml -o $T/list --text"));
    g_autoptr(Pdf) pdf = read_pack("list/blue.pdf");
    assert_contains(pdf->text, "Do this: • <b>hold</b> the ford & mill • wait");
    g_autofree char *text = read_file(scratch_path("list/blue.txt"));
    assert_contains(text, "2. Second\n\n7. Seventh, as typed");
}

TEST(the_organisers_picture_is_printed_and_a_damaged_one_is_refused)
{
    write_ford("picture.xml", "", "<picture file='field.png'/>", BRIEFING);
    g_free(
        shell_output("adjutant sheet dbn -o $T/s.pdf && pdftoppm -png -r 10 -singlefile $T/s.pdf $T/field"));
    g_autofree char *images =
        shell_output("adjutant handout $T/picture.xml -o $T/picture && pdfimages -list $T/picture/red.pdf");
    assert_contains(images, " image ");
    g_autoptr(Ran) ran =
        shell("truncate -s 60 $T/field.png && adjutant handout $T/picture.xml -o $T/damaged");
    assert_int_equal(ran->status, 1);
    assert_contains(ran->err, "picture");
    assert_false(g_file_test(scratch_path("damaged"), G_FILE_TEST_EXISTS));
}

TEST(labels_counters_and_the_ruler_are_at_true_size)
{
    write_ford("cut.xml", "", TABLE, BRIEFING);
    g_free(shell_output("adjutant handout $T/cut.xml -o $T/cut --base 2in --paper letter"));
    g_autoptr(Pdf) pdf = read_pack("cut/blue.counters.pdf");
    assert_true(fabs(pdf->width - 612) < 0.1);
    const PdfWord *first = NULL;
    for (int kind = 0; kind < 2; kind++) {
        first = pdf_word(pdf, "f3", first);
        const PdfWord *beside = pdf_word(pdf, "f4", NULL);
        while (fabs(beside->top - first->top) > 1)
            beside = pdf_word(pdf, "f4", beside);
        assert_true(fabs(beside->left - first->left - 144) < 0.2);
    }
    const PdfWord *two = pdf_word(pdf, "2", NULL), *nine = pdf_word(pdf, "9", NULL);
    assert_true(fabs(nine->left - two->left - 70 * 72 / 25.4) < 0.2);
}

TEST(a_replacement_player_gets_the_battle_as_it_stands)
{
    write_ford("late.xml", "", TABLE, BRIEFING);
    scratch_file(
        "late.orders",
        "turn 1\nside blue\nf1 always hold fire\nend\numpire\nset f2 destroyed because \"drowned\"\nend\n");
    g_free(shell_output("adjutant resolve $T/late.xml $T/late.orders --text-only -o $T/turn-1 && "
                        "adjutant handout $T/turn-1/position.xml -o $T/late && cmp $T/turn-1/blue.orders "
                        "$T/late/blue.orders"));
    g_autoptr(Pdf) pdf = read_pack("late/blue.pdf"), counters = read_pack("late/blue.counters.pdf");
    assert_contains(pdf->text, "turn 2 is next");
    assert_contains(pdf->text, "Cross by nightfall.");
    assert_contains(pdf->text, "destroyed");
    assert_contains(pdf->text, "f1 always hold fire");
    assert_lacks(counters->text, "Hussars");
    g_autoptr(Ran) ran = shell("adjutant handout $T/turn-1/position.xml -o $T/turn-1");
    assert_int_equal(ran->status, 1);
    assert_contains(ran->err, "holds a turn's reports");
}

TEST(a_second_run_keeps_a_form_that_has_been_filled_in)
{
    write_ford("again.xml", "", "", BRIEFING);
    const char *orders = "turn 1\nside blue\nf1 hold fire\nend\n";
    scratch_file("again/blue.orders", orders);
    g_autoptr(Ran) ran = shell("adjutant handout $T/again.xml -o $T/again");
    assert_int_equal(ran->status, 0);
    assert_contains(ran->err, "left as it is");
    assert_contains(ran->err, "the packs have no map");
    g_autofree char *kept = read_file(scratch_path("again/blue.orders"));
    assert_string_equal(kept, orders);
}

TEST(wrong_usage_is_explained)
{
    write_ford("usage.xml", "", TABLE, BRIEFING);
    const struct {
        const char *flags, *message;
        int status;
    } cases[] = {{"", "-o DIR", 2},
                 {"-o $T/none --paper a7", "letter", 2},
                 {"-o $T/none --base wide", "60mm", 2},
                 {"-o $T/none --base 30cm", "does not fit this paper", 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Ran) ran = shell("adjutant handout $T/usage.xml %s", cases[i].flags);
        assert_int_equal(ran->status, cases[i].status);
        assert_contains(ran->err, cases[i].message);
    }
    assert_false(g_file_test(scratch_path("none"), G_FILE_TEST_EXISTS));
}

TEST(paragraphs_saved_by_a_word_processor_stay_apart)
{
    g_autoptr(GString) typed = g_string_new(NULL);
    for (int i = 0; i < 11; i++)
        g_string_append(typed, "Cross by nightfall. ");
    scratch_file("word.txt", g_string_append(typed, "Then halt.\r\nKeep the guns\r\nclose.\r\n")->str);
    write_ford("word.xml", "", TABLE, "<briefing file='word.txt'/>");
    g_autofree char *text =
        shell_output("adjutant handout $T/word.xml -o $T/word --text && cat $T/word/blue.txt");
    assert_contains(text, "halt.\n\nKeep the guns close.\n");
}

TEST(a_briefing_named_for_its_side_is_not_replaced_by_that_sides_pack)
{
    scratch_file("beside/blue.txt", "Cross by nightfall.\n");
    write_ford("beside/ford.xml", "", TABLE, "<briefing file='blue.txt'/>");
    for (int run = 0; run < 2; run++) {
        g_autoptr(Ran) ran = shell("cd $T/beside && adjutant handout ford.xml -o . --text && cat blue.txt");
        assert_true(g_str_has_suffix(ran->out, "\nCross by nightfall.\n"));
        assert_contains(ran->err, "blue.txt: warning: this file may hold your own work");
        assert_lacks(ran->err, "red.txt");
    }
}

TEST(a_template_that_saves_ink_leaves_no_colour_on_any_page)
{
    write_ford("grey.xml", "", TABLE, BRIEFING);
    g_free(shell_output("adjutant handout $T/grey.xml -o $T/grey --template ink-saving"));
    const char *const names[] = {"blue.pdf", "blue.cards.pdf", "blue.counters.pdf", "red.counters.pdf"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        /* After its header, each pixel of a PPM is three bytes, which are alike in a grey. */
        g_autofree char *coloured = shell_output(
            "cd $T/grey && rm -f *.ppm && pdftoppm -r 30 %s page && for f in *.ppm; do tail -n +4 $f; done | "
            "od -An -v -tu1 -w3 | awk '$1 != $2 || $2 != $3 { n++ } END { print n + 0, (NR > 0) }'",
            names[i]);
        assert_string_equal(coloured, "0 1\n");
    }
}

TEST(a_long_name_takes_two_lines_of_its_label)
{
    scratch_file("name.xml",
                 "<scenario format='1' rules='dbn' year='1809'><side id='blue'><unit id='f1' type='Ms' "
                 "name='Princess Charlotte of Wales Volunteer Fencibles'/></side>"
                 "<side id='red'><unit id='b1' type='Ms'/></side></scenario>");
    g_free(shell_output("adjutant handout $T/name.xml -o $T/name"));
    g_autoptr(Pdf) pdf = read_pack("name/blue.counters.pdf");
    const PdfWord *first = pdf_word(pdf, "Princess", NULL), *last = pdf_word(pdf, "Fencibles", NULL);
    assert_true(last->top > first->top + 5);
    assert_true(last->right - first->left < 40 * 72 / 25.4);
}

TEST(a_battles_own_victory_is_given_once_and_a_clubs_rules_are_not_called_special)
{
    scratch_file("club.xml",
                 "<rules extends='dbn' title='Club'><note id='tea' title='Tea'>Stop at four.</note></rules>");
    scratch_file("own.xml",
                 "<scenario format='1' rules='club.xml' year='1809'><rules><victory score='0 - losses'>"
                 "A third lost is a defeat. Last "
                 "man standing.</victory><note id='mud' title='Mud'>It is deep.</note></rules>"
                 "<side id='blue'><unit id='f1' type='Ms'/></side>"
                 "<side id='red'><unit id='b1' type='Ms'/></side></scenario>");
    g_autofree char *text =
        shell_output("adjutant handout $T/own.xml -o $T/own --text && cat $T/own/public.txt");
    assert_contains(text, "Last man standing. Also, a side loses if");
    assert_int_equal(occurrences(text, "(A special"), 1);
    assert_lacks(strstr(text, "Last man standing") + 1, "Last man standing");
    assert_contains(text, "It is deep.");
    assert_lacks(text, "Stop at four.");
}

TEST(a_battle_that_is_over_has_its_result_and_no_forms)
{
    const char *const endings[][2] = {{"", "was drawn"},
                                      {"set b1 destroyed because \"fled\"\n", "victory to Blue"}};
    scratch_file(
        "short.xml",
        "<scenario format='1' rules='dbn' year='1809' turns='1'><side id='blue' name='Blue'>"
        "<unit id='f1' type='Ms'/></side><side id='red'><unit id='b1' type='Ms'/></side></scenario>");
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        g_autofree char *orders =
            g_strconcat("turn 1\nside blue\nend\numpire\n", endings[i][0], "end\n", NULL);
        scratch_file("short.orders", orders);
        g_autofree char *said = shell_output(
            "cd $T && rm -rf last over && adjutant resolve short.xml short.orders --text-only -o last "
            ">&2 && adjutant handout last/position.xml -o over");
        assert_lacks(said, ".orders");
        g_autoptr(Pdf) pdf = read_pack("over/blue.pdf");
        assert_contains(pdf->text, endings[i][1]);
        assert_lacks(pdf->text, "If no orders arrive");
    }
}

TEST(a_narrow_page_gives_the_sample_without_comments_that_would_wrap)
{
    write_ford("narrow.xml", "", TABLE, BRIEFING);
    g_free(shell_output("adjutant handout $T/narrow.xml -o $T/narrow --template large-print"));
    g_autoptr(Pdf) pdf = read_pack("narrow/blue.pdf");
    assert_contains(pdf->text, "note We mean to hold this ground. end");
}

TEST(a_player_with_no_units_left_has_no_counters_and_an_unseen_enemy_is_said_to_be_so)
{
    scratch_file("gone.xml",
                 "<scenario format='1' rules='dbn' year='1809' fog='yes'><side id='blue'>"
                 "<unit id='f1' type='Ms'/><unit id='f2' type='Ms'/><unit id='f3' type='Ms'/>"
                 "<command id='wing' player='yes'><unit id='f4' type='LC'/></command></side>"
                 "<side id='red' name='Red'><unit id='b1' type='Ms' hidden='yes'/></side></scenario>");
    scratch_file("gone.orders", "turn 1\nside blue\nend\numpire\nset f4 destroyed because \"fled\"\nend\n");
    g_autofree char *said =
        shell_output("cd $T && adjutant resolve gone.xml gone.orders --text-only -o fled && "
                     "adjutant handout fled/position.xml -o gone");
    assert_contains(said, "blue.counters.pdf");
    assert_lacks(said, "wing.counters.pdf");
    g_autoptr(Pdf) pdf = read_pack("gone/wing.pdf");
    assert_contains(pdf->text, "none in sight");
}

TEST(a_faulty_scenario_or_folder_is_refused)
{
    write_ford("sound.xml", "", TABLE, BRIEFING);
    write_ford("faulty.xml", "", TABLE, "<briefing file='lost.txt'/>");
    g_autoptr(Ran) faulty = shell("adjutant handout $T/faulty.xml -o $T/nothing");
    assert_int_equal(faulty->status, 1);
    assert_contains(faulty->err, "lost.txt");
    assert_false(g_file_test(scratch_path("nothing"), G_FILE_TEST_EXISTS));
    g_autoptr(Ran) blocked = shell("adjutant handout $T/sound.xml -o $T/sound.xml/packs");
    assert_int_equal(blocked->status, 1);
    assert_contains(blocked->err, "cannot make this folder");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_has_all_that_a_player_needs_and_ends_with_the_playsheet),
        cmocka_unit_test(the_sketch_is_to_scale),
        cmocka_unit_test(the_map_faces_the_order_of_battle_however_long_the_briefing),
        cmocka_unit_test(a_briefing_keeps_its_lists_and_its_text_stays_text),
        cmocka_unit_test(the_organisers_picture_is_printed_and_a_damaged_one_is_refused),
        cmocka_unit_test(labels_counters_and_the_ruler_are_at_true_size),
        cmocka_unit_test(a_replacement_player_gets_the_battle_as_it_stands),
        cmocka_unit_test(a_second_run_keeps_a_form_that_has_been_filled_in),
        cmocka_unit_test(wrong_usage_is_explained),
        cmocka_unit_test(paragraphs_saved_by_a_word_processor_stay_apart),
        cmocka_unit_test(a_briefing_named_for_its_side_is_not_replaced_by_that_sides_pack),
        cmocka_unit_test(a_template_that_saves_ink_leaves_no_colour_on_any_page),
        cmocka_unit_test(a_long_name_takes_two_lines_of_its_label),
        cmocka_unit_test(a_battles_own_victory_is_given_once_and_a_clubs_rules_are_not_called_special),
        cmocka_unit_test(a_battle_that_is_over_has_its_result_and_no_forms),
        cmocka_unit_test(a_narrow_page_gives_the_sample_without_comments_that_would_wrap),
        cmocka_unit_test(a_player_with_no_units_left_has_no_counters_and_an_unseen_enemy_is_said_to_be_so),
        cmocka_unit_test(a_faulty_scenario_or_folder_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
