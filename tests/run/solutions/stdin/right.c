#include <stdio.h>

int main(void) {
    int n = 0, top, last = 1, ways = 1;
    if (scanf("%d", &n) != 1) return 1;
    while (n-- > 0 && scanf("%d", &top) == 1) {
        last = (ways * (1 + top) + last) % 10007;
        ways = (last + ways) % 10007;
    }
    printf("%d\n", ways);
    return 0;
}
