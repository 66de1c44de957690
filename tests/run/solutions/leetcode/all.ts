/**
 * class ListNode { val: number; next: ListNode | null }
 */
enum Side {
    Left = 'left',
    Right = 'right',
}

function spine(node: TreeNode | null, side: Side): ListNode | null {
    return node && new ListNode(node.val, spine(node[side], side));
}

function spines(root: TreeNode, start: TreeNode): Array<ListNode | null> {
    return [spine(start, Side.Left), spine(start.right, Side.Right)];
}

function chain(lists: Array<ListNode | null>): TreeNode | null {
    let tree: TreeNode | null = null;
    for (let node of lists) for (; node; node = node.next) tree = new TreeNode(node.val, null, tree);
    return tree;
}

function flip(board: string[][]): void {
    for (const row of board) row.forEach((cell, at) => (row[at] = cell === 'X' ? 'O' : 'X'));
}

function dedupe(nums: number[]): number {
    const queue = new MinPriorityQueue<number>();
    new Set(nums).forEach(num => queue.enqueue(num));
    let length = 0;
    while (!queue.isEmpty()) nums[length++] = queue.dequeue()!;
    return length;
}

function tie(tree: TreeNode): TreeNode {
    return (tree.left = tree);
}

let total = 0;
const count = (step: number): number => (total += step);

function squares(matrix: number[][]): number[][] {
    return matrix.map(row => row.map(cell => cell * cell));
}

class Shelf {
    constructor(private sizes: number[]) {}

    add(size: number): void {
        this.sizes.push(size);
    }

    mean(): number {
        return this.sizes.reduce((sum, size) => sum + size) / this.sizes.length;
    }

    allAbove(limit: number): number[] {
        return this.sizes.filter(size => size > limit);
    }
}
