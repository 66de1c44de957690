/** struct TreeNode { int val; TreeNode *left, *right; }; */
struct ListNode {
    int val;
    ListNode *next;
    ListNode(int x) : val(x), next(nullptr) {}
};

int total;

class Solution {
    ListNode *spine(TreeNode *node, bool left) {
        if (!node) return nullptr;
        auto head = new ListNode(node->val);
        head->next = spine(left ? node->left : node->right, left);
        return head;
    }

public:
    vector<ListNode *> spines(TreeNode *root, TreeNode *start) { return {spine(start, true), spine(start->right, false)}; }

    TreeNode *chain(vector<ListNode *> &lists) {
        TreeNode *tree = nullptr;
        for (auto node : lists) for (; node; delete exchange(node, node->next)) tree = new TreeNode(node->val, nullptr, tree);
        return tree;
    }

    void flip(vector<vector<char>> &board) {
        for (auto &row : board) for (char &cell : row) cell = cell == 'X' ? 'O' : 'X';
    }

    int dedupe(vector<int> &nums) { return unique(nums.begin(), nums.end()) - nums.begin(); }

    TreeNode *tie(TreeNode *tree) { return tree->left = tree; }

    int count(int step, int factor = 1) { return total += step * factor; }

    vector<vector<long long>> squares(vector<vector<long long>> matrix) {
        for (auto &row : matrix) for (auto &cell : row) cell *= cell;
        return matrix;
    }
};

class Shelf {
    vector<int> &sizes;

public:
    Shelf(vector<int> &sizes) : sizes(sizes) {}

    void add(int size, int copies = 1) { sizes.insert(sizes.end(), copies, size); }

    double mean() const { return accumulate(sizes.begin(), sizes.end(), 0.0) / sizes.size(); }

    vector<int> allAbove(int limit) {
        vector<int> above;
        for (int size : sizes) if (size > limit) above.push_back(size);
        return above;
    }
};
