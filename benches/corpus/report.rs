//! A run in words: the names under each outcome, a table of counts, and what changed.

use std::collections::BTreeMap;

use crate::record::{Entry, INFERRED, MANY_ANSWERS, Outcome, Role, Run};

/// Each role's heading, and the outcomes that have a row even when nothing had them.
const ROLES: [(Role, &str, &[Outcome]); 3] = [
    (Role::Statement, "statements", &[Outcome::Drafted, Outcome::Refused]),
    (Role::Wrong, "wrong solutions", &[Outcome::Caught, Outcome::Missed, Outcome::Refused]),
    (
        Role::Other,
        "accepted solutions",
        &[Outcome::Passed, Outcome::FalselyFailed, Outcome::Refused],
    ),
];
const RARE: [Outcome; 3] = [Outcome::NotChecked, Outcome::TimedOut, Outcome::Crashed];

type Filter<'a> = &'a dyn Fn(&Entry) -> bool;

/// The rows that count a part of an outcome's entries.
fn parts(role: Role, outcome: Outcome) -> &'static [(&'static str, Filter<'static>)] {
    match (role, outcome) {
        (Role::Statement, Outcome::Drafted) => &[
            ("with marks", &|it| it.warned),
            ("from samples alone", &|it| it.detail.contains(INFERRED)),
            ("with many answers", &|it| it.detail.contains(MANY_ANSWERS)),
        ],
        (Role::Statement, Outcome::Refused) => &[("as interactive", &Entry::is_interactive)],
        (_, Outcome::Caught | Outcome::FalselyFailed) => {
            &[("with no warning", &|it| !it.warned), ("with a warning", &|it| it.warned)]
        }
        (_, Outcome::Missed) => &[("with many answers", &|it| it.detail.contains(MANY_ANSWERS))],
        _ => &[],
    }
}

/// The table comes after the names, where a long run leaves it on the screen.
pub fn render(run: &Run, saved: Option<&Run>) -> String {
    let mut names = String::new();
    let mut table = format!("{:24}{:>6}{:>6}{:>10}", "", "count", "rate", "median");
    table += if saved.is_some() { "    saved  rate    median\n" } else { "\n" };
    for (role, heading, usual) in ROLES {
        let row = |label: &str, fits: Filter| {
            let before = saved.map(|saved| format!("   {}", figures(saved, role, fits)));
            format!("{label:24}{}{}\n", figures(run, role, fits), before.unwrap_or_default())
        };
        table += &row(heading, &|_| true);
        if role == Role::Statement {
            table += &row("  samples read", &Entry::has_samples);
        }
        for &outcome in usual.iter().chain(&RARE) {
            let has_it = |entry: &Entry| entry.outcome == outcome;
            let entries = select(run, role, &has_it);
            if !entries.is_empty() {
                names += &format!("{heading}, {}:\n", outcome.name());
                names.extend(entries.iter().map(|entry| format!("  {}\n", line(entry))));
                names += "\n";
            }
            let had_any = saved.is_some_and(|saved| !select(saved, role, &has_it).is_empty());
            if usual.contains(&outcome) || !entries.is_empty() || had_any {
                table += &row(&format!("  {}", outcome.name()), &has_it);
                for (label, fits) in parts(role, outcome) {
                    table += &row(&format!("    {label}"), &|it| has_it(it) && fits(it));
                }
            }
        }
    }
    let statements = select(run, Role::Statement, &|_| true).into_iter();
    if let Some(slowest) = statements.max_by(|a, b| a.seconds.total_cmp(&b.seconds)) {
        table += &format!("\nThe slowest draft took {:.2} s: {}\n", slowest.seconds, slowest.task);
    }
    names + &table + &saved.map(|saved| changes(saved, run)).unwrap_or_default()
}

fn select<'a>(run: &'a Run, role: Role, fits: Filter) -> Vec<&'a Entry> {
    run.entries.iter().filter(|entry| entry.role == role && fits(entry)).collect()
}

/// The count, its share of all files in that role, and the median time of those that were run.
fn figures(run: &Run, role: Role, fits: Filter) -> String {
    let (entries, all) = (select(run, role, fits), select(run, role, &|_| true).len());
    let rate = match all {
        0 => "-".to_owned(),
        _ => format!("{:.0}%", 100.0 * entries.len() as f64 / all as f64),
    };
    let were_run = entries.iter().filter(|entry| entry.outcome != Outcome::NotChecked);
    let median = median(were_run.map(|entry| entry.seconds).collect());
    let median = median.map_or("-".to_owned(), |seconds| format!("{seconds:.2} s"));
    format!("{:>6}{rate:>6}{median:>10}", entries.len())
}

fn median(mut times: Vec<f64>) -> Option<f64> {
    times.sort_by(f64::total_cmp);
    let upper = times.get(times.len() / 2)?;
    Some((times[(times.len() - 1) / 2] + upper) / 2.0)
}

fn line(entry: &Entry) -> String {
    format!("{}/{}{}", entry.task, entry.file, particulars(entry))
}

/// The detail and the warning in brackets, if there is anything to say.
fn particulars(entry: &Entry) -> String {
    let warning = match (entry.outcome, entry.warned) {
        (Outcome::Drafted, true) => "with marks",
        (_, true) => "with a warning",
        (Outcome::FalselyFailed, false) => "with no warning",
        _ => "",
    };
    let parts: Vec<_> = [&entry.detail, warning].into_iter().filter(|it| !it.is_empty()).collect();
    if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) }
}

/// Times always differ, so they are no change.
fn changes(saved: &Run, run: &Run) -> String {
    let mut pairs: BTreeMap<_, [Option<&Entry>; 2]> = BTreeMap::new();
    for (side, run) in [saved, run].into_iter().enumerate() {
        for entry in &run.entries {
            pairs.entry((&entry.task, &entry.file)).or_default()[side] = Some(entry);
        }
    }
    let (mut outcomes, mut details) = (String::new(), String::new());
    for ((task, file), pair) in pairs {
        let told = |entry: &Entry| entry.outcome.name().to_owned() + &particulars(entry);
        let [before, after] = pair.map(|entry| entry.map_or("absent".to_owned(), told));
        if before != after {
            let [was, is] = pair.map(|entry| entry.map(|entry| entry.outcome));
            let list = if was == is { &mut details } else { &mut outcomes };
            *list += &format!("  {task}/{file}: {before} -> {after}\n");
        }
    }
    let mut text = String::new();
    if saved.flags != run.flags {
        text += &format!("\nThe saved run gave `check` other flags: {:?}\n", saved.flags);
    }
    if outcomes.is_empty() && details.is_empty() {
        text += "\nNothing changed since the saved run.\n";
    }
    for (heading, list) in [("changed outcome", outcomes), ("changed in detail only", details)] {
        if !list.is_empty() {
            text += &format!("\n{heading}:\n{list}");
        }
    }
    text
}
