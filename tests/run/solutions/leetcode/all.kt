var total = 0

class Solution {
    fun spines(root: TreeNode?, start: TreeNode?): Array<ListNode?> = arrayOf(spine(start, true), spine(start!!.right, false))

    private fun spine(node: TreeNode?, left: Boolean): ListNode? =
        node?.let { ListNode(it.`val`).apply { next = spine(if (left) it.left else it.right, left) } }

    fun chain(lists: Array<ListNode?>): TreeNode? {
        var tree: TreeNode? = null
        for (list in lists) for (node in generateSequence(list) { it.next }) tree = TreeNode(node.`val`).apply { right = tree }
        return tree
    }

    fun flip(board: Array<CharArray>): Unit {
        for (row in board) for (at in row.indices) row[at] = if (row[at] == 'X') 'O' else 'X'
    }

    fun dedupe(nums: IntArray): Int = TreeSet(nums.toList()).onEachIndexed { at, num -> nums[at] = num }.size

    fun tie(tree: TreeNode?): TreeNode? = tree!!.also { it.left = it }

    fun count(step: Int): Int {
        total += step
        return total
    }

    fun squares(matrix: Array<IntArray>): List<List<Long>> = matrix.map { row -> row.map { 1L * it * it } }
}

class Shelf(sizes: IntArray) {
    val all = sizes.toMutableList()

    fun add(size: Int) {
        all += size
    }

    fun mean(): Double = all.average()

    fun allAbove(limit: Int): List<Int> = all.filter { it > limit }
}
