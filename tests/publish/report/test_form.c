/* The players' order forms and the umpire's questions, each read back as the order file that it is. */
#include "support/battles.h"

#include "battle/xml/position_file.h"
#include "publish/report/form.h"

#include <string.h>

static int set_up(G_GNUC_UNUSED void **state)
{
    battles_write_table();
    battles_write_skirmish_rules();
    battles_write_skirmish("field.xml", "", "");
    return 0;
}

TEST(an_untouched_form_is_the_same_turn_as_no_orders)
{
    scratch_file("first.orders", "side blue\nb2 always fire at r2 else nearest\nb3 move to M10\n"
                                 "b1 always fire at r1\nend\nside red\nr1 always fire at nearest\nend\n");
    g_free(shell_output("cd $T && adjutant resolve field.xml first.orders --seed one --text-only -o first"));
    g_autofree char *form = read_file(scratch_path("first/blue.orders"));
    assert_contains(form, "\nturn 2\nside blue\n");
    assert_contains(form, "\nb2 always fire at r2 else nearest\n");
    assert_contains(form, "\nb3 move to M10\n");
    assert_lacks(form, "r1 always");
    g_autoptr(Ran) ran = shell(
        "cd $T && for seed in a b c d; do "
        "adjutant resolve first/position.xml first/*.orders --strict --seed $seed --text-only -o sent && "
        "adjutant resolve first/position.xml --seed $seed --text-only -o silent && "
        "cmp sent/position.xml silent/position.xml || exit 1; done");
    assert_string_equal(ran->err, "");
    assert_int_equal(ran->status, 0);
}

TEST(a_form_offers_only_the_verbs_that_apply_in_the_coming_bound)
{
    g_free(shell_output("cd $T && adjutant resolve table.xml --seed a --text-only -o bound"));
    g_autofree char *waiting = read_file(scratch_path("bound/french.orders"));
    g_autofree char *moving = read_file(scratch_path("bound/british.orders"));
    assert_contains(waiting, "#   fire ");
    assert_lacks(waiting, "#   move ");
    assert_contains(moving, "#   move ");
    assert_contains(moving, "#   b3 \"Militia\": Muskets, Militia");
}

TEST(a_form_has_only_the_help_that_suits_its_field)
{
    g_autofree char *map = shell_output(
        "adjutant handout scenarios/cheriton-map -o $T/map > $T/log && cat $T/map/royalist.orders");
    assert_contains(map, "On a map, move him onto it.");
    assert_contains(map, "It tests, then dices for distance.\n");
    assert_lacks(map, "On a table");
}

TEST(the_umpire_of_a_game_by_mail_is_told_the_commands_of_one)
{
    g_autofree char *pack = shell_output("adjutant game new scenarios/cheriton-map $T/game --text-only > "
                                         "$T/log && cat $T/game/start/umpire.txt");
    assert_contains(pack, "adjutant game run GAME");
    assert_lacks(pack, "adjutant resolve");
}

TEST(a_commands_form_has_its_own_units_and_the_given_header)
{
    const char *path = scratch_file(
        "commands.xml",
        "<scenario rules='dbn' title='Two&#10;end&#10;lines'><side id='north'><unit id='n1' type='Ms'/>"
        "<command id='wing' player='yes'><unit id='n2' name='Odd&#10;n2 move 100' "
        "type='LC'/></command></side>"
        "<side id='south'><unit id='s1' type='Ms'/></side></scenario>");
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(Position) position = position_load(path, diag);
    assert_non_null(position);
    g_autoptr(ReaderView) view = reader_view_new(position, scenario_find_player(position->scenario, "wing"));
    g_autofree char *form = form_orders(view, "game ford\npassword sesame\n");
    assert_contains(form, "#   n2 ");
    assert_lacks(form, "n1");

    g_autoptr(Source) source = source_new("form", form, strlen(form));
    g_autoptr(GArray) strays = blocks_new_lines();
    g_autoptr(GPtrArray) blocks = blocks_read(source, strays, diag);
    assert_int_equal(blocks->len, 1);
    const Block *block = blocks->pdata[0];
    assert_string_equal(block->command, "wing");
    assert_string_equal(block->password, "sesame");
    assert_true(block->closed);
    assert_int_equal(block->lines->len + strays->len, 0);
}

/* Answers every question in the form, and gives the status of the next run. */
static int answer_and_rerun(const char *arguments, const char *folder, const char *edits)
{
    g_autoptr(Ran) ran = shell("cd $T && sed -i '%s' %s/questions.orders && "
                               "adjutant resolve %s %s/questions.orders --strict --text-only -o %s",
                               edits, folder, arguments, folder, folder);
    assert_lacks(ran->err, "error");
    return ran->status;
}

TEST(the_nearest_target_is_asked_and_any_default_can_be_uncommented)
{
    scratch_file("nearest.orders", "side french\nf4 fire at nearest\nend\n");
    g_autoptr(Ran) ran = shell("cd $T && adjutant resolve table.xml nearest.orders --text-only -o near");
    assert_int_equal(ran->status, 3);
    assert_contains(ran->out, "\nf4 nearest ?");
    assert_int_equal(answer_and_rerun("table.xml nearest.orders", "near", "s/nearest ?/nearest b2/"), 3);
    g_autofree char *form = read_file(scratch_path("near/questions.orders"));
    assert_contains(form, "\nf4 nearest b2\n");
    assert_contains(form, "b.cover=none");
    assert_int_equal(
        answer_and_rerun(
            "table.xml nearest.orders", "near",
            "s/range=?/range=500/; s/^# \\(f4 b2 .*=\\)/\\1/; s/b.cover=none/b.cover=fortification/"),
        0);
    g_autofree char *prose = scratch_prose("near/umpire.txt");
    assert_contains(prose, "Firing at fortified guns");
}

TEST(each_bound_of_a_turn_has_its_own_answers)
{
    g_free(shell_output("cd $T && sed 's/first=/bounds=\"both\" first=/' table.xml > both.xml"));
    scratch_file("both.orders",
                 "side french\nf4 always fire at b2\nend\nside british\nb2 always hold\nend\n");
    g_autoptr(Ran) ran = shell("cd $T && adjutant resolve both.xml both.orders --text-only -o both");
    assert_contains(ran->out, "\nbound french\n");
    scratch_file("moves.orders", "side british\nb2 move 100\nend\n");
    assert_int_equal(answer_and_rerun("both.xml both.orders moves.orders", "both",
                                      "s/range=?/range=900/; s/^umpire/&\\ndice f4 fire 1 6/"),
                     3);
    g_autofree char *form = scratch_prose("both/questions.orders");
    assert_contains(form, "bound french # Answered already f4 b2 range=900 bound british");
    assert_int_equal(answer_and_rerun("both.xml both.orders moves.orders", "both", "s/range=?/range=800/"),
                     0);
}

TEST(a_mistyped_answer_is_shown_and_asked_again)
{
    scratch_file("fire.orders", "side french\nf4 fire at b2\nend\n");
    g_autoptr(Ran) ran =
        shell("cd $T && adjutant resolve table.xml fire.orders --text-only -o slip; "
              "sed -i 's/range=?/range=far/' slip/questions.orders && "
              "adjutant resolve table.xml fire.orders slip/questions.orders --text-only -o slip");
    assert_int_equal(ran->status, 3);
    g_autofree char *form = read_file(scratch_path("slip/questions.orders"));
    assert_contains(form, "# Refused: f4 b2 range=far");
    assert_contains(form, "\nf4 b2 range=?");
}

TEST(a_fact_that_a_side_lacks_is_asked_for_with_set)
{
    scratch_file("nerve.xml",
                 "<rules id='nerve' format='1' title='Nerve'><fact id='nerve' label='Nerve' min='1' max='6'/>"
                 "<fact id='mood' of='side' label='Mood' min='0' max='2'/>"
                 "<procedure id='test' parties='1'><roll id='die' dice='1d6'/>"
                 "<apply when='die > nerve + mood' then='destroyed'/></procedure>"
                 "<sequence><phase id='tests'><each of='unit' run='test'/></phase></sequence></rules>");
    scratch_file(
        "nervous.xml",
        "<scenario rules='nerve.xml' title='Nerves'><side id='east' mood='0'><unit id='e1' nerve='6'/></side>"
        "<side id='west'><unit id='w1' nerve='6'/></side></scenario>");
    g_autoptr(Ran) ran = shell("cd $T && adjutant resolve nervous.xml --text-only -o nerves");
    assert_contains(ran->out, "\nset west mood=?");
    assert_int_equal(answer_and_rerun("nervous.xml", "nerves", "s/mood=?/mood=1/"), 0);
    g_autofree char *position = read_file(scratch_path("nerves/position.xml"));
    assert_contains(position, "mood=\"1\"");
    assert_lacks(position, "destroyed=");
}

TEST(a_claim_by_mail_is_filled_in_for_the_umpire_to_confirm)
{
    g_autoptr(Diag) diag = diag_new();
    g_autoptr(Position) position = position_load(scratch_path("table.xml"), diag);
    g_autoptr(Orders) orders = orders_new();
    orders->by_mail = true;
    orders_read_line(orders, position, 0, 0, &(BlockLine){.typed = "f4 fire at b2 range=450 b.bridge"});
    g_autoptr(Engine) engine = engine_new(position->scenario);
    g_autoptr(Turn) turn = turn_play(engine, position, orders, &(TurnOptions){.seed = "a"});
    g_autofree char *form =
        form_questions(&(Played){.position = position, .orders = orders, .turn = turn, .number = 1});
    assert_contains(form, "\nf4 b2 range=450 ");
    assert_contains(form, "yes or no; the player's claim");
    assert_lacks(form, "seed");
}

TEST(a_seed_goes_into_the_form_only_if_it_reads_back_the_same)
{
    const char *const seeds[] = {"Grey dawn, 1808!", "été", "a # b", " two  spaces", "“curly”"};
    scratch_file("fire.orders", "side french\nf4 fire at b2\nend\n");
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++) {
        g_autoptr(Ran) ran = shell(
            "cd $T && rm -rf sown; adjutant resolve table.xml fire.orders --seed '%s' --text-only -o sown",
            seeds[i]);
        if (i >= 2) {
            assert_contains(ran->out, "give the same --seed");
            continue;
        }
        assert_int_equal(answer_and_rerun("table.xml fire.orders", "sown", "s/range=?/range=500/"), 0);
        g_autoptr(json_t) report = scratch_json("sown/umpire.json");
        assert_string_equal(json_text(report, "seed"), seeds[i]);
    }
}

TEST(each_question_says_what_may_be_answered_and_is_asked_once)
{
    g_autoptr(GString) rules = g_string_new(
        "<rules id='omens' format='1' title='Omens'><fact id='month' of='battle' label='Month'>");
    for (int month = 1; month <= 13; month++)
        g_string_append_printf(rules, "<option id='m%d'/>", month);
    g_string_append(rules,
                    "</fact><procedure id='test' parties='1'><apply when='month = m13' then='destroyed'/>"
                    "</procedure><sequence><phase id='tests'><each of='unit' run='test'/></phase>"
                    "</sequence></rules>");
    scratch_file("omens.xml", rules->str);
    scratch_file("augurs.xml", "<scenario rules='omens.xml'><side id='east'><unit id='e1'/></side>"
                               "<side id='west'><unit id='w1'/></side></scenario>");
    g_autoptr(Ran) ran = shell("cd $T && adjutant resolve augurs.xml --text-only -o augury");
    assert_int_equal(ran->status, 3);
    g_autofree char *form = scratch_prose("augury/questions.orders");
    assert_contains(form, "set east month=? # Month, as on the sheet end");
    assert_ptr_equal(strstr(form, "month=?"), g_strrstr(form, "month=?"));
    assert_int_equal(answer_and_rerun("augurs.xml", "augury", "s/month=?/month=m2/"), 0);
}

TEST(dice_that_do_not_fit_are_sent_back_to_be_mended)
{
    scratch_file("short.orders", "side french\nf1 attack b2\nend\n"
                                 "umpire\ndice french command 6\ndice f1 close_combat 5\nend\n");
    g_autoptr(Ran) ran = shell("cd $T && adjutant resolve table.xml short.orders --seed a");
    assert_int_equal(ran->status, 3);
    assert_contains(ran->out, "# Mend its \"dice\" line");
}

TEST(what_the_umpire_says_in_a_form_is_carried_word_for_word)
{
    scratch_file("fire.orders", "side french\nf4 fire at b2\nend\n");
    g_autoptr(Ran) ran = shell("cd $T && adjutant resolve table.xml fire.orders --text-only -o said");
    assert_int_equal(ran->status, 3);
    assert_int_equal(
        answer_and_rerun("table.xml fire.orders", "said", "s/^umpire$/&\\nsay Guess: x=? paces/"), 3);
    g_autofree char *form = read_file(scratch_path("said/questions.orders"));
    assert_contains(form, "\nsay Guess: x=? paces\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_untouched_form_is_the_same_turn_as_no_orders),
        cmocka_unit_test(a_form_offers_only_the_verbs_that_apply_in_the_coming_bound),
        cmocka_unit_test(a_form_has_only_the_help_that_suits_its_field),
        cmocka_unit_test(the_umpire_of_a_game_by_mail_is_told_the_commands_of_one),
        cmocka_unit_test(a_commands_form_has_its_own_units_and_the_given_header),
        cmocka_unit_test(the_nearest_target_is_asked_and_any_default_can_be_uncommented),
        cmocka_unit_test(each_bound_of_a_turn_has_its_own_answers),
        cmocka_unit_test(a_mistyped_answer_is_shown_and_asked_again),
        cmocka_unit_test(a_fact_that_a_side_lacks_is_asked_for_with_set),
        cmocka_unit_test(a_claim_by_mail_is_filled_in_for_the_umpire_to_confirm),
        cmocka_unit_test(a_seed_goes_into_the_form_only_if_it_reads_back_the_same),
        cmocka_unit_test(each_question_says_what_may_be_answered_and_is_asked_once),
        cmocka_unit_test(dice_that_do_not_fit_are_sent_back_to_be_mended),
        cmocka_unit_test(what_the_umpire_says_in_a_form_is_carried_word_for_word),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
