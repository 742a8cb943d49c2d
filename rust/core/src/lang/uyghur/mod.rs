//! Uyghur in its Arabic, Latin and Cyrillic scripts.
//!
//! The suffix grammar and the closed word classes live in `training/uyghur`, which compiles them into `models/uyghur`.

mod alphabet;
mod citation;
mod lemma;
mod mend;
mod normalize;
mod script;
mod spelling;
mod stem;
pub mod table;
mod word;
mod writing;

pub use alphabet::Script;
pub use citation::index_form;
pub use lemma::stem;
pub use mend::{SymbolWord, Verdict, mend, old_font_letters, quotes_arabic};
pub use normalize::normalize;
pub use script::convert;
pub use word::{analyze, is_known, word_class};
pub use writing::in_latin;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::{Traits, WordClass, WordInfo};

    fn analyzed(word: &str) -> (String, WordInfo) {
        let mut term = String::new();
        let info = analyze(word, &mut term);
        (term, info)
    }

    #[test]
    fn every_script_gives_the_same_analysis() {
        let words =
            "مەكتىپىمىزدىن سائەتلەر ئاتا-ئانىسى 2015-يىلى COVID-19نىڭ 80خالتا Linuxنىڭ ياۋروپاغا چەكلەنگەن دەپ ئا";
        for word in words.split(' ') {
            for script in [Script::Latin, Script::Cyrillic] {
                let converted = convert(&word.chars().collect::<Vec<_>>(), script);
                assert_ne!(converted, word);
                assert_eq!(analyzed(&converted), analyzed(word), "{converted}");
                assert_eq!(analyzed(&converted.to_uppercase()), analyzed(word), "{converted}");
            }
        }
    }

    #[test]
    fn variants_share_a_term() {
        for group in ["مېنىڭ مىنىڭ ماڭا méning", "sa'et saet саәт", "H5N1 h5n1 H5N1نىڭ", "2015 ٢٠١٥ 2015-te"]
        {
            let terms: Vec<_> = group.split(' ').map(|word| analyzed(word).0).collect();
            assert!(terms.iter().all(|term| *term == terms[0]), "{terms:?}");
        }
        assert_ne!(analyzed("5G").0, analyzed("5").0);
    }

    #[test]
    fn traits_follow_the_morphology() {
        for (word, traits) in [
            ("kitab", Traits::empty()),
            ("kitablirigha", Traits::POSSESSIVE | Traits::CASE),
            ("yazdim", Traits::PREDICATE),
            ("yazghan", Traits::PARTICIPLE),
            ("dep", Traits::QUOTATIVE | Traits::PREDICATE),
            ("bizning", Traits::FIRST_PERSON | Traits::CASE),
            ("sh", Traits::ABBREVIATION),
            ("u", Traits::DANGLING),
            ("qisqisi", Traits::CUE),
        ] {
            let found = analyzed(word).1.traits;
            assert!(found.contains(traits) && found.is_empty() == traits.is_empty(), "{word}: {found:?}");
        }
        assert!(!analyzed("u").1.traits.contains(Traits::ABBREVIATION));
    }

    #[test]
    fn stop_words_include_their_inflections() {
        for word in ["we", "ulargha", "özimizning", "bolmaydu", "qilip", "ning", "idi", "u-bu"] {
            assert_eq!(analyzed(word).1.class, WordClass::Function, "{word}");
        }
        for word in ["uyghur", "su", "dinlar", "5G"] {
            assert_eq!(analyzed(word).1.class, WordClass::Noun, "{word}");
        }
    }

    #[test]
    fn rarity_belongs_to_the_stem() {
        let rarity = |word| analyzed(word).1.rarity;
        assert_eq!(rarity("kitab"), rarity("kitablirimizdin"));
        assert!(rarity("we") < rarity("kitab") && rarity("kitab") < rarity("zumbarqop"));
        assert_eq!(rarity("zumbarqop"), WordInfo::UNSEEN);
        assert!(is_known("kitablar") && !is_known("zumbarqop"));
    }
}
