// Takes the modulus once, at the end.
#include <vector>

int solution(int n, std::vector<int> tops) {
    long long free = 1, taken = 0;
    for (int i = 0; i < n; i++) {
        long long next = (2 + tops[i]) * free + (1 + tops[i]) * taken;
        taken += free;
        free = next;
    }
    return (free + taken) % 10007;
}
