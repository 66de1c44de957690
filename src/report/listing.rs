//! Lines of somebody else's text, cut to a screen around the places that matter.

use std::collections::BTreeSet;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::text::{Words, grouped, printable, say};

/// A card in the official layout has 116 characters, and has to show whole.
pub const LONGEST_LINE: usize = 120;
/// What is kept of a longer line: its start, its end, and each side of its first mark.
const KEPT: (usize, usize, usize) = (50, 15, 20);
/// No more lines than these are kept for their own sake.
pub const MOST_KEPT: usize = 12;
/// Names stand in a column after the lines that are no wider than this.
const NAMED_WIDTH: usize = 60;

#[derive(Clone, Default)]
pub struct Listing {
    pub text: String,
    /// Bytes that always show.
    pub marks: Vec<Range<usize>>,
    pub has_carets: bool,
    /// More lines that always show, counted from 0.
    pub kept: Vec<usize>,
    /// It shows whole up to so many lines.
    pub room: usize,
    /// What is on each line.
    pub names: Vec<String>,
    /// What comes before each line, and after the last.
    pub sign: &'static str,
    pub ending: Words,
}

/// One line as it shows, and the carets under its marks.
struct Shown {
    text: String,
    carets: String,
}

impl Listing {
    pub fn new(text: &str, room: usize) -> Self {
        Self { text: text.to_owned(), room, ..Self::default() }
    }

    pub fn is_whole(&self) -> bool {
        let is_short = |line: &str| line.chars().count() <= LONGEST_LINE;
        self.text.lines().count() <= self.room + 1 && self.text.lines().all(is_short)
    }

    pub fn lines(&self) -> Vec<Words> {
        let start = |line: &str| line.as_ptr() as usize - self.text.as_ptr() as usize;
        let all = Vec::from_iter(self.text.lines().map(|line| (start(line), line)));
        let line_of = |at: usize| all.partition_point(|it| it.0 <= at).saturating_sub(1);
        let marked = self.marks.iter().map(|mark| line_of(mark.start));
        let wanted = BTreeSet::from_iter(marked.chain(self.kept.iter().copied()));
        let wanted = Vec::from_iter(wanted.into_iter().take(MOST_KEPT));
        let is_wanted = |index: usize| {
            all.len() <= self.room + 1
                || index < self.room.min(8) / 2
                || index + 2 >= all.len()
                || wanted.iter().any(|it| it.abs_diff(index) <= 1)
        };
        // Saying that one line is left out would take a line too.
        let shows =
            |&it: &usize| is_wanted(it) || (it > 0 && is_wanted(it - 1) && is_wanted(it + 1));
        let shown = (0..all.len()).filter(shows).map(|index| (index, self.show(all[index])));
        let shown = Vec::from_iter(shown);
        let widths = shown.iter().map(|it| it.1.text.width());
        let column = widths.filter(|&it| it <= NAMED_WIDTH).max().unwrap_or(0);

        let (mut lines, mut next) = (Vec::new(), 0);
        for (index, Shown { text, carets }) in shown {
            lines.extend((index > next).then(|| left_out(index - next)));
            next = index + 1;
            let mut line = format!("{}{text}", self.sign);
            if let Some(name) = self.names.get(index).filter(|it| !it.is_empty()) {
                line += &format!("{}   ← {name}", " ".repeat(column.saturating_sub(text.width())));
            }
            let ending = if next == all.len() { self.ending.clone() } else { Words::default() };
            lines.push(Words::verbatim(line) + ending);
            if self.has_carets && !carets.is_empty() {
                lines.push(Words::verbatim(" ".repeat(self.sign.width()) + &carets));
            }
        }
        lines
    }

    fn show(&self, (start, line): (usize, &str)) -> Shown {
        let own = self.marks.iter().filter(|it| it.start <= start + line.len() && it.end >= start);
        let own = Vec::from_iter(own);
        let count = line.chars().count();
        let focus =
            own.first().map(|mark| line[..mark.start.saturating_sub(start)].chars().count());
        let (first, last, around) = KEPT;
        let is_kept = |index: usize| {
            count <= LONGEST_LINE
                || index < first
                || index + last >= count
                || focus.is_some_and(|it| it.abs_diff(index) <= around)
        };
        let (mut text, mut carets) = (String::new(), String::new());
        for (index, (at, letter)) in line.char_indices().enumerate() {
            let piece = match letter {
                _ if !is_kept(index) && !is_kept(index - 1) => continue,
                _ if !is_kept(index) => " … ".to_owned(),
                '\t' => "    ".to_owned(),
                _ => printable(letter.encode_utf8(&mut [0; 4])).into_owned(),
            };
            let is_marked = is_kept(index) && own.iter().any(|it| it.contains(&(start + at)));
            carets += &if is_marked { "^" } else { " " }.repeat(piece.width());
            text += &piece;
        }
        Shown { text, carets: carets.trim_end().to_owned() }
    }
}

pub fn left_out(lines: usize) -> Words {
    let (s, lines) = (if lines == 1 { "" } else { "s" }, grouped(lines as u64));
    say!("… {lines} more line{s}", "… {lines}줄 생략")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(listing: &Listing) -> Vec<String> {
        listing.lines().iter().map(Words::to_string).collect()
    }

    #[test]
    fn a_marked_line_shows_however_long_the_text_is() {
        let text = Vec::from_iter((0..100).map(|it| format!("{it} x"))).join("\n");
        let at = text.find("50 x").unwrap() + 3;
        let marks = Vec::from_iter(Some(at..at + 1));
        let listing = Listing { marks, has_carets: true, ..Listing::new(&text, 2) };
        let wanted = [
            "0 x",
            "… 48 more lines",
            "49 x",
            "50 x",
            "   ^",
            "51 x",
            "… 46 more lines",
            "98 x",
            "99 x",
        ];
        assert_eq!(shown(&listing), wanted);
    }

    #[test]
    fn a_long_line_is_cut_around_its_mark_and_carets_count_columns() {
        let text = format!("한\t{}X{}", "a".repeat(500), "b".repeat(500));
        let at = text.find('X').unwrap();
        let marks = Vec::from_iter(Some(at..at + 1));
        let lines = shown(&Listing { marks, has_carets: true, ..Listing::new(&text, 2) });
        assert_eq!(lines[0].matches('…').count(), 2);
        assert_eq!(lines[1].len() - 1, lines[0].split('X').next().unwrap().width());
    }

    #[test]
    fn names_stand_in_a_column() {
        let names = vec!["n k".into(), "a".into()];
        let listing = Listing { names, ..Listing::new("3 1\n1 20 3\n", 5) };
        assert_eq!(shown(&listing), ["3 1      ← n k", "1 20 3   ← a"]);
    }
}
