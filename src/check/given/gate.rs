//! Decides whether a smaller input still shows the failure.
//!
//! Nothing says which inputs are valid, and on an invalid one two right programs may differ. So a
//! smaller input has to fail just as the user's does, and in nothing else.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::time::Instant;

use crate::check::budget::Budget;
use crate::check::findings::{Activity, CheckError, Dropped, Note, Result};
use crate::check::trial::{
    Attempt, Flaw, RunConfig, TestCase, Tester, Trial, fingerprint, in_order,
};
use crate::model::Reply;
use crate::puzzle::{self, Input, compare};

/// How many candidates are run in all, and how many may be refused in a row before cuts end.
const MOST_RUNS: usize = 700;
const MOST_REFUSED: usize = 100;
/// So many lines can be read at a glance.
pub const SMALL: usize = 10;
/// A cut has gained much if it is so many times shorter.
const WORTHWHILE: usize = 10;
/// Only the last few are ever confirmed.
const TRAIL: usize = 6;
/// With this weight, each worker runs one candidate ahead at most.
const WEIGHT: usize = 256;

/// The candidates that were not kept. Among them: those that the references refused, those that any
/// program gave no answer to, and those that the solution passed.
#[derive(Clone, Copy, Default)]
struct Counts {
    lost: usize,
    dropped: usize,
    unanswered: usize,
    agreed: usize,
}

pub struct Gate<'s, 'a> {
    tester: &'s Tester<'a>,
    config: RunConfig<'s>,
    share: Budget,
    /// Until `cut_for_part_1` is called, and if it may help: the half of that which is not saved for it.
    first_half: Option<Budget>,
    started: Instant,
    first: &'s Trial,
    /// The fingerprints of the texts that have run.
    tried: HashSet<u64>,
    /// How many in a row have not been kept.
    refused: usize,
    counts: Counts,
    /// Whether only candidates with all of the input's lines are run.
    keeps_lines: bool,
    /// The most lines on which the programs have agreed.
    pub agreed_on: usize,
    /// The last candidates that were kept.
    trail: Vec<Trial>,
    /// The last of those that is small, and has only lines of the input as they are.
    pub unedited: Option<Trial>,
    error: Option<CheckError>,
}

impl<'s, 'a> Gate<'s, 'a> {
    pub fn new(
        tester: &'s Tester<'a>,
        config: RunConfig<'s>,
        share: Budget,
        first: &'s Trial,
    ) -> Self {
        let (tried, started) = (HashSet::from([key(&first.case.input)]), Instant::now());
        let is_in_part_1 =
            config.puzzle.signature.has_parts() && first.flaw == Some(Flaw::Wrong { part: 1 });
        Self {
            tester,
            config,
            share,
            first_half: is_in_part_1.then(|| share.share(0.5)),
            started,
            first,
            tried,
            refused: 0,
            counts: Counts::default(),
            keeps_lines: false,
            agreed_on: 0,
            trail: Vec::new(),
            unedited: None,
            error: None,
        }
    }

    /// Says why the input has stayed large, where that is known.
    ///
    /// If the programs agree on few of the cuts that were not kept, the input has rules that were not
    /// inferred. The cuts that one reference let pass are likely to break them too, so they are given
    /// up unless they have gained much.
    pub fn weigh(&mut self) -> Vec<Note> {
        let (answers, Counts { lost, dropped, agreed, .. }) = (self.tester.answers(), self.counts);
        let (last, tried) = (self.trail.last(), self.tried.len() - 1);
        if last.is_some_and(|it| it.size <= SMALL) {
            return Vec::new();
        }
        let refusals = answers.dropped().filter(|_| dropped * 2 > tried);
        let refusals = refusals.map(|it| Dropped { failed: dropped, ..it });
        let mut notes =
            Vec::from_iter(refusals.map(|dropped| Note::CutsRefused { dropped, tried }));
        let has_gained_little = last.is_some_and(|it| !self.gains_much(it));
        let is_wrong = matches!(self.first.flaw, Some(Flaw::Wrong { .. }));
        if has_gained_little && is_wrong && agreed * 2 < lost && !answers.has_several() {
            self.trail.clear();
            notes.push(Note::CutsGivenUp);
        }
        notes
    }

    fn gains_much(&self, trial: &Trial) -> bool {
        let bytes = |it: &Trial| self.config.puzzle.format.print(&it.case.input).len();
        bytes(trial) * WORTHWHILE <= bytes(self.first)
    }

    /// Part 2 may need a large input where part 1 does not. So if a fault in part 1 has stayed large,
    /// this goes on with part 2 excused, and says whether that has gained much.
    pub fn cut_for_part_1(&mut self) -> bool {
        let (answers, last) = (self.tester.answers(), self.trail.last().unwrap_or(self.first));
        if self.first_half.take().is_none() || last.size <= SMALL || self.counts.unanswered == 0 {
            return false;
        }
        answers.excuse_part_2(true);
        let (before, trail, parts) = (last.clone(), self.trail.clone(), self.config.parts);
        self.config.parts = &[1];
        self.cut_again(&before);
        let has_gained =
            |it: &Trial| it.size <= SMALL || it.size < before.size && self.gains_much(it);
        let is_kept = self.trail.last().is_some_and(has_gained)
            && self.counts.unanswered * 2 <= self.counts.lost;
        if !is_kept {
            (self.trail, self.config.parts) = (trail, parts);
        }
        answers.excuse_part_2(is_kept);
        is_kept
    }

    /// After cuts of whole lines are given up, tries those within lines. They count if the programs agree
    /// on most of the ones that are not kept.
    pub fn cut_within_lines(&mut self) {
        self.keeps_lines = true;
        self.cut_again(self.first);
        if self.counts.agreed * 2 <= self.counts.lost.max(2) {
            self.trail.clear();
        }
    }

    fn cut_again(&mut self, from: &Trial) {
        (self.refused, self.counts) = (0, Counts::default());
        self.tried = HashSet::from([key(&from.case.input)]);
        self.config.puzzle.format.shrink_at_once(&from.case.input, self);
    }

    pub fn into_trail(self) -> Result<Vec<Trial>> {
        self.config.budget.unless_halted(self.error.map_or(Ok(()), Err))?;
        Ok(self.trail)
    }
}

/// Different cuts may have one text.
fn key(input: &[crate::model::Value]) -> u64 {
    fingerprint(&input[..1])
}

impl puzzle::Gate for Gate<'_, '_> {
    fn first(&mut self, candidates: &mut (dyn Iterator<Item = Input> + Send)) -> Option<usize> {
        let Self { tester, config, share, first, keeps_lines, .. } = *self;
        let (mut drawn, is_over) = (self.tried.clone(), self.is_over());
        let candidates = candidates.enumerate().take_while(|_| !is_over && !share.is_over());
        let mut cases = candidates
            .filter(|it| !keeps_lines || config.puzzle.format.size(&it.1) == first.size)
            .filter(|it| drawn.insert(key(&it.1)))
            .map(|(index, it)| (WEIGHT, (index, TestCase::new(it))));
        let work = |worker, job: &(usize, TestCase)| {
            tester.attempt(RunConfig { worker, ..config }, &job.1)
        };
        let (workers, mut kept) = ((config.options.jobs, self.started), None);
        let take = |job: &(usize, TestCase), attempt: Result<Attempt>| {
            self.tried.insert(key(&job.1.input));
            match attempt.map(|it| tester.enter(it)) {
                Ok(trial) if fails_alike(config, first, &trial) => {
                    tester.log().announce(trial.as_failing());
                    self.trail.drain(..self.trail.len().saturating_sub(TRAIL - 1));
                    let is_own = |line: &str| first.text.lines().any(|it| it == line);
                    if trial.size <= SMALL && trial.text.lines().all(is_own) {
                        self.unedited = Some(trial.clone());
                    }
                    self.trail.push(trial);
                    (kept, self.refused) = (Some(job.0), 0);
                }
                Ok(trial) => {
                    self.refused += 1;
                    self.counts.lost += 1;
                    self.counts.dropped += usize::from(trial.is_dropped);
                    self.counts.unanswered += usize::from(!trial.is_verified());
                    self.counts.agreed += usize::from(trial.passed() && trial.is_verified());
                    if is_agreement(&trial) {
                        self.agreed_on = self.agreed_on.max(trial.size);
                    }
                }
                Err(error) => self.error = Some(error),
            }
            tester
                .log()
                .tell(Activity::Shrinking { size: self.trail.last().unwrap_or(first).size });
            kept.is_none() && !self.is_over() && self.refused != MOST_REFUSED
        };
        in_order(workers, || cases.next(), work, take);
        kept
    }

    fn is_over(&self) -> bool {
        let is_mostly_refused = self.counts.unanswered * 2 > self.counts.lost
            && self.trail.last().unwrap_or(self.first).size > SMALL;
        self.tried.len() > MOST_RUNS
            || self.error.is_some()
            || self.share.is_over()
            || is_mostly_refused && self.first_half.is_some_and(|it| it.is_over())
    }

    fn is_stuck(&self) -> bool {
        self.refused >= MOST_REFUSED
    }

    /// The rules that tie the lines together are likely to be about their numbers.
    fn takes_lower_numbers(&self) -> bool {
        !self.keeps_lines
    }
}

/// The flaw is the same, a part that was right is right still, and a wrong answer errs to the same
/// side. Neither program may have come to give the answer of one that has found nothing.
pub fn fails_alike(config: RunConfig, first: &Trial, trial: &Trial) -> bool {
    if trial.flaw != first.flaw || trial.expected.is_none() {
        return false;
    }
    let Some(Flaw::Wrong { part }) = first.flaw else { return true };
    let comparison = config.puzzle.judge.comparison(config.leeway);
    let agrees = |trial: &Trial, part| {
        trial.expected(part).zip(trial.actual(part)).is_some_and(|(a, b)| comparison.agrees(a, b))
    };
    let number = |reply: Option<&Reply>| compare::text(reply?).parse::<f64>().ok();
    let side = |it: &Trial| number(it.actual(part))?.partial_cmp(&number(it.expected(part))?);
    let is_same_side =
        |side: Option<Ordering>, first: Option<Ordering>| side == first || first.is_none();
    // A count over one line is often 0, and means it.
    let is_new_blank = |now: Option<&Reply>, then: Option<&Reply>| {
        let is_count = trial.size == 1 && first.size > 1 && number(now) == Some(0.0);
        now.is_some_and(is_blank) && !then.is_some_and(is_blank) && !is_count
    };
    trial.parts.iter().all(|&it| agrees(trial, it) || !agrees(first, it))
        && is_same_side(side(trial), side(first))
        && !is_new_blank(trial.expected(part), first.expected(part))
        && !is_new_blank(trial.actual(part), first.actual(part))
}

/// Whether both give one answer, which is not that of having found nothing or drawn next to nothing.
pub fn is_agreement(trial: &Trial) -> bool {
    let answers = || trial.parts.iter().filter_map(|&it| trial.expected(it));
    trial.passed()
        && trial.is_verified()
        && !answers().all(is_blank)
        && !answers().any(|it| crate::run::is_stroke(&compare::text(it)))
}

/// Whether it is what a search gives that has found nothing.
fn is_blank(reply: &Reply) -> bool {
    let text = compare::text(reply);
    text.is_empty() || crate::run::is_blank(&text)
}
