//! The text that the next card's id must have, as one 64-bit word to compare.

/// Where a line has its id.
#[derive(Clone, Copy)]
pub struct IdField {
    /// The offset of eight bytes that end with the id's last digit, or of the line's first eight.
    pub window: usize,
    /// Those bytes on a known line.
    sample: [u8; 8],
    /// The bytes of the window, up to and with the last digit, that digits may fill.
    start: usize,
    end: usize,
    /// The part of the id that lies before the window.
    high: u64,
    /// The first id that needs more digits than the window has room for.
    limit: u64,
}

impl IdField {
    /// The field of a line whose id ends at `end`. `line` has at least eight bytes.
    pub fn new(line: &[u8], end: usize, id: u64) -> Option<Self> {
        let window = end.saturating_sub(8);
        let sample: [u8; 8] = line.get(window..window + 8)?.try_into().ok()?;
        let digits = line[..end].iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        let blanks = line[..end - digits].iter().rev().take_while(|&&byte| byte == b' ').count();
        let room = (digits + blanks).min(end - window);
        let span = 10u64.pow(room as u32);
        let high = id / span * span;
        Some(Self {
            window,
            sample,
            start: end - window - room,
            end: end - window,
            high,
            limit: high.checked_add(span)?,
        })
    }

    /// How many ids from `id` on the field can show.
    pub fn room_from(&self, id: u64) -> u64 {
        self.limit.saturating_sub(id)
    }

    /// What the word grows by when the last digit does.
    pub fn step(&self) -> u64 {
        1 << (8 * (self.end - 1))
    }

    /// The window for an id that is past the known line's and within the room. It has at least
    /// as many digits, so they cover the old ones and leave the padding.
    #[inline]
    pub fn word(&self, id: u64) -> u64 {
        let mut word = u64::from_le_bytes(self.sample);
        let mut rest = (id - self.high) as u32;
        let mut at = self.end;
        while at > self.start && (rest > 0 || self.high > 0) {
            at -= 1;
            word = word & !(0xFF << (8 * at)) | u64::from(b'0' + (rest % 10) as u8) << (8 * at);
            rest /= 10;
        }
        word
    }
}
