// The running sum is not reset between tests.
#include <algorithm>
#include <cstdio>

int main() {
    int t;
    long long run = 0;
    std::scanf("%d", &t);
    while (t--) {
        int n;
        long long best = -2000000000, item;
        std::scanf("%d", &n);
        while (n--) {
            std::scanf("%lld", &item);
            run = std::max(run, 0LL) + item;
            best = std::max(best, run);
        }
        std::printf("%lld\n", best);
    }
}
