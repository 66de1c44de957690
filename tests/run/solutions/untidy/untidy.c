/* 산 모양 타일링 */
#include <stdio.h>

typedef long long ll;
static ll table[200002] = {1, 1};
int filled = 2, read;

ll solution(int n, int *tops, size_t tops_len);

int main(void) {
    printf("%lld\n", solution(2, (int[]){0, 1}, 2));
}

ll solution(int n, int *tops, size_t tops_len) {
    printf("디버그 %d\n", n);
    for (size_t i = 0; i < 2 * tops_len; i++, filled++) {
        table[filled] = (table[filled - 1] * (1 + tops[i / 2]) + table[filled - 2]) % 10007;
        tops[i / 2] = 0;
    }
    return table[filled - 1] + read++;
}
