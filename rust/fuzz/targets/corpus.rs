//! The corpus loader, past its checksum: whatever loads must be safe to use, to merge and to save again.

#![no_main]

use xulase_core::corpus::{Corpus, MAGIC};
use xulase_core::{Budget, Method, Request};
use xulase_fuzz::engine;
use xxhash_rust::xxh3::xxh3_64;

const TEXT: &str = "The flood barrier held. The city council praised the flood barrier. ئۆرۈك باغلىرى سۇغا موھتاج.";

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut file = [MAGIC, data.strip_prefix(MAGIC).unwrap_or(data)].concat();
    file.extend(xxh3_64(&file).to_le_bytes());
    let Ok(corpus) = Corpus::from_bytes(&file) else { return };

    let engine = engine(None).with_corpus(corpus.statistics());
    for method in [Method::Auto, Method::Semantic, Method::Subtheme] {
        let picks = engine
            .summarize([TEXT], &Request { method, budget: Budget::sentences(1), ..Request::default() })
            .unwrap()
            .picks;
        assert!(picks.len() == 1 && picks[0].score.is_finite());
    }
    assert!(engine.keyphrases([TEXT], &Default::default()).unwrap().iter().all(|phrase| phrase.score.is_finite()));
    assert!(corpus.terminology(5, 1).iter().all(|entry| entry.score.is_finite()));
    assert!(Corpus::from_bytes(&corpus.to_bytes()).is_ok_and(|again| again.documents() == corpus.documents()));
    assert!(corpus.merge(&[&corpus]).is_ok_and(|twice| twice.statistics().idf(0).is_finite()));
});
