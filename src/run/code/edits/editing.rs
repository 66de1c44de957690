//! What a language says of how its sources are edited.

type Names = &'static [&'static str];

pub struct Editing {
    /// The call that counts a visit to the spot `@`, and says whether the chosen edit is there.
    pub is_chosen: &'static str,
    /// The call that gives the number of that edit.
    pub choice: &'static str,
    /// The statement that a run must begin with.
    pub start: &'static str,
    /// What makes a condition of any type a truth value.
    pub truth: &'static str,
    /// Whether only the code in functions runs, so that what is outside may have to be constant.
    pub only_functions: bool,
    /// Whether a number turns into a narrower type only by a cast.
    pub needs_casts: bool,
    /// How many bytes of edited code one build may hold.
    pub room: usize,
    /// Lists of groups of operators, keywords and library names that get written for one another.
    pub rivals: &'static [&'static [Names]],
    pub not: &'static str,
    /// What comes before `abs`, `min` and `max`.
    pub math: &'static str,
    /// The text before and after a number that makes it whole.
    pub roundings: &'static [[&'static str; 2]],
    /// None for a language whose variables have no types.
    pub widening: Option<Widening>,
}

pub struct Widening {
    /// Each narrow type, or way to read or print one, and its wide twin.
    pub words: &'static [[&'static str; 2]],
    pub cast: &'static str,
    pub suffix: &'static str,
}

/// The rivals in the languages whose syntax is C's.
pub const RIVALS_OF_C: &[Names] = &[
    &["<", "<=", "==", "!=", ">=", ">"],
    &["+", "-", "*", "/", "%"],
    &["=", "+=", "-="],
    &["+=", "-=", "*=", "/="],
    &["/=", "%="],
    &["&", "|", "^"],
    &["<<", ">>"],
    &["&&", "||"],
    &["++", "--"],
    &["true", "false"],
    &["break", "continue"],
    &["min", "max"],
    &["floor", "ceil", "round"],
];
