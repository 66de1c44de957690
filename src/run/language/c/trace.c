/* Counts for a traced source, whose calls trace.h declares. trace.rs describes the counts.
 *
 * The file is mapped before a kept runtime forks, and each run shares the mapping. Many programs
 * define an `open` or a `read` of their own, so neither is called here. */
#define _DEFAULT_SOURCE

#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

/* One that is no number has none of its comparison counted. An operand that was not given is 0. */
struct operand {
    double real;
    long long whole;
    int is_other;
};

static long long *counts;
static struct operand (*operands)[2];

__attribute__((constructor(101))) static void map(void) {
    const char *path = getenv("PUZZLEBENCH_TRACE");
    FILE *file = path ? fopen(path, "r+") : NULL;
    if (!file || fseek(file, 0, SEEK_END) != 0) {
        abort();
    }
    size_t length = (size_t)ftell(file);
    counts = mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_SHARED, fileno(file), 0);
    operands = calloc(length / (5 * sizeof *counts), sizeof *operands);
    if (counts == MAP_FAILED || !operands || fclose(file) != 0) {
        abort();
    }
}

int puzzlebench_count(int site, int outcome) {
    counts[5 * site + outcome]++;
    return outcome;
}

int puzzlebench_is_chosen(int spot) {
    if (++counts[5 * spot + 1] > counts[2]) {
        _Exit(1);
    }
    return spot == counts[0];
}

int puzzlebench_choice(void) {
    return (int)counts[1];
}

void puzzlebench_whole(int site, int side, long long value) {
    operands[site][side] = (struct operand){(double)value, value, 0};
}

void puzzlebench_real(int site, int side, double value) {
    long long whole = value > -9e18 && value < 9e18 ? (long long)value : 0;
    operands[site][side] = (struct operand){value, whole, 0};
}

void puzzlebench_other(int site, int side, ...) {
    operands[site][side].is_other = 1;
}

static double distance(double one, double other) {
    return one < other ? other - one : one - other;
}

int puzzlebench_compared(int site, int result) {
    struct operand left = operands[site][0], right = operands[site][1];
    long long *own = counts + 5 * site;
    int order = left.real == right.real ? (left.whole > right.whole) - (left.whole < right.whole)
                                        : (left.real > right.real) - (left.real < right.real);
    if (!left.is_other && !right.is_other) {
        double closest = distance((double)own[3], (double)own[4]);
        own[1 + order]++;
        if (order != 0 && (closest == 0 || distance(left.real, right.real) < closest)) {
            own[3] = left.whole;
            own[4] = right.whole;
        }
    }
    return result;
}
