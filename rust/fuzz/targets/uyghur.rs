//! The Uyghur layer on any text: no panic, and normalising twice changes nothing more.

#![no_main]

use xulase_core::uyghur::{Script, convert, normalize, stem, word_class};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Random bytes are rarely Uyghur, so each is also read as a letter of the Arabic and of the Cyrillic block.
    let shifted = |base: u32| {
        data.iter().map(|&byte| char::from_u32(base + u32::from(byte)).filter(|_| byte != 32).unwrap_or(' ')).collect()
    };
    let texts: [Vec<char>; 3] = [String::from_utf8_lossy(data).chars().collect(), shifted(0x600), shifted(0x400)];
    for text in texts {
        let normal = normalize(&text);
        assert_eq!(normalize(&normal), normal);
        for script in [Script::Arabic, Script::Latin, Script::Cyrillic] {
            for word in convert(&text, script).split(' ').chain(String::from_iter(&text).split(' ')) {
                std::hint::black_box((stem(word), word_class(word)));
            }
        }
    }
});
