//! The size and the line ends of the probes that a program is studied on.
//!
//! A program may work only on inputs like its author's, such as 200 lines with no final newline.
//! On any other it fails before it prints, so there would be no output to learn from.

use crate::model::LineEnds;
use crate::run::distinct::distinct;
use crate::run::language::Source;
use crate::run::{OwnInput, Probe, ProbeSource};

/// How many inputs of one style are run.
const PROBES: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProbeStyle {
    /// None for the puzzle's usual size.
    pub size: Option<usize>,
    pub line_ends: LineEnds,
}

impl ProbeStyle {
    pub const USUAL: Self = Self { size: None, line_ends: LineEnds::USUAL };

    /// The style of the user's own input, with the usual size if its own is far from that.
    pub fn of(own: Option<&OwnInput>, probe_source: &dyn ProbeSource) -> Self {
        let Some(OwnInput { text, .. }) = own else { return Self::USUAL };
        let usual = probe_source.probe(0, None).map_or(0, |probe| probe.size);
        let size = probe_source.accepts(text).filter(|size| (usual / 2..=usual * 2).contains(size));
        Self { size, line_ends: LineEnds::of(text) }
    }

    pub fn with_other_ending(mut self) -> Self {
        self.line_ends.has_final_newline ^= true;
        self
    }

    /// What to try after this one, at which a probe has `size`: the other line ends, the sizes
    /// that the source mentions, and ever smaller ones.
    pub fn others(self, size: usize, sources: &[Source]) -> Vec<Self> {
        let mut crlf = self;
        crlf.line_ends.has_crlf ^= true;
        let mut styles = vec![self.with_other_ending(), crlf, crlf.with_other_ending()];
        let words =
            sources.iter().take(1).flat_map(|source| crate::run::code::words(&source.code.bare));
        let mut written: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
        written.retain(|number| (size * 3 / 4..=size * 5 / 4).contains(number));
        // A constant may be the count itself, or the first index past it, or the last one.
        let near = written.into_iter().take(3).flat_map(|it| [it, it.saturating_sub(1), it + 1]);
        let sizes =
            near.chain([size / 4, size / 20, 3]).filter(|other| *other > 0 && *other != size);
        styles.extend(sizes.map(|size| Self { size: Some(size), ..self }));
        distinct(styles)
    }

    pub fn applied(self, probe: Probe) -> Probe {
        Probe { text: self.line_ends.apply(probe.text.replace("\r\n", "\n")), ..probe }
    }

    /// A few inputs whose answers all differ, if there are such.
    pub fn probes(self, probe_source: &dyn ProbeSource) -> Vec<Probe> {
        let (mut apart, mut alike): (Vec<Probe>, Vec<Probe>) = (Vec::new(), Vec::new());
        for probe in (0..4 * PROBES as u64).map_while(|seed| probe_source.probe(seed, self.size)) {
            let mut answers = probe.answers.clone();
            answers.extend(apart.iter().flat_map(|other| other.answers.clone()));
            let is_apart = answers.len() == distinct(&answers).len();
            if is_apart {
                apart.push(probe)
            } else {
                alike.push(probe)
            }
            if apart.len() == PROBES {
                break;
            }
        }
        apart.into_iter().chain(alike).take(PROBES).map(|probe| self.applied(probe)).collect()
    }
}
