/** public class ListNode { int val; ListNode next; } */
class Solution {
    static int total;

    public ListNode[] spines(TreeNode root, TreeNode start) {
        return new ListNode[] {spine(start, true), spine(start.right, false)};
    }

    private ListNode spine(TreeNode node, boolean left) {
        return node == null ? null : new ListNode(node.val, spine(left ? node.left : node.right, left));
    }

    public TreeNode chain(ListNode[] lists) {
        TreeNode tree = null;
        for (ListNode node : lists) for (; node != null; node = node.next) tree = new TreeNode(node.val, null, tree);
        return tree;
    }

    public void flip(char[][] board) {
        for (char[] row : board) for (int at = 0; at < row.length; at++) row[at] = row[at] == 'X' ? 'O' : 'X';
    }

    public int dedupe(int[] nums) {
        Set<Pair<Integer, Integer>> seen = new HashSet<>();
        for (int num : nums) if (seen.add(new Pair<>(num, 0))) nums[seen.size() - 1] = num;
        return seen.size();
    }

    public TreeNode tie(TreeNode tree) {
        return tree.left = tree;
    }

    public int count(int step) {
        return total += step;
    }

    public long[][] squares(int[][] matrix) {
        return Stream.of(matrix).map(row -> IntStream.of(row).mapToLong(it -> 1L * it * it).toArray()).toArray(long[][]::new);
    }
}

class Shelf {
    List<Integer> sizes = new ArrayList<>();

    public Shelf(int[] sizes) {
        for (int size : sizes) add(size);
    }

    public void add(int size) {
        sizes.add(size);
    }

    private void add(int[] more) {}

    public double mean() {
        return sizes.stream().mapToInt(it -> it).average().getAsDouble();
    }

    public List<Integer> allAbove(int limit) {
        return sizes.stream().filter(it -> it > limit).collect(Collectors.toList());
    }
}
