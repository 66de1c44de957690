function ListNode(val, next) {
    this.val = val;
    this.next = next ?? null;
}

const spine = (node, side) => node && new ListNode(node.val, spine(node[side], side));

var spines = function (root, start) {
    return [spine(start, 'left'), spine(start.right, 'right')];
};

var chain = function (lists) {
    let tree = null;
    for (let node of lists) for (; node; node = node.next) tree = new TreeNode(node.val, null, tree);
    return tree;
};

/**
 * @return {void}
 */
var flip = function (board) {
    for (const row of board) row.forEach((cell, at) => (row[at] = cell === 'X' ? 'O' : 'X'));
    return true;
};

var dedupe = function (nums) {
    const queue = new Queue([...new Set(nums)]);
    let length = 0;
    while (!queue.isEmpty()) nums[length++] = queue.dequeue();
    return length;
};

var tie = function (tree) {
    return (tree.left = tree);
};

let total = 0;
var count = function (step) {
    return (total += step);
};

var squares = function (matrix) {
    return matrix.map(row => row.map(cell => cell * cell));
};

var Shelf = function (sizes) {
    this.sizes = sizes;
};
Shelf.prototype.add = function (size) {
    return this.sizes.push(size);
};
Shelf.prototype.mean = function () {
    return this.sizes.reduce((sum, size) => sum + size) / this.sizes.length;
};
Shelf.prototype.allAbove = function (limit) {
    return this.sizes.filter(size => size > limit);
};
