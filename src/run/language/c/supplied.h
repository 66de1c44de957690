/* What a judge includes and defines before a C or C++ function. The build asks for each part. */
#ifndef PUZZLEBENCH_SUPPLIED_H
#define PUZZLEBENCH_SUPPLIED_H

#ifdef PUZZLEBENCH_LEETCODE
#ifdef __cplusplus
#include <bits/stdc++.h>
using namespace std;
#else
#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef PUZZLEBENCH_UTHASH
#include <uthash.h>
#endif
#endif
#endif

#ifdef PUZZLEBENCH_LIST_NODE
struct ListNode {
    int val;
    struct ListNode *next;
#ifdef __cplusplus
    ListNode(int value = 0, ListNode *following = nullptr) : val(value), next(following) {}
#endif
};
#endif

#ifdef PUZZLEBENCH_TREE_NODE
struct TreeNode {
    int val;
    struct TreeNode *left, *right;
#ifdef __cplusplus
    TreeNode(int value = 0, TreeNode *first = nullptr, TreeNode *second = nullptr)
        : val(value), left(first), right(second) {}
#endif
};
#endif

#endif
