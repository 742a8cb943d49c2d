//! Takes what `training/` estimates of words, and gives the tables' bytes. Not public API.

use std::collections::BTreeMap;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use xulase_core::fitting::{self, EndingEntry, Fit, StemEntry, Stop};
use xulase_core::{Traits, WordClass};

use crate::guard::guarded;
use crate::languages::language;

#[derive(FromPyObject)]
struct Stem {
    letters: String,
    lemma: String,
    known: bool,
    fit: u16,
    probabilities: [f64; 4],
    bare_class: String,
    inflected_class: String,
    stop: String,
    traits: u16,
    share: f64,
}

/// Letters, fit, slot, number of suffixes, probability and traits.
type Ending = (String, u16, u8, u8, f64, u16);

fn word_class(name: &str) -> PyResult<WordClass> {
    match name {
        "noun" => Ok(WordClass::Noun),
        "verb" => Ok(WordClass::Verb),
        "adjective" => Ok(WordClass::Adjective),
        "function" => Ok(WordClass::Function),
        _ => Err(PyValueError::new_err(format!("{name:?} is not a word class"))),
    }
}

fn stop(name: &str) -> PyResult<Stop> {
    match name {
        "never" => Ok(Stop::Never),
        "when bare" => Ok(Stop::WhenBare),
        "when predicate" => Ok(Stop::WhenPredicate),
        "always" => Ok(Stop::Always),
        _ => Err(PyValueError::new_err(format!("{name:?} does not say when a stem is a stop word"))),
    }
}

fn stem_entry(stem: Stem) -> PyResult<StemEntry> {
    Ok(StemEntry {
        letters: stem.letters,
        lemma: stem.lemma,
        known: stem.known,
        fit: Fit::from_bits_truncate(stem.fit),
        probabilities: stem.probabilities,
        bare_class: word_class(&stem.bare_class)?,
        inflected_class: word_class(&stem.inflected_class)?,
        stop: stop(&stem.stop)?,
        traits: Traits::from_bits_truncate(stem.traits),
        share: stem.share,
    })
}

fn ending_entry((letters, fit, slot, suffixes, probability, traits): Ending) -> EndingEntry {
    let (fit, traits) = (Fit::from_bits_truncate(fit), Traits::from_bits_truncate(traits));
    EndingEntry { letters, fit, slot, suffixes, probability, traits }
}

#[pyfunction]
fn uyghur_tables(stems: Vec<Stem>, endings: Vec<Ending>) -> PyResult<BTreeMap<&'static str, Vec<u8>>> {
    let stems = stems.into_iter().map(stem_entry).collect::<PyResult<Vec<_>>>()?;
    let endings: Vec<_> = endings.into_iter().map(ending_entry).collect();
    guarded(|| fitting::uyghur_tables(&stems, &endings).into())
}

#[pyfunction]
fn uyghur_fits(stem: u16, ending: u16) -> bool {
    Fit::from_bits_truncate(stem).agrees(Fit::from_bits_truncate(ending))
}

#[pyfunction]
fn english_rarity_table(shares: BTreeMap<String, f64>) -> PyResult<Vec<u8>> {
    guarded(|| fitting::rarity_table(&shares))
}

#[pyfunction]
fn english_uses_table(levels: BTreeMap<String, (u8, u8)>) -> PyResult<Vec<u8>> {
    guarded(|| fitting::uses_table(&levels))
}

#[pyfunction]
fn chinese_table(words: Vec<(String, f64)>) -> PyResult<Vec<u8>> {
    guarded(|| fitting::chinese_table(&words))
}

#[pyfunction]
fn forms_table(code: &str, forms: Vec<String>, slots: usize) -> PyResult<Vec<u8>> {
    let language = language(code)?;
    guarded(|| fitting::forms_table(language, &forms, slots))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let traits: BTreeMap<_, _> = Traits::all().iter_names().map(|(name, it)| (name, it.bits())).collect();
    let fits: BTreeMap<_, _> = Fit::all().iter_names().map(|(name, it)| (name, it.bits())).collect();
    module.add("TRAIT_BITS", traits)?;
    module.add("UYGHUR_FIT_BITS", fits)?;
    module.add_function(wrap_pyfunction!(uyghur_tables, module)?)?;
    module.add_function(wrap_pyfunction!(uyghur_fits, module)?)?;
    module.add_function(wrap_pyfunction!(chinese_table, module)?)?;
    module.add_function(wrap_pyfunction!(forms_table, module)?)?;
    module.add_function(wrap_pyfunction!(english_rarity_table, module)?)?;
    module.add_function(wrap_pyfunction!(english_uses_table, module)?)
}
