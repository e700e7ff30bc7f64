/* A new player takes over. */
#include "support/postal.h"

#include <string.h>

/* Worked out as docs/dice.md says. */
static const char *password_after(const char *player, int change)
{
    g_autofree char *label = g_strdup_printf("%s/%d", player, change);
    return postal_password(label);
}

static void write_orders(const char *from, const char *password, int turn, const char *lines)
{
    g_autofree char *mail =
        g_strdup_printf("From: %s\nSubject: Re: [test] orders\n\nturn %d\nside red\ngame test\n"
                        "password %s\n%s\nend\n",
                        from, turn, password, lines);
    scratch_file("mail.eml", mail);
}

static void play_a_turn(void)
{
    postal_begin();
    postal_send("g", "red", 1, "r1 always fire at b1\nr2 move to B2");
    postal_do("adjutant game run g --allow-missing");
}

TEST(a_successor_gets_a_new_password_the_pack_as_things_stand_and_his_form)
{
    play_a_turn();
    assert_postal(0, "red is now played by new@example.org", "adjutant game replace g red=new@example.org");
    g_autofree char *mail = postal_mail("g/outbox/change-1.red.eml");
    assert_contains(mail, "To: new@example.org");
    assert_contains(mail, "turn 2\nside red");
    assert_contains(mail, password_after("red", 1));
    assert_contains(mail, "r1 always fire at b1");
    assert_contains(mail, "[red.txt]");
    assert_contains(mail, "[red.orders]");
    assert_contains(mail, "[report-of-turn-1.txt]");
    assert_postal(0, "B2", "grep r2 g/changes/1/red.txt");
    assert_lacks(mail, postal_password("red"));
    assert_lacks(mail, postal_password("blue"));
    assert_postal(0, "Your orders are in", "adjutant game submit g g/turn-1/red.orders");
    write_orders("new@example.org", password_after("red", 1), 2, "r2 move to B3");
    assert_postal(
        0, "Turns that replay exactly: 2",
        "adjutant game submit g mail.eml && adjutant game run g --allow-missing && adjutant game verify g");
    assert_postal(0, "at=\"B3\"", "grep 'id=\"r2\"' g/turn-2/position.xml");
}

TEST(the_old_password_dies_and_the_old_address_gets_nothing_more)
{
    play_a_turn();
    write_orders("red@example.org", "wrong", 2, "r2 move to B3");
    assert_postal(1, "A reply that says why", "adjutant game submit g mail.eml");
    assert_postal(0, "taken out of the outbox: 4", "adjutant game replace g red=new@example.org");
    const char *const tries[][2] = {{"red@example.org", postal_password("red")},
                                    {"elsewhere@example.org", postal_password("red")},
                                    {"RED@example.org", "guess"}};
    for (size_t i = 0; i < G_N_ELEMENTS(tries); i++) {
        write_orders(tries[i][0], tries[i][1], 2, "resign");
        assert_postal(1, "has been replaced", "adjutant game submit g mail.eml");
    }
    assert_postal(0, "red missing", "adjutant game status g");
    postal_do("adjutant game undo g && adjutant game run g --allow-missing");
    assert_postal(1, "has been replaced", "adjutant game submit g mail.eml");
    assert_postal(1, "", "grep -il '^To:.*\\(red\\|elsewhere\\)@' g/outbox/*");
    g_autofree char *rerun = postal_mail("g/outbox/turn-1.red.eml");
    assert_contains(rerun, password_after("red", 1));
}

TEST(orders_that_are_in_stand_but_a_resignation_or_an_offer_does_not)
{
    postal_begin();
    postal_send("g", "red", 1, "r2 move to B2\noffer draw");
    postal_send("g", "horse", 1, "resign");
    assert_postal(0, "stand, unless he sends his own", "adjutant game replace g red=new@example.org");
    postal_do("adjutant game replace g horse=other@example.org");
    g_autofree char *mail = postal_mail("g/outbox/change-1.red.eml");
    assert_contains(mail, "[orders-in.txt]");
    assert_postal(0, "horse missing red in set 1 Your own", "adjutant game status g");
    assert_postal(0, "at=\"B2\"",
                  "adjutant game run g --allow-missing && grep 'id=\"r2\"' g/turn-1/position.xml");
    assert_postal(1, "", "grep -i 'draw\\|resign' g/turn-1/blue.txt");
    assert_postal(0, "Nothing has been altered", "adjutant game verify g");
}

TEST(a_leaked_password_is_changed_by_giving_the_same_address)
{
    postal_begin();
    postal_do("adjutant game replace g red=red@example.org && adjutant game replace g red=red@example.org");
    write_orders("red@example.org", password_after("red", 1), 1, "r2 move to B2");
    assert_postal(1, "that is not the password", "adjutant game submit g mail.eml");
    write_orders("red@example.org", password_after("red", 2), 1, "r2 move to B2");
    assert_postal(0, "Your orders are in", "adjutant game submit g mail.eml");
}

TEST(a_slip_or_a_full_disk_changes_nothing)
{
    postal_begin();
    g_autofree char *before = postal_snapshot("g");
    assert_postal(1, "there is no player 'rad'", "adjutant game replace g rad=new@example.org");
    assert_postal(1, "there is no player 'umpire'", "adjutant game replace g umpire=new@example.org");
    assert_postal(1, "is not one mail address", "adjutant game replace g red=nobody");
    assert_postal(1, "as PLAYER=ADDRESS", "adjutant game replace g red");
    g_autofree char *after = postal_snapshot("g");
    assert_string_equal(before, after);
    assert_postal(1, "cannot write this", CRAMPED("adjutant game replace g red=new@example.org"));
    postal_do("adjutant game replace g red=new@example.org");
    write_orders("new@example.org", password_after("red", 1), 1, "r2 move to B2");
    assert_postal(0, "Nothing has been altered", "adjutant game submit g mail.eml && adjutant game verify g");
    assert_postal(1, "its seal is broken",
                  "sed -i 's/replace/resign/' g/changes/1/record/index.json && adjutant game verify g");
}

static void pause_for_blue(void)
{
    g_free(shell_output("cp tests/battle/data/hexes.xml $T"));
    scratch_file("asks.xml", "<scenario rules='hexes.xml'><ask choices='response'/>"
                             "<map><key letter='.'/><rows>\n...\n...\n...\n...\n</rows></map>"
                             "<side id='red' home='south'><unit id='r1' at='B3'/></side><side id='blue'>"
                             "<unit id='u1' at='B2'/><command id='rear' player='yes'><unit id='u2' at='A1'/>"
                             "</command></side></scenario>");
    postal_do("rm -rf q && adjutant game new asks.xml q --name test --seed test --text-only");
    postal_send("q", "red", 1, "r1 attack u1");
    postal_do("printf 'umpire\\ndice r1 combat 4\\nend\\n' > q/inbox/turn-1/umpire.orders");
    assert_postal(3, "has paused for a choice by blue", "adjutant game run q --allow-missing");
}

TEST(an_open_question_goes_to_the_successor)
{
    pause_for_blue();
    postal_do("adjutant game replace q blue=new@example.org");
    g_autofree char *mail = postal_mail("$(ls q/outbox/*question*)");
    assert_contains(mail, "To: new@example.org");
    assert_contains(mail, password_after("blue", 1));
    assert_lacks(mail, postal_password("blue"));
    assert_postal(
        0, "Turns that replay exactly: 1",
        "sed 's/: ?/: stand/' q/inbox/turn-1/question.mail.2/blue.answer.orders | adjutant game submit q "
        "&& adjutant game run q && adjutant game verify q");
}

TEST(one_who_resigns_is_asked_nothing_more)
{
    pause_for_blue();
    assert_postal(0, "\"ready\": true", "adjutant game resign q blue && adjutant game status q --json");
    assert_postal(0, "Turns that replay exactly: 1", "adjutant game run q && adjutant game verify q");
}

TEST(a_game_of_1_0_0_takes_a_successor_and_ends_by_resignation_and_still_verifies)
{
    g_free(shell_output("tar -C $T -xJf tests/post/data/1.0.0/hexes-fog.tar.xz"));
    postal_do("cp hexes-fog/turn-8/british.orders old.orders");
    assert_postal(0, "now played by", "adjutant game replace hexes-fog british=new@example.org");
    assert_postal(1, "has been replaced", "adjutant game submit hexes-fog old.orders");
    assert_postal(0, "YOU RESIGN",
                  "sed 's/^# Your orders/resign/' hexes-fog/changes/1/british.orders | "
                  "adjutant game submit hexes-fog");
    assert_postal(0, "Victory to Americans", "adjutant game run hexes-fog");
    assert_postal(0, "Key of turn 8", "cat hexes-fog/turn-9/webmail/american.txt");
    assert_postal(0, "Nothing has been altered. Turns played: 9. Turns that replay exactly: 9.",
                  "adjutant game verify hexes-fog");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_successor_gets_a_new_password_the_pack_as_things_stand_and_his_form),
        cmocka_unit_test(the_old_password_dies_and_the_old_address_gets_nothing_more),
        cmocka_unit_test(orders_that_are_in_stand_but_a_resignation_or_an_offer_does_not),
        cmocka_unit_test(a_leaked_password_is_changed_by_giving_the_same_address),
        cmocka_unit_test(a_slip_or_a_full_disk_changes_nothing),
        cmocka_unit_test(an_open_question_goes_to_the_successor),
        cmocka_unit_test(one_who_resigns_is_asked_nothing_more),
        cmocka_unit_test(a_game_of_1_0_0_takes_a_successor_and_ends_by_resignation_and_still_verifies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
