/* What a report says. The combats are worked by hand from the troop table: Muskets are +4 against foot. */
#include "support/battles.h"
#include "support/pdf.h"

#include <string.h>

static int set_up(G_GNUC_UNUSED void **state)
{
    battles_write_table();
    battles_write_skirmish_rules();
    battles_write_skirmish("field.xml", "", "");
    scratch_file("table.orders",
                 "turn 1\nside french\n\"70th Line\" charge b2\nf5 move 100 then fire at b1\n"
                 "note Plum: I mean to storm the ford\nmessage british Quince: surrender!\nend\n"
                 "side british\nb3 always hold fire\nend\n"
                 "umpire\ndice french command 6\ndice f1 close_combat 5 3\nf5 b1 range=100\n"
                 "dice f5 fire 6 1\nsay to french Medlar: smoke to the east\nsay Rain sets in.\nend\n");
    scratch_file("field.orders",
                 "side blue\nb2 fire at r2\nb3 move to C8\nend\numpire\ndice b2 volley 6 2 4\nend\n");
    g_free(shell_output("cd $T && adjutant resolve table.xml table.orders --seed kumquat -o table && "
                        "adjutant resolve field.xml field.orders --seed kumquat --text-only -o field"));
    return 0;
}

/* The figures that end the lines of one party, down to its total. */
static void assert_column_adds_up(const char *tables, int column, int total)
{
    assert_contains(tables, "\tFate");
    const char *start = strstr(strstr(tables, "\tFate"), "70th Line (f1)\t");
    assert_non_null(start);
    g_auto(GStrv) rows = g_strsplit(start, "\n", -1);
    int sum = 0;
    for (char **row = rows + 1; *row; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, "\t", -1);
        int figure =
            (int)g_strv_length(cells) > column + 1 ? (int)g_ascii_strtoll(cells[column + 1], NULL, 10) : 0;
        if (g_str_has_prefix(*row, "Total")) {
            assert_int_equal(figure, total);
            assert_int_equal(sum, total);
            return;
        }
        sum += figure;
    }
    fail_msg("no total in %s", start);
}

TEST(a_combat_is_set_out_side_by_side_and_adds_up)
{
    g_autofree char *prose = scratch_prose("table/british.txt");
    assert_contains(prose, "Close combat: f1 against b2");
    assert_contains(prose, "Elite +1");
    assert_contains(prose, "Die [5] 5 Die [3] 3 Total 10 Total 7");
    assert_contains(prose, "50th Foot (b2): recoil.");
    assert_contains(prose, "b2: destroyed 6%, recoil 53%");
    g_autoptr(Pdf) pdf = pdf_read(scratch_path("table/umpire.pdf"));
    assert_pdf_sound(pdf, 20);
    assert_contains(pdf->text, "(Muskets): recoil");
    assert_contains(pdf->text, "Légère & <Co>");
    g_autofree char *tables = pdf_tables(pdf);
    assert_column_adds_up(tables, 0, 10);
    assert_column_adds_up(tables, 2, 7);
}

TEST(a_small_engagement_takes_a_line_and_each_mark_is_keyed)
{
    g_autofree char *prose = scratch_prose("table/umpire.txt");
    assert_contains(prose, "[6] → 6 command points.");
    assert_contains(prose, "Outcome (D9): beaten");
    assert_contains(prose, "D9 Totals of zero or less (reading).");
    assert_contains(prose, "H3 Command (house rule).");
    assert_lacks(prose, "The Russian +1");
}

TEST(every_order_has_its_fate_and_its_reading)
{
    g_autofree char *prose = scratch_prose("table/french.txt");
    assert_contains(prose, "read as: f1 attack b2");
    g_autoptr(json_t) report = scratch_json("table/french.json");
    assert_int_equal(json_integer_value(json_object_get(report, "format")), 1);
    assert_int_equal(json_array_size(json_object_get(report, "orders")), 5);
    json_t *second_part = json_find(report, "orders", "understood", "f5 fire at b1");
    assert_int_equal(json_integer_value(json_object_get(second_part, "line")), 4);
    assert_string_equal(json_text(second_part, "text"), "f5 move 100 then fire at b1");
    assert_string_equal(json_text(second_part, "fate"), "done");
    assert_non_null(json_object_get(second_part, "reason"));
}

TEST(an_order_given_twice_has_not_gone_wrong_but_a_second_order_has)
{
    scratch_file("twice.orders",
                 "side blue\nb2 fire at r2\nb2 fires at r2\nb3 move to C8\nb3 move to D8\nend\n");
    g_free(shell_output(
        "cd $T && adjutant resolve field.xml twice.orders --seed a --text-only -o twice 2>said"));
    g_autofree char *prose = scratch_prose("twice/blue.txt");
    assert_contains(prose, "as on line 2, and taken once");
    assert_lacks(prose, "“b2 fires at r2” was refused");
    assert_contains(prose, "“b3 move to D8” was refused");
}

/* 6 + 3 against 1 + 2 doubles the Jagers, whom other foot skirmishers destroy. */
TEST(the_json_has_the_results_and_the_units)
{
    g_autoptr(json_t) report = scratch_json("table/umpire.json");
    g_autofree char *results =
        json_dumps(json_object_get(json_find(report, "events", "procedure", "close_combat"), "results"), 0);
    assert_string_equal(results, "{\"f1\": {}, \"b2\": {\"recoil\": 1}}");
    assert_string_equal(json_text(json_find(report, "events", "kind", "removed"), "a"), "b1");
    assert_string_equal(json_text(json_find(report, "units", "id", "b1"), "state"), "destroyed");
    assert_string_equal(json_text(json_find(report, "units", "id", "b5"), "state"), "waiting");
    assert_string_equal(json_text(json_object_get(json_find(report, "units", "id", "f1"), "facts"), "grade"),
                        "elite");
}

TEST(the_umpire_of_a_table_gets_a_checklist)
{
    g_autofree char *prose = scratch_prose("table/umpire.txt");
    const char *list = strstr(prose, "To do on the table");
    assert_non_null(list);
    assert_contains(list, "[ ] 95th Rifles (b1) leaves play: take it off");
    assert_contains(list, "[ ] 50th Foot (b2) recoil");
    assert_contains(prose, "Lost, British: 95th Rifles (b1).");
}

TEST(a_word_reaches_only_those_it_is_for)
{
    const struct {
        const char *word, *readers;
    } secrets[] = {
        {"kumquat", "umpire"},        {"Plum", "french umpire"},       {"Quince", "british french umpire"},
        {"Medlar", "french umpire"},  {"cartridges", "french umpire"}, {"Rain", "british french umpire"},
        {"Guards", "british umpire"}, {"b3.always", "british umpire"}};
    g_free(shell_output("cd $T/table && for n in british french umpire; do pdftotext $n.pdf $n.text; done"));
    for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++) {
        g_autofree char *readers =
            shell_output("cd $T/table && grep -l %s british.* french.* umpire.* | cut -d. -f1 | uniq | xargs",
                         secrets[i].word);
        assert_string_equal(g_strchomp(readers), secrets[i].readers);
    }
}

TEST(a_map_turn_shows_dice_tracks_and_cells)
{
    g_autofree char *prose = scratch_prose("field/blue.txt");
    assert_contains(prose, "needing 4 or more) [6] [2] [4] 2");
    assert_contains(prose, "Scouts 2 shaken; ");
    assert_contains(prose, "Mill Bridge 2 either side nobody");
    assert_lacks(prose, "secret");
    assert_lacks(prose, "To do on the table");
    g_autoptr(json_t) report = scratch_json("field/red.json");
    assert_string_equal(json_text(json_find(report, "units", "id", "b3"), "at"), "C8");
    assert_int_equal(json_array_size(json_object_get(json_find(report, "events", "kind", "move"), "path")),
                     3);
    assert_int_equal(json_array_size(json_object_get(report, "objectives")), 2);
}

static void assert_keys_are_in(const char *page, json_t *object)
{
    for (void *member = json_object_iter(object); member; member = json_object_iter_next(object, member)) {
        g_autofree char *key = g_strdup_printf("`%s`", json_object_iter_key(member));
        assert_contains(page, key);
    }
}

TEST(the_manual_has_every_key_and_kind_of_the_json)
{
    static const char *const lists[] = {"orders", "events", "units", "objectives"};
    g_autofree char *page = shell_output("sed '/^## A roll/,/^## A report/d; /^## Status/,$d' docs/json.md");
    g_autofree char *found = shell_output(
        "for s in scenarios/*/; do adjutant resolve $s $s/turn-1.orders --seed a --text-only "
        "-o $T/shipped-$(basename $s) >&2; done; cd $T && echo table/*.json field/*.json shipped-*/*.json");
    g_auto(GStrv) names = g_strsplit(g_strchomp(found), " ", -1);
    for (char **name = names; *name; name++) {
        g_autoptr(json_t) report = scratch_json(*name);
        assert_keys_are_in(page, report);
        for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
            json_t *list = json_object_get(report, lists[i]);
            for (size_t j = 0; j < json_array_size(list); j++) {
                json_t *item = json_array_get(list, j);
                g_autofree char *kind = g_strdup_printf("| `%s` |", json_text(item, "kind"));
                assert_keys_are_in(page, item);
                if (json_object_get(item, "kind"))
                    assert_contains(page, kind);
            }
        }
    }
}

/* Fire comes before close combat, and the command die is no combat. */
TEST(the_json_numbers_combats_as_the_report_does)
{
    g_autoptr(json_t) report = scratch_json("table/british.json");
    g_autofree char *prose = scratch_prose("table/british.txt");
    assert_contains(prose, "2. Close combat: f1 against b2");
    json_t *combat = json_find(report, "events", "procedure", "close_combat");
    assert_int_equal(json_integer_value(json_object_get(combat, "combat")), 2);
    assert_null(json_object_get(json_find(report, "events", "a", "french"), "combat"));
    assert_string_equal(json_text(json_find(report, "events", "text", "Rain sets in."), "kind"), "message");
}

TEST(the_summary_has_the_weather_and_cuts_a_long_list_of_losses_short)
{
    scratch_file("plague.xml",
                 "<rules id='plague' format='1' title='Plague'><fact id='sick'/>"
                 "<fact id='rain' of='battle' label='raining'/><effect id='wets' change='rain = yes'/>"
                 "<procedure id='ail' parties='1'><apply when='sick' then='destroyed'/>"
                 "<apply when='not sick' then='wets'/></procedure>"
                 "<sequence><phase id='night'><each of='unit' run='ail'/></phase></sequence></rules>");
    g_autoptr(GString) xml = g_string_new("<scenario rules='plague.xml'><side id='east'><unit id='e0'/>");
    for (int i = 1; i <= 15; i++)
        g_string_append_printf(xml, "<unit id='e%d' sick='yes'/>", i);
    scratch_file("camp.xml",
                 g_string_append(xml, "</side><side id='west'><unit id='w1'/></side></scenario>")->str);
    g_free(shell_output("cd $T && adjutant resolve camp.xml --seed a --text-only -o camp"));
    g_autofree char *prose = scratch_prose("camp/west.txt");
    assert_contains(prose, "Lost, east: e1, e2,");
    assert_contains(prose, "e12 and 3 more.");
    assert_contains(prose, "The field: raining.");
}

TEST(the_json_marks_an_event_that_rests_on_a_house_rule)
{
    g_autoptr(json_t) report = scratch_json("table/french.json");
    json_t *command_die = json_find(report, "events", "a", "french");
    assert_string_equal(json_text(command_die, "origin"), "house");
    assert_string_equal(json_string_value(json_array_get(json_object_get(command_die, "rulings"), 0)), "H3");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_combat_is_set_out_side_by_side_and_adds_up),
        cmocka_unit_test(a_small_engagement_takes_a_line_and_each_mark_is_keyed),
        cmocka_unit_test(every_order_has_its_fate_and_its_reading),
        cmocka_unit_test(an_order_given_twice_has_not_gone_wrong_but_a_second_order_has),
        cmocka_unit_test(the_json_has_the_results_and_the_units),
        cmocka_unit_test(the_umpire_of_a_table_gets_a_checklist),
        cmocka_unit_test(a_word_reaches_only_those_it_is_for),
        cmocka_unit_test(a_map_turn_shows_dice_tracks_and_cells),
        cmocka_unit_test(the_manual_has_every_key_and_kind_of_the_json),
        cmocka_unit_test(the_json_numbers_combats_as_the_report_does),
        cmocka_unit_test(the_summary_has_the_weather_and_cuts_a_long_list_of_losses_short),
        cmocka_unit_test(the_json_marks_an_event_that_rests_on_a_house_rule),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
