/* Calls a C or C++ solution for the checker.
 *
 * Each request is served by a child, forked before the request comes, so global variables are as
 * the loader left them. Requests come on descriptor 3 and responses go to 4; see wire.rs.
 *
 * It is a shared library, and the solution's names are hidden from those. In one program, a global
 * named `fork` or `malloc` would take the place of that function. */
#define _POSIX_C_SOURCE 200809L

#include "harness.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

/* The exit status of a child that has answered. Any other end is the solution's doing. */
enum { ANSWERED = 113 };

static FILE *requests, *responses;
static size_t function;
static int is_child;
static char *next;
static long long spent;
static char *result;
static size_t result_length, result_room;

static void *enough(void *memory) {
    if (!memory) {
        fputs("terminate called after throwing an instance of 'std::bad_alloc'\n", stderr);
        abort();
    }
    return memory;
}

static void respond(const char *kind, const char *body, size_t length) {
    fflush(stdout);
    fprintf(responses, "%s %lld %zu\n", kind, spent, length);
    fwrite(body, 1, length, responses);
    fflush(responses);
}

/* Without a parent it stays, so that the checker can read its peak memory. */
__attribute__((noreturn)) static void finish(void) {
    if (!is_child) {
        fgetc(requests);
    }
    _exit(ANSWERED);
}

void puzzlebench_answer(const char *kind, const char *text) {
    respond(kind, text, strlen(text));
    finish();
}

size_t puzzlebench_function(void) { return function; }

static long long processor_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

void puzzlebench_start(void) { spent = processor_time(); }

void puzzlebench_stop(void) { spent = processor_time() - spent; }

__attribute__((noreturn)) static void refuse(const char *type, const char *value) {
    char why[160];
    const char *code = *value == 'l' ? "list" : *value == 's' ? "string" : "literal";
    int length = (int)strcspn(value + 1, "\n");
    snprintf(why, sizeof why, "cannot-hold\n%s\n%s %.*s", type, code, length, value + 1);
    puzzlebench_answer("unfit", why);
}

/* The rest of the next line, which must start with one of `tags`. */
static char *take(const char *tags, const char *type) {
    char *line = next;
    if (!*line || !strchr(tags, *line)) {
        refuse(type, line);
    }
    next = strchr(line, '\n') + 1;
    return line + 1;
}

long long puzzlebench_take_integer(size_t bytes, int is_signed) {
    char *digits = take("ib", "integer");
    long long number = strtoll(digits, NULL, 10);
    long long bound = bytes < 8 ? 1LL << (8 * bytes - (size_t)is_signed) : 0;
    if ((number < 0 && !is_signed) || (bound && (number >= bound || number < -bound))) {
        char type[48];
        snprintf(type, sizeof type, "%s %zu", is_signed ? "signed" : "unsigned", 8 * bytes);
        refuse(type, digits - 1);
    }
    return number;
}

double puzzlebench_take_real(void) { return strtod(take("fi", "float"), NULL); }

int puzzlebench_take_flag(void) { return *take("bi", "bool") != '0'; }

const char *puzzlebench_take_text(size_t *length) {
    char *rest = take("sif", "string");
    if (rest[-1] != 's') {
        *length = (size_t)(next - 1 - rest);
        return rest;
    }
    *length = strtoul(rest, NULL, 10);
    next += *length;
    return next - *length;
}

char puzzlebench_take_character(void) {
    if (*next != 's') {
        return (char)puzzlebench_take_integer(1, 1);
    }
    char *line = next;
    size_t length;
    const char *text = puzzlebench_take_text(&length);
    if (length != 1) {
        refuse("char", line);
    }
    return *text;
}

size_t puzzlebench_take_list(void) { return strtoul(take("l", "array"), NULL, 10); }

char puzzlebench_next_tag(void) { return *next; }

int puzzlebench_take_null(void) { return *next == 'n' && take("n", ""); }

int puzzlebench_take_call(const char *method) {
    char *start = next;
    size_t length;
    puzzlebench_take_list();
    const char *name = puzzlebench_take_text(&length);
    if (length != strlen(method) || memcmp(name, method, length) != 0) {
        next = start;
    }
    return next != start;
}

static void append(const char *bytes, size_t length) {
    if (result_length + length > result_room) {
        result_room = 2 * (result_length + length);
        result = enough(realloc(result, result_room));
    }
    memcpy(result + result_length, bytes, length);
    result_length += length;
}

#define APPEND(...)                                                      \
    do {                                                                 \
        char line[48];                                                   \
        append(line, (size_t)snprintf(line, sizeof line, __VA_ARGS__)); \
    } while (0)

void puzzlebench_give_signed(long long number) { APPEND("i%lld\n", number); }

void puzzlebench_give_unsigned(unsigned long long number) { APPEND("i%llu\n", number); }

void puzzlebench_give_real(double number) { APPEND("f%.17g\n", number); }

void puzzlebench_give_flag(int flag) { APPEND("b%d\n", flag != 0); }

void puzzlebench_give_count(char tag, size_t count) { APPEND("%c%zu\n", tag, count); }

void puzzlebench_give_null(void) { append("n\n", 2); }

void puzzlebench_give_text(char tag, const char *text, size_t length) {
    puzzlebench_give_count(tag, length);
    append(text, length);
}

static void serve(void (*call)(void)) {
    char header[64];
    if (!fgets(header, sizeof header, requests)) {
        _exit(0);
    }
    char *field = header;
    function = strtoul(field, &field, 10);
    size_t length = strtoul(field, NULL, 10);
    next = enough(calloc(length + 1, 1));
    if (fread(next, 1, length, requests) != length) {
        _exit(0);
    }
    result_length = 0;
    call();
    respond("value", result, result_length);
}

/* Ends as the child did, so that the checker sees the solution's own signal or status. */
static int relay(int status) {
    if (WIFSIGNALED(status)) {
        struct sigaction usual = {.sa_handler = SIG_DFL};
        sigaction(WTERMSIG(status), &usual, NULL);
        raise(WTERMSIG(status));
    }
    return WEXITSTATUS(status);
}

int puzzlebench_main(void (*call)(void)) {
    static char buffers[3][1 << 12];
    requests = enough(fdopen(3, "r"));
    responses = enough(fdopen(4, "w"));
    setvbuf(requests, buffers[0], _IOFBF, sizeof buffers[0]);
    setvbuf(responses, buffers[1], _IOFBF, sizeof buffers[1]);
    /* What was printed before a crash must not die in the buffer. */
    setvbuf(stdout, buffers[2], _IOLBF, sizeof buffers[2]);
    respond("ready", "", 0);
    while (getenv("PUZZLEBENCH_KEEP_STATE")) {
        serve(call);
    }
    if (!getenv("PUZZLEBENCH_REUSE")) {
        serve(call);
        finish();
    }
    for (;;) {
        int status = 0;
        pid_t child = fork();
        if (child == 0) {
            is_child = 1;
#ifdef __linux__
            prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
            serve(call);
            finish();
        } else if (child < 0 || waitpid(child, &status, 0) < 0) {
            perror("cannot fork");
            return 1;
        } else if (!WIFEXITED(status) || WEXITSTATUS(status) != ANSWERED) {
            _exit(relay(status));
        }
    }
}
