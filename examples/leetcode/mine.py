class Solution:
    def lightestWay(self, root: Optional[TreeNode]) -> int:
        if not root:
            return 0
        return root.val + min(self.lightestWay(root.left), self.lightestWay(root.right))
