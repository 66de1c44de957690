//! Design problems.

use super::{drafted, files, page};

const STORY: &str = "Implement the Shelf class:
Shelf(int[] slots) Initializes the object.
void push(String name, int t) Adds a book.
int pop() Removes the last book.
int top() Returns its time.
int count(int left, int right) Counts some slots.";

const EXAMPLE: &str = "\n[\"Shelf\", \"push\", \"top\", \"pop\"]\n[[[4, 5]], [\"ab\", 3], [], [null]] \
    -> [null, null, 3, 3]";

const LINES: &str = "1 <= slots.length <= 9 | 1 <= slots[i], t <= 50 | 1 <= name.length <= 3 | \
    name consists of lowercase English letters. | 0 <= left <= right < slots.length | \
    pop and top will always be called on a non-empty shelf. | \
    All calls to push have strictly increasing values of t. | \
    At most 2 * 104 calls will be made in total. | At most 10 calls will be made to count.";

#[test]
fn methods_come_from_the_story_and_rules_from_the_constraints() {
    let text = page(STORY, &[EXAMPLE], LINES);
    let input = r#"slots: list(int(1..50), len = 1..9)
calls: calls(
    "Shelf",
    push(name: string("a-z", len = 1..3), t: int(1..50)),
    pop(takes = push),
    top(after = push),
    count(left: int(0..len(slots) - 1), right: int(left..len(slots) - 1), most = 10),
    len = 1..20_000,
    sorted = t,
    distinct = t,
)"#;
    let drafted = drafted(&text);
    assert_eq!((&*drafted.input, drafted.unread, drafted.guessed), (input, vec![], vec![]));
    let row = "[4, 5]\t[[\"push\", \"ab\", 3], [\"top\"], [\"pop\"]]\t[null, null, 3, 3]";
    assert_eq!(files(&text).1, format!("slots\tcalls\tresult\n{row}\n"));
}

#[test]
fn a_rule_that_an_example_breaks_is_marked() {
    let example = EXAMPLE.replace("\"push\", \"top\"", "\"top\", \"push\"");
    let example = example.replace("[\"ab\", 3], []", "[], [\"ab\", 3]");
    let drafted = drafted(&page(STORY, &[&example], LINES));
    assert_eq!(drafted.unread, ["pop and top will always be called on a non-empty shelf."]);
}

#[test]
fn a_condition_on_shared_parameters_holds_in_each_method() {
    let story = "void link(int a, int b) Links.\nboolean ask(int a, int b) Asks.";
    let example = "\n[\"Net\",\"link\"]\n[[],[1,2]] -> [null,null]";
    let input = drafted(&page(story, &[example], "1 <= a, b <= 9 | a != b")).input;
    assert_eq!(input.matches("where = a != b").count(), 2, "{input}");
}
