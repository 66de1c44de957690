//! Does what `docs/own-puzzle.md` says, block by block.

use regex::Regex;

use crate::support::Desk;
use crate::tools;

#[test]
fn the_walkthrough_leads_from_its_statement_to_its_counterexample() {
    if !tools::has(&["python3"]) {
        return;
    }
    let page = include_str!("../../docs/own-puzzle.md").replace("\r\n", "\n");
    let desk = Desk::new();
    let cases = Regex::new("found in [0-9,]+ cases?").unwrap();
    let mut statuses = Vec::new();
    for block in page.split("```").skip(1).step_by(2) {
        let (label, body) = block.split_once('\n').unwrap();
        match label.split_once(' ') {
            Some(("toml", file)) => assert!(desk.read(file).ends_with(body), "{}", desk.read(file)),
            Some(("diff", file)) => {
                let side = |other: char| -> String {
                    let lines = body.lines().filter(|line| !line.starts_with(other));
                    lines.map(|line| format!("{}\n", &line[1..])).collect()
                };
                assert!(desk.read(file).contains(&side('+')));
                desk.write(file, desk.read(file).replace(&side('+'), &side('-')));
            }
            Some((_, file)) => desk.write(file, body),
            None => {
                let (command, shown) = body.split_once('\n').unwrap();
                let run = desk.run(&command.split(' ').skip(2).collect::<Vec<_>>());
                let [printed, shown] = [&run.text, shown].map(|text| cases.replace(text, ""));
                let mut printed_lines = printed.lines();
                for line in shown.lines() {
                    assert!(printed_lines.any(|it| it == line), "no `{line}` in:\n{printed}");
                }
                statuses.extend(run.status);
            }
        }
    }
    assert_eq!(statuses, [0, 1, 1]);
}
