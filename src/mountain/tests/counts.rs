//! Large shapes, every kind of modulus, and the limits.

use std::io::{self, Read};
use std::num::NonZeroU64;

use dashu_int::UBig;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::mountain::{Method, Options, solve, solve_reader, tuned};
use crate::text::{Tuning, every_tuning};
use crate::{Error, Limit};

/// The count by a recurrence that no method uses: T(i) = (3 + top)·T(i−1) − T(i−2).
fn by_totals(tops: &[bool]) -> UBig {
    let step = |(before, last): (UBig, UBig), &top: &bool| {
        let next = &last * (3 + u8::from(top)) - before;
        (last, next)
    };
    tops.iter().fold((UBig::ZERO, UBig::ONE), step).1
}

fn random_tops(count: usize, ones: f64) -> Vec<bool> {
    let mut rng = Pcg64::seed_from_u64(count as u64);
    (0..count).map(|_| rng.random_bool(ones)).collect()
}

fn limit<T: std::fmt::Debug>(result: Result<T, Error>) -> Limit {
    match result {
        Err(Error::Limit(limit)) => limit,
        other => panic!("expected a limit, got {other:?}"),
    }
}

#[test]
fn the_judges_largest_shapes_have_their_known_counts() {
    for method in [Method::Memo, Method::Dp, Method::Fast] {
        let options = Options::new().method(method);
        assert_eq!(solve(&[false; 100_000], &options).unwrap(), 1367);
        assert_eq!(solve(&[true; 100_000], &options).unwrap(), 4071);
    }
    let exact = solve(&[true; 100_000], &Options::new().exact()).unwrap();
    assert_eq!((exact.to_string().len(), exact.0 % 10_007u32), (57_195, 4071));
}

#[test]
fn every_back_end_is_exact_on_both_sides_of_each_modulus_bound() {
    let around = |bound: u64| [bound - 1, bound, bound + 1];
    let moduli = [[1, 2, 10_007], around(1 << 20), around(1 << 36), around(u64::MAX - 1)];
    // All ones make the largest entries.
    for (count, ones) in [(63, 0.5), (512, 1.0), (577, 0.5), (4099, 0.9), (9000, 1.0)] {
        let tops = random_tops(count, ones);
        let exact = by_totals(&tops);
        for modulus in moduli.into_iter().flatten() {
            let options = Options::new().modulo(NonZeroU64::new(modulus).unwrap());
            for tuning in every_tuning(64) {
                let answer = tuned::solve(&tops, &options, tuning).unwrap();
                assert_eq!(answer, &exact % modulus, "{count} tops mod {modulus}, {tuning:?}");
            }
            for method in [Method::Memo, Method::Dp] {
                let answer = solve(&tops, &options.clone().method(method)).unwrap();
                assert_eq!(answer, &exact % modulus, "{count} tops mod {modulus}, {method:?}");
            }
        }
    }
}

#[test]
fn exact_counts_agree_at_every_length_around_a_word() {
    for count in (0..200).chain([1000, 4097]) {
        let tops = random_tops(count, 0.5);
        for method in [Method::Memo, Method::Dp, Method::Fast] {
            let answer = solve(&tops, &Options::new().exact().method(method)).unwrap();
            assert_eq!(answer.0, by_totals(&tops), "{count} tops, {method:?}");
        }
    }
}

#[test]
fn an_exact_count_on_threads_agrees_with_the_loop_modulo_a_large_prime() {
    let (tops, prime) = (random_tops(300_001, 0.5), (1 << 61) - 1);
    let options = Options::new().method(Method::Dp).modulo(NonZeroU64::new(prime).unwrap());
    let tuning = Tuning { threads: Some(3), ..Tuning::default() };
    let exact = tuned::solve(&tops, &Options::new().exact(), tuning).unwrap();
    assert_eq!(solve(&tops, &options).unwrap(), exact.0 % prime);
}

#[test]
fn the_memo_takes_a_million_tops_on_a_small_stack() {
    let tops = random_tops(1_000_000, 0.5);
    let by_loop = solve(&tops, &Options::new().method(Method::Dp)).unwrap();
    assert_eq!(solve(&tops, &Options::new()).unwrap(), by_loop);
    let by_memo = move || solve(&tops, &Options::new().method(Method::Memo)).unwrap();
    let thread = std::thread::Builder::new().stack_size(128 << 10).spawn(by_memo).unwrap();
    assert_eq!(thread.join().unwrap(), by_loop);
}

#[test]
fn enumeration_refuses_more_than_a_hundred_million_tilings() {
    // Nineteen zeros have F(40) = 102,334,155 tilings.
    let options = Options::new().method(Method::Enumerate);
    assert_eq!(limit(solve(&[false; 19], &options)), Limit::Tilings);
    assert_eq!(limit(solve_reader(io::repeat(b'1'), &options)), Limit::Tilings);
}

#[test]
fn methods_that_hold_every_top_refuse_an_endless_input() {
    let endless = || b"tops = ".chain(io::repeat(b'1'));
    assert_eq!(limit(solve_reader(endless(), &Options::new().exact())), Limit::ExactTops);
    let memo = Options::new().method(Method::Memo);
    assert_eq!(limit(solve(&vec![true; 20_000_001], &memo)), Limit::MemoTops);
}
