#include <stddef.h>

int solution(int n, int tops[], size_t tops_len) {
    int before = 1, ways = 3 + tops[0];
    for (int i = 1; i < n; i++) {
        int next = ((3 + tops[i]) * ways - before) % 10007;
        before = ways;
        ways = next;
    }
    return ways;
}
