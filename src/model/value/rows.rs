//! Rows of integers, end to end in one array.

use super::ints::{Ints, IntsRef};

#[derive(Clone, Debug, Default)]
pub struct Rows {
    cells: Ints,
    len: usize,
    /// That of the first row.
    width: usize,
    /// Where each row starts, and then where the last ends. None while all have one width.
    starts: Option<Ints>,
}

impl Rows {
    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Panics past the end, as indexing does.
    #[inline]
    pub fn at(&self, index: usize) -> IntsRef<'_> {
        assert!(index < self.len);
        self.cells.view().slice(match self.starts.as_ref().map(Ints::view) {
            None => index * self.width..(index + 1) * self.width,
            Some(starts) => starts.at(index) as usize..starts.at(index + 1) as usize,
        })
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = IntsRef<'_>> {
        (0..self.len).map(|index| self.at(index))
    }

    #[inline]
    pub fn push(&mut self, row: impl Iterator<Item = i64>) {
        let start = self.cells.len();
        row.for_each(|cell| self.cells.push(cell));
        let end = self.cells.len();
        if self.len == 0 {
            self.width = end;
        }
        if self.starts.is_some() || end - start != self.width {
            let even = || (0..=self.len).map(|index| (index * self.width) as i64).collect();
            self.starts.get_or_insert_with(even).push(end as i64);
        }
        self.len += 1;
    }

    /// The rows at `indices`, in that order.
    pub fn select(&self, indices: impl Iterator<Item = usize>) -> Self {
        let mut rows = Self::default();
        indices.for_each(|index| rows.push(self.at(index).iter()));
        rows
    }

    /// In the order of a dictionary.
    pub fn sorted(&self) -> Self {
        // Most comparisons end within two cells, and so need no look into the array.
        let head = |row: IntsRef| [0, 1].map(|column| row.get(column).unwrap_or(i64::MIN));
        let mut order: Vec<([i64; 2], usize)> = self.iter().map(head).zip(0..).collect();
        if self.starts.is_none() && self.width <= 2 {
            order.sort_unstable_by_key(|&(head, _)| head);
        } else {
            let cells = |index| self.at(index).iter();
            order.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| cells(a.1).cmp(cells(b.1))));
        }
        self.select(order.into_iter().map(|(_, index)| index))
    }
}
