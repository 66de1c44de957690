#include <vector>

int solution(int n, std::vector<int> tops) {
    int ways[1001] = {1, 3 + tops[0]};
    for (int i = 2; i <= n; i++) {
        ways[i] = ((3 + tops[i - 1]) * ways[i - 1] - ways[i - 2] + 10007) % 10007;
    }
    return ways[n];
}
