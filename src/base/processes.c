#include "base/processes.h"

#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

/* A copy has none of the other threads, and would wait for ever for a lock that one of them held. */
#if __has_include(<sys/single_threaded.h>)
#include <sys/single_threaded.h>
#define SAFE_TO_COPY __libc_single_threaded
#else
#define SAFE_TO_COPY false
#endif

/* What a job leaves: each file's name, owner and contents; and the messages. */
#define FILES_TYPE "a(ayiay)"
#define RESULT_TYPE "(" FILES_TYPE "v)"

typedef struct {
    int count;
    int *next; /* the job to be taken, which all the processes see */
    FileJob make;
    void *data;
    GVariant **results; /* by job; NULL unless it was done here, or has been received */
} FileJobs;

typedef struct {
    pid_t id;
    FILE *pipe;
} Child;

/* Comes before each result in a pipe. */
typedef struct {
    gsize job, size;
} ResultHeader;

static GVariant *do_job(const FileJobs *jobs, int job)
{
    g_autoptr(Batch) files = batch_new();
    g_autoptr(Diag) diag = diag_new();
    jobs->make(job, files, diag, jobs->data);
    GVariantBuilder list;
    g_variant_builder_init(&list, G_VARIANT_TYPE(FILES_TYPE));
    for (guint i = 0; i < files->len; i++) {
        const BatchFile *file = files->pdata[i];
        g_variant_builder_add(&list, "(^ayi@ay)", file->name, file->owner,
                              g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, file->contents, TRUE));
    }
    return g_variant_ref_sink(g_variant_new(RESULT_TYPE, &list, diag_pack(diag)));
}

static void add_result(GVariant *result, Batch *files, Diag *diag)
{
    g_autoptr(GVariant) list = g_variant_get_child_value(result, 0);
    for (gsize i = 0; i < g_variant_n_children(list); i++) {
        g_autofree char *name = NULL;
        int owner = 0;
        g_autoptr(GVariant) contents = NULL;
        g_variant_get_child(list, i, "(^ayi@ay)", &name, &owner, &contents);
        g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(contents);
        batch_add(files, name, bytes)->owner = owner;
    }
    g_autoptr(GVariant) messages = NULL;
    g_variant_get_child(result, 1, "v", &messages);
    diag_unpack(diag, messages);
}

static void take_jobs(const FileJobs *jobs)
{
    for (int job; (job = g_atomic_int_add(jobs->next, 1)) < jobs->count;)
        jobs->results[job] = do_job(jobs, job);
}

static void send_results(const FileJobs *jobs, int pipe)
{
    for (int job = 0; job < jobs->count; job++) {
        g_autoptr(GVariant) result = jobs->results[job];
        if (!result)
            continue;
        g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(result);
        g_autoptr(GBytes) header =
            g_bytes_new(&(ResultHeader){job, g_bytes_get_size(bytes)}, sizeof(ResultHeader));
        if (!file_write_all(pipe, header) || !file_write_all(pipe, bytes))
            return;
    }
}

static void receive_results(const FileJobs *jobs, FILE *pipe)
{
    for (ResultHeader header; fread(&header, sizeof header, 1, pipe) == 1;) {
        g_autofree void *data = g_malloc(header.size);
        if (fread(data, header.size, 1, pipe) != 1)
            return;
        g_autoptr(GBytes) bytes = g_bytes_new_take(g_steal_pointer(&data), header.size);
        jobs->results[header.job] =
            g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(RESULT_TYPE), bytes, TRUE));
    }
}

/* If it cannot be started, the others do its share. */
static void start_child(const FileJobs *jobs, GArray *children)
{
    int ends[2];
    if (pipe(ends) != 0)
        return;
    Child child = {.pipe = fdopen(ends[0], "r")};
    child.id = child.pipe ? fork() : -1;
    if (child.id == 0) {
        close(ends[0]);
        take_jobs(jobs);
        send_results(jobs, ends[1]);
        _exit(0);
    }
    close(ends[1]);
    if (child.id > 0)
        g_array_append_val(children, child);
    else if (child.pipe)
        fclose(child.pipe);
    else
        close(ends[0]);
}

/* Returns the signal that stopped it, or 0. */
static int finish_child(const FileJobs *jobs, const Child *child)
{
    receive_results(jobs, child->pipe);
    fclose(child->pipe);
    int status = 0;
    while (waitpid(child->id, &status, 0) < 0 && errno == EINTR)
        continue;
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

/* Likewise, of any child. */
static int share_out(FileJobs jobs, int processes)
{
    int own = 0, stopped = 0;
    int *shared = mmap(NULL, sizeof(int), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    jobs.next = shared == MAP_FAILED ? &own : shared;
    g_autoptr(GArray) children = g_array_new(FALSE, FALSE, sizeof(Child));
    for (int i = 1; jobs.next == shared && SAFE_TO_COPY && i < MIN(processes, jobs.count); i++)
        start_child(&jobs, children);
    take_jobs(&jobs);
    for (guint i = 0; i < children->len; i++) {
        int signal = finish_child(&jobs, &g_array_index(children, Child, i));
        stopped = signal ? signal : stopped;
    }
    if (jobs.next == shared)
        munmap(shared, sizeof(int));
    return stopped;
}

Batch *processes_make_files(int count, int processes, FileJob make, void *data, Diag *diag)
{
    g_autofree GVariant **results = g_new0(GVariant *, count);
    int stopped = share_out((FileJobs){count, NULL, make, data, results}, processes);
    int errors = diag_errors(diag);
    g_autoptr(Batch) files = batch_new();
    for (int job = 0; job < count; job++) {
        g_autoptr(GVariant) result = results[job];
        if (result)
            add_result(result, files, diag);
        else
            diag_error(diag, (Site){0}, "a process that was making the files ended too soon (%s)",
                       stopped ? g_strsignal(stopped) : "no cause is known");
    }
    return diag_errors(diag) == errors ? g_steal_pointer(&files) : NULL;
}
