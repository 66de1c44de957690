#include <stddef.h>

int solution(int n, int tops[], size_t tops_len) {
    unsigned free = 1, taken = 0;
    for (int i = 0; i < n; i++) {
        unsigned next = (2 + tops[i]) * free + (1 + tops[i]) * taken;
        taken = free + taken;
        free = next;
    }
    return (free + taken) % 10007;
}
