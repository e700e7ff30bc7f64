/* A turn by mail that pauses for its players' choices, under fog and tests/battle/data/hexes.xml. Red's r1
 * beats blue's u1, who is asked whether he stands. Neither sees the other's reserve. */
#include "base/text.h"
#include "support/postal.h"

static int ask_blue(G_GNUC_UNUSED void **state)
{
    g_free(shell_output("cp tests/battle/data/hexes.xml $T"));
    scratch_file("battle.xml",
                 "<scenario rules='hexes.xml' title='Ford' fog='yes'><ask choices='response pursuer'/>"
                 "<map><key letter='.'/><rows>\n......\n......\n......\n......\n......\n</rows></map>"
                 "<side id='red' home='south'><unit id='r1' name='Guard' at='D5'/><unit id='r9' "
                 "name='Lurker' at='A5'/></side>"
                 "<side id='blue' home='north'><unit id='u1' at='D4'/><unit id='u9' name='Skulker' "
                 "at='A1'/></side></scenario>");
    postal_do("adjutant game new battle.xml g --name test --seed test --text-only "
              "--address blue=blue@example.org --address red=red@example.org");
    postal_send("g", "red", 1, "r1 attack u1\nr9 always choose stand");
    postal_send("g", "blue", 1, "no orders");
    postal_do("rm g/outbox/* && printf 'umpire\\ndice r1 combat 4\\nend\\n' > g/inbox/turn-1/umpire.orders");
    assert_postal(3, "has paused for a choice by blue", "adjutant game run g");
    postal_do("cp -a g asked");
    return 0;
}

static void begin(void)
{
    postal_do("rm -rf g && cp -a asked g && rm g/outbox/*");
}

/* Replies with `words` above the quoted question, in which the question mark has become `filled`. */
static void write_reply(const char *words, const char *filled)
{
    g_autofree char *block = postal_block("blue", 1, "answer 1: ?");
    g_autoptr(GString) quoted = g_string_new(block);
    g_string_replace(quoted, "?", filled, 0);
    g_string_replace(quoted, "\n", "\n> ", 0);
    g_autofree char *mail =
        g_strdup_printf("From: blue@example.org\nSubject: Re: [test] A question in turn 1, for blue\n\n"
                        "%s\n\nOn Monday the umpire wrote:\n> %s\n",
                        words, quoted->str);
    scratch_file("reply.eml", mail);
}

/* The one mail in the outbox, which is then emptied. */
static char *posted(void)
{
    assert_postal(0, "status 0: 1", "ls g/outbox | wc -l");
    g_autofree char *mail = postal_mail("$(ls g/outbox/*)");
    postal_do("rm g/outbox/*");
    return text_squeeze(mail);
}

static void assert_refused(const char *to, const char *words)
{
    assert_postal(1, "Nothing is taken", "adjutant game submit g reply.eml");
    g_autofree char *receipt = posted();
    assert_contains(receipt, to);
    assert_contains(receipt, words);
}

TEST(only_the_chooser_is_asked_and_he_learns_no_secret)
{
    postal_do("rm -rf g && cp -a asked g");
    assert_postal(3, "still waits", "adjutant game run g");
    g_autofree char *mail = posted();
    assert_contains(mail, "To: blue@example.org");
    assert_contains(mail, "It waits for your choice.");
    assert_contains(mail, "Die (1D6): 4");
    assert_contains(mail, "Answer yield or stand. The default is yield.");
    assert_contains(mail, "[blue.answer.orders]");
    const char *const secrets[] = {"Lurker", "r9", "always", "Seed", "Key of", postal_password("red")};
    for (size_t i = 0; i < G_N_ELEMENTS(secrets); i++)
        assert_lacks(mail, secrets[i]);
}

TEST(an_answer_is_found_however_it_is_sent)
{
    static const char *const replies[][2] = {{"", "stand"},
                                             {"", "? stand"},
                                             {"Hello,\n\nStand fast!\n\nJean", "?"},
                                             {"I choose to stand, please.", "?"},
                                             {"answer 1: stand", "yield"}};
    for (size_t i = 0; i < G_N_ELEMENTS(replies); i++) {
        begin();
        write_reply(replies[i][0], replies[i][1]);
        assert_postal(0, "blue has answered: 'answer 1: stand'", "adjutant game submit g reply.eml");
    }
}

TEST(a_wrong_answer_is_refused_with_what_is_on_offer)
{
    static const char *const replies[][2] = {{"", "flee"}, {"", "?"}, {"I will not stand", "?"}};
    begin();
    for (size_t i = 0; i < G_N_ELEMENTS(replies); i++) {
        write_reply(replies[i][0], replies[i][1]);
        assert_refused("Turn 1: answer not taken", "question 1, which must be yield or stand");
    }
    write_reply("stand\nyield", "?");
    assert_refused("To: blue@example.org", "more than one answer");
    assert_postal(3, "still waits", "adjutant game run g");
}

static void write_block(const char *player, const char *lines)
{
    g_autofree char *block = postal_block(player, 1, lines);
    scratch_file("reply.eml", block);
}

TEST(once_dice_have_been_seen_nothing_can_be_changed)
{
    begin();
    write_block("red", "answer 1: yield");
    assert_refused("To: red@example.org", "no question is waiting for you");
    write_block("red", "r1 attack u1 and choose pursuer");
    assert_postal(0, "can no longer be changed", "adjutant game submit g reply.eml && rm g/outbox/*");
    postal_send("g", "blue", 1, "answer 1: stand");
    g_autofree char *receipt = posted();
    assert_contains(receipt, "question 1 of turn 1 is taken: stand");
    write_reply("", "yield");
    assert_refused("To: blue@example.org", "you have sent 'answer 1: stand' already");
}

TEST(the_turn_goes_on_from_one_answer_to_the_next_and_verifies)
{
    begin();
    postal_send("g", "blue", 1, "answer 1: yield");
    assert_postal(3, "a choice by red", "rm g/outbox/* && adjutant game run g");
    g_autofree char *question = posted();
    assert_contains(question, "Unit to advance?");
    assert_contains(question, "Response: give ground");
    assert_lacks(question, "Skulker");
    postal_send("g", "red", 1, "answer 1: Guard");
    postal_do("adjutant game run g");
    g_autofree char *report = postal_prose("g/turn-1/red.txt"), *form = postal_prose("g/turn-1/red.orders");
    assert_contains(report, "Guard (r1) advances 1 hex from D5 to D4");
    assert_contains(form, "r9 always choose response: stand");
    postal_do("adjutant game submit g g/turn-1/red.orders && adjutant game run g --allow-missing");
    assert_postal(0, "Turns played: 2. Turns that replay exactly: 2.", "adjutant game verify g");
}

TEST(a_silent_player_is_passed_over_and_his_late_answer_is_no_order)
{
    begin();
    postal_do("sed -i 's/^# pass over blue/pass over blue/' g/inbox/turn-1/questions.orders");
    assert_postal(3, "a choice by red", "adjutant game run g");
    postal_do("rm g/outbox/*");
    write_reply("", "stand");
    assert_refused("To: blue@example.org", "no question is waiting for you");
    postal_send("g", "red", 1, "answer 1: none");
    postal_do("adjutant game run g && rm g/outbox/*");
    g_autofree char *report = postal_prose("g/turn-1/blue.txt");
    assert_contains(report, "Response (by default): give ground");
    write_reply("Sorry!", "stand");
    assert_refused("To: blue@example.org", "too late, since turn 1 has been played");
    assert_postal(0, "Turns that replay exactly: 1.", "adjutant game verify g");
}

TEST(the_manuals_page_plays_as_it_says)
{
    g_free(shell_output(
        "mkdir $T/page && awk '/^```/ { shell = /sh$/; next } shell' docs/choices.md > $T/page/page.sh"));
    g_autofree char *whole = postal_output("cd page && sh -e page.sh 2>&1 && cat turn-1/umpire.txt"),
                    *text = text_squeeze(whole);
    assert_lacks(text, "warning");
    assert_contains(text, "Casualty (chosen beforehand): u2");
    assert_contains(text, "Response (chosen when asked): stand");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_chooser_is_asked_and_he_learns_no_secret),
        cmocka_unit_test(an_answer_is_found_however_it_is_sent),
        cmocka_unit_test(a_wrong_answer_is_refused_with_what_is_on_offer),
        cmocka_unit_test(once_dice_have_been_seen_nothing_can_be_changed),
        cmocka_unit_test(the_turn_goes_on_from_one_answer_to_the_next_and_verifies),
        cmocka_unit_test(a_silent_player_is_passed_over_and_his_late_answer_is_no_order),
        cmocka_unit_test(the_manuals_page_plays_as_it_says),
    };
    return cmocka_run_group_tests(tests, ask_blue, NULL);
}
