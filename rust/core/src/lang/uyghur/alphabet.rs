//! The 32 letters and the hamza, in each of the three scripts.

pub use crate::lang::characters::is_apostrophe;

/// A letter, as the low byte of its Arabic-script code point.
pub type Letter = u8;

/// The letter that an Arabic-script character stands for.
pub const fn letter(arabic: char) -> Letter {
    arabic as u32 as u8
}

#[inline(always)]
pub const fn arabic(letter: Letter) -> char {
    char::from_u32(0x600 + letter as u32).expect("the Arabic block has no gaps")
}

pub const HAMZA: Letter = letter('ئ');
pub const E: Letter = letter('ې');
pub const I: Letter = letter('ى');
/// The Latin c, which only foreign words have outside "ch".
pub const FOREIGN_C: Letter = letter('څ');

const LETTERS: [(char, &str, &str); 33] = [
    ('ا', "a", "а"),
    ('ە', "e", "ә"),
    ('ب', "b", "б"),
    ('پ', "p", "п"),
    ('ت', "t", "т"),
    ('ج', "j", "җ"),
    ('چ', "ch", "ч"),
    ('خ', "x", "х"),
    ('د', "d", "д"),
    ('ر', "r", "р"),
    ('ز', "z", "з"),
    ('ژ', "zh", "ж"),
    ('س', "s", "с"),
    ('ش', "sh", "ш"),
    ('غ', "gh", "ғ"),
    ('ف', "f", "ф"),
    ('ق', "q", "қ"),
    ('ك', "k", "к"),
    ('گ', "g", "г"),
    ('ڭ', "ng", "ң"),
    ('ل', "l", "л"),
    ('م', "m", "м"),
    ('ن', "n", "н"),
    ('ھ', "h", "һ"),
    ('و', "o", "о"),
    ('ۇ', "u", "у"),
    ('ۆ', "ö", "ө"),
    ('ۈ', "ü", "ү"),
    ('ۋ', "w", "в"),
    ('ې', "ë", "е"),
    ('ى', "i", "и"),
    ('ي', "y", "й"),
    ('ئ', "'", "'"),
];

/// For each letter, its row in `LETTERS`.
const ROWS: [u8; 256] = {
    let mut rows = [u8::MAX; 256];
    let mut row = 0;
    while row < LETTERS.len() {
        rows[letter(LETTERS[row].0) as usize] = row as u8;
        row += 1;
    }
    rows
};

/// The letters that Latin and Cyrillic write with one character, by its lower-case code point.
const SINGLES: [Letter; 0x500] = {
    const fn only_code_point(text: &str) -> Option<usize> {
        match *text.as_bytes() {
            [ascii] if ascii != b'\'' => Some(ascii as usize),
            [lead @ 0xc0..=0xdf, trail] => Some((lead as usize & 0x1f) << 6 | trail as usize & 0x3f),
            _ => None,
        }
    }
    let mut singles = [0; 0x500];
    let mut row = 0;
    while row < LETTERS.len() {
        let (arabic, latin, cyrillic) = LETTERS[row];
        if let Some(point) = only_code_point(latin) {
            singles[point] = letter(arabic);
        }
        if let Some(point) = only_code_point(cyrillic) {
            singles[point] = letter(arabic);
        }
        row += 1;
    }
    singles
};

/// One of the three ways to write Uyghur.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    Arabic,
    /// Uyghur Latin Yéziqi (ULY).
    Latin,
    Cyrillic,
}

impl Script {
    /// The script of a letter, Uyghur or not.
    #[inline]
    pub fn of(c: char) -> Option<Self> {
        match c {
            'a'..='z' | 'A'..='Z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='\u{259}' | 'ʾ' => Some(Self::Latin),
            '\u{400}'..='\u{481}' | '\u{48a}'..='\u{52f}' => Some(Self::Cyrillic),
            '\u{620}'..='\u{63f}' | '\u{641}'..='\u{64a}' | '\u{671}'..='\u{6d3}' | 'ە' => Some(Self::Arabic),
            _ => None,
        }
    }
}

/// The letter that `c` is, if it is in the standard Arabic-script alphabet.
#[inline(always)]
pub fn standard(c: char) -> Option<Letter> {
    (c as u32 >> 8 == 6 && is_standard(letter(c))).then_some(letter(c))
}

#[inline(always)]
pub fn is_standard(letter: Letter) -> bool {
    ROWS[usize::from(letter)] != u8::MAX
}

#[inline(always)]
pub fn is_vowel(letter: Letter) -> bool {
    matches!(arabic(letter), 'ا' | 'ە' | 'و' | 'ۇ' | 'ۆ' | 'ۈ' | 'ې' | 'ى')
}

pub fn latin(letter: Letter) -> &'static str {
    LETTERS.get(usize::from(ROWS[usize::from(letter)])).map_or("c", |row| row.1)
}

pub fn cyrillic(letter: Letter) -> &'static str {
    LETTERS.get(usize::from(ROWS[usize::from(letter)])).map_or("ц", |row| row.2)
}

#[inline]
pub fn lower(c: char) -> char {
    match c {
        _ if c.is_ascii() => c.to_ascii_lowercase(),
        // Spares most Cyrillic letters the search of the Unicode tables.
        'а'..='я' => c,
        _ => c.to_lowercase().next().unwrap_or(c),
    }
}

/// What the start of `text` spells in any script: one or two letters, and how many characters they take.
#[inline(always)]
pub fn read(text: &[char]) -> Option<(Letter, Option<Letter>, usize)> {
    let first = *text.first()?;
    if let Some(letter) = standard(first) {
        return Some((letter, None, 1));
    }
    // Most letters start no digraph.
    if let Some(&single) = SINGLES.get(first as usize).filter(|&&single| single != 0)
        && !matches!(text.get(1), Some('h' | 'H' | 'g' | 'G'))
    {
        return Some((single, None, 1));
    }
    let ahead = |offset: usize| text.get(offset).map(char::to_ascii_lowercase);
    let one = |arabic, width| Some((letter(arabic), None, width));
    let two = |first, second| Some((letter(first), Some(letter(second)), 1));
    match lower(first) {
        'c' if ahead(1) == Some('h') => one('چ', 2),
        's' if ahead(1) == Some('h') => one('ش', 2),
        'z' if ahead(1) == Some('h') => one('ژ', 2),
        'g' if ahead(1) == Some('h') => one('غ', 2),
        // "ngh" is n and gh with the apostrophe left out, far more often than ng and h.
        'n' if ahead(1) == Some('g') && ahead(2) != Some('h') => one('ڭ', 2),
        'c' => Some((FOREIGN_C, None, 1)),
        'é' | 'è' | 'ê' | 'ē' | 'ė' | 'э' => one('ې', 1),
        'ő' | 'ó' | 'ò' | 'ô' | 'ō' | 'ӧ' => one('ۆ', 1),
        'ű' | 'ú' | 'ù' | 'û' | 'ū' | 'ӱ' => one('ۈ', 1),
        'ä' | 'ə' => one('ە', 1),
        'ı' | 'ы' | 'і' => one('ى', 1),
        'v' => one('ۋ', 1),
        'ç' => one('چ', 1),
        'ş' => one('ش', 1),
        'ğ' => one('غ', 1),
        'ñ' | 'ӊ' => one('ڭ', 1),
        'ӄ' => one('ق', 1),
        'ъ' | 'ʾ' => one('ئ', 1),
        'я' => two('ي', 'ا'),
        'ю' => two('ي', 'ۇ'),
        'ё' => two('ي', 'و'),
        'ц' => two('ت', 'س'),
        'щ' => two('ش', 'چ'),
        other => SINGLES.get(other as usize).filter(|&&letter| letter != 0).map(|&letter| (letter, None, 1)),
    }
}
