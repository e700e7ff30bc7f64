/* `game auto`: when it reminds, when it runs a turn, and when it leaves that to the umpire. */
#include "support/servers.h"

#define AUTO "adjutant game auto g"

static void schedule(const char *options)
{
    postal_do("adjutant game schedule g --every week --zone UTC %s && " AUTO, options);
    servers_empty("*");
}

static void begin(const char *options)
{
    servers_begin();
    schedule(options);
}

static void assert_next_turn(int turn)
{
    g_autofree char *words = g_strdup_printf("\"turn\": %d,", turn);
    assert_postal(0, words, "adjutant game status g --json");
}

/* However often it is asked, it stops, and the umpire gets one mail. */
static void assert_holds(const char *words)
{
    servers_empty("umpire");
    assert_postal(3, words, AUTO);
    assert_postal(3, words, AUTO);
    assert_int_equal(servers_count("umpire"), 1);
    g_autofree char *notice = servers_mail("umpire", 1);
    assert_contains(notice, "needs you");
}

static void all_but_red_write(int turn)
{
    servers_post_orders("blue", turn, "no orders");
    servers_post_orders("horse", turn, "no orders");
}

TEST(a_turn_is_run_once_all_are_in_and_no_sooner)
{
    begin("--unattended");
    all_but_red_write(1);
    assert_postal(0, "The turn waits for red.", AUTO);
    servers_post_orders("red", 1, "r9 fire at b1");
    assert_postal(0, "It gives red until then to put faults right.", AUTO);
    servers_post_orders("red", 1, "r1 fire at b1\nr1 fire at b1"); /* Once more is no fault. */
    postal_do("for n in 1 2 3 4 5 6; do (" AUTO " || touch failed) & done; wait; test ! -e failed && " AUTO);
    assert_next_turn(2);
    assert_int_equal(servers_count("red"), 3);
    g_autofree char *report = servers_mail("red", 3);
    assert_contains(report, "Report of turn 1");
    assert_contains(report, "Deadline for turn 2: ");
}

TEST(nothing_is_run_unless_the_umpire_has_asked)
{
    begin("");
    all_but_red_write(1);
    postal_do(AUTO);
    servers_set_deadline(-1);
    assert_holds("Time is up. Run it, or ask");
    postal_do("adjutant game schedule g --unattended && adjutant game sync g");
    assert_next_turn(1);
    assert_postal(0, "Turn 1 is played", AUTO);
}

TEST(the_missing_are_reminded_once_and_can_answer_the_reminder)
{
    begin("--remind '2 days'");
    servers_post_orders("blue", 1, "b1 fire at r1");
    servers_set_deadline(49 * 60);
    postal_do(AUTO);
    assert_int_equal(servers_count("red"), 0);
    servers_set_deadline(47 * 60);
    postal_do(AUTO " && " AUTO);
    assert_int_equal(servers_count("blue"), 1);
    assert_int_equal(servers_count("red"), 1);
    g_autofree char *reminder = servers_mail("red", 1);
    assert_contains(reminder, "\n\nDeadline for turn 1: ");
    assert_contains(reminder, "No orders have come from you.");
    assert_lacks(reminder, postal_password("horse"));
    scratch_file("reminder", reminder);
    g_autofree char *quoted =
        postal_output("sed '1,/^$/d; /^\\[red/,$d; s/^/> /; s/^> end$/r1 fire at b1\\n&/' reminder");
    servers_post("red@example.org", "Subject: Re: reminder\nContent-Type: text/plain; charset=utf-8\n\n%s",
                 quoted);
    assert_postal(0, "The turn waits for horse.", AUTO);
}

TEST(a_reminder_that_is_stuck_is_dropped_when_orders_come)
{
    begin("");
    servers_set_deadline(60);
    assert_postal(1, "refused a mail to red", "echo red@example.org 550 Full > $M/refuse; " AUTO);
    servers_post_orders("red", 1, "r1 fire at b1");
    assert_postal(0, "Not sending turn-1.red.reminder.eml", "rm $M/refuse; " AUTO);
    g_autofree char *notice = servers_mail("umpire", 0);
    assert_contains(notice, "Mail could not be sent");
}

TEST(time_runs_out_for_one_but_not_for_most_nor_for_ever)
{
    begin("--unattended");
    servers_post_orders("blue", 1, "no orders");
    postal_do(AUTO);
    servers_set_deadline(-1);
    assert_holds("too many players are silent: horse and red.");
    assert_postal(0, "The turn waits for horse and red.", "adjutant game extend g 1 day && " AUTO);
    for (int turn = 1; turn <= 2; turn++) {
        all_but_red_write(turn);
        servers_set_deadline(-1);
        postal_do(AUTO " && " AUTO);
        assert_next_turn(turn + 1);
    }
    all_but_red_write(3);
    postal_do(AUTO);
    servers_set_deadline(-1);
    assert_holds("red has sent no orders for 3 turns running");
    servers_post_orders("red", 3, "no orders");
    postal_do(AUTO);
    all_but_red_write(4);
    servers_set_deadline(-1);
    assert_postal(0, "Turn 4 is played", AUTO);
    servers_set_deadline(-1);
    servers_empty("umpire");
    assert_postal(0, "The battle is over", "adjutant game schedule g --silent 3 && " AUTO " && " AUTO);
    assert_int_equal(servers_count("umpire"), 1);
    postal_do("adjutant game verify g");
}

TEST(nobody_is_late_while_the_post_is_at_fault)
{
    servers_begin();
    postal_do("adjutant game schedule g --every week --zone UTC --unattended");
    all_but_red_write(1);
    assert_postal(1, "put off", "echo red@example.org 451 Later > $M/refuse; " AUTO);
    servers_set_deadline(-1);
    postal_do("rm $M/refuse");
    assert_holds("Mail for red has bounced or was not sent in time");
    assert_int_equal(servers_count("red"), 1);
    postal_do("adjutant game extend g 1 day && " AUTO);
    servers_set_deadline(-1);
    servers_account("$CUT_IMAPS", "$SMTPS", NULL);
    assert_postal(1, "connection was lost", "echo 9 > $M/cut; " AUTO);
    assert_next_turn(1);
}

TEST(a_form_that_a_plain_sync_sends_at_the_last_moment_holds_the_turn)
{
    servers_begin();
    postal_do("adjutant game schedule g --every week --zone UTC --unattended");
    servers_set_deadline(5);
    postal_do("adjutant game sync g");
    all_but_red_write(1);
    servers_set_deadline(-1);
    assert_postal(3, "Mail for red has bounced or was not sent in time", AUTO);
}

TEST(a_bounced_report_goes_again_once_the_address_is_mended)
{
    begin("--unattended");
    postal_do("adjutant game run g --allow-missing && " AUTO " && adjutant game undo g && "
              "adjutant game run g --allow-missing && " AUTO);
    servers_post("MAILER-DAEMON@example.org",
                 "X-Failed-Recipients: red@example.org\n\nSubject: [test] Report\n");
    assert_postal(3, "Mail for red has bounced", AUTO);
    postal_do("adjutant game address g blue=azure@example.org red=ruby@example.org && " AUTO
              " && adjutant game address g red=ruby@example.org && " AUTO);
    assert_int_equal(servers_count("azure"), 0);
    assert_int_equal(servers_count("ruby"), 1);
    g_autofree char *report = servers_mail("ruby", 1);
    assert_contains(report, "Report of turn 1 (rerun)");
}

TEST(the_command_in_a_stale_notice_runs_no_other_turn)
{
    begin("--unattended");
    servers_set_deadline(-1);
    assert_postal(3, "too many players are silent", AUTO " > notice || { cat notice; exit 3; }");
    all_but_red_write(1);
    assert_postal(0, "Turn 1 is played", AUTO);
    assert_postal(1, "turn 1 has been played already, and turn 2 is next", "eval $(grep 'game run' notice)");
    assert_postal(0, "Turn 2 is played", "adjutant game run g --turn 2 --allow-missing");
}

TEST(a_turn_that_was_undone_or_will_not_run_is_left_to_the_umpire)
{
    begin("--unattended --silent 3");
    servers_set_deadline(-1);
    scratch_file("g/inbox/turn-1/umpire.orders", "umpire\nset r9 hits=1 because it is so\nend\n");
    assert_holds("It could not be run");
    assert_postal(0, "Turn 1 is played", "rm g/inbox/turn-1/umpire.orders && " AUTO);
    servers_set_deadline(-1);
    postal_do("adjutant game undo g");
    assert_holds("You undid it");
    assert_postal(0, "The turn waits for", "adjutant game run g --allow-missing && " AUTO);
    assert_next_turn(2);
}

TEST(a_claim_about_the_table_is_never_confirmed_unattended)
{
    servers_begin();
    postal_scenario(false, "turns='5'", "");
    postal_start("g");
    schedule("--unattended");
    all_but_red_write(1);
    servers_post_orders("red", 1, "r1 fire at b1 range=1");
    postal_do("adjutant game sync g");
    assert_holds("It has paused for your answers.");
    assert_next_turn(1);
    assert_postal(0, "Sent turn-1.red.eml", "adjutant game run g && " AUTO);
}

/* Red's attack makes the turn ask blue whether he stands. */
static void begin_and_ask_blue(void)
{
    servers_begin();
    g_free(shell_output("cp tests/battle/data/hexes.xml $T"));
    scratch_file("battle.xml", "<scenario rules='hexes.xml' title='Ford'><ask choices='response'/>"
                               "<map><key letter='.'/><rows>\n....\n....\n....\n....\n</rows></map>"
                               "<side id='red' home='south'><unit id='r1' at='B4'/></side>"
                               "<side id='blue' home='north'><unit id='u1' at='B3'/></side></scenario>");
    postal_do("rm -r g && adjutant game new battle.xml g --name test --seed test --text-only --address "
              "umpire=umpire@example.org --address blue=blue@example.org --address red=red@example.org");
    scratch_file("g/inbox/turn-1/umpire.orders", "umpire\ndice r1 combat 4\nend\n");
    schedule("--unattended");
    servers_post_orders("red", 1, "r1 attack u1");
    servers_post_orders("blue", 1, "no orders");
    servers_set_deadline(-1);
    assert_postal(0, "Sent turn-1.question-1.blue.eml", AUTO);
    assert_postal(0, "The turn waits for blue.", AUTO);
}

TEST(a_question_to_a_player_has_its_own_deadline)
{
    begin_and_ask_blue();
    servers_post_orders("blue", 1, "answer 1: stand");
    assert_postal(0, "Turn 1 is played", AUTO);
    assert_postal(0, "answer 1: stand", "adjutant game verify g");

    begin_and_ask_blue();
    servers_set_deadline(60);
    postal_do(AUTO);
    g_autofree char *reminder = servers_mail("blue", 0);
    assert_contains(reminder, "still waits for your answer");
    assert_contains(reminder, "answer 1: ?");
    servers_set_deadline(-1);
    assert_postal(0, "Turn 1 is played", AUTO);
    postal_do("adjutant game verify g");
}

TEST(one_who_has_resigned_is_not_chased_and_a_successor_gets_time)
{
    begin("--unattended --silent 1");
    postal_do("adjutant game resign g horse && " AUTO);
    servers_empty("horse");
    servers_post_orders("blue", 1, "no orders");
    servers_set_deadline(60);
    postal_do(AUTO " && adjutant game extend g 1 hour && " AUTO);
    assert_int_equal(servers_count("horse"), 0);

    servers_set_deadline(-1);
    postal_do("adjutant game replace g red=ruby@example.org && adjutant game sync g");
    assert_postal(0, "The turn waits for red.", AUTO);
    g_autofree char *pack = servers_mail("ruby", 1);
    assert_contains(pack, "\n\nDeadline for turn 1: ");
    servers_post_orders("red", 1, "r1 fire at b1");
    servers_set_deadline(60);
    assert_postal(0, "The turn waits for red.", AUTO);
    g_autofree char *reminder = servers_mail("ruby", 2);
    assert_contains(reminder, "\npassword ");
    assert_lacks(reminder, postal_password("red"));
    servers_set_deadline(-1);
    assert_postal(0, "Turn 1 is played", AUTO);
}

TEST(orders_that_a_successor_inherits_wait_for_the_deadline)
{
    begin("--unattended");
    servers_post_orders("red", 1, "r1 fire at b1");
    postal_do(AUTO " && adjutant game replace g red=ruby@example.org");
    all_but_red_write(1);
    assert_postal(0, "It gives red until then to change the orders that are in.", AUTO);
    servers_set_deadline(-1);
    assert_postal(0, "Turn 1 is played", AUTO);
}

TEST(a_resignation_by_mail_ends_the_game_and_undoing_that_gives_time)
{
    begin("--unattended --silent 3");
    servers_post_orders("red", 1, "resign");
    servers_set_deadline(-1);
    assert_postal(0, "The battle is over", AUTO);
    assert_postal(0, "The turn waits for blue", "adjutant game undo g && " AUTO);
}

TEST(other_programs_can_carry_the_mail)
{
    postal_begin();
    postal_do("rm -f config/adjutant/accounts g/outbox/* && adjutant game schedule g --every day --zone UTC "
              "--unattended");
    postal_send("g", "red", 1, "no orders");
    postal_send("g", "blue", 1, "no orders");
    servers_set_deadline(-1);
    servers_empty("*");
    postal_do(AUTO " --offline && for mail in g/outbox/*.eml; do msmtp -C msmtprc --read-envelope-from -t < "
                   "$mail || exit; done");
    g_autofree char *reports = postal_output("cat $M/mail/horse/new/*");
    assert_contains(reports, "Report of turn 1");
    assert_contains(reports, "Deadline for turn 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turn_is_run_once_all_are_in_and_no_sooner),
        cmocka_unit_test(nothing_is_run_unless_the_umpire_has_asked),
        cmocka_unit_test(the_missing_are_reminded_once_and_can_answer_the_reminder),
        cmocka_unit_test(a_reminder_that_is_stuck_is_dropped_when_orders_come),
        cmocka_unit_test(time_runs_out_for_one_but_not_for_most_nor_for_ever),
        cmocka_unit_test(nobody_is_late_while_the_post_is_at_fault),
        cmocka_unit_test(a_form_that_a_plain_sync_sends_at_the_last_moment_holds_the_turn),
        cmocka_unit_test(a_bounced_report_goes_again_once_the_address_is_mended),
        cmocka_unit_test(the_command_in_a_stale_notice_runs_no_other_turn),
        cmocka_unit_test(a_turn_that_was_undone_or_will_not_run_is_left_to_the_umpire),
        cmocka_unit_test(a_claim_about_the_table_is_never_confirmed_unattended),
        cmocka_unit_test(a_question_to_a_player_has_its_own_deadline),
        cmocka_unit_test(one_who_has_resigned_is_not_chased_and_a_successor_gets_time),
        cmocka_unit_test(orders_that_a_successor_inherits_wait_for_the_deadline),
        cmocka_unit_test(a_resignation_by_mail_ends_the_game_and_undoing_that_gives_time),
        cmocka_unit_test(other_programs_can_carry_the_mail),
    };
    return cmocka_run_group_tests(tests, servers_start, servers_stop);
}
