/** public class ListNode { public int val; public ListNode next; } */
public class Solution {
    static int total;

    public ListNode[] Spines(TreeNode root, TreeNode start) => new[] { Spine(start, true), Spine(start.right, false) };

    ListNode Spine(TreeNode node, bool left) =>
        node == null ? null : new ListNode(node.val, Spine(left ? node.left : node.right, left));

    public TreeNode Chain(ListNode[] lists) {
        TreeNode tree = null;
        foreach (var list in lists) for (var node = list; node != null; node = node.next) tree = new TreeNode(node.val, null, tree);
        return tree;
    }

    public void Flip(char[][] board) {
        foreach (var row in board) for (int at = 0; at < row.Length; at++) row[at] = row[at] == 'X' ? 'O' : 'X';
    }

    public int Dedupe(int[] nums) {
        var kept = nums.Distinct().ToArray();
        kept.CopyTo(nums, 0);
        return kept.Length;
    }

    public TreeNode Tie(TreeNode tree) => tree.left = tree;

    public int Count(int step) => total += step;

    public IList<IList<long>> Squares(IList<IList<int>> matrix) =>
        matrix.Select(row => (IList<long>)row.Select(cell => (long)BigInteger.Pow(cell, 2)).ToList()).ToList();
}

public class Shelf {
    readonly List<int> sizes;

    public Shelf(int[] sizes) { this.sizes = new List<int>(sizes); }

    public void Add(int size) => sizes.Add(size);

    public double Mean() => sizes.Average();

    public IList<int> AllAbove(int limit) => sizes.FindAll(size => size > limit);
}
