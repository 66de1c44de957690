//! Text and tables as data, so that the terminal and the page show the same thing.

/// The role of a stretch of text. Each medium decides how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// Working that leads up to a result.
    Faint,
    Strong,
    Code,
    /// A number that is on both sides of its card.
    Match,
}

/// Text in several tones.
#[derive(Clone, Debug, Default)]
pub struct Rich(pub Vec<(Tone, String)>);

impl Rich {
    pub fn toned(tone: Tone, text: impl ToString) -> Self {
        Self::default().and(tone, text)
    }

    pub fn plain(text: impl ToString) -> Self {
        Self::toned(Tone::Plain, text)
    }

    /// One of our own sentences, in which backticks mark code.
    pub fn prose(sentence: &str) -> Self {
        let tones = [Tone::Plain, Tone::Code].into_iter().cycle();
        Self(tones.zip(sentence.split('`').map(String::from)).collect())
    }

    pub fn and(mut self, tone: Tone, text: impl ToString) -> Self {
        self.0.push((tone, text.to_string()));
        self
    }
}

/// How a column's cells sit in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Number,
    Label,
    /// Running text that may wrap. Only the last column can be.
    Flow,
}

pub enum Row {
    /// `step` is the position of the triangle or card that the row is about.
    Cells { step: Option<usize>, cells: Vec<Rich> },
    /// A remark across all columns.
    Remark(String),
}

pub struct Table {
    pub columns: Vec<(Layout, &'static str)>,
    pub rows: Vec<Row>,
}

impl Table {
    pub fn new(columns: impl Into<Vec<(Layout, &'static str)>>) -> Self {
        Self { columns: columns.into(), rows: Vec::new() }
    }

    pub fn row(&mut self, step: Option<usize>, cells: impl Into<Vec<Rich>>) {
        self.rows.push(Row::Cells { step, cells: cells.into() });
    }

    pub fn remark(&mut self, text: String) {
        self.rows.push(Row::Remark(text));
    }
}
