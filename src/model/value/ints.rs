//! Integers in one array: four bytes each until one of them needs eight.

use std::ops::Range;

#[derive(Clone, Debug)]
pub enum Ints {
    Narrow(Vec<i32>),
    Wide(Vec<i64>),
}

#[derive(Clone, Copy, Debug)]
pub enum IntsRef<'a> {
    Narrow(&'a [i32]),
    Wide(&'a [i64]),
}

impl Default for Ints {
    fn default() -> Self {
        Self::Narrow(Vec::new())
    }
}

impl Ints {
    #[inline]
    pub fn view(&self) -> IntsRef<'_> {
        match self {
            Self::Narrow(numbers) => IntsRef::Narrow(numbers),
            Self::Wide(numbers) => IntsRef::Wide(numbers),
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.view().len()
    }

    #[inline]
    pub fn push(&mut self, number: i64) {
        match (&mut *self, i32::try_from(number)) {
            (Self::Narrow(numbers), Ok(number)) => numbers.push(number),
            (Self::Wide(numbers), _) => numbers.push(number),
            _ => self.widen().push(number),
        }
    }

    /// Puts `number` at `index`, and returns what was there.
    #[inline]
    pub fn replace(&mut self, index: usize, number: i64) -> i64 {
        match (&mut *self, i32::try_from(number)) {
            (Self::Narrow(numbers), Ok(it)) => std::mem::replace(&mut numbers[index], it).into(),
            (Self::Wide(numbers), _) => std::mem::replace(&mut numbers[index], number),
            _ => std::mem::replace(&mut self.widen()[index], number),
        }
    }

    #[cold]
    fn widen(&mut self) -> &mut Vec<i64> {
        match self {
            Self::Wide(numbers) => numbers,
            Self::Narrow(numbers) => {
                let mut wide = Vec::with_capacity(numbers.capacity());
                wide.extend(numbers.iter().map(|&number| i64::from(number)));
                *self = Self::Wide(wide);
                self.widen()
            }
        }
    }

    pub fn sort(&mut self) {
        match self {
            Self::Narrow(numbers) => numbers.sort_unstable(),
            Self::Wide(numbers) => numbers.sort_unstable(),
        }
    }

    pub fn reverse(&mut self) {
        match self {
            Self::Narrow(numbers) => numbers.reverse(),
            Self::Wide(numbers) => numbers.reverse(),
        }
    }
}

impl FromIterator<i64> for Ints {
    fn from_iter<I: IntoIterator<Item = i64>>(numbers: I) -> Self {
        let numbers = numbers.into_iter();
        let mut ints = Self::Narrow(Vec::with_capacity(numbers.size_hint().0));
        numbers.for_each(|number| ints.push(number));
        ints
    }
}

impl<'a> IntsRef<'a> {
    #[inline]
    pub fn len(self) -> usize {
        match self {
            Self::Narrow(numbers) => numbers.len(),
            Self::Wide(numbers) => numbers.len(),
        }
    }

    #[inline]
    pub fn get(self, index: usize) -> Option<i64> {
        match self {
            Self::Narrow(numbers) => numbers.get(index).map(|&number| number.into()),
            Self::Wide(numbers) => numbers.get(index).copied(),
        }
    }

    /// Panics past the end, as indexing does.
    #[inline]
    pub fn at(self, index: usize) -> i64 {
        match self {
            Self::Narrow(numbers) => numbers[index].into(),
            Self::Wide(numbers) => numbers[index],
        }
    }

    #[inline]
    pub fn slice(self, range: Range<usize>) -> Self {
        match self {
            Self::Narrow(numbers) => Self::Narrow(&numbers[range]),
            Self::Wide(numbers) => Self::Wide(&numbers[range]),
        }
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = i64> + Clone + 'a {
        (0..self.len()).map(move |index| self.at(index))
    }
}
