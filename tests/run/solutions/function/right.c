#include <stdlib.h>

int solution(int n, int tops[], size_t tops_len) {
    int before = 1, ways = n > 0;
    for (size_t i = 0; i < tops_len; i++) {
        before = (ways * (1 + tops[i]) + before) % 10007;
        ways = (before + ways) % 10007;
    }
    return ways;
}
