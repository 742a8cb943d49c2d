//! Uyghur that is plain from its letters alone, in any script, and English that is from its words. Most calls end here.

/// Each kind of letter is counted in its own byte of one integer, so a character costs one addition.
#[derive(Clone, Copy)]
enum Kind {
    /// Rules Uyghur out, or nearly. Kazakh and Tatar cannot go far without ы or і, nor Azerbaijani without ə.
    Foreign,
    /// ې and ۈ, which Kazakh, Kyrgyz, Kurdish, Arabic, Persian and Urdu lack.
    ArabicVowel,
    /// ۇ, ڭ and ۋ, which Pashto lacks.
    ArabicTurkic,
    /// ö, ü, é and ә, which Uzbek lacks. The variant ë is not counted, since Albanian is full of it.
    FrontVowel,
    /// Rare in most of Europe, and absent from Turkish.
    Q,
    /// Rare in French.
    KOrY,
    I,
    /// Three times as common in Uzbek.
    O,
}

const WINDOWS: usize = 6;
const WIDTH: usize = 32;
const TABLE_SIZE: usize = 0x700;

static COUNTERS: [u64; TABLE_SIZE] = {
    let mut table = [0; TABLE_SIZE];
    let mut point = 0;
    while point < TABLE_SIZE {
        if let Some(c) = char::from_u32(point as u32)
            && let Some(kind) = kind(c)
        {
            table[point] = 1 << (8 * kind as u32);
        }
        point += 1;
    }
    table
};

const fn kind(c: char) -> Option<Kind> {
    Some(match c {
        'ې' | 'ۈ' => Kind::ArabicVowel,
        'ۇ' | 'ڭ' | 'ۋ' => Kind::ArabicTurkic,
        'ö' | 'ü' | 'é' | 'ә' => Kind::FrontVowel,
        'q' | 'қ' => Kind::Q,
        'k' | 'y' | 'к' | 'й' => Kind::KOrY,
        'i' | 'и' => Kind::I,
        'o' | 'о' => Kind::O,
        'ë' => return None,
        'v' | 'ß'..='ə' | 'ы' | 'і' => Kind::Foreign,
        _ => return None,
    })
}

/// Whether `text` is surely Uyghur. `false` says nothing.
#[inline]
pub(super) fn is_plainly_uyghur(text: &[char]) -> bool {
    if text.len() < WINDOWS * WIDTH {
        return false;
    }
    let step = text.len() / WINDOWS;
    let (mut counts, mut arabic_windows) = (0, 0);
    let count = |counts: u64, kind: Kind| (counts >> (8 * kind as u32)) as u8;
    for window in [2, 4, 1, 3, 5, 0] {
        let letters = &text[window * step + (step - WIDTH) / 2..][..WIDTH];
        let found: u64 = letters.iter().map(|&c| COUNTERS[(c as usize).min(TABLE_SIZE - 1)]).sum();
        counts += found;
        arabic_windows += usize::from(count(found, Kind::ArabicVowel) + count(found, Kind::ArabicTurkic) > 0);
        if count(counts, Kind::Foreign) > 1 {
            return false;
        }
        if arabic_windows >= 3 && count(counts, Kind::ArabicVowel) >= 2 && count(counts, Kind::ArabicTurkic) >= 2 {
            return true;
        }
    }
    let has = |kind, least| count(counts, kind) >= least;
    has(Kind::I, 16) && has(Kind::Q, 2) && has(Kind::KOrY, 6) && has(Kind::FrontVowel, 3) && !has(Kind::O, 9)
}

/// Whether `text` is surely English: nearly every part of it has one of the commonest words. `false` says nothing.
pub(super) fn is_plainly_english(text: &[char]) -> bool {
    const PARTS: usize = 10;
    const MOST_READ: usize = 96;
    const fn packed(word: &[u8]) -> u32 {
        let [rest @ .., last] = word else { return 0 };
        packed(rest) << 8 | *last as u32
    }
    const OWN_WORDS: [u32; 4] = [packed(b"the"), packed(b"and"), packed(b"that"), packed(b"with")];
    /// Also words of Dutch, Polish and others.
    const SHARED_WORDS: [u32; 4] = [packed(b"of"), packed(b"to"), packed(b"in"), packed(b"is")];

    if text.len() < PARTS * MOST_READ / 2 {
        return false;
    }
    let (mut own, mut missed) = (0, 0);
    for part in text.chunks_exact(text.len() / PARTS) {
        let mut word = u32::MAX;
        let found = part.iter().take(MOST_READ).find_map(|&c| {
            let ended = if c == ' ' { word } else { 0 };
            word = if c == ' ' { 0 } else { word.saturating_mul(1 << 8) | (c as u32).min(0xff) | 0x20 };
            let is_among = |words: [u32; 4]| words.iter().fold(false, |found, &word| found | (word == ended));
            let is_foreign = ('\u{c0}'..'\u{2000}').contains(&c) | (c >= '\u{3000}');
            (is_among(OWN_WORDS) | is_among(SHARED_WORDS) | is_foreign).then(|| (is_among(OWN_WORDS), is_foreign))
        });
        let (is_own, is_foreign) = found.unwrap_or_default();
        own += usize::from(is_own);
        missed += usize::from(found.is_none());
        if is_foreign || missed > 1 {
            return false;
        }
    }
    own >= 4
}
