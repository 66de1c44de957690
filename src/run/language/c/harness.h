/* What the harness offers to the call that is appended to a C or C++ solution.
 * It includes nothing, so that it brings no names into the solution but its own. */
#ifndef PUZZLEBENCH_HARNESS_H
#define PUZZLEBENCH_HARNESS_H

#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ puzzlebench_size;
typedef int puzzlebench_status;

/* The whole of `main`. `call` takes the arguments, calls one function and gives its result. */
puzzlebench_status puzzlebench_main(void (*call)(void));
/* Which function that is. */
puzzlebench_size puzzlebench_function(void);
/* The solution's time lies between these two. */
void puzzlebench_start(void);
void puzzlebench_stop(void);

/* Each takes the next value, or refuses the request and does not return. */
long long puzzlebench_take_integer(puzzlebench_size bytes, int is_signed);
double puzzlebench_take_real(void);
int puzzlebench_take_flag(void);
char puzzlebench_take_character(void);
const char *puzzlebench_take_text(puzzlebench_size *length);
puzzlebench_size puzzlebench_take_list(void);
/* These take nothing unless the next value is a null, or a call of that method. */
int puzzlebench_take_null(void);
int puzzlebench_take_call(const char *method);
char puzzlebench_next_tag(void);

void puzzlebench_give_signed(long long number);
void puzzlebench_give_unsigned(unsigned long long number);
void puzzlebench_give_real(double number);
void puzzlebench_give_flag(int flag);
void puzzlebench_give_text(char tag, const char *text, puzzlebench_size length);
void puzzlebench_give_count(char tag, puzzlebench_size count);
void puzzlebench_give_null(void);
/* Answers at once, with a kind of response other than a value. */
__attribute__((noreturn)) void puzzlebench_answer(const char *kind, const char *text);

/* A type of node. Its members are told by their offsets. Without `make`, it comes from `malloc`. */
typedef struct {
    void *(*make)(void);
    puzzlebench_size bytes, value, value_bytes, link_count, links[2];
} puzzlebench_nodes;

void *puzzlebench_take_nodes(const puzzlebench_nodes *type);
void puzzlebench_give_nodes(const void *first, const puzzlebench_nodes *type);

#define PUZZLEBENCH_NODES(Node, make, link_count, first, second)                                  \
    {make, sizeof(Node), __builtin_offsetof(Node, val), sizeof(((Node *)0)->val), link_count,     \
     {__builtin_offsetof(Node, first), __builtin_offsetof(Node, second)}}

#ifdef __cplusplus
}
#else
/* For C, whose types are told at run time: a scalar's kind and size, under `depth` pointers. */
typedef struct {
    char kind;
    puzzlebench_size bytes;
    int depth;
    /* If the scalar is a pointer to a node. */
    const puzzlebench_nodes *nodes;
} puzzlebench_type;

/* The macro below expands after the solution, which may have redefined `double` or `char`. */
typedef float puzzlebench_float;
typedef double puzzlebench_double;
typedef long double puzzlebench_extended;
typedef char puzzlebench_char;

#define PUZZLEBENCH_TYPE(scalar, depth)                                                       \
    ((puzzlebench_type){_Generic((scalar)0, puzzlebench_float: 'f', puzzlebench_double: 'f',  \
                                 puzzlebench_extended: 'f', _Bool: 'b', puzzlebench_char: 'c', \
                                 default: (scalar)-1 > (scalar)0 ? 'u' : 'i'),                \
                        sizeof(scalar), depth, 0})

#define PUZZLEBENCH_NODE_TYPE(Node, depth, ...) \
    ((puzzlebench_type){'n', sizeof(Node *), depth,  \
                        &(puzzlebench_nodes)PUZZLEBENCH_NODES(Node, 0, __VA_ARGS__)})

/* The lengths of an array that was taken: the longest at each depth, and that of each row. */
typedef struct {
    puzzlebench_size at[8];
    puzzlebench_status *columns;
} puzzlebench_lengths;

void puzzlebench_take(void *into, puzzlebench_type type, puzzlebench_lengths *lengths);
/* For an array whose length is known, and perhaps that of each row. A `char *` with a length is a
 * list of letters, and one without is a string. */
void puzzlebench_give_sized(const void *from, puzzlebench_type type, puzzlebench_status length,
                            const puzzlebench_status *columns);
/* The request's last value says how much of an array to read. */
void puzzlebench_give(const void *from, puzzlebench_type type);
#endif

#endif
