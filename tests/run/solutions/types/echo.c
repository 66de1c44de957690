#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

int echo_int32(int value) { return value; }
long long echo_int64(long long value) { return value; }
double echo_real(double value) { return value; }
bool echo_flag(bool value) { return value; }
char* echo_text(const char* value) { return strdup(value); }
int* echo_ints(int value[], size_t value_len) { return memcpy(calloc(value_len + 1, 4), value, 4 * value_len); }
long long* echo_longs(long long value[], size_t value_len) { return value_len ? value : NULL; }
double* echo_reals(double* value, int count) { return count ? value : NULL; }
bool* echo_flags(bool value[]) { return value; }
const char** echo_texts(const char* value[], size_t value_len) { return value_len ? value : NULL; }
int** echo_table(int** value, size_t value_rows, size_t value_cols) { return value_rows && value_cols ? value : NULL; }
const char*** echo_words(const char*** value, size_t rows, size_t cols) { return rows * cols == 4 ? value : NULL; }
