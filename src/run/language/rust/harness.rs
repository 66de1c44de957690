//! Calls a Rust solution for the checker. It is compiled as a module of the solution's copy.
//!
//! Requests come on descriptor 3 and responses go to 4; wire.rs describes both. A parameter that
//! borrows gets a leaked value, which lets one trait serve every signature.
//!
//! The solution's macros are in scope here, so those of `std` are called by their paths.

#[path = "puzzlebench_nodes.rs"]
mod nodes;

pub use self::nodes::{Link, Linked, Tree};

use std::collections::VecDeque;
use std::ffi::c_long;
use std::fmt::{Debug, Write as _};
use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Read, Write as _};

unsafe extern "C" {
    /// Processor time in microseconds, which the standard library does not offer.
    safe fn clock() -> c_long;
}

/// Why the function cannot take the arguments, in the codes of wire.rs.
pub type Unfit = String;

/// One request, and then its result.
#[derive(Default)]
pub struct Call {
    /// Which of the solution's functions to call.
    pub function: usize,
    arguments: String,
    at: usize,
    result: String,
    nanoseconds: c_long,
    last_tree: nodes::LastTree,
}

/// Answers requests with `call` until the checker closes their pipe.
pub fn serve(call: fn(&mut Call) -> Result<(), Unfit>) {
    let serve_all = || -> io::Result<()> {
        let mut requests = BufReader::new(File::open("/dev/fd/3")?);
        let mut responses = OpenOptions::new().write(true).open("/dev/fd/4")?;
        responses.write_all(b"ready 0 0\n")?;
        loop {
            let (mut header, mut arguments) = (String::new(), String::new());
            requests.read_line(&mut header)?;
            let mut fields = header.split_whitespace().flat_map(str::parse::<usize>);
            let (Some(function), Some(length)) = (fields.next(), fields.next()) else {
                return Ok(());
            };
            requests.by_ref().take(length as u64).read_to_string(&mut arguments)?;
            let mut made = Call { function, arguments, ..Call::default() };
            let (kind, body) = match call(&mut made) {
                Ok(()) => ("value", made.result),
                Err(why) => ("unfit", why),
            };
            io::stdout().flush()?;
            let response = std::format!("{kind} {} {}\n{body}", made.nanoseconds, body.len());
            responses.write_all(response.as_bytes())?;
        }
    };
    serve_all().expect("the checker's pipes are open");
}

impl Call {
    /// The next argument.
    pub fn take<T: Argument>(&mut self) -> Result<T, Unfit> {
        T::take(self)
    }

    /// Times `function` and keeps its result.
    pub fn give<T: Answer>(&mut self, function: impl FnOnce() -> T) -> Result<(), Unfit> {
        self.time(function).write(&mut self.result);
        Ok(())
    }

    /// Counts the time of `function` as the solution's.
    pub fn time<T>(&mut self, function: impl FnOnce() -> T) -> T {
        let start = clock();
        let result = function();
        self.nanoseconds += (clock() - start) * 1000;
        result
    }

    /// The next so many results are one list.
    pub fn give_list(&mut self, length: usize) {
        let _ = std::writeln!(self.result, "l{length}");
    }

    /// How many calls follow, each of which must give a result.
    pub fn take_calls(&mut self) -> Result<usize, Unfit> {
        self.next::<Self, usize>("l").inspect(|count| self.give_list(*count))
    }

    /// The name that starts the next call.
    pub fn take_method(&mut self) -> Result<String, Unfit> {
        self.next::<Self, usize>("l").and_then(|_| self.take())
    }

    fn is_at(&self, tag: &str) -> bool {
        self.arguments[self.at..].starts_with(tag)
    }

    /// The next value's text, or a list's length, if its tag is among `tags` and `T` can be it.
    fn next<T, Parsed: std::str::FromStr>(&mut self, tags: &str) -> Result<Parsed, Unfit> {
        let line = self.arguments[self.at..].split('\n').next().unwrap_or_default();
        let (tag, mut text) = line.split_at(1);
        self.at += line.len() + 1;
        if tag == "s" {
            text = &self.arguments[self.at..][..text.parse().unwrap_or(0)];
            self.at += text.len();
        }
        text.parse().ok().filter(|_| tags.contains(tag)).ok_or_else(|| {
            let value = match tag {
                "l" => "list".to_owned(),
                "s" => "string".to_owned(),
                _ => std::format!("literal {text}"),
            };
            std::format!("cannot-hold\nnamed {}\n{value}", std::any::type_name::<T>())
        })
    }
}

/// A type that a parameter may have.
pub trait Argument: Sized {
    /// Reads the next value.
    fn take(call: &mut Call) -> Result<Self, Unfit>;
}

/// A type that a result may have.
pub trait Answer {
    /// Appends the tagged value.
    fn write(&self, out: &mut String);

    /// Appends what `None` is in its place.
    fn write_missing(out: &mut String)
    where
        Self: Sized,
    {
        write_text('o', "None", out);
    }
}

macro_rules! numbers {
    ($tag:literal, $tags:literal, $($type:ty)*) => {$(
        impl Argument for $type {
            fn take(call: &mut Call) -> Result<Self, Unfit> {
                call.next::<Self, Self>($tags)
            }
        }

        impl Answer for $type {
            fn write(&self, out: &mut String) {
                let _ = std::writeln!(out, "{}{self}", $tag);
            }
        }
    )*};
}

numbers!('i', "ib", i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
numbers!('f', "if", f32 f64);

macro_rules! arguments {
    ($([$($generics:tt)*] $type:ty = |$call:ident| $take:expr;)*) => {$(
        impl<$($generics)*> Argument for $type {
            fn take($call: &mut Call) -> Result<Self, Unfit> {
                Ok($take)
            }
        }
    )*};
}

arguments! {
    [] bool = |call| call.next::<Self, u8>("bi")? != 0;
    [] char = |call| call.next::<Self, Self>("s")?;
    [] String = |call| call.next::<Self, Self>("sif")?;
    [] &str = |call| call.take::<String>()?.leak();
    [T: Argument] Vec<T> = |call| {
        let length = call.next::<Self, usize>("l")?;
        (0..length).map(|_| call.take()).collect::<Result<_, _>>()?
    };
    [T: Argument] &[T] = |call| call.take::<Vec<T>>()?.leak();
    [T: Argument] &mut [T] = |call| call.take::<Vec<T>>()?.leak();
    [T: Argument] &T = |call| Box::leak(Box::new(call.take::<T>()?));
    [T: Argument] &mut T = |call| Box::leak(Box::new(call.take::<T>()?));
    [T: Argument, const N: usize] [T; N] = |call| {
        let items = call.take::<Vec<T>>()?.try_into();
        items.map_err(|_| std::format!("cannot-hold\narray-of {N}\nother-length"))?
    };
    [A: Argument, B: Argument] (A, B) = |call| match call.next::<Self, usize>("l")? {
        2 => (call.take()?, call.take()?),
        _ => return Err("cannot-hold\npair\nother-length".to_owned()),
    };
}

fn write_text(tag: char, text: &str, out: &mut String) {
    let _ = std::write!(out, "{tag}{}\n{text}", text.len());
}

fn write_list<'a>(items: impl ExactSizeIterator<Item = &'a dyn Answer>, out: &mut String) {
    let _ = std::writeln!(out, "l{}", items.len());
    items.for_each(|item| item.write(out));
}

macro_rules! answers {
    ($([$($generics:tt)*] $type:ty = |$value:ident, $out:ident| $write:expr;)*) => {$(
        impl<$($generics)*> Answer for $type {
            fn write(&self, $out: &mut String) {
                let $value = self;
                $write
            }
        }
    )*};
}

answers! {
    [] bool = |flag, out| out.push_str(if *flag { "b1\n" } else { "b0\n" });
    [] char = |letter, out| write_text('s', &letter.to_string(), out);
    [] str = |text, out| write_text('s', text, out);
    [] String = |text, out| write_text('s', text, out);
    [T: Answer + ?Sized] &T = |value, out| (**value).write(out);
    [T: Answer + ?Sized] &mut T = |value, out| (**value).write(out);
    [] () = |_nothing, out| out.push_str("n\n");
    [T: Answer] [T] = |items, out| write_list(items.iter().map(|item| item as _), out);
    [T: Answer] VecDeque<T> = |items, out| write_list(items.iter().map(|item| item as _), out);
    [T: Answer] Vec<T> = |items, out| items[..].write(out);
    [T: Answer, const N: usize] [T; N] = |items, out| items[..].write(out);
    [A: Answer, B: Answer] (A, B) = |pair, out| {
        write_list([&pair.0 as &dyn Answer, &pair.1].into_iter(), out)
    };
    [T: Answer] Option<T> = |maybe, out| match maybe {
        Some(value) => value.write(out),
        None => T::write_missing(out),
    };
    [T: Answer, E: Debug] Result<T, E> = |result, out| match result {
        Ok(value) => value.write(out),
        Err(error) => write_text('o', &std::format!("Err({error:?})"), out),
    };
}
