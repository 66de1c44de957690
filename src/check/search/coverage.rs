//! What the passing cases covered, and so what a pass does not show.
//!
//! A weakness is worth reading only if a thorough pass has none, so each needs a wide margin.

use super::variety::Variety;
use crate::check::findings::{Note, Reach, Stage, Tally, Unfinished, Weakness};
use crate::check::trial::{RunConfig, Tester, Trial};
use crate::puzzle::Doubt;
use crate::run;

/// Fewer repeats than this are chance.
const FEWEST_REPEATS: usize = 10;

#[derive(Default)]
pub struct Coverage {
    /// How many draws gave an input that had been tried.
    pub(super) repeats: usize,
    /// One for each part that is checked.
    answers: Vec<Variety>,
    /// The longest that each of the format's sequences has been.
    lengths: Vec<usize>,
}

impl Coverage {
    pub(super) fn new(config: RunConfig) -> Self {
        let answers = config.parts.iter().map(|&part| Variety::new(config.puzzle, part)).collect();
        Self { answers, ..Self::default() }
    }

    pub(super) fn record(&mut self, config: RunConfig, trial: &Trial) {
        let lengths = config.puzzle.format.lengths(&trial.case.input);
        self.lengths.resize(lengths.len(), 0);
        self.lengths.iter_mut().zip(lengths).for_each(|(most, length)| *most = length.max(*most));
        for variety in self.answers.iter_mut().filter(|_| trial.case.name.is_none()) {
            trial.expected(variety.part).into_iter().for_each(|answer| variety.record(answer));
        }
    }

    /// The notes of the pass must have been made.
    pub fn weaknesses(
        &self,
        tester: &Tester,
        config: RunConfig,
        tally: &Tally,
        unfinished: Option<Unfinished>,
    ) -> Vec<Weakness> {
        let (source, cases) = (&config.puzzle.cases, tally.cases());
        let mut found = Vec::from_iter(unfinished.map(Weakness::Unfinished));
        let is_unjudged = config.puzzle.judge.has_many_answers;
        if is_unjudged {
            let (equal, unjudged) = (cases - tally.unverified, tally.unjudged);
            found.insert(0, Weakness::NeedsChecker { equal, unjudged });
        }
        found.extend(tester.answers().disputes().map(Weakness::ReferencesDisagree));
        let is_grave = |note: &Note| match *note {
            Note::NoGenerator
            | Note::NeedsJit { .. }
            | Note::Run(run::Note::PartOfOutput | run::Note::SecondAnswer(_)) => true,
            Note::ReferenceLacksPart { .. } => true,
            Note::Run(run::Note::ChosenFunction { ref rivals, .. }) => !rivals.is_empty(),
            Note::CutShort(_, Stage::KeptState) | Note::FailsOnJitAlone { .. } => true,
            Note::MaximumNotReached { reached, maximum } => reached < maximum - maximum / 10,
            Note::Unverified { reach, .. } => {
                reach == Reach::NoReference || tally.unverified * 2 > cases
            }
            Note::Dropped(_) => tally.dropped > tally.generated(),
            _ => false,
        };
        let noted: Vec<Note> = tester.log().notes().into_iter().filter(is_grave).collect();
        let is_size_noted = unfinished.is_some()
            || noted
                .iter()
                .any(|note| matches!(note, Note::NoGenerator | Note::MaximumNotReached { .. }));
        found.extend(noted.into_iter().map(Weakness::Noted));

        // Once every input has been tried, no other could have come up.
        if tally.exhaustive_through < Some(*source.sizes.end()) {
            let has_parts = config.puzzle.signature.has_parts();
            let answers = self.answers.iter().filter(|_| !is_unjudged);
            found.extend(answers.filter_map(|it| it.weakness(has_parts.then_some(it.part))));
            if self.repeats > (cases + tally.dropped).max(FEWEST_REPEATS) && unfinished.is_none() {
                found.push(Weakness::Repeats { repeats: self.repeats, cases });
            }
            found.extend(self.shortest_reach(config).filter(|_| !is_size_noted));
        }
        if let Some(Doubt::Guessed { line, comment }) = source.guessed_size.clone() {
            found.push(Weakness::GuessedSize { line, comment });
        }
        let guesses = config.puzzle.doubts.iter().filter_map(|doubt| match doubt {
            _ if source.guessed_size.as_ref() == Some(doubt) || doubt.on_answers().is_some() => {
                None
            }
            Doubt::Guessed { comment, .. } => Some(comment.clone()),
            _ => None,
        });
        found.extend(
            Some(Vec::from_iter(guesses)).filter(|it| !it.is_empty()).map(Weakness::Guesses),
        );
        found
    }

    /// The list or string that stayed furthest below its bound, if that is under half way.
    fn shortest_reach(&self, config: RunConfig) -> Option<Weakness> {
        let sequences = config.puzzle.format.sequences().into_iter().zip(&self.lengths);
        let short = sequences.filter(|(sequence, reached)| **reached < sequence.most / 2);
        let (sequence, &reached) = short.max_by_key(|(it, reached)| it.most / (**reached + 1))?;
        Some(Weakness::LengthNotReached { name: sequence.name, reached, most: sequence.most })
    }
}
