//! The form that an index prints a phrase in, where the text has it only with a suffix.

use super::table::Orthography;
use super::{Language, Traits, uyghur};

/// `phrase`, whose words stand one space apart, without what its last word owes to the sentence. `None` if it is so.
///
/// Only Uyghur, and names in languages that set their suffixes off with an apostrophe, can be cut safely.
pub fn index_form(phrase: &str, language: Language) -> Option<String> {
    let head = phrase.rsplit(' ').next()?;
    if !language.analyze(head, &mut String::new()).traits.intersects(Traits::CASE | Traits::POSSESSIVE) {
        return None;
    }
    if language == Language::UYGHUR {
        return Some(uyghur::index_form(phrase));
    }
    let apostrophe = head.rfind(['\'', '’']).filter(|_| language.profile().orthography == Orthography::Turkish)?;
    Some(phrase[..phrase.len() - head.len() + apostrophe].to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::uyghur::{Script, convert};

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
                assert_eq!(index_form(&written, Language::UYGHUR).unwrap_or(written), printed);
            }
        }
    }

    #[test]
    fn a_foreign_name_keeps_its_spelling() {
        assert_eq!(index_form("Linuxنىڭ", Language::UYGHUR).unwrap(), "Linux");
        assert_eq!(index_form("Yeni Ankara’da", Language::known("tr")).unwrap(), "Yeni Ankara");
        assert_eq!(index_form("McDonald's", Language::ENGLISH), None);
    }
}
