//! How small edits are made to Java.

use crate::run::code::{Editing, RIVALS_OF_C, Widening};

pub const EDITING: Editing = Editing {
    is_chosen: "puzzlebench.Trace.isChosen(@)",
    choice: "puzzlebench.Trace.choice()",
    start: "",
    truth: "",
    only_functions: false,
    needs_casts: true,
    // A method may have 64 KiB of code.
    room: 30_000,
    rivals: &[
        RIVALS_OF_C,
        &[
            &["print", "println"],
            &["out", "err"],
            &["MIN_VALUE", "MAX_VALUE"],
            &["pollFirst", "pollLast"],
            &["addFirst", "addLast"],
            &["first", "last"],
            &["lower", "floor"],
            &["higher", "ceiling"],
            &["lowerKey", "floorKey"],
            &["higherKey", "ceilingKey"],
            &["indexOf", "lastIndexOf"],
            &["startsWith", "endsWith"],
            &["toLowerCase", "toUpperCase"],
        ],
    ],
    not: "!",
    math: "Math.",
    roundings: &[["(long) ", ""], ["Math.round(", ")"]],
    widening: Some(Widening {
        words: &[
            ["int", "long"],
            ["float", "double"],
            ["Integer", "Long"],
            ["nextInt", "nextLong"],
            ["parseInt", "parseLong"],
        ],
        cast: "(long) ",
        suffix: "L",
    }),
};
