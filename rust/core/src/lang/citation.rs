//! The form that an index prints a phrase in, where the text has it only with a suffix.

use super::table::Orthography;
use super::{Language, Traits, WordClass, WordInfo, uyghur};

/// What the last word of a phrase may owe to its sentence.
#[derive(Clone, Copy, Debug)]
pub struct Inflection {
    /// A noun stands before it, so a possessive suffix belongs to the phrase.
    is_compound: bool,
    /// Its only suffix is a possessive one.
    is_only_possessive: bool,
}

impl Inflection {
    /// Of the phrase with these words. `None` if it has no case or possessive suffix.
    pub fn of(mut words: impl DoubleEndedIterator<Item = WordInfo>) -> Option<Self> {
        let head = words.next_back().filter(|head| head.traits.intersects(Traits::CASE | Traits::POSSESSIVE))?;
        let is_compound = words.any(|word| word.class != WordClass::Adjective);
        Some(Self { is_compound, is_only_possessive: !head.traits.contains(Traits::CASE) })
    }

    /// `phrase`, whose words stand one space apart, without it.
    ///
    /// Only Uyghur, and names in languages that set their suffixes off with an apostrophe, can be cut safely.
    pub fn remove(self, mut phrase: String, language: Language) -> String {
        let head = phrase.rfind(' ').map_or(0, |space| space + 1);
        let has_third_person = self.is_only_possessive && phrase.ends_with(['ى', 'i', 'и']);
        if language == Language::UYGHUR && !(self.is_compound && has_third_person) {
            let cited = uyghur::index_form(&phrase[head..], self.is_compound);
            phrase.replace_range(head.., &cited);
        } else if language.profile().orthography == Orthography::Turkish
            && let Some(apostrophe) = phrase[head..].rfind(['\'', '’'])
        {
            phrase.truncate(head + apostrophe);
        }
        phrase
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::uyghur::{Script, convert};

    fn index_form(phrase: &str, language: Language) -> String {
        let inflection = Inflection::of(phrase.split(' ').map(|word| language.analyze(word, &mut String::new())));
        inflection.map_or(phrase.to_owned(), |it| it.remove(phrase.to_owned(), language))
    }

    #[test]
    fn uyghur_loses_case_and_keeps_the_possessive_of_a_compound_in_every_script() {
        for (written, printed) in [
            ("تارىم ۋادىسىدىكى", "تارىم ۋادىسى"),
            ("يېڭىسار قەدىمىي شەھىرىنىڭ", "يېڭىسار قەدىمىي شەھىرى"),
            ("قەدىمىي شەھىرىدە", "قەدىمىي شەھەر"),
            ("يېزا ئىگىلىكىمىزنى", "يېزا ئىگىلىكى"),
            ("مەكتىپىمۇ", "مەكتەپ"),
            ("بالىنى", "بالا"),
            ("ئوغلىغا", "ئوغۇل"),
            ("دېھقانلارغا", "دېھقانلار"),
            ("تۈرك تىللىرىدا", "تۈرك تىللىرى"),
            ("سۇغىرىشنى", "سۇغىرىش"),
            ("يەر تەۋرىشىدە", "يەر تەۋرەش"),
            ("ئاتا-ئانىسىنىڭ", "ئاتا-ئانا"),
            ("سائىتىگە", "سائەت"),
            ("تۈركۈمدە", "تۈركۈم"),
            ("چىلىنىڭ", "چىلى"),
            ("نۇرىددىن", "نۇرىددىن"),
            ("زۇمبارقوپقا", "زۇمبارقوپ"),
            ("كانادا", "كانادا"),
            ("زۇمبارقوپنىڭ", "زۇمبارقوپ"),
        ] {
            for script in [Script::Arabic, Script::Latin, Script::Cyrillic] {
                let [written, printed] = [written, printed].map(|it| convert(&Vec::from_iter(it.chars()), script));
                assert_eq!(index_form(&written, Language::UYGHUR), printed);
            }
        }
    }

    #[test]
    fn a_foreign_name_keeps_its_spelling() {
        assert_eq!(index_form("Linuxنىڭ", Language::UYGHUR), "Linux");
        assert_eq!(index_form("Yeni Ankara’da", Language::known("tr")), "Yeni Ankara");
        assert_eq!(index_form("McDonald's", Language::ENGLISH), "McDonald's");
    }
}
