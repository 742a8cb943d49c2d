//! Why the core refuses a call.

use std::fmt;
use std::ops::RangeInclusive;

/// The most characters that one call reads, in all its inputs together. Offsets then fit in 32 bits with room to spare.
pub const MAX_CHARS: usize = 64_000_000;

/// A fault in what the caller gave.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// The inputs have this many characters, which is more than [`MAX_CHARS`].
    TooLong(usize),
    /// A number is out of range.
    OutOfRange {
        /// The setting or option.
        name: &'static str,
        /// What was given.
        value: f64,
        /// What is valid.
        range: RangeInclusive<f64>,
    },
    /// A name that is none of the valid ones.
    Unknown {
        /// What it should have named, such as "method".
        kind: &'static str,
        /// What was given.
        name: String,
    },
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::TooLong(chars) => write!(formatter, "the input has {chars} characters; the limit is {MAX_CHARS}"),
            Self::OutOfRange { name, value, range } => {
                write!(formatter, "{name} must be from {} to {}, not {value}", range.start(), range.end())
            }
            Self::Unknown { kind, name } => write!(formatter, "unknown {kind} {name:?}"),
        }
    }
}

impl std::error::Error for Error {}
