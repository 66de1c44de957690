//! How small edits are made to JavaScript.

use crate::run::code::{Editing, RIVALS_OF_C};

pub const EDITING: Editing = Editing {
    is_chosen: "puzzlebenchIsChosen(@)",
    choice: "puzzlebenchChoice()",
    start: ";puzzlebenchStart();",
    truth: "",
    only_functions: false,
    needs_casts: false,
    room: 60_000,
    rivals: &[
        RIVALS_OF_C,
        &[
            &["===", "!==", "<=", ">="],
            &["===", "=="],
            &["*", "**"],
            &["pop", "shift"],
            &["push", "unshift"],
            &["some", "every"],
            &["indexOf", "lastIndexOf"],
            &["startsWith", "endsWith"],
            &["toLowerCase", "toUpperCase"],
        ],
    ],
    not: "!",
    math: "Math.",
    roundings: &[["Math.floor(", ")"], ["Math.ceil(", ")"], ["Math.round(", ")"]],
    widening: None,
};
