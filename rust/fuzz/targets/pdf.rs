//! The PDF reader: any file gives sound blocks or an error.

#![no_main]

use xulase_core::uyghur::mend;
use xulase_pdf::{Pdf, plain_letters};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(mut pdf) = Pdf::open(data.to_vec()) else { return };
    let words = pdf.arabic_words();
    mend(pdf.readings_mut(), &words);
    let Ok(text) = pdf.into_text(plain_letters) else { return };
    for block in text.blocks {
        let length = block.text.chars().count();
        assert!(block.pages[0].0 == 0 && block.pages.is_sorted_by_key(|&(start, _)| start));
        assert!(block.pages.iter().all(|&(start, _)| start <= length));
    }
});
