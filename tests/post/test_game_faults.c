/* The umpire's rarer slips with a game folder. Each row begins a fresh game, g. */
#include "support/faults.h"

#define NEW "rm -rf g; adjutant game new s.xml g --text-only --seed 1 > /dev/null && "
#define RUN "adjutant game run g --allow-missing"
#define UMPIRE(file, lines) NEW "printf '" lines "' > g/inbox/turn-1/" file " && " RUN
#define SUBMIT(turn)                                                                                         \
    "{ printf 'game g\\n" turn "side red\\n'; grep -m1 '^password' g/start/red.orders; "                     \
    "printf 'r1 move 1\\nend\\n'; } | adjutant game submit g"
#define SIDES "<side id='red'><unit id='r1'/></side><side id='blue'><unit id='b1'/></side>"

static void write_scenarios(void)
{
    g_free(shell_output("cp tests/battle/data/drill.xml \"$T\""));
    scratch_file("s.xml", "<scenario rules='drill.xml' turns='2'>" SIDES "</scenario>");
    scratch_file("over.xml", "<scenario rules='drill.xml'>" SIDES "<result winner='red'/></scenario>");
}

TEST(slips_in_starting_a_game)
{
    static const CommandFault rows[] = {
        {"adjutant game", 2, "say what to do with the game"},
        {"adjutant game new s.xml ''", 2, "DIR cannot be empty"},
        {"adjutant game new s.xml g --seed ''", 2, "--seed needs a value"},
        {"mkdir here && cd here && adjutant game new ../s.xml .", 1,
         "cannot take the place of the current folder"},
        {"adjutant game new over.xml g", 1, "this battle is over, so there is no game to play"},
        {"adjutant check over.xml", 0, "; it is over."},
        {"adjutant game run", 2, "usage: adjutant game run DIR"},
        {"adjutant game submit", 2, "usage: adjutant game submit DIR"},
        {NEW "adjutant game address g ann@example.org", 1, "write 'ann@example.org' as PLAYER=ADDRESS"},
    };
    write_scenarios();
    assert_command_faults(rows);
}

TEST(slips_in_the_umpires_papers)
{
    static const CommandFault rows[] = {
        {UMPIRE("red.orders", "side red\\nend\\n"), 0, "red.orders: warning: this file is not read"},
        {UMPIRE("umpire.orders", "turn 2\\numpire\\nset r1 hits=1\\nend\\n"), 1,
         "are for turn 2, but this is turn 1"},
        {UMPIRE("umpire.orders", "umpire\\ndice r1 shoot 3\\nend\\n"), 0, "so these dice were not used"},
        {UMPIRE("questions.orders", "umpire\\namend x.xml\\nend\\n"), 1,
         "this line belongs in umpire.orders"},
    };
    write_scenarios();
    assert_command_faults(rows);
}

TEST(a_folder_moved_by_hand_is_noticed)
{
    static const CommandFault rows[] = {
        {NEW RUN " && cp -r g/turn-1 g/turn-2 && adjutant game status g", 1, "it has been renamed or copied"},
        {NEW SUBMIT("turn 1\\n") " && " RUN
                                 " && cp -r g/inbox/turn-1/red.1 g/inbox/turn-2 && adjutant game status g",
         1, "this mail belongs to turn 1"},
        {NEW SUBMIT("turn 1\\n") " && mv g/inbox/turn-1/red.1 kept && " RUN
                                 " && mv kept g/inbox/turn-1/red.1 && adjutant game verify g",
         1, "these are the newest orders of red, but turn 1 was not played with them"},
        {NEW "rm g/secrets.json && adjutant game status g", 1, "secrets.json: error: cannot read"},
        {NEW "rm g/lock && adjutant game verify g", 0, "Nothing has been altered"},
        {NEW "rm g/start/position.xml && " RUN, 1, "position.xml: error: cannot read this file"},
        {NEW "echo > g/outbox/notes.txt && adjutant game address g red=r@example.org", 0,
         "red: r@example.org"},
        {NEW "rm -r g/outbox && touch g/outbox && " RUN, 0, "not all the mail could be moved here"},
        {NEW RUN " && touch g/undone && adjutant game undo g", 1, "cannot write this"},
        {NEW RUN " && touch g/undone; adjutant game undo g; ls g/outbox", 0, "turn-1.red.eml"},
        {NEW RUN " && sed -i s/rerun/x/ g/turn-1/record/index.json && "
                 "adjutant game undo g",
         1, "its seal is broken"},
        {NEW SUBMIT("turn 1\\n") " && rm g/inbox/turn-1/red.1/record/* && " SUBMIT(""), 1,
         "index.json: error: cannot read"},
        {NEW "echo '{}' > g/game.json && adjutant game status g", 1,
         "this file is damaged: it does not give its format"},
    };
    write_scenarios();
    assert_command_faults(rows);
}

TEST(undated_orders_and_a_drawn_game_are_said_to_be_so)
{
    static const CommandFault rows[] = {
        {NEW SUBMIT("") " && cat g/inbox/turn-1/red.1/receipt.txt", 0,
         "You gave no turn, so these are taken for turn 1."},
        {NEW RUN " && " RUN " && adjutant game status g", 0, "The game ended with turn 2, in a draw."},
    };
    write_scenarios();
    assert_command_faults(rows);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slips_in_starting_a_game),
        cmocka_unit_test(slips_in_the_umpires_papers),
        cmocka_unit_test(a_folder_moved_by_hand_is_noticed),
        cmocka_unit_test(undated_orders_and_a_drawn_game_are_said_to_be_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
