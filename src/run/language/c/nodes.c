/* Builds and writes linked lists and binary trees, whose layout the appended call describes. */
#include "harness.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef puzzlebench_nodes Nodes;

/* The nodes of the last tree, among which a later argument may name one. */
static char **last_tree;
static size_t last_tree_size;

static void *allocate(size_t count, size_t size) {
    void *memory = calloc(count + 1, size);
    if (!memory) {
        abort();
    }
    return memory;
}

static long long value_of(const char *node, const Nodes *type) {
    const void *value = node + type->value;
    return type->value_bytes == 8 ? *(const int64_t *)value : *(const int32_t *)value;
}

static char *link_of(const char *node, const Nodes *type, size_t index) {
    char *linked;
    memcpy(&linked, node + type->links[index], sizeof linked);
    return linked;
}

static char *take_node(const Nodes *type) {
    int64_t wide = puzzlebench_take_integer(type->value_bytes, 1);
    int32_t narrow = (int32_t)wide;
    char *node = type->make ? type->make() : memset(malloc(type->bytes), 0, type->bytes);
    memcpy(node + type->value, type->value_bytes == 8 ? (void *)&wide : &narrow, type->value_bytes);
    for (size_t index = 0; index < type->link_count; index++) {
        memset(node + type->links[index], 0, sizeof(void *));
    }
    return node;
}

void *puzzlebench_take_nodes(const Nodes *type) {
    if (puzzlebench_next_tag() == 'i' && last_tree) {
        long long wanted = puzzlebench_take_integer(8, 1);
        for (size_t index = 0; index < last_tree_size; index++) {
            if (value_of(last_tree[index], type) == wanted) {
                return last_tree[index];
            }
        }
        return NULL;
    }
    size_t length = puzzlebench_take_list(), count = 0, links = type->link_count;
    char **nodes = allocate(length, sizeof *nodes);
    for (size_t place = 0; place < length; place++) {
        if (puzzlebench_take_null()) {
            continue;
        }
        char *node = nodes[count++] = take_node(type);
        if (place > 0) {
            memcpy(nodes[(place - 1) / links] + type->links[(place - 1) % links], &node, sizeof node);
        }
    }
    void *first = nodes[0];
    free(last_tree);
    last_tree = nodes;
    last_tree_size = count;
    return first;
}

/* The nodes in the order that they were met, and a hash table of their places, each plus one. */
typedef struct {
    const char **nodes;
    size_t *slots;
    size_t count, room;
} Met;

static size_t *slot_of(const Met *met, const char *node) {
    size_t at = (size_t)(((uintptr_t)node * 0x9E3779B97F4A7C15u) >> 24) % met->room;
    while (met->slots[at] && met->nodes[met->slots[at] - 1] != node) {
        at = (at + 1) % met->room;
    }
    return &met->slots[at];
}

static long long place_of(Met *met, const char *node) {
    if (!node) {
        return -1;
    }
    if (2 * met->count >= met->room) {
        Met old = *met;
        met->room = 4 * old.room + 64;
        met->nodes = allocate(met->room, sizeof *met->nodes);
        met->slots = allocate(met->room, sizeof *met->slots);
        for (size_t index = 0; index < old.count; index++) {
            met->nodes[index] = old.nodes[index];
            *slot_of(met, old.nodes[index]) = index + 1;
        }
        free(old.nodes);
        free(old.slots);
    }
    size_t *slot = slot_of(met, node);
    if (!*slot) {
        met->nodes[met->count] = node;
        *slot = ++met->count;
    }
    return (long long)*slot - 1;
}

void puzzlebench_give_nodes(const void *first, const Nodes *type) {
    Met met = {NULL, NULL, 0, 0};
    place_of(&met, first);
    for (size_t index = 0; index < met.count; index++) {
        for (size_t link = 0; link < type->link_count; link++) {
            place_of(&met, link_of(met.nodes[index], type, link));
        }
    }
    puzzlebench_give_count(type->link_count == 1 ? 'k' : 't', met.count);
    for (size_t index = 0; index < met.count; index++) {
        puzzlebench_give_signed(value_of(met.nodes[index], type));
        for (size_t link = 0; link < type->link_count; link++) {
            puzzlebench_give_signed(place_of(&met, link_of(met.nodes[index], type, link)));
        }
    }
    free(met.nodes);
    free(met.slots);
}
