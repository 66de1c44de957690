class Solution {
    public int lightestWay(TreeNode root) {
        int rest = Stream.of(root.left, root.right).filter(Objects::nonNull)
                .mapToInt(this::lightestWay).min().orElse(0);
        return root.val + rest;
    }
}
