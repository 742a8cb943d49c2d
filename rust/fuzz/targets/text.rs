//! The scanner, the sentence rules and every method, in any language, on any text.

#![no_main]

use xulase_core::{Analysis, Budget, KeyphraseMethod, KeyphraseRequest, Language, Method, Request, is_white_space};
use xulase_fuzz::engine;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [language, choice, rest @ ..] = data else { return };
    let text = String::from_utf8_lossy(rest);
    let chars: Vec<char> = text.chars().collect();
    let engine = engine(Language::from_id(*language));
    let is_blank = |chars: &[char]| chars.iter().copied().all(is_white_space);

    let check = |analysis: &Analysis| {
        let (sentences, mut offset): (Vec<_>, _) = (analysis.sentences().map(|(_, span)| span).collect(), 0);
        for span in &sentences {
            assert!(!span.is_empty() && is_blank(&chars[offset..span.start as usize]), "text between sentences");
            offset = span.end as usize;
        }
        assert!(is_blank(&chars[offset..]));
        let ranked: Vec<_> = analysis.ranked_sentences().collect();
        assert!(ranked.iter().all(|it| sentences[it.index as usize] == it.span));
        assert!(
            analysis
                .words()
                .all(|it| !it.span.is_empty() && ranked[it.sentence as usize].span.contains(&it.span.start))
        );
        assert_eq!(analysis.themes().themes.iter().map(|theme| theme.sentences.len()).sum::<usize>(), sentences.len());
    };
    engine.analyze([&*text], None, check).unwrap();

    let method =
        [Method::Auto, Method::Semantic, Method::Subtheme, Method::LexRank, Method::Lead][usize::from(choice % 5)];
    let budget = Budget {
        sentences: Some(3),
        words: (choice % 3 == 1).then_some(20),
        chars: (choice % 3 == 2).then_some(90),
        ..Budget::default()
    };
    let parts: Vec<&str> = if choice & 64 == 0 { vec![&text] } else { text.split('\u{c}').collect() };
    let query = (choice & 128 != 0).then(|| String::from_iter(chars.iter().take(12)).as_str().into());
    let mut request = Request { method, budget: budget.clone(), query, keyphrases: None };
    let picks = engine.summarize(parts.clone(), &request).unwrap().picks;
    assert!(picks.iter().all(|pick| pick.score.is_finite()) && picks.is_sorted_by(|a, b| a.index < b.index));
    assert!(picks.len() <= 3 && (choice % 3 > 0 || picks.is_empty() == is_blank(&chars)));
    assert!(budget.chars.is_none_or(|most| picks.iter().map(|pick| pick.span.len() + 1).sum::<usize>() <= most + 1));

    request.budget.shorten = true;
    assert!(engine.summarize(parts, &request).unwrap().picks.iter().all(|pick| pick.pieces.is_some()));

    for method in [KeyphraseMethod::Auto, KeyphraseMethod::Semantic] {
        for phrase in engine.keyphrases([&*text], &KeyphraseRequest { method, ..Default::default() }).unwrap() {
            assert!(!phrase.text.is_empty());
            assert!(phrase.score.is_finite() && !phrase.occurrences[0].span.is_empty());
            assert!(
                phrase.occurrences.iter().all(|found| !found.span.is_empty() && found.span.end as usize <= chars.len())
            );
        }
    }
});
