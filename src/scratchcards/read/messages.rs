//! What the reader says about a line.

use std::ops::Range;

use super::line::{Cause, Fault};
use crate::Diagnostic;
use crate::text::{Place, Words, counted, decode_fragment, quoted, say};

fn form() -> Words {
    say!(
        "a card looks like `Card 1: 41 48 83 | 83 86 6`",
        "카드는 `Card 1: 41 48 83 | 83 86 6`처럼 적으세요"
    )
}

/// A line as stored, and its number.
#[derive(Clone, Copy)]
pub struct At<'a>(pub &'a [u8], pub u64);

impl At<'_> {
    /// The place of some columns, and their text.
    fn find(self, columns: Range<usize>) -> (Place, String) {
        let text = decode_fragment(self.0);
        let start = text.char_indices().nth(columns.start).map_or(text.len(), |(at, _)| at);
        let (before, rest) = text.split_at(start);
        let place = Place::new(self.1, columns.start as u64 + 1, before, rest, columns.len());
        (place, quoted(&rest.chars().take(columns.len()).collect::<String>()))
    }

    fn say(self, columns: Range<usize>, cause: Words, help: Words) -> Diagnostic {
        Diagnostic::new(cause).with_place(self.find(columns).0).with_help(help)
    }

    /// The better message for a line that belongs to another kind of file.
    fn foreign(self) -> Option<Diagnostic> {
        let line = self.0.trim_ascii();
        let is_list = line.contains(&b'[') || line.iter().all(|byte| b"01 ,\t".contains(byte));
        let has_tops = is_list && line.iter().filter(|byte| b"01".contains(byte)).count() >= 2;
        let (cause, help) = if line.contains(&0) {
            (
                say!(
                    "this is not text, or is UTF-16 with no byte-order mark",
                    "텍스트가 아니거나 BOM이 없는 UTF-16입니다"
                ),
                say!("save the file as UTF-8", "파일을 UTF-8로 저장하세요"),
            )
        } else if has_tops && !line.contains(&b'|') && !line.contains(&b':') {
            (
                say!(
                    "this looks like an input for mountain, not scratchcards",
                    "scratchcards가 아니라 mountain의 입력 같습니다"
                ),
                say!("name the puzzle `mountain`", "문제를 `mountain`으로 지정하세요"),
            )
        } else {
            return None;
        };
        Some(self.say(0..self.0.len(), cause, help))
    }

    pub fn fault(self, Fault(cause, columns): Fault) -> Diagnostic {
        let found = if columns.is_empty() {
            say!("nothing", "빈칸")
        } else {
            Words::verbatim(self.find(columns.clone()).1)
        };
        let (cause, help) = match cause {
            Cause::NoCardWord => match self.foreign() {
                Some(fault) => return fault,
                None => (
                    say!("expected `Card`, found {found}", "`Card`가 와야 하는데 {found}입니다"),
                    form(),
                ),
            },
            Cause::NoId => (
                say!(
                    "expected the card's number, found {found}",
                    "카드의 ID가 와야 하는데 {found}입니다"
                ),
                form(),
            ),
            Cause::NoColon => (
                say!(
                    "expected a colon after the card's number, found {found}",
                    "카드의 ID 뒤에 콜론이 와야 하는데 {found}입니다"
                ),
                form(),
            ),
            Cause::NoBar => (
                say!(
                    "expected a bar between the winning and the held numbers",
                    "당첨 번호와 내 번호 사이에 세로줄이 없습니다"
                ),
                form(),
            ),
            Cause::SecondBar => (
                say!("a card has only one bar", "카드 하나에 세로줄은 하나여야 합니다"),
                say!("put each card on its own line", "카드는 한 줄에 한 장씩 적으세요"),
            ),
            Cause::NotANumber if found.english().to_lowercase().contains("card") => (
                say!("a second card starts on this line", "한 줄에 카드가 두 장 있습니다"),
                say!("put each card on its own line", "카드는 한 줄에 한 장씩 적으세요"),
            ),
            Cause::NotANumber => (
                say!("{found} is not a number", "수가 아닙니다: {found}"),
                say!("a card holds whole numbers from 0 up", "카드에는 0 이상의 정수만 적으세요"),
            ),
            Cause::TooLarge => (
                say!("{found} is too large", "수가 너무 큽니다: {found}"),
                say!(
                    "numbers go up to 18446744073709551615 (2^64 − 1)",
                    "수는 18446744073709551615 (2^64 − 1)까지 쓸 수 있습니다"
                ),
            ),
            Cause::Thousands => (
                say!(
                    "{found} is either one number or several",
                    "수 하나인지 여러 개인지 알 수 없습니다: {found}"
                ),
                say!(
                    "drop commas between thousands, or put a space after each comma",
                    "천 단위 쉼표를 빼거나, 쉼표 뒤마다 공백을 넣으세요"
                ),
            ),
        };
        self.say(columns, cause, help)
    }

    pub fn not_a_card(self) -> Diagnostic {
        self.say(
            0..self.0.len(),
            say!("this line is not a card", "이 줄은 카드가 아닙니다"),
            say!(
                "remove it, or start it with # to make it a comment",
                "지우거나, 맨 앞에 #을 붙여 주석으로 만드세요"
            ),
        )
    }

    pub fn no_cards(self) -> Diagnostic {
        let cause = say!(
            "no cards here; the input starts {line}",
            "카드를 찾을 수 없습니다. 입력의 첫 줄: {line}",
            line = self.find(0..self.0.len()).1
        );
        self.foreign().unwrap_or_else(|| self.say(0..self.0.len(), cause, form()))
    }

    pub fn too_long(self) -> Diagnostic {
        self.say(
            0..0,
            say!(
                "this line is longer than 1 MiB, the limit for a card",
                "이 줄은 카드 한 장의 한도인 1 MiB보다 깁니다"
            ),
            say!("put each card on its own line", "카드는 한 줄에 한 장씩 적으세요"),
        )
    }

    pub fn out_of_order(self, columns: Range<usize>, id: u64, previous: Option<u64>) -> Diagnostic {
        let order = match previous {
            Some(previous) => say!(
                "card {id} follows card {previous}",
                "{previous}번 카드 다음이 {id}번 카드입니다"
            ),
            None => say!("the first card is card {id}", "첫 카드가 {id}번입니다"),
        };
        self.say(
            columns,
            say!(
                "{order}; cards are taken in file order",
                "{order}. 카드는 파일에 적힌 순서대로 처리합니다"
            ),
            say!(
                "check that no line was lost or repeated",
                "빠지거나 중복된 줄이 없는지 확인하세요"
            ),
        )
    }

    /// The winning numbers are `side` 0.
    pub fn odd_count(
        self,
        columns: Range<usize>,
        side: usize,
        count: usize,
        usual: usize,
    ) -> Diagnostic {
        let noun = match side {
            0 => say!("winning number", "당첨 번호"),
            _ => say!("held number", "내 번호"),
        };
        let count = counted(count, noun);
        self.say(
            columns,
            say!(
                "{count} where earlier cards have {usual}",
                "{count}가 있는데, 앞의 카드에는 {usual}개씩 있습니다"
            ),
            say!("check that no line was cut short", "잘린 줄이 없는지 확인하세요"),
        )
    }

    pub fn cut_number(self) -> Diagnostic {
        let cause = say!(
            "the last number is out of line with the columns, and may have lost a digit",
            "마지막 수의 자리가 다른 줄과 맞지 않습니다. 숫자 하나가 빠졌을 수 있습니다"
        );
        self.say(
            self.0.len() - 1..self.0.len(),
            cause,
            say!("check that the input was not cut short", "입력이 잘리지 않았는지 확인하세요"),
        )
    }
}

pub fn empty() -> Diagnostic {
    Diagnostic::new(say!("the input is empty", "입력이 비어 있습니다")).with_help(form())
}
