use super::*;

fn analyze(code: &str, word: &str) -> (String, WordInfo) {
    let mut term = String::from("é");
    let info = Language::from_code(code).unwrap().analyze(word, &mut term);
    (term, info)
}

#[test]
fn forms_of_a_word_share_a_term() {
    for (code, forms) in [
        ("en", "barrier Barriers BARRIERS barrier's barrier’s bar\u{ad}rier ｂａｒｒｉｅｒ"),
        ("en", "finance ﬁnance financing"),
        ("en", "COVID-19 covid‑19"),
        ("fr", "état L'État l’e\u{301}tat d'états"),
        ("it", "acqua dell'acqua"),
        ("de", "Straße STRASSE Straßen"),
        ("tr", "İstanbul İSTANBUL istanbul İstanbul'da İSTANBUL’UN i\u{307}stanbul"),
        ("tr", "ışık IŞIK Işıklar"),
        ("az", "şəhər şəhərdə ŞƏHƏRLƏR"),
        ("kk", "кітап кітабы кітаптарымызда"),
        ("ky", "шаар шаарда шаарында шаарлар"),
        ("uz", "o'quvchi o‘quvchilar oʻquvchining"),
        ("uz", "китоб китобларимизда"),
        ("ar", "كتاب الكتاب والكتاب كِتَاب كتـــاب ﻛﺘﺎﺏ"),
        ("ar", "أحمد احمد"),
        ("fa", "کتاب كتاب کتاب\u{200c}ها کتابها"),
        ("fa", "1400 ۱۴۰۰ ١٤٠٠"),
        ("ru", "ёлка Елки"),
        ("el", "οδός ΟΔΟΣ"),
        ("hy", "ինչու Ինչո՞ւ"),
        ("sr", "град grad"),
        ("ko", "학생 학생들이"),
    ] {
        let terms: Vec<_> = forms.split(' ').map(|form| analyze(code, form).0).collect();
        assert!(terms.iter().all(|term| *term == terms[0]), "{code}: {terms:?}");
    }
}

#[test]
fn different_words_keep_different_terms() {
    for (code, one, other) in
        [("tr", "KIR", "KİR"), ("und", "rivers", "river"), ("en", "US", "us"), ("en", "H5N1", "H5N2")]
    {
        assert_ne!(analyze(code, one).0, analyze(code, other).0);
    }
}

#[test]
fn stop_words_are_function_words_only() {
    for (code, function, content) in [
        ("en", "The would don’t it's they'll however us", "world system research US WHO's May"),
        ("fr", "qu'il cette aujourd’hui", "état l'état monde"),
        ("tr", "İçin ve onların", "dünya O'Neill"),
        ("ar", "في وفي إلى الى", "دولار علي وزير"),
        ("fa", "مي\u{200c}شود که", "کشور"),
        ("ur", "کے ہیں", "دنیا"),
        ("kk", "және үшін", "әлем"),
        ("ky", "жана үчүн", "дүйнө"),
        ("uz", "bo‘lgan учун", "dunyo"),
        ("zh", "的 我们", "安全 问题"),
        ("ja", "の です", "天気"),
    ] {
        for (words, class) in [(function, WordClass::Function), (content, WordClass::Noun)] {
            words.split(' ').for_each(|word| assert_eq!(analyze(code, word).1.class, class, "{word}"));
        }
    }
}

#[test]
fn english_words_have_a_rarity_and_a_use() {
    let rarities = ["the", "People", "hurricanes", "zzyzx"].map(|word| analyze("en", word).1.rarity);
    assert!(rarities.is_sorted_by(|a, b| a < b) && rarities[3] == WordInfo::UNSEEN, "{rarities:?}");
    let level = |word, field| analyze("en", word).1.traits.level(field);
    for (noun, verb, modifier) in [("system", "improves", "large"), ("zorbation", "zorbized", "zorb-based")] {
        assert_eq!((level(noun, Traits::VERB_LEVEL), level(noun, Traits::MODIFIER_LEVEL)), (0, 1), "{noun}");
        assert!(level(verb, Traits::VERB_LEVEL) >= 2, "{verb}");
        assert_eq!(level(modifier, Traits::MODIFIER_LEVEL), 3, "{modifier}");
    }
}

#[test]
fn traits_and_elision() {
    assert_eq!(analyze("fr", "L’homme").1.size.elided(), 2);
    let english = |word| analyze("en", word).1.traits - Traits::VERB_LEVEL - Traits::MODIFIER_LEVEL;
    assert_eq!(english("quickly"), Traits::PREDICATE);
    assert_eq!(english("family"), Traits::empty());
    assert_eq!(english("We've"), Traits::FIRST_PERSON);
    assert_eq!(analyze("tr", "Türkiye'de").1.traits, Traits::CASE);
    assert_eq!(analyze("tr", "Türkiye").1.traits, Traits::empty());
    assert!(analyze("en", "barriers").1.inflection > analyze("en", "barrier").1.inflection);
}

#[test]
fn every_language_reads_its_list_and_takes_odd_words() {
    let long = "ler".repeat(10_000);
    for language in Language::all() {
        assert_eq!(Language::from_code(language.code()), Some(language));
        for word in ["", "'", "l'", "'s", "\u{200c}", "ـ", "\u{301}", "İ'İ", "ﷺ", "😀", "\0", &long] {
            analyze(language.code(), word);
        }
        let has_stop_words = language.profile().nltk || language.profile().list.starts_with("stop:");
        assert!(has_stop_words || [Language::UNDETERMINED, Language::UYGHUR].contains(&language));
    }
}
