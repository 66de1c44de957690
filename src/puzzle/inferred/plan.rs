//! Finds the numbers that count lines, as in a judge's `n m` followed by `m` edges.
//!
//! A plan is a few steps, each one line or as many lines as an earlier number says. It counts only
//! if it reads the whole input, once or as often as the first line says.

use std::collections::HashSet;
use std::ops::Range;

const MOST_STEPS: usize = 6;
/// Where any line could hold a count, some longer plan would fit by chance.
const FEW_STEPS: usize = 4;
const MOST_TRIED: usize = 50_000;
/// A line with more words is a list, and holds no count.
pub const WIDEST_HEADER: usize = 5;

/// A number in a block: its step, and its place in that step's line.
pub type Field = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Line,
    /// As many lines as the field says, less this many.
    Lines(Field, usize),
}

pub struct Plan {
    pub steps: Vec<Step>,
    /// For each test, the lines of each step.
    pub blocks: Vec<Vec<Range<usize>>>,
    /// The first line counts the blocks.
    pub has_tests: bool,
}

pub type Lines<'a> = [Vec<&'a str>];

/// The plan with the fewest steps.
pub fn find(lines: &Lines) -> Option<Plan> {
    let tests = match header(lines.first()?)?[..] {
        [tests] if lines.len() > 1 => Some(tests),
        _ => None,
    };
    let is_column = lines.iter().all(|it| header(it).is_some_and(|it| it.len() == 1));
    let is_even = lines.iter().all(|it| it.len() == lines[0].len() && header(it).is_some());
    let mut search = Search { lines, is_column, tries_left: MOST_TRIED };
    (1..=if is_even { FEW_STEPS } else { MOST_STEPS }).find_map(|length| {
        // Tests of one line each are also a list, whose items may then refer to one another.
        let repeated = tests
            .filter(|_| length > 2)
            .and_then(|it| search.extend(Vec::new(), length - 1, Some(it)));
        repeated.or_else(|| search.extend(Vec::new(), length, None))
    })
}

/// The numbers of a short line that has nothing else.
pub fn header(words: &[&str]) -> Option<Vec<usize>> {
    let number = |word: &&str| word.parse().ok().filter(|it: &usize| it.to_string() == *word);
    (1..=WIDEST_HEADER).contains(&words.len()).then(|| words.iter().map(number).collect())?
}

pub fn value(lines: &Lines, block: &[Range<usize>], (step, word): Field) -> Option<usize> {
    lines[block[step].start].get(word)?.parse().ok()
}

/// Whether the first lines are edges that meet each of so many vertices, and are one fewer.
fn starts_with_tree(lines: &Lines, vertices: usize) -> bool {
    let Some(edges) = lines.get(..vertices.wrapping_sub(1)).filter(|it| it.len() > 2) else {
        return false;
    };
    let ends = edges.iter().flat_map(|words| words.iter().take(2));
    edges.iter().all(|it| (2..=3).contains(&it.len()))
        && HashSet::<&&str>::from_iter(ends).len() == vertices
}

struct Search<'l, 'a> {
    lines: &'l Lines<'a>,
    /// Each line is one number, as in many inputs that count nothing.
    is_column: bool,
    tries_left: usize,
}

impl Search<'_, '_> {
    fn extend(&mut self, steps: Vec<Step>, length: usize, tests: Option<usize>) -> Option<Plan> {
        self.tries_left = self.tries_left.checked_sub(1)?;
        let first = self.read(&steps, usize::from(tests.is_some()))?;
        if steps.len() == length {
            return self.read_all(steps, tests);
        }
        let mut next = vec![Step::Line];
        for (step, lines) in first.iter().enumerate().filter(|it| steps[it.0] == Step::Line) {
            let numbers = header(&self.lines[lines.start]).unwrap_or_default();
            let (count, rest) = (numbers.len(), &self.lines[first[first.len() - 1].end..]);
            // Else `n q`, n - 1 edges and q queries would read as n lines and q - 1 more.
            let has_tree = |&word: &usize| {
                starts_with_tree(rest, numbers[word]) && !numbers.contains(&(numbers[word] - 1))
            };
            next.extend((0..count).filter(has_tree).map(|word| Step::Lines((step, word), 1)));
            next.extend((0..count).map(|word| Step::Lines((step, word), 0)));
            next.extend((0..count).map(|word| Step::Lines((step, word), 1)));
        }
        if self.is_column {
            // Two numbers at most stand by themselves, and each counts one list or none.
            let is_listed = |field| steps.contains(&Step::Lines(field, 0));
            let is_due = |it: &Step| match *it {
                Step::Line => {
                    steps.iter().filter(|it| **it == Step::Line).count() == 1
                        && steps.len() + 1 < length
                }
                Step::Lines(field, less) => less == 0 && !is_listed(field),
            };
            next.retain(|it| steps.is_empty() || is_due(it));
        }
        next.into_iter().find_map(|step| self.extend([&steps[..], &[step]].concat(), length, tests))
    }

    fn read(&self, steps: &[Step], mut at: usize) -> Option<Vec<Range<usize>>> {
        let mut block = Vec::new();
        for step in steps {
            let count = match *step {
                Step::Line => 1,
                Step::Lines(field, less) => value(self.lines, &block, field)?.checked_sub(less)?,
            };
            let end = at.checked_add(count).filter(|&end| end <= self.lines.len())?;
            block.push(at..end);
            at = end;
        }
        Some(block)
    }

    fn read_all(&self, steps: Vec<Step>, tests: Option<usize>) -> Option<Plan> {
        let (mut blocks, mut at) = (Vec::new(), usize::from(tests.is_some()));
        for _ in 0..tests.unwrap_or(1) {
            let block = self.read(&steps, at)?;
            at = block.last()?.end;
            blocks.push(block);
        }
        // A long list, or a count, is not one of the short lines that follow it.
        let is_even = |run: &Range<usize>| match &self.lines[run.clone()] {
            [first, rest @ ..] if !rest.is_empty() => {
                let widest = rest.iter().map(Vec::len).max().unwrap_or(0);
                let others =
                    self.lines[run.start..run.end - 1].iter().map(Vec::len).max().unwrap_or(0);
                first.len() <= 4 * widest.max(2)
                    && rest[rest.len() - 1].len() <= 4 * others.max(2)
                    && !first.is_empty()
                    && rest.iter().all(|it| !it.is_empty())
            }
            _ => true,
        };
        (at == self.lines.len() && blocks.iter().flatten().all(is_even)).then_some(Plan {
            steps,
            blocks,
            has_tests: tests.is_some(),
        })
    }
}
