//! The commonest forms of the main languages, already analysed and read in place, so that few words are ever new.
//!
//! A table only saves time: [`write`] fills it by the analysis that any other word gets. It is a header, buckets of
//! four slots, the terms and the descriptions, all little-endian. A slot is 32 bits of a form's hash and the places of
//! its term and description; the forms themselves are not stored.

mod write;

use std::sync::OnceLock;

use wide::u32x4;

pub use write::forms_table;

use super::Shape;
use super::term::Described;
use crate::lang::{Language, WordInfo};

/// A longer form is never in a table.
const LONGEST_FORM: usize = 16;
const SLOTS: usize = 4;
const BUCKET_BYTES: usize = 8 * SLOTS;
/// The language's data stamp, and the counts of buckets and of terms. It keeps the buckets aligned.
const HEADER_BYTES: usize = BUCKET_BYTES;

/// On a line of the processor's cache, so that no bucket straddles two.
#[repr(align(64))]
struct Aligned<T: ?Sized>(T);

macro_rules! tables {
    ($($code:literal)*) => {
        &[$(($code, &Aligned(*include_bytes!(concat!("../../../models/forms/", $code, ".bin"))))),*]
    };
}

static TABLES: &[(&str, &Aligned<[u8]>)] = tables!("ug" "en" "ar" "de" "es" "fr" "ru" "tr" "zh");

/// The hash of a form as it is spelled. It is the same in every process.
#[derive(Clone, Copy)]
pub struct FormKey(pub u64);

impl FormKey {
    /// Of the `length` units from `start` on, in the padded `units` of a text. It is odd, since an empty slot is zero.
    #[inline(always)]
    pub fn of(units: &[u16], start: usize, length: u8) -> Self {
        const SEEDS: [u64; 4] =
            [0xdb3f_6a88_85a3_08d3, 0xdd19_8a2e_0370_7345, 0xd909_3822_299f_31d1, 0xdc2e_fa98_ec4e_6c89];
        /// By length: what keeps that many units of a window.
        static MASKS: [[u16; LONGEST_FORM]; 256] = {
            let (mut masks, mut at) = ([[0; LONGEST_FORM]; 256], 0);
            while at < masks.len() * LONGEST_FORM {
                let (length, unit) = (at / LONGEST_FORM, at % LONGEST_FORM);
                masks[length][unit] = if unit < length { u16::MAX } else { 0 };
                at += 1;
            }
            masks
        };

        let window: &[u16; LONGEST_FORM] = units[start..start + LONGEST_FORM].try_into().expect("a whole window");
        let [window, mask]: [[u64; 4]; 2] = [window, &MASKS[usize::from(length)]].map(|it| bytemuck::cast(*it));
        let [a, b, c, d] = std::array::from_fn(|at| window[at] & mask[at]);
        let mix = |x: u64, y: u64| {
            let product = u128::from(x) * u128::from(y);
            (product >> 64) as u64 ^ product as u64
        };
        Self((mix(a ^ SEEDS[0], b ^ SEEDS[1]) ^ mix(c ^ SEEDS[2], d ^ SEEDS[3]) ^ u64::from(length) << 1) | 1)
    }

    #[inline(always)]
    fn bucket(self, buckets: usize) -> usize {
        (((self.0 >> 32) * buckets as u64) >> 32) as usize
    }

    #[inline(always)]
    fn check(self) -> u32 {
        self.0 as u32
    }
}

/// One language's table.
#[derive(Clone, Copy)]
pub struct Forms {
    buckets: &'static [[u8; BUCKET_BYTES]],
    terms: &'static [[u8; 8]],
    descriptions: &'static [[u8; 8]],
}

impl Forms {
    const EMPTY: Self = Self { buckets: &[[0; BUCKET_BYTES]], terms: &[[0; 8]], descriptions: &[[0; 8]] };

    /// Empty if the language has no table, or if its word list or statistics have changed since the table was made.
    pub fn of(language: Language) -> Self {
        static CHECKED: [OnceLock<Forms>; TABLES.len()] = [const { OnceLock::new() }; TABLES.len()];
        let Some(place) = TABLES.iter().position(|&(code, _)| code == language.code()) else { return Self::EMPTY };
        *CHECKED[place].get_or_init(|| Self::read(&TABLES[place].1.0, language).unwrap_or(Self::EMPTY))
    }

    fn read(table: &'static [u8], language: Language) -> Option<Self> {
        let (header, body) = table.split_first_chunk::<HEADER_BYTES>()?;
        let [stamp, buckets, terms, _] = bytemuck::cast::<_, [u64; 4]>(*header).map(u64::from_le);
        let (buckets, rest) = body.split_at_checked(buckets as usize * BUCKET_BYTES)?;
        let (terms, descriptions) = rest.as_chunks().0.split_at_checked(terms as usize)?;
        (stamp == language.data_stamp()).then_some(Self { buckets: buckets.as_chunks().0, terms, descriptions })
    }

    /// Starts fetching a form's bucket from memory, for a later [`Forms::get`].
    #[inline(always)]
    pub fn announce(&self, key: FormKey) {
        prefetch_index::prefetch_index(self.buckets, key.bucket(self.buckets.len()));
    }

    /// A description, and whether it is that of the form; if not, its shape is empty. That spares the caller a branch.
    #[inline(always)]
    pub fn get(&self, key: FormKey) -> (Described, bool) {
        let [checks, places]: [[u32; SLOTS]; 2] = bytemuck::cast(self.buckets[key.bucket(self.buckets.len())]);
        let matches = u32x4::from(checks).simd_eq(u32x4::splat(key.check().to_le()));
        // Without a match this is zero: the commonest term, which is surely in the processor's cache.
        let [a, b, c, d] = (u32x4::from(places) & matches).to_array();
        let places = u32::from_le(a | b | c | d) as usize;
        let term = u64::from_le_bytes(self.terms[places & 0xffff]);
        let [info @ .., shape, _] = self.descriptions[places >> 16];
        let shape = shape * u8::from(matches.any());
        (Described { term, info: WordInfo::from_bytes(info), shape: Shape::from_bits_retain(shape) }, matches.any())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Text;
    use crate::text::term::describe;

    /// Model-written, with inflected forms, capitals and stop words.
    const SAMPLES: [(&str, &str); 9] = [
        ("ug", "بۇ يىل مەكتىپىمىزنىڭ ئوقۇغۇچىلىرى كىتابلارنى ئوقۇپ بولۇپ شەھەرگە قايتتى دەپ بالىسى كەلگەن يېڭى"),
        ("en", "The children were quickly running to Dr Smith's houses because nationalization said otherwise US"),
        ("ar", "في المدرسة والكتاب قال الطلاب إلى الجامعات يكتبون"),
        ("de", "Die Kinder gingen schnell zu den Häusern und sagte nichts"),
        ("es", "Los niños fueron rápidamente a las ciudades y dijo nada"),
        ("fr", "Les enfants ont rapidement quitté l'école et demandé des nouvelles nationales"),
        ("ru", "Эти дети быстро пошли в новые школы и сказал ничего возможности России"),
        ("tr", "Bu çocuklar okullarda kitapları okuyor dedi İstanbul'da gelmişti ve"),
        ("zh", "我们 的 学生 喜欢 音乐 但是 他 说"),
    ];

    #[test]
    fn the_tables_agree_with_the_analysis() {
        const REMEDY: &str = "run `python -m training DATA --only forms`";
        assert!(TABLES.iter().map(|table| table.0).eq(SAMPLES.iter().map(|sample| sample.0)));
        for (code, sample) in SAMPLES {
            let (language, mut text, mut found) = (Language::from_code(code).unwrap(), Text::default(), 0);
            for word in sample.split(' ') {
                text.set(word);
                if let (stored, true) =
                    Forms::of(language).get(FormKey::of(text.characters.units(), 0, text.len() as u8))
                {
                    assert_eq!(stored, describe(word, language, &mut String::new()), "{word}: {REMEDY}");
                    found += 1;
                }
            }
            assert!(2 * found > sample.split(' ').count(), "the table for {code} is out of date: {REMEDY}");
        }
    }

    #[test]
    fn a_table_of_other_data_is_not_used() {
        let table = forms_table(Language::ENGLISH, &["river".to_owned()], 4).leak();
        assert!(Forms::read(table, Language::ENGLISH).is_some());
        assert!(Forms::read(table, Language::UYGHUR).is_none());
    }
}
