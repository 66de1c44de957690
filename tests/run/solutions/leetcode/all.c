/** struct ListNode { int val; struct ListNode *next; }; */
struct ListNode *spine(struct TreeNode *node, bool left) {
    if (!node) return NULL;
    struct ListNode *head = malloc(sizeof(struct ListNode));
    *head = (struct ListNode){node->val, spine(left ? node->left : node->right, left)};
    return head;
}

struct ListNode **spines(struct TreeNode *root, struct TreeNode *start, int *returnSize) {
    struct ListNode **both = malloc((*returnSize = 2) * sizeof *both);
    both[0] = spine(start, true), both[1] = spine(start->right, false);
    return both;
}

struct TreeNode *chain(struct ListNode **lists, int listsSize) {
    struct TreeNode *tree = NULL;
    for (int at = 0; at < listsSize; at++) {
        for (struct ListNode *node = lists[at]; node; node = node->next) {
            tree = memcpy(malloc(sizeof *tree), &(struct TreeNode){node->val, NULL, tree}, sizeof *tree);
        }
    }
    return tree;
}

void flip(char **board, int boardSize, int *boardColSize) {
    for (int row = 0; row < boardSize; row++)
        for (int at = 0; at < boardColSize[row]; at++) board[row][at] = board[row][at] == 'X' ? 'O' : 'X';
}

int dedupe(int *nums, int numsSize) {
    int length = 0;
    for (int at = 0; at < numsSize; at++) if (!length || nums[length - 1] != nums[at]) nums[length++] = nums[at];
    return length;
}

struct TreeNode *tie(struct TreeNode *tree) { return tree->left = tree; }

int count(int step) {
    static int total;
    return total += step;
}

long long **squares(int **matrix, int matrixSize, int *matrixColSize, int *returnSize, int **returnColumnSizes) {
    long long **rows = malloc((*returnSize = matrixSize) * sizeof *rows);
    *returnColumnSizes = matrixColSize;
    for (int row = 0; row < matrixSize; row++) {
        rows[row] = malloc(matrixColSize[row] * sizeof **rows);
        for (int at = 0; at < matrixColSize[row]; at++) rows[row][at] = 1LL * matrix[row][at] * matrix[row][at];
    }
    return rows;
}

typedef struct {
    int sizes[99], length;
} Shelf;

void shelfAdd(Shelf *obj, int size) { obj->sizes[obj->length++] = size; }

Shelf *shelfCreate(int *sizes, int sizesSize) {
    Shelf *obj = calloc(1, sizeof *obj);
    while (obj->length < sizesSize) shelfAdd(obj, sizes[obj->length]);
    return obj;
}

double shelfMean(Shelf *obj) {
    double sum = 0;
    for (int at = 0; at < obj->length; at++) sum += obj->sizes[at];
    return sum / obj->length;
}

int *shelfAllAbove(Shelf *obj, int limit, int *retSize) {
    int *above = malloc(sizeof obj->sizes);
    *retSize = 0;
    for (int at = 0; at < obj->length; at++) if (obj->sizes[at] > limit) above[(*retSize)++] = obj->sizes[at];
    return above;
}
