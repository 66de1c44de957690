//! What passes between the checker and a harness.
//!
//! A request is the line `FUNCTION BYTES` and that many bytes of arguments. A response is
//! the line `KIND NANOSECONDS BYTES` and that many bytes. Values are tagged, so that a harness
//! needs no parser: `i12`, `f0.5`, `b1` and `l3` (a list of the next three values) each take a
//! line, and `s5` or `o5` (a string; anything else) is a line followed by five bytes. Runtimes
//! that read JSON faster than they loop get their arguments as a JSON array. A null is the line `n`.
//!
//! A linked list or a tree is sent as the list that a judge shows, and a node within a tree as its
//! value. A harness knows them by its parameters' types. JSON wraps them for the languages that have
//! none: `{"linked":[1,2]}`, `{"tree":[1,null,2]}`, `{"node":2}`. In a result, `k3` is a linked list
//! and `t3` a tree of three nodes. Each node follows once, the first one first: its value, then the
//! place of its next node or of each child, with -1 for none.
//!
//! With [`CHANGED`], the result is a list of the function's own and that argument. With [`CALLS`], the
//! function is a class: the last argument lists calls, the others go to its constructor, and the
//! result has an item for each call. Each is written before the next call, which may change it.
//!
//! A program's harness is sent function 0 and the program's last arguments, each ended by a zero
//! byte. Input and output go by the standard streams.
//!
//! | `KIND` | its bytes |
//! |---|---|
//! | `ready` | none: the harness has started |
//! | `value` | the result, tagged |
//! | `exited` | a program's exit status |
//! | `unread` | none: the result is an array of unknown length |
//! | `threw` | a stack trace, as the runtime prints one |
//! | `threw-value` | a thrown value that is not an exception |
//! | `error` | the text of an error that was returned beside the result |
//! | `unfit` | why the function cannot be called: a code, then a line for each of its fields |
//!
//! A harness sends no sentence of its own. The codes of `unfit` are `no-method`, `lacks-method NAME`,
//! `no-constructor CLASS`, `returns-nothing`, `said TEXT` and `cannot-hold TYPE VALUE`, as in
//! `"cannot-hold\nsigned 32\nliteral 2147483648"`.
//!
//! - `TYPE` is `named NAME`, `integer`, `signed BITS`, `unsigned BITS`, `float`, `bool`, `char`,
//!   `string`, `array`, `array-of LENGTH` or `pair`.
//! - `VALUE` is `literal TEXT`, `bool`, `string`, `list`, `list-of LENGTH` or `other-length`.

mod nodes;

use std::io::{self, BufRead, BufReader, BufWriter, Seek, Write};
use std::path::Path;
use std::time::Duration;

use super::{CrashReason, ParameterType, Rejected, Unfit};
use crate::model::{ListRef, Reply, Returned, Type, Value, ValueRef};

/// Set in the environment of a harness that will be called more than once.
pub const REUSE: &str = "PUZZLEBENCH_REUSE";

/// Set for a harness that is to load the solution once, and reset nothing between calls.
pub const KEEP_STATE: &str = "PUZZLEBENCH_KEEP_STATE";
/// Set to the place of the argument that holds the answer after the call.
pub const CHANGED: &str = "PUZZLEBENCH_CHANGED";
/// Set for a design problem.
pub const CALLS: &str = "PUZZLEBENCH_CALLS";

/// How long a runtime may take to start. That is not counted as the solution's time.
pub const START_TIME_LIMIT: Duration = Duration::from_secs(5);

/// In bytes.
const LONG_REQUEST: usize = 8 << 20;

/// Results nested more deeply than any puzzle's are cut off here, not followed down the stack.
const DEEPEST: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Json,
    Tagged,
}

#[derive(Debug, PartialEq)]
pub enum Response {
    /// The harness has started.
    Ready,
    Returned(Reply, Duration),
    /// A program has run, and ended with this status.
    Exited(i32, Duration),
    /// The call threw. The text is a stack trace, as the runtime prints them.
    Threw(String),
    /// The call failed with no stack trace.
    Failed(CrashReason),
    Unfit(Unfit),
}

/// With its type, if it is a field of the puzzle.
pub type Argument<'a> = (&'a Value, Option<&'a Type>);

/// Asks a program's harness for another run.
pub fn rerun(arguments: &[String]) -> Vec<u8> {
    let body: String = arguments.iter().flat_map(|argument| [argument, "\0"]).collect();
    format!("0 {}\n{body}", body.len()).into_bytes()
}

/// Asks for a call. A long request waits in a file in `folder`, since it is larger than its values.
pub fn request(
    function: usize,
    values: &[Argument],
    encoding: Encoding,
    folder: &Path,
) -> io::Result<impl BufRead + use<>> {
    let mut out = BufWriter::new(tempfile::spooled_tempfile_in(LONG_REQUEST, folder));
    let mut length = ByteCount(0);
    write_arguments(values, encoding, &mut length)?;
    writeln!(out, "{function} {}", length.0)?;
    write_arguments(values, encoding, &mut out)?;
    let mut request = out.into_inner()?;
    request.rewind()?;
    Ok(BufReader::with_capacity(length.0.clamp(1 << 8, 1 << 16), request))
}

struct ByteCount(usize);

impl Write for ByteCount {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn write_arguments(
    values: &[Argument],
    encoding: Encoding,
    out: &mut impl Write,
) -> io::Result<()> {
    let mut values =
        values.iter().map(|(value, ty)| (value.view(), ty.filter(|it| it.has_nodes())));
    match encoding {
        Encoding::Tagged => values.try_for_each(|(value, _)| write_tagged(value, out)),
        Encoding::Json => write_json(&mut values, out),
    }
}

fn write_json<'a>(
    items: &mut dyn Iterator<Item = (ValueRef<'a>, Option<&'a Type>)>,
    out: &mut impl Write,
) -> io::Result<()> {
    out.write_all(b"[")?;
    for (index, item) in items.enumerate() {
        if index > 0 {
            out.write_all(b",")?;
        }
        match item {
            (list, Some(Type::Linked)) => write!(out, r#"{{"linked":{list}}}"#)?,
            (tree, Some(Type::Tree)) => write!(out, r#"{{"tree":{tree}}}"#)?,
            (node, Some(Type::Node)) => write!(out, r#"{{"node":{node}}}"#)?,
            (ValueRef::Int(number), _) => {
                out.write_all(itoa::Buffer::new().format(number).as_bytes())?
            }
            (ValueRef::List(items), Some(Type::List(ty))) => {
                write_json(&mut items.iter().map(|it| (it, Some(&**ty))), out)?
            }
            (ValueRef::List(items), _) => write_json(&mut items.iter().map(|it| (it, None)), out)?,
            (item, _) => write!(out, "{item}")?,
        }
    }
    out.write_all(b"]")
}

fn write_tagged(value: ValueRef, out: &mut impl Write) -> io::Result<()> {
    match value {
        ValueRef::Int(number) => write_line(b'i', number, out),
        ValueRef::Float(number) => writeln!(out, "f{number:?}"),
        ValueRef::Bool(flag) => write_line(b'b', u8::from(flag), out),
        ValueRef::Null => out.write_all(b"n\n"),
        ValueRef::Str(text) => write!(out, "s{}\n{text}", text.len()),
        ValueRef::List(items) => {
            write_line(b'l', items.len(), out)?;
            match items {
                ListRef::Ints(ints) => ints.iter().try_for_each(|it| write_line(b'i', it, out)),
                _ => items.iter().try_for_each(|item| write_tagged(item, out)),
            }
        }
    }
}

fn write_line(tag: u8, number: impl itoa::Integer, out: &mut impl Write) -> io::Result<()> {
    out.write_all(&[tag])?;
    out.write_all(itoa::Buffer::new().format(number).as_bytes())?;
    out.write_all(b"\n")
}

/// How much to read of an array that does not know its length: the count of all its items (-1 if
/// unknown), then that of each row.
pub fn array_lengths(expected: Option<&str>) -> Value {
    let rows: Vec<usize> = match expected.map(|text| (text, serde_json::from_str(text))) {
        None => return Value::List(vec![Value::Int(-1)].into()),
        Some((_, Ok(serde_json::Value::Array(items)))) => {
            items.iter().map(|item| item.as_array().map_or(1, Vec::len)).collect()
        }
        Some((text, _)) => text.lines().map(|line| line.split_whitespace().count()).collect(),
    };
    let counts = [rows.iter().sum()].into_iter().chain(rows);
    Value::List(counts.map(|count| Value::Int(count as i64)).collect())
}

fn line<'a>(bytes: &mut &'a [u8]) -> Option<&'a str> {
    let end = memchr::memchr(b'\n', bytes)?;
    let line = std::str::from_utf8(&bytes[..end]).ok()?;
    *bytes = &bytes[end + 1..];
    Some(line)
}

/// The kind, the nanoseconds and the body, once all of the body has come.
fn frame(mut bytes: &[u8]) -> Option<(&str, u64, &[u8])> {
    let mut fields = line(&mut bytes)?.split(' ');
    let (kind, time, length) = (fields.next()?, fields.next()?, fields.next()?);
    Some((kind, time.parse().ok()?, bytes.get(..length.parse().ok()?)?))
}

/// Whether a response's result is a linked list or a tree.
pub fn has_nodes(bytes: &[u8]) -> bool {
    frame(bytes).is_some_and(|(.., body)| matches!(body.first(), Some(b'k' | b't')))
}

pub fn is_complete(bytes: &[u8]) -> bool {
    frame(bytes).is_some()
}

pub fn response(bytes: &[u8]) -> Option<Response> {
    let (kind, nanoseconds, mut body) = frame(bytes)?;
    let time = Duration::from_nanos(nanoseconds);
    let text = |body| String::from_utf8_lossy(body).into_owned();
    let first_line = |body| text(body).lines().next().unwrap_or_default().to_owned();
    Some(match kind {
        "ready" => Response::Ready,
        "value" => Response::Returned(Reply::Returned(read_value(&mut body, 0)?), time),
        "exited" => Response::Exited(text(body).parse().ok()?, time),
        "unread" => Response::Returned(Reply::Unread, time),
        "threw" => Response::Threw(text(body)),
        "threw-value" => Response::Failed(CrashReason::ThrewValue(first_line(body))),
        "error" => Response::Failed(CrashReason::ReturnedError(first_line(body))),
        "unfit" => Response::Unfit(read_unfit(&text(body))?),
        _ => return None,
    })
}

fn read_unfit(body: &str) -> Option<Unfit> {
    Some(match body.split_once('\n').unwrap_or((body, "")) {
        ("no-method", _) => Unfit::NoMethod,
        ("no-constructor", class) => Unfit::NoConstructor(class.to_owned()),
        ("lacks-method", name) => Unfit::LacksMethod(name.to_owned()),
        ("returns-nothing", _) => Unfit::ReturnsNothing,
        ("said", text) => Unfit::Said(text.to_owned()),
        ("cannot-hold", fields) => {
            let (ty, value) = fields.split_once('\n')?;
            Unfit::CannotHold(read_type(ty)?, read_rejected(value)?)
        }
        _ => return None,
    })
}

fn read_type(field: &str) -> Option<ParameterType> {
    Some(match field.split_once(' ').unwrap_or((field, "")) {
        ("named", name) => ParameterType::Named(name.to_owned()),
        ("integer", _) => ParameterType::Integer,
        ("signed", bits) => ParameterType::Signed(bits.parse().ok()?),
        ("unsigned", bits) => ParameterType::Unsigned(bits.parse().ok()?),
        ("float", _) => ParameterType::Float,
        ("bool", _) => ParameterType::Bool,
        ("char", _) => ParameterType::Char,
        ("string", _) => ParameterType::Str,
        ("array", _) => ParameterType::Array,
        ("array-of", length) => ParameterType::ArrayOf(length.parse().ok()?),
        ("pair", _) => ParameterType::Pair,
        _ => return None,
    })
}

fn read_rejected(field: &str) -> Option<Rejected> {
    Some(match field.split_once(' ').unwrap_or((field, "")) {
        ("literal", text) => Rejected::Literal(text.to_owned()),
        ("bool", _) => Rejected::Bool,
        ("string", _) => Rejected::Str,
        ("list", _) => Rejected::List,
        ("list-of", length) => Rejected::ListOf(length.parse().ok()?),
        ("other-length", _) => Rejected::OtherLength,
        _ => return None,
    })
}

fn read_value(bytes: &mut &[u8], depth: usize) -> Option<Returned> {
    let (tag, rest) = line(bytes)?.split_at_checked(1)?;
    let mut text = || {
        let text = bytes.split_off(..rest.parse::<usize>().ok()?)?;
        Some(String::from_utf8_lossy(text).into_owned())
    };
    Some(match tag {
        "i" => Returned::Int(rest.to_owned()),
        "f" => Returned::Float(rest.parse().ok()?),
        "b" => Returned::Bool(rest == "1"),
        "n" => Returned::Null,
        "s" => Returned::Str(text()?),
        "o" => Returned::Other(text()?),
        "l" if depth < DEEPEST => {
            let items = (0..rest.parse::<usize>().ok()?).map(|_| read_value(bytes, depth + 1));
            Returned::List(items.collect::<Option<_>>()?)
        }
        "k" if depth < DEEPEST => nodes::linked_list(read_nodes(bytes, rest, 1, depth)?),
        "t" if depth < DEEPEST => nodes::binary_tree(read_nodes(bytes, rest, 2, depth)?),
        _ => return None,
    })
}

fn read_nodes(
    bytes: &mut &[u8],
    count: &str,
    links: usize,
    depth: usize,
) -> Option<Vec<nodes::Node>> {
    let count: usize = count.parse().ok()?;
    let read = |_| {
        let mut node = nodes::Node { value: read_value(bytes, depth + 1)?, links: [None; 2] };
        for link in &mut node.links[..links] {
            *link = line(bytes)?.strip_prefix('i')?.parse().ok().filter(|place| *place < count);
        }
        Some(node)
    };
    (0..count).map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_response_is_complete_only_with_its_last_byte() {
        let whole = "value 7 18\nl3\ni-5\ns4\n가\nf0.5\n";
        let whole = whole.replace("18", &(whole.len() - "value 7 18\n".len()).to_string());
        assert!((0..whole.len()).all(|end| !is_complete(&whole.as_bytes()[..end])));
        let items =
            vec![Returned::Int("-5".into()), Returned::Str("가\n".into()), Returned::Float(0.5)];
        let expected =
            Response::Returned(Reply::Returned(Returned::List(items)), Duration::from_nanos(7));
        assert_eq!(response(whole.as_bytes()), Some(expected));
    }

    #[test]
    fn a_request_has_each_argument_in_its_encoding() {
        let values =
            crate::spec::literal::parse_row(r#"[[1, -2], []], ["가", 0.5, true]"#).unwrap();
        let sent = |encoding| {
            request(3, &[(&values[0], None), (&values[1], None)], encoding, ".".as_ref())
                .and_then(io::read_to_string)
        };
        assert_eq!(sent(Encoding::Json).unwrap(), "3 30\n[[[1,-2],[]],[\"가\",0.5,true]]");
        let tagged = "3 33\nl2\nl2\ni1\ni-2\nl0\nl3\ns3\n가f0.5\nb1\n";
        assert_eq!(sent(Encoding::Tagged).unwrap(), tagged);
    }

    #[test]
    fn json_says_which_lists_are_nodes() {
        let values = crate::spec::literal::parse_row("[[1], []], [1, null, 2], 2").unwrap();
        let types = [Type::list(Type::Linked), Type::Tree, Type::Node];
        let (arguments, mut sent) =
            (Vec::from_iter(values.iter().zip(types.iter().map(Some))), vec![]);
        write_arguments(&arguments, Encoding::Json, &mut sent).unwrap();
        let wanted = r#"[[{"linked":[1]},{"linked":[]}],{"tree":[1, null, 2]},{"node":2}]"#;
        assert_eq!(String::from_utf8(sent).unwrap(), wanted);
    }

    #[test]
    fn a_garbled_response_is_refused() {
        for garbled in ["value 0 3\ns9\n", "value 0 3\nl2\n", "what 0 0\n", "value 0 1\n\n"] {
            assert_eq!(response(garbled.as_bytes()), None, "{garbled:?}");
        }
    }

    #[test]
    fn array_lengths_are_read_from_lines_or_from_a_literal() {
        let counts = |expected| array_lengths(expected).to_string();
        assert_eq!(counts(Some("1 2 3\n4 5\n")), "[5, 3, 2]");
        assert_eq!(counts(Some("[[1, 2, 3], [4, 5]]")), "[5, 3, 2]");
        assert_eq!(counts(Some(r#"["a b", "c"]"#)), "[2, 1, 1]");
        assert_eq!(counts(None), "[-1]");
    }
}
