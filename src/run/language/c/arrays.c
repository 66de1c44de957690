/* Arguments and results of a C solution, whose types the appended call describes at run time.
 * Every array is allocated at its exact size, so that a sanitizer sees a step past its end. */
#include "harness.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef puzzlebench_type Type;

static Type item_of(Type type) { return (Type){type.kind, type.bytes, type.depth - 1, type.nodes}; }

static size_t size_of(Type type) { return type.depth > 0 ? sizeof(void *) : type.bytes; }

static int is_text(Type type) { return type.kind == 'c' && type.depth == 1; }

static void take_scalar(void *into, Type type) {
    if (type.kind == 'n') {
        void *first = puzzlebench_take_nodes(type.nodes);
        memcpy(into, &first, sizeof first);
    } else if (type.kind == 'f' && type.bytes == sizeof(float)) {
        *(float *)into = (float)puzzlebench_take_real();
    } else if (type.kind == 'f' && type.bytes == sizeof(double)) {
        *(double *)into = puzzlebench_take_real();
    } else if (type.kind == 'f') {
        *(long double *)into = puzzlebench_take_real();
    } else if (type.kind == 'b') {
        *(_Bool *)into = puzzlebench_take_flag();
    } else if (type.kind == 'c') {
        *(char *)into = puzzlebench_take_character();
    } else {
        int64_t number = puzzlebench_take_integer(type.bytes, type.kind == 'i');
        switch (type.bytes) {
        case 1: *(int8_t *)into = (int8_t)number; break;
        case 2: *(int16_t *)into = (int16_t)number; break;
        case 4: *(int32_t *)into = (int32_t)number; break;
        default: *(int64_t *)into = number;
        }
    }
}

/* Returns the length of the array, which lies `level` arrays deep. */
static size_t take(void *into, Type type, puzzlebench_lengths *lengths, size_t level) {
    if (type.depth == 0) {
        take_scalar(into, type);
        return 0;
    }
    size_t length = 0;
    int is_string = is_text(type) && puzzlebench_next_tag() != 'l';
    const char *text = is_string ? puzzlebench_take_text(&length) : NULL;
    length = text ? length : puzzlebench_take_list();
    Type item = item_of(type);
    char *items = calloc(length + (text || !length), size_of(item));
    int *columns = level == 0 && item.depth > 0 ? calloc(length + 1, sizeof(int)) : NULL;
    if (!items) {
        abort();
    } else if (text) {
        memcpy(items, text, length);
    }
    for (size_t index = 0; !text && index < length; index++) {
        size_t row = take(items + index * size_of(item), item, lengths, level + 1);
        if (columns) {
            columns[index] = (int)row;
        }
    }
    if (level < sizeof lengths->at / sizeof *lengths->at && length > lengths->at[level]) {
        lengths->at[level] = length;
    }
    lengths->columns = columns;
    memcpy(into, &items, sizeof items);
    return length;
}

void puzzlebench_take(void *into, Type type, puzzlebench_lengths *lengths) {
    memset(lengths, 0, sizeof *lengths);
    take(into, type, lengths, 0);
}

static void give_scalar(const void *from, Type type) {
    if (type.kind == 'n') {
        puzzlebench_give_nodes(*(void *const *)from, type.nodes);
    } else if (type.kind == 'f') {
        puzzlebench_give_real(type.bytes == sizeof(float)    ? *(const float *)from
                              : type.bytes == sizeof(double) ? *(const double *)from
                                                             : (double)*(const long double *)from);
    } else if (type.kind == 'b') {
        puzzlebench_give_flag(*(const unsigned char *)from);
    } else if (type.kind == 'c') {
        puzzlebench_give_text('s', from, 1);
    } else if (type.kind == 'u') {
        puzzlebench_give_unsigned(type.bytes == 1   ? *(const uint8_t *)from
                                  : type.bytes == 2 ? *(const uint16_t *)from
                                  : type.bytes == 4 ? *(const uint32_t *)from
                                                    : *(const uint64_t *)from);
    } else {
        puzzlebench_give_signed(type.bytes == 1   ? *(const int8_t *)from
                                : type.bytes == 2 ? *(const int16_t *)from
                                : type.bytes == 4 ? *(const int32_t *)from
                                                  : *(const int64_t *)from);
    }
}

static size_t take_count(void) { return (size_t)puzzlebench_take_integer(8, 1); }

/* `length` is that of this array. Those of its rows are the next values of the request. */
static void give(const void *from, Type type, size_t length) {
    if (type.depth == 0) {
        give_scalar(from, type);
        return;
    }
    const char *items;
    memcpy(&items, from, sizeof items);
    if (!items && (length || is_text(type))) {
        puzzlebench_give_text('o', "NULL", 4);
    } else if (is_text(type)) {
        puzzlebench_give_text('s', items, strlen(items));
    } else {
        Type item = item_of(type);
        puzzlebench_give_count('l', length);
        for (size_t index = 0; index < length; index++) {
            size_t row = item.depth && !is_text(item) ? take_count() : 0;
            give(items + index * size_of(item), item, row);
        }
    }
}

void puzzlebench_give(const void *from, Type type) {
    int dimensions = type.depth - (type.kind == 'c');
    size_t rows = puzzlebench_take_list() - 1;
    size_t items = take_count();
    if (dimensions > 2 || (dimensions > 0 && items == SIZE_MAX)) {
        puzzlebench_answer("unread", "");
    }
    give(from, type, dimensions == 2 || type.kind == 'c' ? rows : items);
}

void puzzlebench_give_sized(const void *from, Type type, int length, const int *columns) {
    const char *items = type.depth > 0 ? *(char *const *)from : NULL;
    Type item = item_of(type);
    if (type.depth == 0 || (length < 0 && is_text(type)) || (!items && length > 0)) {
        give(from, type, 1);
    } else if (length < 0) {
        puzzlebench_give_text('o', "(no length)", strlen("(no length)"));
    } else {
        puzzlebench_give_count('l', (size_t)length);
        for (size_t index = 0; index < (size_t)length; index++) {
            puzzlebench_give_sized(items + index * size_of(item), item, columns ? columns[index] : -1, NULL);
        }
    }
}
