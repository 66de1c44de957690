#include <stdlib.h>
#include <string.h>

int part1(const char *lines[], size_t lines_len) {
    int total = 0;
    for (size_t index = 0; index < lines_len; index++) {
        char wins[100] = {0}, *at = strchr(lines[index], ':') + 1;
        int matches = 0;
        while (at[1] != '|') wins[strtol(at, &at, 10)] = 1;
        for (at += 2; *at;) matches += wins[strtol(at, &at, 10)];
        total += (1 << matches) / 2;
    }
    return total;
}
