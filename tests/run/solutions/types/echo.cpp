#include <deque>
#include <string>
#include <vector>

using namespace std;

int echo_int32(int value) { return value; }
long long echo_int64(long long value) { return value; }
double echo_real(double value) { return value; }
bool echo_flag(bool value) { return value; }
string echo_text(const string &value) { return value; }
vector<int> echo_ints(vector<int> value) { return value; }
vector<long long> echo_longs(vector<long long> value) { return value; }
deque<double> echo_reals(deque<double> value) { return value; }
vector<bool> echo_flags(vector<bool> value) { return value; }
vector<string> echo_texts(vector<string> value) { return value; }
vector<vector<int>> echo_table(const vector<vector<int>> &value) { return value; }
vector<vector<string>> echo_words(vector<vector<string>> value) { return value; }
