//! Which items of a sequence differ from the other input's, and which of them get drawn.

use std::ops::Range;

use maud::{Markup, html};

use crate::check::changed_lines;
use crate::model::ListRef;
use crate::text::{Lang, grouped, say};

pub struct Window {
    pub shown: Range<usize>,
    len: usize,
    /// Each stretch that differs, here and in the other sequence.
    hunks: Vec<[Range<usize>; 2]>,
}

impl Window {
    /// At most `most` items around the first difference, or else around `focus`.
    pub fn of_items(
        own: ListRef,
        other: Option<ListRef>,
        focus: Option<usize>,
        most: usize,
    ) -> Self {
        let lines = |items: ListRef| String::from_iter(items.iter().map(|it| format!("{it}\n")));
        let hunks = other.map(|other| hunks(&lines(own), &lines(other)));
        Self::new(own.len(), hunks.unwrap_or_default(), focus, most)
    }

    pub fn of_letters(own: &str, other: Option<&str>, most: usize) -> Self {
        let lines = |text: &str| String::from_iter(text.chars().map(|it| format!("{it:?}\n")));
        let hunks = other.map(|other| hunks(&lines(own), &lines(other)));
        Self::new(own.chars().count(), hunks.unwrap_or_default(), None, most)
    }

    fn new(len: usize, hunks: Vec<[Range<usize>; 2]>, focus: Option<usize>, most: usize) -> Self {
        let focus = hunks.first().map(|it| it[0].start).or(focus).unwrap_or(0);
        Self { shown: around(focus, len, most), len, hunks }
    }

    pub fn is_changed(&self, index: usize) -> bool {
        self.hunk_up_to(index).is_some_and(|it| it[0].contains(&index))
    }

    /// The item that stands for this one in the other sequence.
    pub fn twin(&self, index: usize) -> Option<usize> {
        let Some([own, other]) = self.hunk_up_to(index) else { return Some(index) };
        match index.checked_sub(own.end) {
            Some(past) => Some(other.end + past),
            None => other.clone().nth(index - own.start),
        }
    }

    fn hunk_up_to(&self, index: usize) -> Option<&[Range<usize>; 2]> {
        self.hunks[..self.hunks.partition_point(|it| it[0].start <= index)].last()
    }

    /// Says what is drawn, unless all is.
    pub fn caption(&self, lang: Lang) -> Markup {
        let [first, last, len] = span(&self.shown, self.len);
        html! {
            @if self.shown.len() < self.len {
                p.aside {
                    (say!(lang, "Of {len}, indexes {first} to {last} are drawn.", "{len}개 중 인덱스 {first}~{last}만 그렸습니다."))
                }
            }
        }
    }
}

/// The texts are compared in one order whichever is ours, so that both drawings tell one story.
fn hunks(own: &str, other: &str) -> Vec<[Range<usize>; 2]> {
    match own <= other {
        true => changed_lines(own, other),
        false => changed_lines(other, own).into_iter().map(|[a, b]| [b, a]).collect(),
    }
}

pub fn around(focus: usize, len: usize, most: usize) -> Range<usize> {
    let start = focus.saturating_sub(most / 2).min(len.saturating_sub(most));
    start..len.min(start + most)
}

/// The first index, the last and the length, spelled.
pub fn span(shown: &Range<usize>, len: usize) -> [String; 3] {
    [shown.start, shown.end.saturating_sub(1), len].map(|it| grouped(it as u64))
}
