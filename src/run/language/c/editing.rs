//! How small edits are made to C and C++.

use crate::run::code::{Editing, RIVALS_OF_C, Widening};

pub const EDITING: Editing = Editing {
    is_chosen: "puzzlebench_is_chosen(@)",
    choice: "puzzlebench_choice()",
    start: "",
    truth: "!!",
    only_functions: true,
    needs_casts: false,
    room: 30_000,
    rivals: &[
        RIVALS_OF_C,
        &[
            &["first", "second"],
            &["front", "back"],
            &["push_front", "push_back"],
            &["pop_front", "pop_back"],
            &["lower_bound", "upper_bound"],
            &["min_element", "max_element"],
            &["INT_MIN", "INT_MAX"],
        ],
    ],
    not: "!",
    math: "",
    roundings: &[["(long long) ", ""]],
    widening: Some(Widening {
        words: &[["int", "long long"], ["float", "double"]],
        cast: "(long long) ",
        suffix: "LL",
    }),
};
