/* Dead ground, concealment, and enemies who are seen before they are identified, as a player is told of them.
 */
#include "support/battles.h"

/* Fire hits on a 5, or a 3 for veterans. Nobody may fire at veterans from over 6 cells. */
static const char RULES[] =
    "<rules id='downs' format='1' title='Downs'>\n"
    "<fact id='type' default='pikes'><option id='pikes' look='foot'/><option id='scouts' look='light-foot'/>"
    "<option id='lancers' look='horse'/></fact>\n"
    "<fact id='veteran'/><fact id='column' default='type=lancers'/>"
    "<fact id='hits' min='0' max='9' default='0' track='yes'/>\n"
    "<fact id='wood' of='place'/><fact id='height' of='place' min='0' max='2' default='0'/>\n"
    "<effect id='hits' label='# hit' plural='# hits' change='hits = hits + amount'/>\n"
    "<effect id='drilled' label='becomes veteran' change='veteran = yes'/>\n"
    "<effect id='move' label='moves #' action='move'/>\n"
    "<sum id='factors' title='Factors'><row id='veteran' add='+2' when='veteran' caption='Veterans'/>"
    "<row id='alone' add='-1' when='not any(friends(1), it.column)'/></sum>\n"
    "<procedure id='volley' title='Volley'><roll id='die' dice='d6' label='Die'/>"
    "<let id='score' is='die + factors' label='Score'/><apply when='score >= 4' "
    "then='b.hits=1'/></procedure>\n"
    "<verb id='march' phase='move' say='march to {destination}' then='move=20'/>"
    "<verb id='drill' phase='move' say='drill' then='drilled'/>"
    "<verb id='fire' phase='fire' say='fire at {target}' run='volley'>"
    "<require when='foe.veteran' that='6 >= steps' else='veterans are too far off'/><require that='7 >= "
    "steps' else='{foe} is out of range'/></verb>\n"
    "<sequence><phase id='move' title='Move'><orders/></phase>"
    "<phase id='fire' title='Fire'><orders/></phase></sequence>\n"
    "<board height='height' %s/></rules>\n";

#define STRANGERS "identifies='2 >= steps' afar='column'"
#define COVER "conceals='wood and steps > 2'"
#define BLUE "<unit id='b1' at='B9'/>"

/* Rows 1 to 3 are a plateau, and D5 is a wood. */
static void deploy(const char *board, const char *red, const char *blue)
{
    g_autofree char *rules = g_strdup_printf(RULES, board);
    scratch_file("downs.xml", rules);
    g_autofree char *scenario = g_strdup_printf(
        "<scenario format='1' rules='downs.xml' fog='yes'><map><key letter='.'/><key letter='w' wood='yes'/>"
        "<key letter='H' "
        "height='1'/><rows>\nHHHH\nHHHH\nHHHH\n....\n...w\n....\n....\n....\n....\n</rows></map>\n"
        "<side id='red' name='Red' home='north' chief='r1'>%s</side>"
        "<side id='blue' name='Blue' home='south'>%s</side></scenario>",
        red, blue);
    scratch_file("battle.xml", scenario);
}

/* Plays a turn on from the last, and returns all the text that blue is sent. */
static char *play(const char *red, const char *blue)
{
    g_autofree char *orders = g_strdup_printf("side red\n%s\nend\nside blue\n%s\nend\n", red, blue);
    scratch_file("turn.orders", orders);
    g_free(shell_output(
        "cd $T && rm -rf out && adjutant resolve battle.xml turn.orders --seed a --text-only -o out"
        " && cp out/position.xml battle.xml && cat out/blue.* > sent.txt"));
    return scratch_prose("sent.txt");
}

static bool blue_sees(const char *board, const char *red, const char *blue)
{
    deploy(board, red, blue);
    g_autofree char *sent = play("", "");
    return strstr(sent, "r1") != NULL;
}

TEST(a_unit_back_from_a_crest_is_not_seen_from_below_and_does_not_see_down)
{
    assert_true(blue_sees("crest='1'", "<unit id='r1' at='B3'/>", BLUE));
    assert_false(blue_sees("crest='1'", "<unit id='r1' at='B2'/>", BLUE));
    assert_false(blue_sees("crest='1'", "<unit id='r1' at='B9'/>", "<unit id='b1' at='B2'/>"));
    assert_true(blue_sees("crest='1'", "<unit id='r1' at='B1'/>", "<unit id='b1' at='B3'/>"));
    assert_true(blue_sees("crest='2'", "<unit id='r1' at='B2'/>", BLUE));
    assert_false(blue_sees("crest='2'", "<unit id='r1' at='B1'/>", BLUE));
    assert_true(blue_sees("", "<unit id='r1' at='B1'/>", BLUE));
}

TEST(cover_conceals_a_unit_until_it_is_approached)
{
    assert_false(blue_sees(COVER, "<unit id='r1' at='D5'/>", "<unit id='b1' at='D8'/>"));
    assert_true(blue_sees(COVER, "<unit id='r1' at='D5'/>", "<unit id='b1' at='D7'/>"));
    assert_true(blue_sees(COVER, "<unit id='r1' at='C5'/>", "<unit id='b1' at='D8'/>"));
}

TEST(a_unit_that_fires_from_cover_stays_seen_while_it_is_in_sight)
{
    deploy(COVER, "<unit id='r1' name='Ambush' at='D5'/>", BLUE);
    g_autofree char *quiet = play("", ""), *fired = play("r1 fire at b1", ""), *later = play("", "");
    assert_lacks(quiet, "Ambush");
    assert_contains(fired, "Ambush");
    assert_contains(later, "D5, facing");
    assert_lacks(later, "last seen");
}

TEST(working_is_whole_unless_a_unit_could_be_concealed_where_it_looks)
{
    static const char *const places[] = {"<unit id='r1' at='B5'/>", "<unit id='r1' at='C5'/>"};
    for (int by_wood = 0; by_wood <= 1; by_wood++) {
        deploy(COVER, places[by_wood], BLUE);
        g_autofree char *sent = play("r1 fire at b1", "");
        assert_int_equal(strstr(sent, "friends within 1") == NULL, by_wood);
    }
    /* Whether a cell in the open is safe may itself turn on who is in it. */
    deploy("conceals='type=scouts and steps > 2'", places[0], BLUE);
    g_autofree char *sent = play("r1 fire at b1", "");
    assert_lacks(sent, "friends within 1");
}

TEST(nothing_that_is_sent_tells_one_distant_body_of_foot_from_another)
{
    static const char PROBES[] = "b1 fire at Guards\nb1 fire at Guard\nb1 fire at scouts\nb1 fire at Rabble";
    deploy(STRANGERS, "<unit id='r1' name='Guards' type='scouts' veteran='yes' hits='3' at='B4'/>", BLUE);
    g_autofree char *guards = play("r1 drill", PROBES);
    deploy(STRANGERS, "<unit id='r1' name='Rabble' at='B4'/>", BLUE);
    g_autofree char *rabble = play("", PROBES);
    assert_string_equal(guards, rabble);
    assert_contains(guards, "r1 Body of foot not identified");
    assert_contains(guards, "\"identified\": false");
    assert_lacks(guards, "C-in-C");
}

TEST(an_id_that_would_give_a_stranger_away_waits_until_he_is_identified)
{
    deploy(STRANGERS,
           "<unit id='r1' at='A1'/><unit id='old_guard' at='B4'/><unit id='un2' at='A2'/><unit id='militia' "
           "at='C4'/>"
           "<unit id='red7' at='D4'/><unit id='far_guard' at='C1'/>",
           BLUE "<unit id='b2' at='C9'/><unit id='b3' at='D9'/>");
    g_autofree char *first = play("old_guard fire at b1\nmilitia fire at b2",
                                  "b1 always fire at un1\nb2 fire at un4\nb2 fire at un1\n"
                                  "b3 march to D8 if un1 within 1 square");
    g_autofree char *second = play("un1 fire at b1", "b1 always fire at un4\nb2 fire at un5");
    g_autofree char *umpires = scratch_prose("out/umpire.txt"), *owners = scratch_prose("out/red.txt");
    assert_contains(umpires, "un4 to the enemy");
    assert_lacks(owners, "to the enemy");
    assert_contains(first, "un1 Body of foot");
    assert_contains(first, "un4 Body of foot");
    assert_contains(first, "red7 Body of foot");
    assert_contains(first, "b2 already has an order for that phase: 'b2 fire at un4'");
    assert_contains(second, "un5 is out of range");
    assert_contains(second, "b3 march to D8 if un1 is within 1 square");
    for (int i = 0; i < 2; i++) {
        assert_lacks(i ? second : first, "guard");
        assert_lacks(i ? second : first, "militia");
    }
    g_autofree char *guessed = play("", "b2 fire at militia"), *close = play("", "b1 march to B6");
    assert_contains(guessed, "there is no enemy unit 'militia' in sight");
    assert_contains(close, "old_guard");
    assert_contains(close, "(un1 until now) is identified");
    g_autofree char *known = play("", "b2 fire at un1\nb3 fire at old_guard");
    assert_lacks(known, "refused");
}

TEST(a_stranger_shows_the_facts_that_are_seen_from_afar)
{
    deploy(STRANGERS, "<unit id='r1' type='lancers' at='B4'/>", BLUE);
    g_autofree char *sent = play("", "");
    assert_contains(sent, "Body of horse");
    assert_contains(sent, "\"column\": true");
    assert_lacks(sent, "ancers");
}

TEST(working_chances_and_refusals_leave_out_what_is_unlearnt)
{
    deploy(STRANGERS, "<unit id='r1' veteran='yes' at='B2'/>", BLUE);
    g_autofree char *sent = play("r1 fire at b1", "b1 fire at r1");
    assert_contains(sent, "Volley");
    assert_contains(sent, "the rules forbid it");
    assert_lacks(sent, "eteran\": true");
    assert_lacks(sent, "eterans");
    assert_lacks(sent, "Chances");
}

TEST(a_condition_is_met_by_a_strangers_arm_and_not_by_his_exact_type)
{
    deploy(STRANGERS, "<unit id='r1' type='lancers' at='B4'/><unit id='r2' type='scouts' at='C4'/>", BLUE);
    g_autofree char *scouts = play("", "b1 march to B8 if enemy scouts within 6 squares");
    g_autofree char *horse = play("", "b1 march to B8 if enemy lancers within 6 squares");
    assert_lacks(scouts, "refused");
    assert_contains(scouts, "B9, facing");
    assert_contains(horse, "B8, facing");
}

TEST(what_is_learnt_close_to_is_kept_in_the_position)
{
    deploy(STRANGERS, "<unit id='r1' name='Guards' veteran='yes' at='B4'/>", BLUE);
    g_autofree char *close = play("", "b1 march to B6"), *away = play("", "b1 march to B9");
    g_autofree char *later = play("r1 fire at b1", "b1 fire at Guards");
    assert_contains(close, "is identified");
    assert_contains(away, "Guards");
    assert_contains(later, "Veterans +2");
    assert_lacks(later, "refused");
}

TEST(the_shipped_rules_hide_a_reserve_on_a_plateau_and_an_ambush_in_a_wood)
{
    scratch_file(
        "battle.xml",
        "<scenario format='1' rules='ecw' fog='yes'><map><key letter='.'/><key letter='H' height='1'/>"
        "<key letter='w' "
        "terrain='wood'/><rows>\nHHHH\nHHHH\nHHHH\n...w\n....\n....\n....\n....\n</rows></map>"
        "<side id='blue' name='Blue'><unit id='b1' type='p1m2' at='B8'/></side><side id='red' name='Red'>"
        "<unit id='r1' type='p1m2' at='B1'/><unit id='r2' type='musket_only' at='D4' facing='north'/>"
        "<unit id='r3' name='Picket' type='p1m2' grade='raw' at='A3'/></side></scenario>");
    g_autofree char *sent = play("", "");
    assert_lacks(sent, "r1");
    assert_lacks(sent, "r2");
    assert_contains(sent, "r3 Body of foot");
    assert_lacks(sent, "Picket");
    assert_lacks(sent, "\"raw\"");
}

TEST(a_mended_line_knows_a_stranger_only_as_its_player_does)
{
    static const char GUARDS[] = "<unit id='r1' name='Guards' at='B4'/>";
    deploy(STRANGERS, GUARDS, BLUE);
    g_autofree char *by_name = play("", "b1 frie\nend\numpire\nmend blue 5: b1 fire at Guards");
    assert_lacks(by_name, "Guards");
    deploy(STRANGERS, GUARDS, BLUE);
    g_autofree char *by_guise = play("", "b1 frie\nend\numpire\nmend blue 5: b1 fire at the body of foot");
    assert_contains(by_guise, "it was played as 'b1 fire at the body of foot'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_unit_back_from_a_crest_is_not_seen_from_below_and_does_not_see_down),
        cmocka_unit_test(cover_conceals_a_unit_until_it_is_approached),
        cmocka_unit_test(a_unit_that_fires_from_cover_stays_seen_while_it_is_in_sight),
        cmocka_unit_test(working_is_whole_unless_a_unit_could_be_concealed_where_it_looks),
        cmocka_unit_test(nothing_that_is_sent_tells_one_distant_body_of_foot_from_another),
        cmocka_unit_test(an_id_that_would_give_a_stranger_away_waits_until_he_is_identified),
        cmocka_unit_test(a_stranger_shows_the_facts_that_are_seen_from_afar),
        cmocka_unit_test(working_chances_and_refusals_leave_out_what_is_unlearnt),
        cmocka_unit_test(a_condition_is_met_by_a_strangers_arm_and_not_by_his_exact_type),
        cmocka_unit_test(what_is_learnt_close_to_is_kept_in_the_position),
        cmocka_unit_test(the_shipped_rules_hide_a_reserve_on_a_plateau_and_an_ambush_in_a_wood),
        cmocka_unit_test(a_mended_line_knows_a_stranger_only_as_its_player_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
