//! The table and the changes, from entries whose times are given.

use crate::record::Outcome::{self, Caught, Drafted, Missed, NotChecked, Refused};
use crate::record::{Entry, Role, Run};
use crate::report::render;

/// A run in which each task has one wrong solution.
fn run(entries: &[(&str, Outcome, &str, f64)]) -> Run {
    let entry = |&(task, outcome, detail, seconds): &(&str, Outcome, &str, f64)| Entry {
        task: task.into(),
        file: "wrong.py".into(),
        role: Role::Wrong,
        outcome,
        detail: detail.into(),
        warned: false,
        seconds,
    };
    Run { flags: Vec::new(), entries: entries.iter().map(entry).collect() }
}

#[test]
fn rates_count_every_solution_and_medians_only_those_that_ran() {
    let entries = [
        ("a", Caught, "", 9.0),
        ("b", Caught, "", 1.0),
        ("c", Missed, "", 2.0),
        ("d", NotChecked, "", 0.0),
    ];
    let rows = "
wrong solutions              4  100%    2.00 s
  caught                     2   50%    5.00 s
    with no warning          2   50%    5.00 s
    with a warning           0    0%         -
  missed                     1   25%    2.00 s
    with many answers        0    0%         -
  refused                    0    0%         -
  not checked                1   25%         -
accepted solutions           0     -         -
";
    let report = render(&run(&entries), None);
    assert!(report.contains(rows), "{report}");
}

#[test]
fn statements_are_counted_by_how_far_their_draft_got() {
    let mut run = run(&[
        ("a", Drafted, "inferred from the samples, many answers", 1.0),
        ("b", Drafted, "", 1.0),
        ("c", Refused, "error: no layout fits", 3.0),
        ("d", Refused, "error: the statement has no examples", 1.0),
        ("e", Refused, "error: this task is interactive", 1.0),
    ]);
    run.entries.iter_mut().for_each(|entry| entry.role = Role::Statement);
    let rows = "
  samples read               3   60%    1.00 s
  drafted                    2   40%    1.00 s
    with marks               0    0%         -
    from samples alone       1   20%    1.00 s
    with many answers        1   20%    1.00 s
  refused                    3   60%    1.00 s
    as interactive           1   20%    1.00 s
";
    let report = render(&run, None);
    assert!(report.contains(rows) && report.ends_with("took 3.00 s: c\n"), "{report}");
}

#[test]
fn changes_of_outcome_stand_apart_from_changes_of_detail_and_times_are_neither() {
    let saved = run(&[
        ("fixed", Missed, "", 1.0),
        ("gone", Missed, "", 1.0),
        ("slower", Caught, "size 2", 1.0),
        ("smaller", Caught, "size 9", 1.0),
    ]);
    let mut now = run(&[
        ("fixed", Caught, "size 1", 1.0),
        ("new", Missed, "", 1.0),
        ("slower", Caught, "size 2", 8.0),
        ("smaller", Caught, "size 3", 1.0),
    ]);
    now.flags.push("--seed=1".into());
    let changes = "
The saved run gave `check` other flags: []

changed outcome:
  fixed/wrong.py: missed -> caught (size 1)
  gone/wrong.py: missed -> absent
  new/wrong.py: absent -> missed

changed in detail only:
  smaller/wrong.py: caught (size 9) -> caught (size 3)
";
    let report = render(&now, Some(&saved));
    assert!(report.ends_with(changes), "{report}");
    assert!(
        report
            .contains("  caught                     3   75%    1.00 s        2   50%    1.00 s\n")
    );
    assert!(render(&now, Some(&now)).ends_with("\nNothing changed since the saved run.\n"));
}
