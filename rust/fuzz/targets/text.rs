//! The scanner, the sentence rules and every method, in any language, on any text.

#![no_main]

use xulase_core::keyphrase::KeyphraseMethod;
use xulase_core::lang::Language;
use xulase_core::summary::explain::labelled_themes;
use xulase_core::summary::selection::Budget;
use xulase_core::summary::{Method, subtheme::Themes};
use xulase_fuzz::{engine, input};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [language, choice, rest @ ..] = data else { return };
    let text = String::from_utf8_lossy(rest);
    let chars: Vec<char> = text.chars().collect();
    let engine = engine(Language::from_id(*language));
    let is_blank = |chars: &[char]| chars.iter().all(|c| c.is_whitespace() || ('\u{1c}'..='\u{1f}').contains(c));

    engine.analyze(vec![input(&text)], false, None, |analysis, _| {
        let (mut offset, mut token) = (0, 0);
        for (number, sentence) in analysis.document.sentences.iter().enumerate() {
            assert!(is_blank(&chars[offset..sentence.span.start as usize]), "text between sentences");
            assert!(!sentence.span.is_empty() && sentence.tokens.start == token);
            let words = analysis.document.tokens_of(number);
            assert!(words.iter().all(|word| word.length > 0 && sentence.span.contains(&word.start)));
            (offset, token) = (sentence.span.end as usize, sentence.tokens.end);
        }
        assert!(is_blank(&chars[offset..]) && token as usize == analysis.document.tokens.len());
        let themes = labelled_themes(analysis, &Themes::new(analysis));
        assert_eq!(themes.iter().map(|theme| theme.sentences.len()).sum::<usize>(), analysis.document.sentences.len());
    });

    let method =
        [Method::Auto, Method::Semantic, Method::Subtheme, Method::LexRank, Method::Lead][usize::from(choice % 5)];
    let budget = [Budget::Sentences(3), Budget::Words(20), Budget::Chars(90)][usize::from(choice % 3)];
    let parts: Vec<&str> = if choice & 64 == 0 { vec![&text] } else { text.split('\u{c}').collect() };
    let query = (choice & 128 != 0).then(|| &chars[..chars.len().min(12)]);
    let picks = engine.summarize(parts.iter().map(|part| input(part)).collect(), method, budget, query).picks;
    assert!(picks.iter().all(|pick| pick.score.is_finite()) && picks.is_sorted_by(|a, b| a.index < b.index));
    match budget {
        Budget::Sentences(most) => assert!(picks.len() <= most && picks.is_empty() == is_blank(&chars)),
        Budget::Chars(most) => {
            assert!(picks.iter().map(|pick| (pick.end - pick.start + 1) as usize).sum::<usize>() <= most + 1)
        }
        _ => {}
    }

    for method in [KeyphraseMethod::Auto, KeyphraseMethod::Semantic] {
        for phrase in engine.keyphrases(vec![input(&text)], method, 10) {
            assert!(phrase.score.is_finite() && phrase.shown < phrase.occurrences.len());
            assert!(
                phrase.occurrences.iter().all(|found| !found.span.is_empty() && found.span.end as usize <= chars.len())
            );
        }
    }
});
