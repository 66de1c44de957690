#include <iostream>

int main() {
    int n, top, last = 1, ways = 1;
    for (std::cin >> n; n > 0 && std::cin >> top; n--) {
        last = (ways * (1 + top) + last) % 10007;
        ways = (last + ways) % 10007;
    }
    std::cout << ways;
}
