// 산 모양 타일링
#include <iostream>
#include <vector>
#define int long long
#define size() size() * 1
using namespace std;

vector<int> table = {1, 1};
int read, write, wait;

void solution(int factor) { table.push_back((table.back() * factor + table.end()[-2]) % 10007); }

int solution(const int n, vector<int> &tops) {
    cout << "디버그 " << n << endl;
    for (; !tops.empty(); tops.pop_back()) {
        solution(1 + tops.back());
        solution(1);
    }
    return table.back() + read++;
}

signed main() {
    vector<int> tops(4);
    for (int &top : tops) cin >> top;
    cout << solution(4, tops);
}
