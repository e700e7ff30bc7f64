/* Crashes, full disks and commands that collide. This program stands in for the system calls that write, and
 * runs each command in a child that is killed, or finds the disk full, at the first such call, then the
 * second, and so on. */
#include "post/post.h"
#include "support/postal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum { FAULT_KILL, FAULT_FULL } Fault;

enum { UNHARMED = 10, FINISHED, REFUSED, NOT_FLUSHED };

static struct {
    int countdown; /* 0 when no fault is planned */
    Fault fault;
    bool struck;
    int unflushed; /* a file that has been written to since the last fsync, or 0 */
} plan;

static bool strikes(void)
{
    if (plan.countdown > 0 && --plan.countdown == 0)
        plan.struck = true;
    if (plan.struck && plan.fault == FAULT_KILL)
        raise(SIGKILL);
    errno = plan.struck ? ENOSPC : errno;
    return plan.struck;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's names are reserved. */
ssize_t write(int descriptor, const void *bytes, size_t count)
{
    struct iovec part = {(void *)bytes, count};
    bool is_pipe = lseek(descriptor, 0, SEEK_CUR) < 0; /* from a process that makes reports, and no disk */
    if (descriptor <= STDERR_FILENO || is_pipe || (plan.countdown == 0 && !plan.struck))
        return writev(descriptor, &part, 1);
    if (plan.unflushed && plan.unflushed != descriptor)
        _exit(NOT_FLUSHED);
    plan.unflushed = descriptor;
    part.iov_len = plan.countdown == 1 ? count / 2 : plan.struck ? 0 : count;
    ssize_t wrote = writev(descriptor, &part, 1);
    return strikes() ? -1 : wrote;
}

int fsync(int descriptor)
{
    plan.unflushed = descriptor == plan.unflushed ? 0 : plan.unflushed;
    /* Killed here, it would leave just what it leaves at the next call. */
    return plan.fault == FAULT_FULL && strikes() ? -1 : 0;
}

int mkdir(const char *path, mode_t mode)
{
    return strikes() ? -1 : mkdirat(AT_FDCWD, path, mode);
}

int rename(const char *from, const char *to)
{
    if (plan.unflushed && !plan.struck)
        _exit(NOT_FLUSHED);
    return strikes() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

typedef bool (*Action)(Diag *diag);

static int in_child(Action action, Fault fault, int countdown)
{
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        if (chdir(scratch_path("")) != 0 || !freopen("/dev/null", "w", stdout))
            _exit(1);
        plan.fault = fault;
        plan.countdown = countdown;
        Diag *diag = diag_new();
        bool good = action(diag);
        bool explained = good || strstr(diag_text(diag), g_strerror(ENOSPC));
        _exit(!explained ? 1 : !plan.struck ? UNHARMED : good ? FINISHED : REFUSED);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static bool look(Diag *diag)
{
    return post_status("g", false, diag) || true;
}

/* After the next command has tidied up. What an undo or a pause notes down first is harmless if it gets no
 * further. */
static char *settled_state(void)
{
    assert_int_equal(in_child(look, FAULT_KILL, 0), UNHARMED);
    return postal_output(
        "test ! -e g || find g -type f ! -path 'g/luck/*' ! -name undone-because.txt | sort | xargs cksum");
}

static void assert_old_or_new_at_every_write(Action action, int least_points)
{
    postal_do("rm -rf before && mkdir before && if test -e g; then cp -a g before; fi");
    g_autofree char *old = settled_state();
    assert_int_equal(in_child(action, FAULT_KILL, G_MAXINT), UNHARMED);
    g_autofree char *new = settled_state();
    assert_string_not_equal(old, new);
    for (Fault fault = FAULT_KILL; fault <= FAULT_FULL; fault++) {
        int point = 1;
        for (bool restore = true;; point++) {
            if (restore)
                postal_do("rm -rf g && cp -a before/. .");
            int end = in_child(action, fault, point);
            if (end == UNHARMED)
                break;
            assert_true(fault == FAULT_KILL ? end == 128 + SIGKILL : end == FINISHED || end == REFUSED);
            g_autofree char *state = settled_state();
            restore = strcmp(state, old) != 0;
            if (end == REFUSED ? restore : (restore || end == FINISHED) && strcmp(state, new) != 0)
                fail_msg("fault %d at write %d ended with %d and left:\n%s", fault, point, end, state);
            /* An undo may leave notes behind, which would shorten the next try. */
            restore |= g_file_test(scratch_path("g/luck"), G_FILE_TEST_EXISTS);
        }
        assert_true(point > least_points);
        g_autofree char *last = settled_state();
        assert_string_equal(last, new);
    }
}

static bool start(Diag *diag)
{
    return post_new("battle.xml", "g", &(NewGame){.secret = "test", .text_only = true}, diag);
}

static bool submit(Diag *diag)
{
    return post_submit("g", (const char *[]){"new.txt", NULL}, diag);
}

static bool run(Diag *diag)
{
    bool paused = false;
    return post_run("g", &(RunOptions){.allow_missing = true}, &paused, diag);
}

static bool undo(Diag *diag)
{
    return post_undo("g", "a slip", diag);
}

TEST(a_new_game_is_whole_or_absent)
{
    postal_scenario(true, "", "");
    postal_do("rm -rf g");
    assert_old_or_new_at_every_write(start, 15);
}

TEST(a_submission_is_in_with_its_receipt_or_not_at_all)
{
    postal_begin();
    postal_send("g", "blue", 1, "b1 move to A3");
    g_autofree char *block = postal_block("blue", 1, "b1 fire at r1");
    scratch_file("new.txt", block);
    assert_old_or_new_at_every_write(submit, 6);
}

TEST(a_run_leaves_the_old_turn_or_the_new_with_all_its_mail)
{
    postal_begin();
    postal_send("g", "blue", 1, "b1 fire at r1");
    assert_old_or_new_at_every_write(run, 20);
}

TEST(a_pause_never_loses_the_umpires_answers)
{
    postal_scenario(false, "", "");
    postal_start("g");
    postal_send("g", "blue", 1, "b1 fire at r1\nb2 fire at r2");
    scratch_file("g/inbox/turn-1/questions.orders", "umpire\nb1 r1 range=2\nend\n");
    assert_old_or_new_at_every_write(run, 3);
    assert_postal(0, "b1 r1 range=2", "cat g/inbox/turn-1/questions.orders");
}

TEST(an_undo_leaves_the_new_turn_or_the_old)
{
    postal_begin();
    postal_do("adjutant game run g --allow-missing");
    postal_send("g", "blue", 2, "b1 fire at r1");
    assert_old_or_new_at_every_write(undo, 8);
}

TEST(the_system_itself_refusing_a_write_leaves_the_old_turn)
{
    postal_begin();
    g_autofree char *before = postal_snapshot("g");
    assert_postal(1, "cannot write this", CRAMPED("adjutant game run g --allow-missing"));
    g_autofree char *after = postal_snapshot("g");
    assert_string_equal(before, after);
}

TEST(a_run_is_refused_while_another_command_is_at_work_and_a_submission_waits)
{
    postal_begin();
    int lock = open(scratch_path("g/lock"), O_RDWR | O_CLOEXEC);
    assert_int_equal(flock(lock, LOCK_EX), 0);
    assert_postal(1, "another adjutant command is at work", "adjutant game run g --allow-missing");
    assert_postal(1, "another adjutant command is at work", "adjutant game undo g");
    close(lock);
    assert_postal(0, "blue in set 1 horse in set 1 red in set 1",
                  "for p in blue horse red; do adjutant game submit g g/start/$p.orders & done; wait; "
                  "adjutant game status g");
    g_autofree char *said =
        postal_output("for i in 1 2 3 4; do adjutant game run g 2>&1 & done | grep -c 'is played'");
    assert_string_equal(said, "1\n");
    assert_postal(0, "Turns played: 1.", "adjutant game verify g");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_game_is_whole_or_absent),
        cmocka_unit_test(a_submission_is_in_with_its_receipt_or_not_at_all),
        cmocka_unit_test(a_run_leaves_the_old_turn_or_the_new_with_all_its_mail),
        cmocka_unit_test(a_pause_never_loses_the_umpires_answers),
        cmocka_unit_test(an_undo_leaves_the_new_turn_or_the_old),
        cmocka_unit_test(the_system_itself_refusing_a_write_leaves_the_old_turn),
        cmocka_unit_test(a_run_is_refused_while_another_command_is_at_work_and_a_submission_waits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
