//! Rewrites the lines whose meaning lies in other lines, so that each can be read alone.

use crate::import::markup::Line;
use crate::import::pattern::pattern;

/// A line for each of `lines`. Only the first `most` are changed.
pub fn spell_out(lines: &[Line], most: usize) -> Vec<Line> {
    let mut lines = lines.to_vec();
    let count = lines.len().min(most);
    name_sides(&mut lines[..count]);
    for at in 0..count {
        gather_choices(&mut lines[at..count]);
    }
    lines
}

/// `행의 길이` may be the length of a row or the number of rows. Beside `열의 길이`, it is the number.
fn name_sides(lines: &mut [Line]) {
    let has_columns = lines.iter().any(|line| line.text.contains("의 열의 길이"));
    let both = pattern!("([A-Za-z0-9_]+)의 행(?:과|,) 열의 (?:길이|크기|개수)는");
    for line in lines {
        line.text = both.replace(&line.text, "${1}의 세로 길이, ${1}의 가로 길이는").into_owned();
        if has_columns {
            let text = line.text.replace("의 행의 길이", "의 세로 길이");
            line.text = text.replace("의 열의 길이", "의 가로 길이");
        }
    }
}

/// Puts the keys of a list such as `U : 위로` in place of the "following" of the line over it.
fn gather_choices(lines: &mut [Line]) -> Option<()> {
    let (head, rest) = lines.split_first_mut()?;
    let following = pattern!(concat!(
        "(?:다음|아래)(?:[과와] 같은|의|에? 나열된)? (?:(?:[두세네]|다섯|여섯|[0-9]+) ?(?:가지|개)의? ?)?",
        "(?:문자열|문자|값)?들? ?(중|으?로)"
    ))
    .captures(&head.text)?;
    let entry = pattern!(r#"^ *(?:"([^"]+)"|'([^']+)'|([!-~]+?))(?: ?: *| - |[은는] |$)(.*)"#);
    let split = |line: &Line| {
        let found = entry.captures(&line.text)?;
        let key = found.get(1).or(found.get(2)).or(found.get(3))?.as_str();
        Some((key.to_owned(), found[4].trim_end_matches('.').to_owned()))
    };
    // Pasted text shows no nesting, so there the list ends with the first line of another form.
    let entries: Vec<(String, String)> = match rest.first()?.depth > head.depth {
        true => {
            rest.iter().take_while(|it| it.depth > head.depth).map(split).collect::<Option<_>>()?
        }
        false => rest.iter().take_while(|it| it.text.contains(':')).map_while(split).collect(),
    };
    let quote = |key: &str| match key.parse::<i64>() {
        Ok(_) => key.to_owned(),
        Err(_) => format!("\"{key}\""),
    };
    if entries.len() < 2 {
        return None;
    }
    let keys: Vec<String> = entries.iter().map(|(key, _)| quote(key)).collect();
    let mut text =
        head.text.replacen(&following[0], &format!("{} {}", keys.join(", "), &following[1]), 1);
    for ((key, (_, meaning)), line) in keys.iter().zip(&entries).zip(rest) {
        // The line over the list may call a key by its meaning.
        for name in [meaning.clone(), meaning.replace(' ', "")].iter().filter(|it| !it.is_empty()) {
            for particle in ['은', '는'] {
                text = text.replace(&format!(" {name}{particle} "), &format!(" {key}{particle} "));
            }
        }
        line.text = format!("{key}는 {meaning} 뜻입니다");
    }
    head.text = text;
    Some(())
}
