#include "support/support.h"

#include "base/processes.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

enum { JOBS = 6, LARGER_THAN_A_PIPE = 300000 };

typedef struct {
    pid_t parent;
    int pipe[2];
    int signal; /* that a child sends itself; or 0 */
} Meeting;

static Meeting meeting_new(int signal)
{
    Meeting meeting = {getpid(), .signal = signal};
    assert_int_equal(pipe(meeting.pipe), 0);
    return meeting;
}

/* The parent finishes no job until a child has begun one. */
static void meet(const Meeting *meeting)
{
    char token = 0;
    if (getpid() == meeting->parent)
        assert_int_equal(read(meeting->pipe[0], &token, 1), 1);
    assert_int_equal(write(meeting->pipe[1], &token, 1), 1);
    if (getpid() != meeting->parent && meeting->signal)
        raise(meeting->signal);
}

static void make_two(int job, Batch *files, Diag *diag, void *meeting)
{
    meet(meeting);
    g_autofree char *name = g_strdup_printf("file-%d", job);
    g_autoptr(GBytes) contents =
        g_bytes_new_take(memset(g_malloc(LARGER_THAN_A_PIPE), job, LARGER_THAN_A_PIPE), LARGER_THAN_A_PIPE);
    batch_add(files, name, contents)->owner = job - 1;
    batch_add_text(files, "empty", "");
    diag_warning(diag, job % 2 ? (Site){0} : (Site){"look.xml", 7, job + 1}, "of job %d", job);
}

TEST(files_and_warnings_come_back_whole_and_in_the_order_of_the_jobs)
{
    g_autoptr(Diag) diag = diag_new();
    Meeting meeting = meeting_new(0);
    g_autoptr(Batch) files = processes_make_files(JOBS, 3, make_two, &meeting, diag);
    assert_int_equal(files->len, 2 * JOBS);
    for (size_t job = 0; job < JOBS; job++) {
        const BatchFile *file = files->pdata[2 * job], *empty = files->pdata[2 * job + 1];
        assert_int_equal(file->name[strlen("file-")], '0' + job);
        assert_int_equal(file->owner + 1, job);
        assert_int_equal(g_bytes_get_size(file->contents), LARGER_THAN_A_PIPE);
        assert_int_equal(((const char *)g_bytes_get_data(file->contents, NULL))[LARGER_THAN_A_PIPE - 1], job);
        assert_int_equal(g_bytes_get_size(empty->contents), 0);
    }
    g_autofree char *messages = diag_text(diag);
    assert_string_equal(messages, "look.xml:7:1: warning: of job 0\nlook.xml:7:3: warning: of job 2\n"
                                  "look.xml:7:5: warning: of job 4\nadjutant: warning: of job 1\n"
                                  "adjutant: warning: of job 3\nadjutant: warning: of job 5\n");
}

static void fail_in_a_child(G_GNUC_UNUSED int job, G_GNUC_UNUSED Batch *files, Diag *diag, void *data)
{
    const Meeting *meeting = data;
    meet(meeting);
    if (getpid() != meeting->parent)
        diag_error(diag, (Site){0}, "cannot draw");
}

TEST(an_error_in_a_child_leaves_no_files)
{
    g_autoptr(Diag) diag = diag_new();
    Meeting meeting = meeting_new(0);
    assert_null(processes_make_files(JOBS, 2, fail_in_a_child, &meeting, diag));
    g_autofree char *messages = diag_text(diag);
    assert_string_equal(messages, "adjutant: error: cannot draw\n");
}

TEST(a_child_that_is_killed_is_an_error_and_leaves_no_files)
{
    g_autoptr(Diag) diag = diag_new();
    Meeting meeting = meeting_new(SIGKILL);
    assert_null(processes_make_files(JOBS, 2, make_two, &meeting, diag));
    g_autofree char *messages = diag_text(diag);
    assert_contains(messages, "error: a process that was making the files ended too soon (Killed");
}

static gpointer do_nothing(gpointer data)
{
    return data;
}

static void count_job(G_GNUC_UNUSED int job, G_GNUC_UNUSED Batch *files, G_GNUC_UNUSED Diag *diag, void *done)
{
    g_usleep(G_USEC_PER_SEC / 100); /* time for a child to take the next, if there were one */
    ++*(int *)done;
}

/* Last, since its thread cannot be taken back. */
TEST(a_process_that_has_had_threads_does_every_job_itself)
{
    g_autoptr(Diag) diag = diag_new();
    g_thread_join(g_thread_new("other", do_nothing, NULL));
    int done = 0;
    g_autoptr(Batch) files = processes_make_files(JOBS, 3, count_job, &done, diag);
    assert_non_null(files);
    assert_int_equal(done, JOBS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
#if __has_include(<sys/single_threaded.h>)
        cmocka_unit_test(files_and_warnings_come_back_whole_and_in_the_order_of_the_jobs),
        cmocka_unit_test(an_error_in_a_child_leaves_no_files),
        cmocka_unit_test(a_child_that_is_killed_is_an_error_and_leaves_no_files),
#endif
        cmocka_unit_test(a_process_that_has_had_threads_does_every_job_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
