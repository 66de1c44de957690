use super::*;

const COSTS: [Cost; 3] = [Cost::Call, Cost::Interpreter, Cost::VirtualMachine];

fn wrapping(wrap: fn(i128) -> i128) -> impl Fn(&[i64]) -> Act {
    move |tops| Act::answer(wrap(count(tops, wrap)) % 10007)
}

fn off_by_one_if(is_wrong: impl Fn(&[i64]) -> bool) -> impl Fn(&[i64]) -> Act {
    move |tops| Act::answer((count(tops, |it| it % 10007) + i128::from(is_wrong(tops))) % 10007)
}

#[test]
fn a_default_pass_covers_every_input_through_ten_tops_and_the_maximum() {
    let report = check(Act::right);
    assert_eq!(gist(&report), ("pass", "-", 0));
    assert_eq!((report.tally.exhaustive, report.tally.exhaustive_through), (2046, Some(10)));
    assert!(report.tally.cases() >= 2500 && report.tally.maximum >= 4, "{:?}", report.tally);
    assert_eq!(report.at_maximum.unwrap().size, 100_000);
}

#[test]
fn each_narrow_type_is_told_apart_whatever_a_case_costs() {
    for (cost, seed) in COSTS.into_iter().zip(0..) {
        let check = |wrap| check_at(cost, seed, wrapping(wrap));
        assert_eq!(gist(&check(|it| (it as i32).into())), ("wrong-answer", "overflow-32", 17));
        assert_eq!(gist(&check(|it| (it as u32).into())), ("wrong-answer", "overflow-32", 17));
        assert_eq!(gist(&check(|it| (it as i64).into())), ("wrong-answer", "overflow-64", 34));
        assert_eq!(gist(&check(|it| (it as u64).into())), ("wrong-answer", "overflow-64", 34));
        let doubles = check(|it| it as f64 as i128);
        assert!(matches!(gist(&doubles), (_, "float-precision", 28..=29)), "{:?}", gist(&doubles));
    }
}

#[test]
fn a_slip_that_starts_at_some_size_is_never_called_overflow() {
    for from in 11..=50 {
        let report = check_at(Cost::Interpreter, 0, off_by_one_if(move |tops| tops.len() >= from));
        assert_eq!(gist(&report), ("wrong-answer", "-", from));
    }
}

#[test]
fn a_slip_that_needs_many_of_one_value_is_never_called_overflow() {
    for (value, from) in (11..=48).flat_map(|from| [(0, from), (1, from)]) {
        let has_many = move |tops: &[i64]| tops.iter().filter(|&&it| it == value).count() >= from;
        let report = check_at(Cost::Interpreter, 0, off_by_one_if(has_many));
        assert_eq!(gist(&report), ("wrong-answer", "-", from));
    }
}

#[test]
fn no_wrong_coefficient_gets_a_cause() {
    for (place, change) in (0..6).flat_map(|place| [-2, -1, 1].map(|change| (place, change))) {
        let mut terms = [2, 1, 1, 1, 1, 1];
        terms[place] += change;
        let report = check(move |tops| {
            let (mut free, mut taken) = (1, 0);
            for top in tops {
                let next = (terms[0] + terms[1] * top) * free + (terms[2] + terms[3] * top) * taken;
                (free, taken) = (next % 10007, (terms[4] * free + terms[5] * taken) % 10007);
            }
            Act::answer((free + taken) % 10007)
        });
        assert!(matches!(gist(&report), ("wrong-answer", "-", 1..=2)), "{terms:?}: {report:?}");
        assert!(report.counterexample.unwrap().is_minimal);
    }
}

#[test]
fn another_modulus_is_not_a_missing_one_unless_it_hides_nothing() {
    for modulus in [1007, 10_000, 10_009, 100_007, 1_000_000_007] {
        let report = check(move |tops| Act::answer(count(tops, |it| it % modulus) % modulus));
        assert_eq!(gist(&report).1, "-", "modulo {modulus}");
    }
}

#[test]
fn smallest_is_said_only_when_every_smaller_input_ran() {
    let is_minimal = |cost, from| {
        let report = check_at(cost, 0, off_by_one_if(move |tops| tops.len() >= from));
        assert_eq!(gist(&report).2, from);
        report.counterexample.unwrap().is_minimal
    };
    assert!(is_minimal(Cost::Call, 11) && is_minimal(Cost::Call, 12));
    assert!(!is_minimal(Cost::Call, 13) && !is_minimal(Cost::VirtualMachine, 11));
}

#[test]
fn a_fault_in_one_rare_place_shrinks_to_that_place() {
    let report = check(off_by_one_if(|tops| tops.windows(14).any(|run| run == [1; 14])));
    assert_eq!(report.counterexample.unwrap().input, format!("14\n1{}\n", " 1".repeat(13)));
}

#[test]
fn a_fault_at_the_maximum_size_alone_is_found() {
    let report = check_at(Cost::VirtualMachine, 0, |tops| match tops.len() {
        100_000 => Act::crash(CrashKind::OutOfBounds),
        _ => Act::right(tops),
    });
    assert_eq!(gist(&report), ("runtime-error", "out-of-bounds", 100_000));
}

#[test]
fn a_failure_near_the_maximum_size_is_bisected_to_the_end() {
    let report = check_at(Cost::VirtualMachine, 0, off_by_one_if(|tops| tops.len() > 98_765));
    assert_eq!(gist(&report), ("wrong-answer", "-", 98_766));
}

#[test]
fn a_failure_of_the_warm_runtime_alone_is_no_verdict() {
    let solution = simulated(Cost::Call, |tops, mode| match mode {
        Mode::Warm if tops.len() > 3 => Act::answer(0),
        _ => Act::right(tops),
    });
    let report = check_with(&mountain(), &Options::default(), &solution);
    assert_eq!(gist(&report), ("pass", "-", 0));
    assert_eq!(report.notes, [Note::NotRepeated { size: 4 }]);
}
