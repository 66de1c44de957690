//! How much stack a run gets.

use super::judge::Judge;

const MIB: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stack {
    /// Nobody has said. A whole program gets [`Self::Large`], and anything else [`Self::Usual`].
    #[default]
    Unset,
    /// The runtime's own default.
    Usual,
    /// As much as judges of whole programs give, but less than the memory limit, so that a
    /// recursion with no end is seen to overflow it.
    Large,
    Of(Judge),
    Bytes(u64),
}

/// What holds a program's stack. Judges set each kind apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Runtime {
    /// The system's own stack.
    #[default]
    Native,
    Jvm,
    Node,
    /// Its stacks grow on the heap, to a limit of its own.
    Growing,
}

impl Stack {
    /// The size under a limit of `memory` bytes, or none for the runtime's default.
    pub fn bytes(self, runtime: Runtime, memory: u64) -> Option<u64> {
        match self {
            _ if runtime == Runtime::Growing => None,
            Self::Unset | Self::Usual => None,
            Self::Large => Some((memory / 4 * 3).clamp(8 * MIB, 512 * MIB)),
            Self::Of(judge) => of_judge(judge, runtime, memory).bytes(runtime, memory),
            Self::Bytes(bytes) => Some(bytes),
        }
    }
}

/// `docs/judges.md` has the source of each value.
fn of_judge(judge: Judge, runtime: Runtime, memory: u64) -> Stack {
    let mebibytes = |count| Stack::Bytes(count * MIB);
    let all_memory = Stack::Bytes(memory.max(8 * MIB));
    match (judge, runtime) {
        (Judge::AtCoder, Runtime::Native) => mebibytes(1024),
        (Judge::AtCoder, _) | (Judge::Kattis, Runtime::Native) => all_memory,
        (Judge::Codeforces, Runtime::Native) => mebibytes(256),
        (Judge::Codeforces | Judge::Kattis, Runtime::Jvm) => mebibytes(64),
        (Judge::Baekjoon, Runtime::Jvm) => mebibytes(512),
        (Judge::Baekjoon, Runtime::Node) => mebibytes(64),
        (Judge::Kattis | Judge::Programmers, _) => Stack::Usual,
        // Not known, and too small a guess would fail a right program.
        (Judge::Codeforces | Judge::Baekjoon | Judge::LeetCode, _) => Stack::Large,
    }
}
