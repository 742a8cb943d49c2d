//! The words that a term or a string is shown in. They are never what just one document wrote.

use super::Words;
use super::words::analysis;
use crate::lang::WordInfo;
use crate::text::{Awkwardness, Shape, joins_phrases};

/// One way in which the collection spells a term or a string.
pub struct Form<'a> {
    pub spellings: &'a [u32],
    pub occurrences: u32,
    /// Whether enough documents spell it so.
    pub is_shared: bool,
}

pub struct Namer<'a> {
    words: &'a Words,
    /// By spelling.
    analyses: &'a [(u64, WordInfo)],
}

impl<'a> Namer<'a> {
    pub fn new(words: &'a Words, analyses: &'a [(u64, WordInfo)]) -> Self {
        Self { words, analyses }
    }

    /// The best shared form, else what all the forms have in common. The order of `forms` does not matter.
    pub fn name(&self, forms: &[Form]) -> Option<Box<str>> {
        let rank = |form: &Form| {
            let infos = form.spellings.iter().map(|&spelling| self.analyses[spelling as usize].1);
            let is_verb = !infos.clone().all(joins_phrases);
            (is_verb, Awkwardness::of(infos.map(|info| (info, Shape::empty())), form.occurrences))
        };
        let shared = forms.iter().filter(|form| form.is_shared);
        let name = match shared.clone().map(rank).min() {
            Some(best) => shared.filter(|form| rank(form) == best).map(|form| self.written(form)).min(),
            None => self.common_starts(forms),
        };
        name.map(String::into_boxed_str)
    }

    fn written(&self, form: &Form) -> String {
        let (language, _) = self.words.spelling(form.spellings[0]);
        form.spellings.iter().fold(language.to_owned(), |name, &word| name + " " + self.words.spelling(word).1)
    }

    /// Each word as far as all its spellings agree, if that is still the same term: "Orchard", "orchards".
    fn common_starts(&self, forms: &[Form]) -> Option<String> {
        let language = forms.iter().map(|form| self.words.spelling(form.spellings[0]).0).min()?;
        let mut name = language.to_owned();
        for (place, &example) in forms[0].spellings.iter().enumerate() {
            let spellings = forms.iter().map(|form| self.words.spelling(form.spellings[place]).1);
            let mut start = common_start(spellings.clone().map(str::to_owned))?;
            if start.is_empty() {
                start = common_start(spellings.map(str::to_lowercase))?;
            }
            if start.is_empty() || analysis(language, &start).0 != self.analyses[example as usize].0 {
                return None;
            }
            name = name + " " + &start;
        }
        Some(name)
    }
}

fn common_start(words: impl Iterator<Item = String>) -> Option<String> {
    words.reduce(|a, b| a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(letter, _)| letter).collect())
}
