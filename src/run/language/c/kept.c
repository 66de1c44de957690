/* Linked into every C and C++ program, so that one start serves many runs.
 *
 * It waits before the program's own constructors, and forks for each request. The child goes on to
 * them and to `main`, as any process would. Requests come on descriptor 3 and responses go to 4; see
 * wire.rs. Many programs define a `read` or a `write` of their own, so neither is called here. */
#define _DEFAULT_SOURCE

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* A request holds a few paths, and is written at once. */
static char request[1 << 14];

/* Waits for a request, and makes its words the last arguments. */
static void receive(int count, char **arguments) {
    char *body = NULL;
    size_t filled = 0, length = 0;
    while (!body || request + filled < body + length) {
        struct iovec room = {request + filled, sizeof request - 1 - filled};
        ssize_t got = readv(3, &room, 1);
        if (got <= 0) {
            _exit(0);
        }
        filled += (size_t)got;
        request[filled] = '\0';
        length = strtoul(request + 2, &body, 10);
        body = filled > 2 && *body == '\n' ? body + 1 : NULL;
    }
    for (size_t at = length; at > 0; at--) {
        if (at == 1 || body[at - 2] == '\0') {
            arguments[--count] = body + at - 1;
        }
    }
}

static void respond(const char *kind, long long nanoseconds, int status) {
    char line[64];
    int length = snprintf(line, sizeof line, "%s %lld 3\n%03d", kind, nanoseconds, status);
    struct iovec whole = {line, (size_t)length};
    if (writev(4, &whole, 1) < 0) {
        _exit(0);
    }
}

static long long nanoseconds(struct timeval time) {
    return time.tv_sec * 1000000000LL + time.tv_usec * 1000LL;
}

__attribute__((constructor(102))) static void serve(int count, char **arguments) {
    if (!getenv("PUZZLEBENCH_REUSE")) {
        return;
    }
    unsetenv("PUZZLEBENCH_REUSE");
    respond("ready", 0, 0);
    for (;;) {
        receive(count, arguments);
        pid_t child = fork();
        if (child == 0) {
#ifdef __linux__
            prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
            return;
        }
        int status = 0;
        struct rusage used;
        if (child < 0 || wait4(child, &status, 0, &used) < 0) {
            _exit(1);
        }
        /* It ends as the child did, so that the checker sees the program's own signal. */
        if (WIFSIGNALED(status)) {
            struct sigaction usual = {.sa_handler = SIG_DFL};
            sigaction(WTERMSIG(status), &usual, NULL);
            killpg(0, WTERMSIG(status));
            _exit(1);
        }
        respond("exited", nanoseconds(used.ru_utime) + nanoseconds(used.ru_stime), WEXITSTATUS(status));
    }
}
