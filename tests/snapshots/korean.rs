//! `--lang ko` changes the screen and nothing else.

use crate::row::Row;

#[test]
fn json_is_the_same_in_both_languages() {
    let statement = "제한사항\n0 ≤ a의 원소 ≤ 9\n입출력 예\na\tresult\n[1, 2]\t3\n";
    let commands = [
        "check mountain mountain_last_step.py --json",
        "check sum.md sums_two.py --reference sums.py --cases 30 --json",
    ];
    for command in commands.into_iter().filter(|_| crate::tools::has(&["python3"])) {
        let row = Row { name: "", command, files: &[("sum.md", statement.into())], varies: &[] };
        let english = row.run(command);
        assert!(english.contains(r#""verdict":"wrong-answer""#), "{english}");
        assert_eq!(row.run(&format!("{command} --lang ko")), english);
    }
}
