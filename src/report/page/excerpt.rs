//! Somebody else's text with its marks, cut down to the places that matter if it is long.

use std::ops::Range;

use maud::{Markup, html};

use crate::report::listing::left_out;
use crate::text::{Lang, grouped, printable, printable_lines, say};

const MOST_MARKS: usize = 200;
/// Of a cut text: the lines kept at its start, at its end and on each side of a mark.
const KEPT_LINES: (usize, usize, usize) = (18, 4, 2);
/// The same for the bytes of a long line.
const KEPT_BYTES: (usize, usize, usize) = (160, 40, 60);
/// So many marks keep their surroundings.
const FOLLOWED_MARKS: usize = 3;

/// A text is not cut up to so many lines and bytes.
const UNCUT: (usize, usize) = (41, 1_500);
/// A cut text can be unfolded if its markup is no longer than this. A real deck of cards is not.
const MOST_FOLDED: usize = 30_000;

pub struct Excerpt<'a> {
    pub text: &'a str,
    /// In order. An empty one marks the place where something is missing.
    pub marks: &'a [Range<usize>],
    /// What is on each line.
    pub names: &'a [String],
}

impl<'a> Excerpt<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, marks: &[], names: &[] }
    }

    /// The text in a box with this `class`. A cut one is followed by the whole, if there is room.
    pub fn render(&self, class: &str, lang: Lang) -> Markup {
        let is_short = self.text.len() <= UNCUT.1 && self.text.lines().count() <= UNCUT.0;
        let whole = (self.text.len() <= MOST_FOLDED).then(|| self.lines(true, lang));
        let whole = whole.filter(|it| is_short || it.0.len() <= MOST_FOLDED);
        let whole = whole.map(|it| html! { pre.text.whole.(class) { (it) } });
        html! {
            @if !is_short { pre class={ "text " (class) } { (self.lines(false, lang)) } }
            @match whole {
                Some(whole) if is_short => (whole),
                Some(whole) => details { summary { (say!(lang, "Show all", "전체 보기")) } (whole) },
                None => {},
            }
        }
    }

    /// Names are attributes, so that a copy of the text leaves them out.
    fn lines(&self, is_whole: bool, lang: Lang) -> Markup {
        let start = |line: &str| line.as_ptr() as usize - self.text.as_ptr() as usize;
        let lines = Vec::from_iter(self.text.lines().map(|it| start(it)..start(it) + it.len()));
        let line_of = |at: usize| lines.partition_point(|it| it.start <= at).saturating_sub(1);
        let marks = &self.marks[..self.marks.len().min(MOST_MARKS)];
        let followed = marks.iter().take(FOLLOWED_MARKS).map(|it| line_of(it.start));
        let runs = kept(0..lines.len(), followed, (!is_whole).then_some(KEPT_LINES));
        let line = |index: usize| {
            let Range { start, end } = lines[index];
            let own =
                marks.iter().filter(|it| (line_of(it.start)..=line_of(it.end)).contains(&index));
            let own =
                own.map(|it| it.start.clamp(start, end) - start..it.end.clamp(start, end) - start);
            let (text, own) = (&self.text[start..end], Vec::from_iter(own));
            if is_whole { marked(text, 0..text.len(), &own) } else { cut_line(text, &own, lang) }
        };
        html! {
            @for (number, run) in runs.iter().enumerate() {
                @if number > 0 {
                    span.gap { (left_out(run.start - runs[number - 1].end).get(lang)) } "\n"
                }
                @for index in run.clone() {
                    @let name = self.names.get(index).filter(|it| !it.is_empty());
                    // A parser drops a line feed that comes first in a `pre`.
                    @if name.is_some() || index == 0 {
                        span data-name=[name.map(|it| shortened(it, 40))] {}
                    }
                    (line(index)) "\n"
                }
            }
        }
    }
}

/// The runs of `all` to show: its start, its end and the surroundings of some places.
pub fn kept(
    all: Range<usize>,
    places: impl Iterator<Item = usize>,
    amounts: Option<(usize, usize, usize)>,
) -> Vec<Range<usize>> {
    let Some((first, last, around)) = amounts else { return vec![all] };
    let mut wanted = vec![0..first, all.end.saturating_sub(last)..all.end];
    wanted.extend(places.map(|it| it.saturating_sub(around)..it + around + 1));
    wanted.sort_by_key(|it| it.start);
    let mut runs: Vec<Range<usize>> = Vec::new();
    for Range { start, end } in wanted {
        let (start, end) = (start.min(all.end), end.min(all.end));
        // To say that a little is left out would take as much room.
        match runs.last_mut().filter(|last| start <= last.end + around.div_ceil(2)) {
            Some(last) => last.end = last.end.max(end),
            None => runs.push(start..end),
        }
    }
    runs
}

/// One line, of which a long one keeps its ends and what is around its first marks.
pub fn cut_line(line: &str, marks: &[Range<usize>], lang: Lang) -> Markup {
    let places = marks.iter().take(FOLLOWED_MARKS).map(|it| it.start);
    let runs = kept(0..line.len(), places, Some(KEPT_BYTES));
    // A number that is cut in two would read as another number.
    let edge = |at: usize| {
        let is_break = |&it: &usize| it == 0 || it == line.len() || line.as_bytes()[it] == b' ';
        (at.saturating_sub(12)..=at).rev().find(is_break).unwrap_or(line.floor_char_boundary(at))
    };
    let runs = Vec::from_iter(runs.iter().map(|it| edge(it.start)..edge(it.end)));
    html! {
        @for (number, run) in runs.iter().enumerate() {
            @if number > 0 {
                @let count = grouped(line[runs[number - 1].end..run.start].chars().count() as u64);
                span.gap { (say!(lang, " … {count} more characters … ", " … {count}자 생략 … ")) }
            }
            (marked(line, run.clone(), marks))
        }
    }
}

pub fn marked(line: &str, run: Range<usize>, marks: &[Range<usize>]) -> Markup {
    let (mut pieces, mut next) = (Vec::<[Range<usize>; 2]>::new(), run.start);
    for mark in marks.iter().filter(|it| it.start <= run.end && it.end >= run.start) {
        let start = line.floor_char_boundary(mark.start.clamp(next, run.end));
        let end = line.floor_char_boundary(mark.end.clamp(start, run.end));
        match pieces.last_mut() {
            _ if start == end && !mark.is_empty() => continue,
            Some([_, last]) if last.end == start => last.end = end,
            _ => pieces.push([next..start, start..end]),
        }
        next = end;
    }
    html! {
        @for [plain, mark] in pieces {
            (printable_lines(&line[plain])) mark { (printable_lines(&line[mark])) }
        }
        (printable_lines(&line[next..run.end]))
    }
}

/// The start of a text, safe to show.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str, mark: Range<usize>) -> String {
        let marks = [mark];
        Excerpt { marks: &marks, ..Excerpt::new(text) }.render("", Lang::English).0
    }

    #[test]
    fn a_mark_survives_any_cut() {
        let lines = "한 1\n".repeat(5_000);
        let text = format!("{lines}{0}X{0}\n{lines}", "글".repeat(5_000));
        let at = text.find('X').unwrap();
        let html = shown(&text, at..at + 1);
        assert!(html.contains("글<mark>X</mark>글") && html.len() < 2_000, "{html}");
    }

    #[test]
    fn a_missing_end_is_marked_on_the_last_line() {
        assert!(shown("1\n2\n", 4..4).ends_with("2<mark></mark>\n</pre>"));
    }
}
