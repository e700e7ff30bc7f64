/* Every word of a kit is in the measure of the table that it is for. */
#include "support/pdf.h"

#include "battle/xml/position_file.h"
#include "publish/view/ruler.h"

#define ON_ONE_LINE " | sed 's/\u00A0/ /g' | tr -s ' \\n' ' '"

static void assert_no_match(const char *battle, const char *words, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    if (g_regex_match(regex, words, 0, &match) && g_match_info_fetch_pos(match, 0, &start, NULL))
        fail_msg("%s says: %.90s", battle, words + MAX(start - 40, 0));
}

static void check_kit(const char *battle)
{
    g_autoptr(Diag) diag = diag_new();
    g_autofree char *path = g_strdup_printf("scenarios/%s/scenario.xml", battle);
    g_autoptr(Position) position = position_load(path, diag);
    const Scenario *scenario = position->scenario;
    /* The counters' page has a ruler of 13 cm, to check the printer by. */
    g_autofree char *words = shell_output(
        "adjutant handout %s -o $T/%s --face-to-face --distances inches --base 30mm >&2 && "
        "for f in $T/%s/*.pdf; do pdftotext -raw $f -; done" ON_ONE_LINE " | sed 's/ 12 13 cm//g'",
        path, battle, battle);
    assert_contains(words, "″");
    assert_no_match(battle, words, "\\b(cm|centimetres?|paces)\\b|\\d ?(?-i:p)\\b");
    if (!scenario->map && !ruler_counts_cells(scenario->rules))
        assert_no_match(
            battle, words,
            "\\b(cells?|hex|hexes|grid|diagonal|facings)\\b|(\\d|on|by|in) squares?\\b|squares of|"
            "square (is|away|ahead|holds)");
    else if (scenario->rules->board->hex)
        assert_no_match(battle, words, "squares");
}

TEST(no_shipped_kit_keeps_the_rules_own_unit_or_speaks_of_a_grid_that_it_lacks)
{
    g_autofree char *list = shell_output("cd scenarios && ls */scenario.xml | cut -d/ -f1");
    g_auto(GStrv) battles = g_strsplit(g_strchomp(list), "\n", -1);
    assert_true(g_strv_length(battles) >= 13);
    for (int i = 0; battles[i]; i++)
        check_kit(battles[i]);
}

static const char RULES[] =
    "<rules id='own'><scale unit='paces' frontage='100'/>"
    "<fact id='type' default='foot'><option id='foot' look='foot'/></fact>"
    "<constant id='throw' value='200' distance='yes'/>"
    "<fact id='near' of='situation' label='near' map='any(friends(3), steps(it) > 1)'/>"
    "<fact id='faced' of='situation' label='faced' map='ahead = 1..3 and aside = -2..2'/>"
    "<effect id='flee' label='flees # paces' distance='yes' action='run'/>"
    "<note id='backing'>On a grid, it goes 1.5 squares. It backs (on a grid, by sides) away. With no grid, "
    "it "
    "wheels. Rabble go D6 + 5 paces.</note>"
    "<procedure id='scare' title='Scare'><roll id='run' dice='2d6' when='near and faced'/>"
    "<apply then='flee=run'/></procedure>"
    "<board grid='square' cell='50'/>"
    "<profile><special label='Javelins' says='thrown up to {throw}'/></profile></rules>";

static char *own_pack(const char *ground, const char *red_at, const char *blue_at)
{
    scratch_file("own.xml", RULES);
    g_autofree char *xml =
        g_strdup_printf("<scenario format='2' rules='own.xml'>%s<side id='red'><unit id='r1' %s/>"
                        "</side><side id='blue'><unit id='b1' %s/></side></scenario>",
                        ground, red_at, blue_at);
    return shell_output(
        "rm -rf $T/own && adjutant handout %s -o $T/own --face-to-face --distances mm --base 45mm "
        ">&2 && pdftotext -raw $T/own/red.pdf -" ON_ONE_LINE,
        scratch_file("battle.xml", xml));
}

/* 100 paces are 45 mm, so a cell of 50 is 22.5, two are 45 and three 67.5. */
TEST(with_no_grid_what_the_rules_count_in_cells_is_said_as_a_length)
{
    g_autofree char *pack = own_pack("<table width='1000' depth='800'/>", "", "");
    assert_contains(pack, "friends within 68 mm");
    assert_contains(pack, "over 23 mm away");
    assert_contains(pack, "up to 45 mm ahead");
    assert_contains(pack, "within 2 base widths to either side");
    assert_contains(pack, "It backs away. It wheels. Rabble go D6 + 5 pips.");
    assert_lacks(pack, "square");
    assert_contains(pack, "From pips to mm");
    assert_contains(pack, "thrown up to 90 mm");
}

TEST(on_a_grid_the_words_for_open_ground_are_left_out)
{
    g_autofree char *pack =
        own_pack("<map><key letter='.'/><rows>...\n...</rows></map>", "at='A2'", "at='C1'");
    assert_contains(pack, "friends within 3 squares");
    assert_contains(pack, "On a grid, it goes 1.5 squares. It backs (on a grid, by sides) away. Rabble");
}

/* A line of foot is 12 cm wide under these rules, whatever the bases. */
TEST(counters_for_open_ground_are_as_large_as_the_sheet_says_and_share_their_pages)
{
    g_autofree char *words =
        shell_output("adjutant handout scenarios/edgehill-field -o $T/line --face-to-face --base 40mm >&2 && "
                     "adjutant handout scenarios/vimeiro-field -o $T/mixed --face-to-face >&2 && "
                     "pdftotext -raw $T/line/rupert.counters.pdf -" ON_ONE_LINE);
    assert_contains(words, "each the size of its unit");
    g_autoptr(Pdf) mixed = pdf_read(scratch_path("mixed/british.counters.pdf"));
    assert_int_equal(mixed->pages, 1);
}

TEST(the_record_of_turns_is_never_broken_and_nothing_is_said_twice)
{
    g_autofree char *umpire = shell_output("adjutant handout scenarios/vimeiro-map -o $T/once --face-to-face "
                                           ">&2 && pdftotext -raw $T/once/umpire.pdf -" ON_ONE_LINE);
    assert_int_equal(occurrences(umpire, "Events"), 2);
    assert_int_equal(occurrences(umpire, "90° or more"), 1);
    assert_lacks(umpire, "Muskets, French");
    g_autofree char *sheet =
        shell_output("adjutant sheet napoleonic-grid -o $T/sheet.txt >&2 && cat $T/sheet.txt" ON_ONE_LINE);
    assert_contains(sheet, "the front is within 45° of ahead");
    assert_lacks(sheet, "left: over 45°");
}

TEST(a_pack_for_a_map_has_no_help_or_sample_that_is_for_a_table)
{
    g_autofree char *pack = shell_output("adjutant handout scenarios/cheriton-map -o $T/mail --text >&2 && "
                                         "cat $T/mail/royalist.txt" ON_ONE_LINE);
    assert_contains(pack, "It tests, then dices for distance. if charged");
    assert_lacks(pack, "On a table");
    assert_lacks(pack, " join r");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_shipped_kit_keeps_the_rules_own_unit_or_speaks_of_a_grid_that_it_lacks),
        cmocka_unit_test(with_no_grid_what_the_rules_count_in_cells_is_said_as_a_length),
        cmocka_unit_test(on_a_grid_the_words_for_open_ground_are_left_out),
        cmocka_unit_test(counters_for_open_ground_are_as_large_as_the_sheet_says_and_share_their_pages),
        cmocka_unit_test(the_record_of_turns_is_never_broken_and_nothing_is_said_twice),
        cmocka_unit_test(a_pack_for_a_map_has_no_help_or_sample_that_is_for_a_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
