//! The passes. The cheap ones that can remove the most come first, and the thorough ones wait until
//! the input is small, since every candidate costs the caller a run of the solution.

use std::collections::BTreeMap;

use super::Shrinker;
use super::dials::{Dial, Setting};
use super::rework::{Cut, Edit, Run, Turn};
use crate::spec::repeats::QuickMap;

/// Up to this many items or dials, every single one is tried.
const SMALL: usize = 200;
/// Above that, a pass stops once so many equal pieces have all turned out to be needed.
const MAX_PIECES: u64 = 16;

impl Shrinker<'_> {
    pub(super) fn run_passes(&mut self) {
        while !self.is_over {
            let mut progress = self.each_run(Self::keep_one_end);
            progress |= self.each_run(Self::cut_pieces);
            if progress || self.cut_branches() || self.each_run(Self::raise_and_cut) {
                continue;
            }
            progress |= self.lower_blocks();
            progress |= self.lower_to_ranks();
            if !self.is_over && self.unsettled().nth(SMALL).is_none() {
                progress |= self.tidy_lists();
                progress |= self.lower_all();
                progress |= self.lower_equals();
                progress |= self.lower_each();
            }
            if !progress {
                return;
            }
        }
    }

    /// Runs a pass on each run that can lose something; in a huge input, on the first few.
    fn each_run(&mut self, pass: fn(&mut Self, usize) -> bool) -> bool {
        let (mut progress, mut run, mut visited) = (false, 0, 0);
        while run < self.outline.runs.len() && (visited < 8 || self.outline.runs.len() <= SMALL) {
            if self.run(run).len > self.run(run).least {
                progress |= pass(self, run);
                visited += 1;
            }
            run += 1;
        }
        progress
    }

    fn run(&self, run: usize) -> Run {
        self.outline.runs.get(run).copied().unwrap_or(Run { len: 0, least: 0, schema: 0 })
    }

    fn cut(&mut self, run: usize, at: u64, width: u64) -> bool {
        let edit =
            |renumber| Edit { cut: Some(Cut { run, at, width, renumber }), ..Edit::default() };
        self.attempt(edit(true)) || (self.has_renumbered && self.attempt(edit(false)))
    }

    fn turn(&mut self, turn: Turn) -> bool {
        self.attempt(Edit { turn: Some(turn), ..Edit::default() })
    }

    /// Tries to get a quantity down from `current`: to 0, 1, 3, 7, … and then by bisection. Starting
    /// from below keeps most runs small and quick.
    fn descend(&mut self, mut current: u64, reach: impl Fn(&mut Self, u64) -> bool) -> bool {
        let start = current;
        let mut lo = 0;
        while lo < current {
            let leap = lo.saturating_mul(if lo < 64 { 2 } else { 8 }).saturating_sub(1);
            let target = leap.min(lo + (current - lo) / 2);
            if reach(self, target) {
                current = target;
            } else {
                lo = target + 1;
            }
        }
        current < start
    }

    /// Keeps the shortest start of a run that will do, and then the shortest end of that.
    fn keep_one_end(&mut self, run: usize) -> bool {
        [true, false].into_iter().fold(false, |progress, keep_start| {
            let Run { len, least, .. } = self.run(run);
            // If no item can go from this end, there is seldom a way to drop many.
            if !keep_start && len > SMALL as u64 && !self.cut(run, 0, 1) {
                return progress;
            }
            let spare = len.min(self.run(run).len).saturating_sub(least);
            let shortened = self.descend(spare, |shrinker, extra| {
                let (len, kept) = (shrinker.run(run).len, least + extra);
                kept < len && shrinker.cut(run, if keep_start { kept } else { 0 }, len - kept)
            });
            progress || shortened || self.run(run).len < len
        })
    }

    /// Cuts out halves, quarters and so on, down to single items.
    fn cut_pieces(&mut self, run: usize) -> bool {
        let mut progress = false;
        let mut width = self.run(run).len;
        while width > 1 {
            width = width.div_ceil(2);
            let (mut at, mut lost) = (0, false);
            while let Run { len, least, .. } = self.run(run)
                && at < len
            {
                let width = width.min(len - at);
                if len - width >= least && self.cut(run, at, width) && self.run(run).len < len {
                    lost = true;
                } else {
                    at += width;
                }
            }
            progress |= lost;
            let len = self.run(run).len;
            if !lost && len > SMALL as u64 && len / width >= MAX_PIECES {
                break;
            }
        }
        progress
    }

    /// Removes each subtree, and puts each child in its parent's place.
    fn cut_branches(&mut self) -> bool {
        (0..self.outline.branches.len().min(SMALL)).fold(false, |progress, index| {
            let cut = self.outline.branches.get(index).copied();
            (cut.is_some() && self.attempt(Edit { cut, ..Edit::default() })) || progress
        })
    }

    /// Moves every value to an end of its range and shortens, in one step. Lowering values alone
    /// stops too early on an overflow, which fewer but larger values also cause.
    fn raise_and_cut(&mut self, run: usize) -> bool {
        let Run { len, least, .. } = self.run(run);
        let ends: [fn(&Dial) -> i64; 2] = [|dial| dial.steps.hi, |dial| dial.steps.lo];
        let widths = (1..=(len - least).min(3)).chain([len - least]);
        widths.flat_map(|width| ends.map(|end| (width, end))).any(|(width, end)| {
            let turn = |_, dial: &Dial| if dial.is_structural { dial.value } else { end(dial) };
            let cut = Cut { run, at: len - width, width, renumber: false };
            self.attempt(Edit { cut: Some(cut), turn: Some(&turn), tidy: None })
        })
    }

    /// Sets all values to their simplest, then each half of them, each quarter and so on.
    fn lower_blocks(&mut self) -> bool {
        let mut progress = false;
        let mut width = self.outline.dials.len().next_power_of_two();
        while width > 0 && !self.is_over {
            let plain = self.unsettled().filter(|(_, dial)| !dial.kind.is_structural);
            let mut last = None;
            let blocks = plain.map(|(index, _)| index / width);
            let blocks = Vec::from_iter(blocks.filter(|&block| last.replace(block) != Some(block)));
            if self.outline.dials.len() > SMALL && blocks.len() as u64 > MAX_PIECES {
                break;
            }
            for block in blocks {
                progress |= self.turn(&|index, dial| {
                    let lower = index / width == block && !dial.is_structural;
                    if lower { dial.steps.simplest() } else { dial.value }
                });
            }
            width /= 2;
        }
        progress
    }

    /// Replaces values by their ranks, which keeps every comparison between them: first over the
    /// whole input, then within each schema.
    fn lower_to_ranks(&mut self) -> bool {
        let mut schemas: Vec<_> = self.outline.dials.schemas().map(Some).collect();
        schemas.push(None);
        schemas.sort_unstable();
        schemas.dedup();
        schemas.into_iter().fold(false, |progress, schema| {
            if self.is_over {
                return progress;
            }
            let chosen = |id, is_structural: bool| !is_structural && schema.is_none_or(|s| s == id);
            let dials = self.outline.dials.iter();
            let dials = dials.filter(|dial| chosen(dial.kind.schema, dial.kind.is_structural));
            let mut values: Vec<i64> = dials.map(|dial| dial.value).collect();
            values.sort_unstable();
            values.dedup();
            let negatives = values.partition_point(|&value| value < 0) as i64;
            let ranks: QuickMap<i64, i64> = values.into_iter().zip(-negatives..).collect();
            let ranked = self.turn(&|_, dial| match ranks.get(&dial.value) {
                Some(rank) if chosen(dial.schema, dial.is_structural) => {
                    dial.steps.simplest().saturating_add(rank.saturating_mul(dial.steps.step))
                }
                _ => dial.value,
            });
            progress || ranked
        })
    }

    fn tidy_lists(&mut self) -> bool {
        (0..self.outline.lists.min(SMALL)).fold(false, |progress, list| {
            progress | self.attempt(Edit { tidy: Some(list), ..Edit::default() })
        })
    }

    /// Lowers the dials at `indices` together, each by the same number of steps.
    fn lower_together(&mut self, indices: &[usize]) -> bool {
        let dials = indices.iter().map(|&index| self.outline.dials.get(index));
        let Some(dials) = dials.collect::<Option<Vec<Setting>>>() else { return false };
        let height = |dial: &Setting| dial.value.abs_diff(dial.simplest) / dial.kind.step as u64;
        let Some(least) = dials.iter().map(height).min() else { return false };
        self.descend(least, |shrinker, target| {
            shrinker.turn(&|index, dial| match indices.binary_search(&index) {
                Ok(at) => {
                    let Setting { value, simplest, kind } = dials[at];
                    let drop = (least - target) * kind.step as u64;
                    match value > simplest {
                        true => value.saturating_sub_unsigned(drop),
                        false => value.saturating_add_unsigned(drop),
                    }
                }
                Err(_) => dial.value,
            })
        })
    }

    fn unsettled(&self) -> impl Iterator<Item = (usize, Setting)> {
        self.outline.dials.iter().enumerate().filter(|(_, d)| d.value != d.simplest)
    }

    /// Lowers all values at once, which keeps their differences.
    fn lower_all(&mut self) -> bool {
        let plain = self.unsettled().filter(|(_, dial)| !dial.kind.is_structural);
        let indices: Vec<usize> = plain.map(|(index, _)| index).collect();
        indices.len() > 1 && self.lower_together(&indices)
    }

    /// Lowers equal values at once, which keeps them equal.
    fn lower_equals(&mut self) -> bool {
        let mut groups: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
        for (index, dial) in self.unsettled() {
            groups.entry(dial.value).or_default().push(index);
        }
        let groups = groups.values().filter(|indices| indices.len() > 1);
        groups.fold(false, |progress, indices| progress | self.lower_together(indices))
    }

    fn lower_each(&mut self) -> bool {
        let indices: Vec<usize> = self.unsettled().map(|(index, _)| index).collect();
        indices.into_iter().fold(false, |mut progress, index| {
            if self.outline.dials.get(index).is_some_and(|dial| dial.value < 0) {
                progress |=
                    self.turn(&|i, d| if i == index { d.value.saturating_neg() } else { d.value });
            }
            self.lower_together(&[index]) || progress
        })
    }
}
