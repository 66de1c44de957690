//! A LeetCode statement, through the binary.

use crate::support::Desk;

const PAGE: &str = "41. Tallest Branch\nEasy\n\
    Given the root of a binary tree, return its number of levels.\n\
    Example 1:\nInput: root = [3,null,4]\nOutput: 2\n\
    Constraints:\nThe number of nodes in the tree is in the range [0, 104].\n0 <= Node.val <= 9\n";

#[test]
fn a_pasted_problem_becomes_a_folder_that_validates_its_own_inputs() {
    let desk = Desk::new();
    let run = desk.run_with_input(&["new", "tall", "--from", "-"], PAGE);
    run.expect(0, "Read 1 example, and 2 of 2 lines of constraints in full.");
    assert!(
        desk.read("tall/puzzle.toml").contains("root: binary_tree(int(0..9), len = 0..10_000)")
    );
    desk.write("drawn.txt", desk.run(&["gen", "tall", "--size", "7", "--seed", "1"]).text);
    desk.run(&["validate", "tall", "drawn.txt"]).expect(0, "");
}

#[test]
fn a_refused_problem_writes_no_folder() {
    let desk = Desk::new();
    desk.write("problem.txt", PAGE.replace("a binary tree", "an n-ary tree"));
    desk.run(&["new", "tall", "--from", "problem.txt"]).expect(2, "nodes other than ListNode");
    assert!(!desk.path("tall").exists());
}
