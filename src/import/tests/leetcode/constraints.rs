//! What the constraints and the story say of a function's arguments.

use super::{assert_read, drafted, page};

#[test]
fn a_name_for_a_length_stands_for_the_earliest_list() {
    assert_read(
        "",
        "a = [1,2], b = [3,4], k = 1 -> 1",
        "n == b.length == a.length | 1 <= k <= n <= 50 | 0 <= a[i] < b[i] <= 9",
        "a: list(int(0..8), len = 1..50)\n\
         b: list(int(a[i] + 1..9), len = len(a), index = i)\nk: int(1..len(a))",
    );
}

#[test]
fn names_that_share_a_range_are_not_equal() {
    assert_read(
        "",
        "n = 3, a = [1] -> 1",
        "m == a.length | 1 <= n, m <= 50 | a[i] is either 0 or 1.",
        "n: int(1..50)\na: list(int(0..1), len = 1..50)",
    );
}

#[test]
fn grids_have_their_letters_cells_and_corners() {
    let size = "m == grid.length | n == grid[i].length | 1 <= m, n <= 300";
    assert_read(
        "",
        r#"grid = [["1","0"]] -> 1"#,
        &format!("{size} | 1 <= m * n <= 105 | grid[i][j] is '0' or '1'."),
        r#"grid: grid(char("01"), rows = 1..300, cols = 1..300, cells = 100_000)"#,
    );
    assert_read(
        "",
        "grid = [[0,1],[1,0]] -> 1",
        &format!("{size} | 0 <= grid[i][j] <= 1 | grid[0][0] == grid[m - 1][n - 1] == 0"),
        "grid: grid(int(0..1), rows = 1..300, cols = 1..300)\n\
         where grid[0][0] == 0\nwhere grid[-1][-1] == 0",
    );
}

#[test]
fn alphabets_are_read_from_classes_ranges_and_quotes() {
    let cases = [
        ("s consists of only lowercase English letters.", "ab", "a-z"),
        ("s consists of English letters, digits, and spaces ' '.", "a 1", "a-zA-Z0-9 "),
        ("s consists of only the letters 'a', 'b', and 'c'.", "ab", "abc"),
        ("s contains lowercase letters from 'a' to 'j' and digits 1-5.", "a1", "a-j1-5"),
        ("s[i] is either '(' or ')'.", "(", "()"),
    ];
    for (line, example, letters) in cases {
        let (example, lines) =
            (format!("s = {example:?} -> 1"), format!("1 <= s.length <= 9 | {line}"));
        assert_read("", &example, &lines, &format!("s: string({letters:?}, len = 1..9)"));
    }
}

#[test]
fn the_story_alone_may_say_sorted_distinct_or_a_permutation() {
    let lines = "1 <= nums.length <= 9 | 1 <= nums[i] <= 9";
    let read = |story: &str, input: &str| assert_read(story, "nums = [1,2,3] -> 1", lines, input);
    let list = "nums: list(int(1..9), len = 1..9";
    read(
        "Given a sorted array nums of distinct integers, return one.",
        &format!("{list}, distinct, sorted)"),
    );
    read("You are given a permutation nums.", "nums: permutation(1..9)");
    read("Given an array nums, return its distinct items in sorted order.", &format!("{list})"));
}

#[test]
fn linked_lists_trees_and_nodes_get_their_forms() {
    let nodes = "The number of nodes in the tree is in the range [2, 100]. | 0 <= Node.val <= 99";
    assert_read(
        "Given a binary search tree, find where the paths to two nodes p and q part.",
        "root = [2,1,4,null,null,3,null], p = 1, q = 3 -> 2",
        &format!("{nodes} | p != q | p and q will exist in the tree."),
        "root: binary_tree(int(0..99), len = 2..100, search)\n\
         p: node(root)\nq: node(root)\nwhere p != q",
    );
    assert_read(
        "Given the root of a binary tree and an integer p, return its depth.",
        "root = [2,1], p = 1 -> 2",
        &format!("{nodes} | All Node.val are unique. | p is a value in the tree."),
        "root: binary_tree(int(0..99), len = 2..100, distinct)\np: pick(root)",
    );
    assert_read(
        "You are given an array nums and the head of a linked list.",
        "nums = [1], head = [1,2] -> [2]",
        "1 <= nums.length <= 9 | 1 <= nums[i], Node.val <= 5 | \
         The number of nodes in the list is sz. | 1 <= sz <= 30",
        "nums: list(int(1..5), len = 1..9)\nhead: linked_list(int(1..5), len = 1..30)",
    );
}

#[test]
fn a_tree_needs_no_argument_that_counts_its_vertices() {
    assert_read(
        "There is an undirected tree with n nodes. You are given edges, where edges[i] = [ai, bi].",
        "edges = [[0,1],[2,1]], cost = [5,5,5] -> 1",
        "2 <= n <= 100 | edges.length == n - 1 | 0 <= ai, bi < n | cost.length == n | 1 <= cost[i] <= 9",
        "edges: tree(2..100, from = 0)\ncost: list(int(1..9), len = len(edges) + 1)",
    );
    assert_read(
        "",
        "parent = [-1,0,0] -> 1",
        "n == parent.length | 1 <= n <= 100 | 0 <= parent[i] < n for all i >= 1 | parent[0] == -1 | \
         parent represents a valid tree.",
        "parent: parents(1..100, from = 0, ordered, root = -1)",
    );
}

#[test]
fn edges_that_lead_from_parents_are_never_turned_around() {
    let story = "In a tree, edges[i] = [ui, vi] means that ui is the parent of vi.";
    let lines =
        "2 <= n <= 9 | edges.length == n - 1 | 0 <= ui, vi < n | edges represents a valid tree.";
    assert_read(
        story,
        "n = 3, edges = [[0,1],[0,2]] -> 1",
        lines,
        "n: int(2..9)\nedges: list(row(u: int(0..n - 2), v: int(u + 1..n - 1)), len = n - 1, distinct = v)",
    );
    let falling = drafted(&page(story, &["n = 3, edges = [[0,2],[2,1]] -> 1"], lines));
    assert_eq!(falling.unread, ["edges represents a valid tree."]);
}

#[test]
fn repeated_edges_depend_on_the_direction() {
    let lines = "2 <= n <= 9 | 1 <= edges.length <= 20 | edges[i] = [ui, vi] | 1 <= ui, vi <= n | \
        ui != vi | There are no repeated edges.";
    let read =
        |story: &str, input: &str| assert_read(story, "n = 2, edges = [[1,2]] -> 1", lines, input);
    read("The roads are bidirectional.", "n: int(2..9)\nedges: graph(n, len = 1..20)");
    read(
        "The roads are one-way.",
        "n: int(2..9)\nedges: list(row(u: int(1..n), v: int(1..n), where = u != v), len = 1..20, distinct)",
    );
}

#[test]
fn a_copied_subscript_with_a_sum_names_the_next_item() {
    assert_read(
        "You are given cars, where cars[i] = [spoti, speedi].",
        "cars = [[1,2],[4,1]] -> 1",
        "1 <= cars.length <= 9 | 1 <= spoti, speedi <= 99 | spoti < spoti+1",
        "cars: list(row(spot: int(max(1, prev(spot) + 1)..99), speed: int(1..99)), len = 1..9)",
    );
}

#[test]
fn items_that_their_own_length_bounds_stay_small_and_valid() {
    let lines = "1 <= nums.length <= 105 | 1 <= nums[i] <= nums.length";
    let drafted = drafted(&page("", &["nums = [1,1] -> 1"], lines));
    assert_eq!(
        drafted.input,
        "nums: list(int(1..10), len = 1..100_000)\nwhere max(nums) <= len(nums)"
    );
    assert_eq!(drafted.guessed.len(), 1);
}

#[test]
fn words_between_single_spaces_become_templates() {
    let lines = "1 <= s.length <= 99 | s consists of lowercase letters and spaces. | \
        The words in s are separated by a single space.";
    let drafted = drafted(&page("", &[r#"s = "ab c" -> 2"#], lines));
    let word = r#"string("a-z", len = 1..2)"#;
    assert!(drafted.input.contains(&format!(r#"text("{{w1}} {{w2}}", w1: {word}, w2: {word})"#)));
    assert!(drafted.unread.is_empty(), "{drafted:?}");
}

#[test]
fn what_cannot_be_said_is_marked_wherever_it_stands() {
    let bounds = "1 <= a.length <= 9 | 0 <= a[i] <= 9";
    let lines = [
        "a has exactly one peak.",
        "a[i] == 0 if i is a leaf.",
        "a[i] <= a[j]",
        "a is sorted in decreasing order.",
    ];
    for line in lines {
        let drafted = drafted(&page("", &["a = [1,1,2] -> 1"], &format!("{bounds} | {line}")));
        assert_eq!(
            (&*drafted.input, &drafted.unread[..]),
            ("a: list(int(0..9), len = 1..9)", &[line.to_owned()][..])
        );
    }
    let stories = [
        "You may assume that there is exactly one solution.",
        "The test cases are generated so that the answer fits in 32 bits.",
        "You are given a rotated array a.",
    ];
    for story in stories {
        assert_eq!(drafted(&page(story, &["a = [1] -> 1"], bounds)).unread, [story]);
    }
}

#[test]
fn a_list_that_is_called_sorted_and_is_not_gets_a_mark() {
    let story = "You are given an integer array a, sorted in non-decreasing order.";
    let drafted =
        drafted(&page(story, &["a = [1,2,0] -> 1"], "1 <= a.length <= 9 | 0 <= a[i] <= 9"));
    assert_eq!(drafted.unread, [story]);
}
