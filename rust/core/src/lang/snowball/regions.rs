//! The parts of a word that Snowball's rules may change.

/// Where R1 and R2 start, in bytes. Each is what follows the next consonant that follows a vowel.
#[derive(Clone, Copy)]
pub struct Regions {
    pub first: usize,
    pub second: usize,
}

impl Regions {
    #[inline]
    pub fn of(word: &str, is_vowel: impl Fn(char) -> bool) -> Self {
        Self::from_first(word, past_syllable(word, 0, &is_vowel), is_vowel)
    }

    #[inline]
    pub fn from_first(word: &str, first: usize, is_vowel: impl Fn(char) -> bool) -> Self {
        Self { first, second: past_syllable(word, first, &is_vowel) }
    }
}

/// The offset after the first letter from `start` on that passes `test`, or the end.
#[inline]
pub fn past(word: &str, start: usize, test: impl Fn(char) -> bool) -> usize {
    let mut rest = word[start..].chars();
    rest.any(test);
    word.len() - rest.as_str().len()
}

#[inline]
fn past_syllable(word: &str, start: usize, is_vowel: &impl Fn(char) -> bool) -> usize {
    past(word, past(word, start, is_vowel), |c| !is_vowel(c))
}

/// Puts `ending` in place of everything from `start` on.
#[inline]
pub fn replace(word: &mut String, start: usize, ending: &str) {
    word.truncate(start);
    word.push_str(ending);
}

/// Takes off `suffix` if it starts no earlier than `limit`.
#[inline]
pub fn cut(word: &mut String, suffix: &str, limit: usize) -> bool {
    let is_there = word.len() >= limit + suffix.len() && word.ends_with(suffix);
    if is_there {
        word.truncate(word.len() - suffix.len());
    }
    is_there
}
