//! Lays out a table of forms. `training/forms` chooses them.

use indexmap::IndexSet;

use super::{FormKey, LONGEST_FORM, SLOTS};
use crate::lang::Language;
use crate::text::Text;
use crate::text::term::{Described, describe};

/// The bytes of a table with room for `slots` forms. The first of `forms` get the slots of a full bucket.
pub fn forms_table(language: Language, forms: &[String], slots: usize) -> Vec<u8> {
    let mut buckets = vec![Vec::<(u32, [u16; 2])>::new(); slots.div_ceil(SLOTS)];
    // In the order of first use, which keeps the commonest together in memory.
    let (mut terms, mut descriptions) = (IndexSet::new(), IndexSet::new());
    let (mut text, mut buffer, count) = (Text::default(), String::new(), buckets.len());
    for form in forms {
        text.set(form.as_str());
        let key = FormKey::of(text.characters.units(), 0, text.len() as u8);
        let bucket = &mut buckets[key.bucket(count)];
        let is_taken = bucket.len() == SLOTS || bucket.iter().any(|&(check, _)| check == key.check());
        if is_taken || text.len() > LONGEST_FORM || text.characters.has_astral(0..text.len()) {
            continue;
        }
        let Described { term, info, shape } = describe(form, language, &mut buffer);
        let [a, b, c, d, e, f] = info.to_bytes();
        let places = [terms.insert_full(term).0, descriptions.insert_full([a, b, c, d, e, f, shape.bits(), 0]).0];
        bucket.push((key.check(), places.map(|place| u16::try_from(place).expect("at most 65,536 distinct values"))));
    }
    let mut table = [language.data_stamp(), count as u64, terms.len() as u64, 0].map(u64::to_le_bytes).concat();
    for mut bucket in buckets {
        bucket.resize(SLOTS, Default::default());
        table.extend(bucket.iter().flat_map(|(check, _)| check.to_le_bytes()));
        table.extend(bucket.iter().flat_map(|&(_, places)| places).flat_map(u16::to_le_bytes));
    }
    table.extend(terms.into_iter().flat_map(u64::to_le_bytes).chain(descriptions.into_iter().flatten()));
    table
}
