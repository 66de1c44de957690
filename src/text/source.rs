//! A window that slides over an input of any length, in constant memory.
//!
//! Files are read, never mapped: a mapped file that shrinks kills the process with a signal.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytes;

use super::{EXCERPT_BYTES, Progress, Stage, Tuning};

/// Spare bytes past the end of every buffer, so that a vector load may run over the last line.
pub const SLACK: usize = 128;

/// Where an input's bytes come from.
pub enum Origin<'a> {
    /// Bytes that come once, in order.
    Stream(Box<dyn Read + 'a>),
    /// The bytes `start..end` of something that threads can read at any offset.
    #[allow(missing_docs)]
    Stored { store: &'a dyn Store, start: u64, end: u64 },
}

/// Bytes that can be read at any offset.
pub trait Store: Sync {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize>;
}

impl Store for File {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        #[cfg(unix)]
        return std::os::unix::fs::FileExt::read_at(self, buffer, offset);
        #[cfg(windows)]
        return std::os::windows::fs::FileExt::seek_read(self, buffer, offset);
    }
}

impl Store for &[u8] {
    fn read_at(&self, buffer: &mut [u8], offset: u64) -> io::Result<usize> {
        self.get(offset as usize..).unwrap_or_default().read(buffer)
    }
}

impl<'a> Origin<'a> {
    /// Any reader.
    pub fn stream(reader: impl Read + 'a) -> Self {
        Self::Stream(Box::new(reader))
    }

    /// Bytes in memory, read as a file would be.
    pub fn bytes(bytes: &'a &'a [u8]) -> Self {
        Self::Stored { store: bytes, start: 0, end: bytes.len() as u64 }
    }

    /// The rest of an open file, which may be a pipe or a terminal.
    pub fn file(mut file: &'a File) -> io::Result<Self> {
        let metadata = file.metadata()?;
        // Files that the kernel makes up report no length.
        if !metadata.is_file() || metadata.len() == 0 {
            return Ok(Self::stream(file));
        }
        let start = file.stream_position()?;
        Ok(Self::Stored { store: file, start, end: metadata.len().max(start) })
    }
}

impl Read for Origin<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Stream(reader) => reader.read(buffer),
            Self::Stored { store, start, end } => {
                let count = store.read_at(buffer, *start)?;
                if count == 0 && start < end && !buffer.is_empty() {
                    let cause = "the file shrank while it was being read";
                    return Err(io::Error::new(io::ErrorKind::UnexpectedEof, cause));
                }
                *start += count as u64;
                Ok(count)
            }
        }
    }
}

/// An input without its byte-order mark. UTF-16 arrives as UTF-8; other bytes are as stored.
pub struct Source<'a> {
    pub(super) origin: Origin<'a>,
    pub(super) tuning: Tuning,
    progress: &'a Progress,
    length: Option<u64>,
    /// Up to [`EXCERPT_BYTES`] of history, then `position..filled` unread, then [`SLACK`] or more.
    buffer: Vec<u8>,
    position: usize,
    filled: usize,
    /// How many bytes came before the buffer's first.
    base: u64,
    ended: bool,
}

impl<'a> Source<'a> {
    /// Costs little to clear, and stays in the first-level cache. It serves until an input proves
    /// to be larger than a real puzzle's.
    const FIRST_BUFFER: usize = 12 << 10;
    const SMALL_INPUT: u64 = 32 << 10;

    pub fn new(origin: Origin<'a>, tuning: Tuning, progress: &'a Progress) -> io::Result<Self> {
        let length = match origin {
            Origin::Stream(_) => None,
            Origin::Stored { start, end, .. } => Some(end - start),
        };
        let buffer = vec![0; Self::FIRST_BUFFER + SLACK];
        let (position, filled, base, ended) = (0, 0, 0, false);
        let mut source =
            Self { origin, tuning, progress, length, buffer, position, filled, base, ended };
        match Encoding::for_bom(source.fill(3)?) {
            Some((encoding, mark)) if encoding == UTF_8 => {
                source.buffer.copy_within(mark..source.filled, 0);
                source.filled -= mark;
            }
            Some(_) => {
                let head = io::Cursor::new(source.unread().to_vec());
                // Asked for under four bytes, the decoder drops part of a last, broken character.
                let decoder = BufReader::new(DecodeReaderBytes::new(head.chain(source.origin)));
                source.origin = Origin::stream(decoder);
                (source.filled, source.ended, source.length) = (0, false, None);
            }
            None => {}
        }
        Ok(source)
    }

    pub fn tuning(&self) -> &Tuning {
        &self.tuning
    }

    /// How many bytes have been consumed.
    pub fn offset(&self) -> u64 {
        self.base + self.position as u64
    }

    /// The bytes at hand.
    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.position..self.filled]
    }

    /// The bytes at hand, followed by [`SLACK`] bytes that mean nothing.
    pub(super) fn unread_with_slack(&self) -> &[u8] {
        &self.buffer[self.position..self.filled + SLACK]
    }

    /// The last [`EXCERPT_BYTES`] consumed, or all of them if there are fewer.
    #[inline]
    pub fn history(&self) -> &[u8] {
        &self.buffer[self.position.saturating_sub(EXCERPT_BYTES)..self.position]
    }

    #[inline]
    pub fn consume(&mut self, count: usize) {
        debug_assert!(count <= self.unread().len());
        self.position += count;
    }

    /// The bytes at hand: at least `wanted`, unless the input ends first.
    #[inline]
    pub fn fill(&mut self, wanted: usize) -> io::Result<&[u8]> {
        if self.filled - self.position < wanted && !self.ended {
            self.refill(wanted)?;
        }
        Ok(self.unread())
    }

    /// The next `count` bytes, or all that are left. Unlike [`Self::fill`], this does not depend
    /// on how the input was cut into chunks.
    #[inline]
    pub fn peek(&mut self, count: usize) -> io::Result<&[u8]> {
        self.fill(count).map(|bytes| &bytes[..count.min(bytes.len())])
    }

    #[cold]
    fn refill(&mut self, wanted: usize) -> io::Result<()> {
        let dropped = self.position - self.history().len();
        self.buffer.copy_within(dropped..self.filled, 0);
        self.base += dropped as u64;
        self.position -= dropped;
        self.filled -= dropped;

        let is_large = self.base > Self::SMALL_INPUT;
        let room = self.position + wanted + if is_large { self.tuning.chunk } else { 0 };
        if self.buffer.len() < room + SLACK {
            self.buffer.resize(room + SLACK, 0);
        }
        while self.filled - self.position < wanted && !self.ended {
            let end = (self.buffer.len() - SLACK).min(self.filled + self.tuning.chunk);
            match self.origin.read(&mut self.buffer[self.filled..end]) {
                Ok(0) => self.ended = true,
                Ok(count) => self.filled += count,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        if is_large {
            self.report(self.offset());
        }
        Ok(())
    }

    pub(super) fn report(&self, offset: u64) {
        self.progress.resume(Stage::Reading(self.length));
        self.progress.set(offset);
    }

    /// Consumes `count` bytes of a stored input, reading only those that become history.
    pub(super) fn leap(&mut self, count: u64) -> io::Result<()> {
        let at_hand = self.unread().len() as u64;
        let mut rest = count;
        if let Origin::Stored { start, .. } = &mut self.origin
            && count > at_hand + EXCERPT_BYTES as u64
        {
            rest = EXCERPT_BYTES as u64;
            *start += count - rest - at_hand;
            self.base += self.position as u64 + count - rest;
            (self.position, self.filled, self.ended) = (0, 0, false);
        }
        let rest = self.peek(rest as usize)?.len();
        self.consume(rest);
        Ok(())
    }

    /// Consumes the line feed of a CRLF whose carriage return was consumed as a line's end.
    #[inline]
    pub fn finish_line_end(&mut self) -> io::Result<()> {
        if self.history().last() == Some(&b'\r') && self.peek(1)? == b"\n" {
            self.consume(1);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_file_that_shrinks_gives_an_error() {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(&[b'1'; 100_000]).unwrap();
        file.rewind().unwrap();
        let progress = Progress::default();
        let origin = Origin::file(&file).unwrap();
        let mut source = Source::new(origin, Tuning::default(), &progress).unwrap();
        file.set_len(50_000).unwrap();
        let error = source.fill(100_000).unwrap_err();
        assert!(error.to_string().contains("shrank"), "{error}");
    }

    #[test]
    fn half_a_utf_16_character_at_the_end_is_a_whole_replacement() {
        let (progress, tuning) = (Progress::default(), Tuning { chunk: 1, ..Tuning::default() });
        let origin = Origin::stream(&b"\xFF\xFE1\x002"[..]);
        let mut source = Source::new(origin, tuning, &progress).unwrap();
        assert_eq!(source.fill(10).unwrap(), "1\u{FFFD}".as_bytes());
    }

    #[test]
    fn a_byte_order_mark_may_arrive_a_byte_at_a_time() {
        for bytes in [&b"\xEF\xBB\xBF1\n"[..], b"\xFF\xFE1\0\n\0", b"\xFE\xFF\x001\0\n"] {
            let progress = Progress::default();
            let tuning = Tuning { chunk: 1, ..Tuning::default() };
            let mut source = Source::new(Origin::stream(bytes), tuning, &progress).unwrap();
            assert_eq!(source.fill(10).unwrap(), b"1\n");
        }
    }
}
