//! Gives a batch of words their terms.
//!
//! A look-up mostly waits for memory. Each step is therefore done for the whole batch, so that the waits overlap.

use crate::lang::Language;
use crate::text::cache::{CacheKey, WordCache};
use crate::text::forms::{FormKey, Forms};
use crate::text::term::Described;
use crate::text::{Shape, Text, Token};

/// The most words of a batch.
pub const BATCH: usize = 256;
const UNCOMMON_BATCH: usize = 32;

/// Describes `tokens`, whose shapes tell only of their surroundings so far, and appends the keys of their terms.
///
/// What it says of an opaque token means nothing.
pub fn look_up(text: &Text, language: Language, cache: &mut WordCache, tokens: &mut [Token], keys: &mut Vec<u64>) {
    let (forms, earlier) = (Forms::of(language), keys.len());
    keys.resize(earlier + tokens.len(), 0);
    let (keys, mut uncommon) = (&mut keys[earlier..], [0; BATCH]);
    announce(text, forms, tokens, keys);
    let count = describe_common(forms, tokens, keys, &mut uncommon);

    for places in uncommon[..count].chunks(UNCOMMON_BATCH) {
        let (places, mut cache_keys) =
            (places.iter().map(|&it| usize::from(it)), [CacheKey::default(); UNCOMMON_BATCH]);
        for (place, key) in places.clone().zip(&mut cache_keys) {
            *key = cache.announce(text, tokens[place].span(), language);
        }
        for (place, &key) in places.zip(&cache_keys) {
            let token = &mut tokens[place];
            if !token.is(Shape::OPAQUE) {
                keys[place] = token.describe(cache.get(key, text, token.span(), language));
            }
        }
    }
}

/// Fills `keys` with those of the forms. Like the next step, it has the registers to itself.
#[inline(never)]
fn announce(text: &Text, forms: Forms, tokens: &[Token], keys: &mut [u64]) {
    let units = text.characters.units();
    for (token, key) in tokens.iter().zip(keys) {
        let form = FormKey::of(units, token.start as usize, token.length);
        forms.announce(form);
        *key = form.0;
    }
}

/// Turns the keys of forms into those of terms. Lists the places of the words that `forms` lacks, and says how many.
#[inline(never)]
fn describe_common(forms: Forms, tokens: &mut [Token], keys: &mut [u64], uncommon: &mut [u8; BATCH]) -> usize {
    // No branch: uncommon words fall at random, and a wrong guess would stop the loads that are under way.
    let mut count = 0;
    for (place, (token, key)) in tokens.iter_mut().zip(keys).enumerate() {
        let (described, is_common) = forms.get(FormKey(*key));
        *key = token.describe(described);
        // It never wraps, but this spares a bounds check.
        uncommon[count % BATCH] = place as u8;
        count += usize::from(!is_common);
    }
    count
}

impl Token {
    /// Adds what its spelling says. Returns the key of its term.
    #[inline(always)]
    pub(super) fn describe(&mut self, Described { term, info, shape }: Described) -> u64 {
        (self.info, self.shape) = (info, self.shape | shape);
        term
    }
}
