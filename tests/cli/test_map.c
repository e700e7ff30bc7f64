#include "support/support.h"

#include <string.h>

static const char NUMBERED[] =
    "<scenario format='2' rules='musket-hex' title='Bridge'>\n"
    "<map stagger='even-columns' numbers='0101'><key letter='.'/><key letter='w' terrain='wood'/>\n"
    "<rows>............\n............\n.w..........\n............\n............\n............\n............"
    "\n............</rows>\n"
    "<edge between='0101/0102' crossing='stream'/></map>\n"
    "<place id='farm' at='0504:0604'/>\n"
    "<side id='blue'><unit id='b1' type='infantry' at='1106' facing='east'/></side>\n"
    "<side id='red'><unit id='r1' type='infantry' at='0301'/></side>\n"
    "</scenario>\n";

static char *after_orders(const char *orders)
{
    g_autofree char *text = g_strconcat("side blue\n", orders, "\n", NULL);
    return shell_output("rm -rf $T/turn && adjutant resolve %s %s --seed s -o $T/turn > /dev/null && cat "
                        "$T/turn/position.xml",
                        scratch_file("numbered.xml", NUMBERED), scratch_file("a.orders", text));
}

TEST(a_hex_number_in_orders_is_never_a_distance)
{
    static const char *const orders[] = {"b1 move to 1205", "b1 move 1205",
                                         "The b1 (1106) marches to hex 1205.",
                                         "b1 move to 1205 unless any enemy is within 1 of 0908"};
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autofree char *position = after_orders(orders[i]);
        assert_contains(position, "at=\"1205\"");
    }
}

TEST(hex_numbers_are_on_the_page_and_survive_a_saved_position)
{
    g_autofree char *position = after_orders("b1 move to 1205");
    assert_contains(position, "<map stagger=\"even-columns\" numbers=\"0101\">");
    assert_contains(position, "between=\"0101/0102\"");
    g_autofree char *json = shell_output("adjutant check $T/turn/position.xml && cat $T/turn/umpire.json");
    assert_contains(json, "\"1205\"");
    g_autofree char *report = read_file(scratch_path("turn/umpire.txt"));
    assert_contains(report, "1106");
    assert_lacks(report, "K6");
    g_autofree char *page = shell_output("adjutant map $T/turn -o $T/m.pdf && pdftotext $T/m.pdf -");
    assert_contains(page, "0306");
}

TEST(a_hex_off_the_map_is_refused_in_its_own_numbers)
{
    g_autoptr(Ran) ran = shell("adjutant resolve %s %s -o $T/none", scratch_file("numbered.xml", NUMBERED),
                               scratch_file("a.orders", "side blue\nb1 move to 0309\n"));
    assert_contains(ran->err, "0309 is off the map, which runs from 0101 to 1208");
}

TEST(every_kind_of_ground_is_drawn)
{
    static const char *const cases[][3] = {{"vimeiro-map", "", "PNG"},
                                           {"edgehill-field", "-o m.svg", "<svg"},
                                           {"vimeiro-table", "-o m.pdf", "%PDF"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *start = shell_output("S=$PWD/scenarios/%s; mkdir $T/%zu; cd $T/%zu; adjutant map $S "
                                              "%s > /dev/null && head -c 99 m* | tr -cd '[:print:]'",
                                              cases[i][0], i, i, cases[i][1]);
        assert_contains(start, cases[i][2]);
    }
}

TEST(an_empty_map_has_no_units)
{
    const char *path = scratch_file("numbered.xml", NUMBERED);
    g_autofree char *full = shell_output("adjutant map %s -o $T/f.pdf && pdftotext $T/f.pdf -", path);
    g_autofree char *empty =
        shell_output("adjutant map %s --empty -o $T/e.pdf && pdftotext $T/e.pdf -", path);
    assert_contains(full, "r1");
    assert_lacks(empty, "r1");
    assert_contains(empty, "0301");
}

TEST(a_half_written_scenario_is_drawn_without_what_is_wrong)
{
    const char *path =
        scratch_file("half.xml", "<scenario rules='dbn'><map><key letter='.'/><rows>....\n....</rows></map>\n"
                                 "<place id='lost' name='Nowhere' at='Z9'/><objective place='lost'/><place "
                                 "id='inn' name='Tavern' at='A2'/>\n"
                                 "<side id='blue' chief='bad'><unit id='good' type='Ms' at='B1'/><unit "
                                 "id='bad' type='Ms' at='B9'/></side></scenario>");
    g_autoptr(Ran) ran = shell("adjutant map %s -o $T/half.pdf", path);
    assert_int_equal(ran->status, 1);
    assert_contains(ran->err, "B9 is off the map");
    assert_contains(ran->out, "leaving out what has errors");
    g_autofree char *page = shell_output("pdftotext $T/half.pdf -");
    assert_contains(page, "good");
    assert_contains(page, "Tavern");
    assert_lacks(page, "bad");
    assert_lacks(page, "Nowhere");
}

TEST(nothing_is_drawn_if_the_ground_itself_is_wrong)
{
    g_autoptr(Ran) ran = shell(
        "adjutant map %s -o $T/no.png; ls $T",
        scratch_file("bad.xml",
                     "<scenario rules='dbn'><map><key letter='.'/><rows>..\n.x</rows></map></scenario>"));
    assert_contains(ran->err, "the letter 'x' has no <key>");
    assert_lacks(ran->out, "no.png");
}

/* Ten cells of an inch are 720 points, and at 102 whole pixels each they are 1,020, or 3 * 256 + 252. */
TEST(a_map_to_play_on_is_true_to_size)
{
    const char *path = scratch_file(
        "ten.xml",
        "<scenario rules='dbn'><map><key letter='.'/><rows>..........\n..........</rows></map></scenario>");
    g_autofree char *svg =
        shell_output("adjutant map %s --cell 1in -o $T/t.svg && head -c 300 $T/t.svg", path);
    assert_contains(svg, "width=\"720pt\" height=\"144pt\"");
    g_autofree char *png = shell_output(
        "adjutant map %s --cell 1in -o $T/t.png && od -An -j18 -N2 -tu1 $T/t.png | tr -s ' '", path);
    assert_contains(png, " 3 252");
    g_autofree char *pages =
        shell_output("adjutant map %s --cell 1in -o $T/t.pdf && pdftotext $T/t.pdf -", path);
    assert_contains(pages, "Page 1: row 1 of 1, column 1 of 1."); /* on its side */
    g_autofree char *sheet = shell_output(
        "adjutant map %s --cell 1in --one-sheet -o $T/s.pdf && pdfinfo $T/s.pdf | tr -s ' '", path);
    assert_contains(sheet, "Pages: 1\n");
}

static char *drawn_for(const char *reserve, const char *options)
{
    g_autofree char *xml = g_strdup_printf(
        "<scenario format='2' rules='dbn'><map><key letter='.'/><rows>....\n....\n....</rows></map>"
        "<side id='blue'><unit id='b1' type='Ms' at='A3'/></side>"
        "<side id='red'><unit id='r1' type='Ms' at='A1'/>%s</side></scenario>",
        reserve);
    return shell_output("adjutant map %s -o $T/for.png %s >&2 && cksum < $T/for.png",
                        scratch_file("for.xml", xml), options);
}

TEST(a_reinforcement_shows_only_on_a_map_for_its_own_side_or_the_umpire)
{
    static const struct {
        const char *options;
        bool shows;
    } cases[] = {{"", true},
                 {"--for red", true},
                 {"--cell 10mm --for umpire", true},
                 {"--for Blue", false},
                 {"--for public", false},
                 {"--cell 10mm", false}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *without = drawn_for("", cases[i].options);
        g_autofree char *with = drawn_for("<unit id='r2' type='HC' at='D1' arrives='3'/>", cases[i].options);
        assert_int_equal(strcmp(with, without) != 0, cases[i].shows);
    }
    g_autofree char *told = shell_output("adjutant map $T/for.xml -o $T/for.png");
    assert_contains(told, "for the umpire alone");
    g_autoptr(Ran) ran = shell("adjutant map $T/for.xml -o $T/none.png --for green; ls $T/none.png");
    assert_contains(ran->err, "--for takes one of public, umpire, blue, red; not 'green'");
    assert_string_equal(ran->out, "");
}

TEST(a_side_whose_commands_all_have_players_can_be_drawn_for)
{
    scratch_file("wings.xml",
                 "<scenario rules='dbn'><map><key letter='.'/><rows>....\n....</rows></map><side id='blue'>"
                 "<command id='wing' player='yes'><unit id='f1' type='Ms' at='A1'/></command></side>"
                 "<side id='red'><unit id='r1' type='Ms' at='D2'/></side></scenario>");
    g_free(shell_output("cd $T && adjutant map wings.xml --for blue -o side.png && "
                        "adjutant map wings.xml --for wing -o wing.png && cmp side.png wing.png"));
}

/* 22 by 20 squares are 880 by 800 mm, which five sheets of A4 by three will hold; but not with a frame. */
TEST(a_board_has_no_pages_for_its_frame_alone)
{
    g_autofree char *told =
        shell_output("adjutant map scenarios/cheriton-map --empty --cell 40mm --paper a4 -o $T/board.pdf");
    assert_contains(told, " on 15 pages");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hex_number_in_orders_is_never_a_distance),
        cmocka_unit_test(hex_numbers_are_on_the_page_and_survive_a_saved_position),
        cmocka_unit_test(a_hex_off_the_map_is_refused_in_its_own_numbers),
        cmocka_unit_test(every_kind_of_ground_is_drawn),
        cmocka_unit_test(an_empty_map_has_no_units),
        cmocka_unit_test(a_half_written_scenario_is_drawn_without_what_is_wrong),
        cmocka_unit_test(nothing_is_drawn_if_the_ground_itself_is_wrong),
        cmocka_unit_test(a_map_to_play_on_is_true_to_size),
        cmocka_unit_test(a_reinforcement_shows_only_on_a_map_for_its_own_side_or_the_umpire),
        cmocka_unit_test(a_side_whose_commands_all_have_players_can_be_drawn_for),
        cmocka_unit_test(a_board_has_no_pages_for_its_frame_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
