# class TreeNode:
#     def __init__(self, val=0, left=None, right=None):
class Solution:
    total = 0

    def spines(self, root: TreeNode, start: "TreeNode") -> List[Optional[ListNode]]:
        def spine(node, side):
            return node and ListNode(node.val, spine(getattr(node, side), side))

        return [spine(start, "left"), spine(start.right, "right")]

    def chain(self, lists):
        tree = None
        for node in lists:
            while node:
                tree, node = TreeNode(node.val, None, tree), node.next
        return tree

    def flip(self, board: List[List[str]]) -> None:
        for row in board:
            row[:] = ["O" if cell == "X" else "X" for cell in row]

    def dedupe(self, nums: List[int]) -> int:
        kept = list(Counter(nums))
        nums[: len(kept)] = kept
        return len(kept)

    def tie(self, tree: TreeNode) -> TreeNode:
        tree.left = tree
        return tree

    def count(self, step: int) -> int:
        Solution.total += step
        return Solution.total

    def squares(self, matrix: List[List[int]]) -> List[List[int]]:
        return [[pow(cell, 2) for cell in row] for row in matrix]


class Shelf:
    def __init__(self, sizes: List[int]):
        self.sizes = sizes

    def add(self, size: int) -> None:
        self.sizes.append(size)
        return size

    def mean(self) -> float:
        return fmean(self.sizes)

    def allAbove(self, limit: int) -> List[int]:
        return [size for size in self.sizes if size > limit]
