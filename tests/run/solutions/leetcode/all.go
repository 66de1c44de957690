/** type ListNode struct { Val int; Next *ListNode } */
func spine(node *TreeNode, left bool) *ListNode {
	if node == nil {
		return nil
	} else if left {
		return &ListNode{node.Val, spine(node.Left, left)}
	}
	return &ListNode{node.Val, spine(node.Right, left)}
}

func spines(root, start *TreeNode) []*ListNode {
	return []*ListNode{spine(start, true), spine(start.Right, false)}
}

func chain(lists []*ListNode) (tree *TreeNode) {
	for _, list := range lists {
		for ; list != nil; list = list.Next {
			tree = &TreeNode{Val: list.Val, Right: tree}
		}
	}
	return
}

func flip(board [][]byte) {
	for _, row := range board {
		for at := range row {
			row[at] ^= 'X' ^ 'O'
		}
	}
}

func dedupe(nums []int) (length int) {
	for _, num := range nums {
		if sort.SearchInts(nums[:length], num) == length {
			nums[length] = num
			length++
		}
	}
	return
}

func tie(tree *TreeNode) *TreeNode {
	tree.Left = tree
	return tree
}

var total int

func count(step int) int {
	total += step
	return total
}

func squares(matrix [][]int64) [][]int64 {
	for _, row := range matrix {
		for at := range row {
			row[at] *= row[at]
		}
	}
	return matrix
}

type Shelf struct{ sizes []int }

func Constructor(sizes []int) Shelf { return Shelf{sizes} }

func (this *Shelf) Add(size int) { this.sizes = append(this.sizes, size) }

func (this *Shelf) Mean() (mean float64) {
	for _, size := range this.sizes {
		mean += float64(size) / float64(len(this.sizes))
	}
	return
}

func (this *Shelf) AllAbove(limit int) (above []int) {
	for _, size := range this.sizes {
		if size > limit {
			above = append(above, size)
		}
	}
	return
}
