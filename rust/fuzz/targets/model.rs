//! The model loader, past its checksum: whatever loads must give finite scores, and be saved again.

#![no_main]

use xulase_core::model::{MAGIC, ModelFile};
use xulase_core::{KeyphraseRequest, Model, Request};
use xulase_fuzz::engine;
use xxhash_rust::xxh3::xxh3_64;

const TEXT: &str =
    "The flood barrier held. The city council praised the flood barrier. Rain fell on the city all week.";

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut file = [MAGIC, data.strip_prefix(MAGIC).unwrap_or(data)].concat();
    file.extend(xxh3_64(&file).to_le_bytes());
    let Ok(model) = Model::from_bytes(&file) else { return };

    let engine = engine(None).with_model(model);
    let picks = engine.summarize([TEXT], &Request::default()).unwrap().picks;
    assert!(picks.len() == 1 && picks[0].score.is_finite());
    assert!(
        engine.keyphrases([TEXT], &KeyphraseRequest::default()).unwrap().iter().all(|phrase| phrase.score.is_finite())
    );
    assert!(Model::from_bytes(&ModelFile::from_bytes(&file).unwrap().to_bytes()).is_ok());
});
