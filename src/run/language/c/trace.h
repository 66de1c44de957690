/* What comes before a traced source. An operand comes back as it went in, with its own type. It
 * includes nothing, so that the source's own macros and headers mean what they did. */
#ifdef __cplusplus
extern "C" {
#endif
int puzzlebench_count(int site, int outcome);
int puzzlebench_is_chosen(int spot);
int puzzlebench_choice(void);
void puzzlebench_whole(int site, int side, long long value);
void puzzlebench_real(int site, int side, double value);
void puzzlebench_other(int site, int side, ...);
int puzzlebench_compared(int site, int result);
#ifdef __cplusplus
}

template <class T> T &&puzzlebench_operand(int site, int side, T &&value) {
    puzzlebench_other(site, side);
    return static_cast<T &&>(value);
}

#define PUZZLEBENCH_NUMBER(type, note)                                \
    inline type puzzlebench_operand(int site, int side, type value) { \
        note(site, side, value);                                      \
        return value;                                                 \
    }
PUZZLEBENCH_NUMBER(bool, puzzlebench_whole)
PUZZLEBENCH_NUMBER(char, puzzlebench_whole)
PUZZLEBENCH_NUMBER(unsigned char, puzzlebench_whole)
PUZZLEBENCH_NUMBER(short, puzzlebench_whole)
PUZZLEBENCH_NUMBER(int, puzzlebench_whole)
PUZZLEBENCH_NUMBER(unsigned, puzzlebench_whole)
PUZZLEBENCH_NUMBER(long, puzzlebench_whole)
PUZZLEBENCH_NUMBER(unsigned long, puzzlebench_whole)
PUZZLEBENCH_NUMBER(long long, puzzlebench_whole)
PUZZLEBENCH_NUMBER(unsigned long long, puzzlebench_whole)
PUZZLEBENCH_NUMBER(float, puzzlebench_real)
PUZZLEBENCH_NUMBER(double, puzzlebench_real)
PUZZLEBENCH_NUMBER(long double, puzzlebench_real)

inline bool puzzlebench_comparison(int site, bool result) {
    return puzzlebench_compared(site, result);
}
#else
#define puzzlebench_comparison puzzlebench_compared
/* It names no type, since a source may define `int` as a macro. GCC and Clang number the classes of
 * types alike: 1 to 4 are integers, and 8 is real. */
#define puzzlebench_operand(site, side, ...)                                          \
    __extension__({                                                                   \
        __auto_type puzzlebench_value = ((void)0, (__VA_ARGS__));                     \
        __builtin_choose_expr(                                                        \
            __builtin_classify_type(puzzlebench_value) <= 4, puzzlebench_whole,       \
            __builtin_choose_expr(__builtin_classify_type(puzzlebench_value) == 8,    \
                                  puzzlebench_real, puzzlebench_other))(              \
            site, side, puzzlebench_value);                                           \
        puzzlebench_value;                                                            \
    })
#endif
#line 1
