//! The public library. A changed signature, field or trait stops this file from compiling.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Read};
use std::num::NonZeroU64;
use std::panic::{RefUnwindSafe, UnwindSafe};

use puzzlebench::mountain::{self, Method};
use puzzlebench::scratchcards::{self, Card, Part};
use puzzlebench::{Answer, Diagnostic, Error, Limit};

macro_rules! implements {
    ($($ty:ty: [$($bounds:tt)*];)*) => {
        $(const _: () = {
            const fn holds<T: $($bounds)* + Debug + Send + Sync + Unpin + 'static>() {}
            holds::<$ty>()
        };)*
    };
}

/// What every type but `Error` has.
trait Data: Clone + Eq + UnwindSafe + RefUnwindSafe {}
impl<T: Clone + Eq + UnwindSafe + RefUnwindSafe> Data for T {}

implements! {
    Answer: [Data + Ord + Hash + Display + From<u64> + PartialEq<u64>];
    Diagnostic: [Data + std::error::Error];
    Error: [std::error::Error + From<Diagnostic> + From<Limit> + From<io::Error>];
    Limit: [Data + Copy + std::error::Error];
    Method: [Data + Copy + Default + Hash];
    mountain::Options: [Data + Default];
    mountain::Solved: [Data];
    Card: [Data + Default + Hash];
    Part: [Data + Copy + Hash];
    scratchcards::Options: [Data + Default];
    scratchcards::Solved: [Data];
}

const _: fn(&Answer) -> Option<u64> = Answer::to_u64;
const _: fn(&Diagnostic) -> &str = Diagnostic::cause;
const _: fn(&Diagnostic) -> Option<&str> = Diagnostic::help;
const _: [fn(&Diagnostic) -> Option<u64>; 2] = [Diagnostic::line, Diagnostic::column];
const _: fn(Diagnostic) -> Error = Error::Input;
const _: fn(Limit) -> Error = Error::Limit;
const _: fn(io::Error) -> Error = Error::Io;
const _: [Limit; 5] =
    [Limit::Tilings, Limit::ExactTops, Limit::MemoTops, Limit::Shapes, Limit::Digits];

const _: u64 = mountain::MODULUS;
const _: fn(&[bool], &mountain::Options) -> Result<Answer, Error> = mountain::solve;
const _: fn(mountain::Solved) -> (Vec<Answer>, Vec<Diagnostic>) = |it| (it.answers, it.warnings);

const _: fn(&[Card], &scratchcards::Options) -> Result<scratchcards::Solved, Error> =
    scratchcards::solve;
const _: fn(scratchcards::Solved) -> [Option<Answer>; 2] = |it| [it.part1, it.part2];
const _: fn(scratchcards::Solved) -> Vec<Diagnostic> = |it| it.warnings;
// Users may build a card and match on a part, so neither can grow.
const _: fn(u64, Vec<u64>, Vec<u64>) -> Card = |id, winning, held| Card { id, winning, held };
const _: fn(Part) = |(Part::One | Part::Two)| {};

// The builders work in constants.
const SEVEN: NonZeroU64 = NonZeroU64::new(7).unwrap();
const MOUNTAIN_MODULO_7: mountain::Options = mountain::Options::new().modulo(SEVEN);
const EXACT_BY_DP: mountain::Options = mountain::Options::new().exact().method(Method::Dp);
const PART_2_MODULO_7: scratchcards::Options =
    scratchcards::Options::new().only(Part::Two).modulo(SEVEN);

// Any reader will do: it need not be `Send`, `'static` or seekable.
fn read_shapes(reader: impl Read) -> Result<mountain::Solved, Error> {
    mountain::solve_reader(reader, &mountain::Options::default())
}

fn read_cards(reader: impl Read) -> Result<scratchcards::Solved, Error> {
    scratchcards::solve_reader(reader, &scratchcards::Options::default())
}

#[test]
fn mountain_counts_by_every_method_and_modulus() {
    let count = |tops: &[bool], options| mountain::solve(tops, &options).unwrap();
    for method in [Method::Enumerate, Method::Memo, Method::Dp, Method::Fast] {
        assert_eq!(count(&[true; 7], mountain::Options::new().method(method)), 857);
    }
    assert_eq!((mountain::MODULUS, Method::default()), (10_007, Method::Fast));
    assert_eq!(count(&[true, true, false, true], MOUNTAIN_MODULO_7), 2);
    assert_eq!(count(&[true; 7], EXACT_BY_DP).to_u64(), Some(10_864));
    let huge = count(&[true; 40], EXACT_BY_DP);
    assert_eq!((huge.to_string().as_str(), huge.to_u64()), ("81331508195051142796769", None));
    assert!(huge.cmp(&Answer::from(u64::MAX)).is_gt());

    let solved = read_shapes("4\n1 1 0 1\n".as_bytes()).unwrap();
    assert_eq!((solved.answers, solved.warnings), (vec![Answer::from(149)], vec![]));
}

#[test]
fn scratchcards_answers_both_parts_or_one() {
    let first = Card { id: 1, winning: vec![3, 5, 8], held: vec![8, 9, 3] };
    assert_eq!(first.matches().collect::<Vec<u64>>(), [8, 3]);
    let second = Card { id: 2, winning: vec![4], held: vec![4] };
    let cards = [first, second, Card { id: 3, ..Card::default() }];
    let parts = |options| {
        let solved = scratchcards::solve(&cards, &options).unwrap();
        [solved.part1, solved.part2].map(|part| part?.to_u64())
    };
    assert_eq!(parts(scratchcards::Options::new()), [Some(3), Some(7)]);
    assert_eq!(parts(scratchcards::Options::new().only(Part::One)), [Some(3), None]);
    assert_eq!(parts(PART_2_MODULO_7), [None, Some(0)]);

    let solved = read_cards("Card 1: 3 5 | 5 3\nCard 7: 1 2 | 3 4\n".as_bytes()).unwrap();
    assert_eq!((solved.part1, solved.part2), (Some(2.into()), Some(3.into())));
    assert_eq!(solved.warnings.len(), 1, "the ids skip");
}

#[test]
fn each_kind_of_error_keeps_its_variant() {
    let Err(Error::Input(fault)) = read_shapes("2\n1 x\n".as_bytes()) else { panic!("no fault") };
    assert_eq!((fault.line(), fault.column()), (Some(2), Some(3)));
    assert_eq!(fault.to_string(), format!("line 2, column 3: {}", fault.cause()));
    assert!(fault.help().is_some());

    let walked = mountain::solve(&[true; 40], &mountain::Options::new().method(Method::Enumerate));
    assert!(matches!(walked, Err(Error::Limit(Limit::Tilings))));

    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    assert!(
        matches!(read_cards(Broken), Err(Error::Io(it)) if it.kind() == io::ErrorKind::TimedOut)
    );
}
