//! Models for fitting code: it gives plain trees and weights, and the core alone knows the format.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use pyo3::{IntoPyObjectExt, import_exception};
use xulase_core::model::{self, DEPTH, Forest, MOST_FEATURES, ModelError, ModelFile, Tree, WordKey, WordWeights};

use crate::guard::guarded;

import_exception!(xulase.errors, FormatError);

pub fn refusal(error: ModelError) -> PyErr {
    FormatError::new_err(error.to_string())
}

/// Matrices cross as the bytes of `f32`, row by row, so that only fitting needs NumPy.
pub fn float_bytes(values: impl IntoIterator<Item = f32>) -> Vec<u8> {
    values.into_iter().flat_map(f32::to_ne_bytes).collect()
}

fn floats(bytes: &[u8]) -> impl Iterator<Item = f32> {
    bytes.as_chunks().0.iter().map(|&value| f32::from_ne_bytes(value))
}

/// A tree is a leaf's value, or `(feature, threshold, low, high)`.
fn tree_from(object: &Bound<'_, PyAny>, levels_left: u32) -> PyResult<Tree> {
    let Some(below) = levels_left.checked_sub(1).filter(|_| object.is_instance_of::<pyo3::types::PyTuple>()) else {
        return object.extract().map(Tree::Leaf);
    };
    let (feature, threshold, low, high): (u8, f32, Bound<'_, PyAny>, Bound<'_, PyAny>) = object.extract()?;
    Ok(Tree::split(feature, threshold, tree_from(&low, below)?, tree_from(&high, below)?))
}

fn tree_object(py: Python<'_>, tree: &Tree) -> PyResult<Py<PyAny>> {
    match tree {
        Tree::Leaf(value) => value.into_py_any(py),
        Tree::Split { feature, threshold, branches } => {
            (feature, threshold, tree_object(py, &branches[0])?, tree_object(py, &branches[1])?).into_py_any(py)
        }
    }
}

type Named<T> = BTreeMap<String, T>;

#[pyclass(frozen, module = "xulase._core")]
pub struct Ranker(pub model::Ranker);

#[pymethods]
impl Ranker {
    /// `linear` gives weights by the name of the feature, and `words` by the key of the word.
    #[new]
    #[pyo3(signature = (features, trees, numbers = None, linear = None, words = None))]
    fn new(
        features: Vec<String>,
        trees: Vec<Bound<'_, PyAny>>,
        numbers: Option<Named<f32>>,
        linear: Option<Named<Named<f32>>>,
        words: Option<Named<BTreeMap<u32, f32>>>,
    ) -> PyResult<Self> {
        let trees = trees.iter().map(|tree| tree_from(tree, DEPTH)).collect::<PyResult<Vec<_>>>()?;
        let mut ranker = model::Ranker {
            features,
            forest: Forest::new(&trees).map_err(refusal)?,
            numbers: numbers.unwrap_or_default(),
            ..Default::default()
        };
        for (name, mut weights) in linear.unwrap_or_default() {
            let row = ranker.features.iter().map(|feature| weights.remove(feature).unwrap_or(0.0)).collect();
            if let Some((unknown, _)) = weights.pop_first() {
                return Err(refusal(ModelError::Unknown(unknown)));
            }
            ranker.linear.insert(name, row);
        }
        for (name, weights) in words.unwrap_or_default() {
            ranker.words.insert(
                name,
                WordWeights::new(&weights.iter().map(|(&key, &weight)| (WordKey(key), weight)).collect()),
            );
        }
        ranker.check().map_err(refusal)?;
        Ok(Self(ranker))
    }

    #[getter]
    fn features(&self) -> Vec<String> {
        self.0.features.clone()
    }

    #[getter]
    fn trees(&self, py: Python<'_>) -> PyResult<Vec<Py<PyAny>>> {
        self.0.forest.trees().iter().map(|tree| tree_object(py, tree)).collect()
    }

    #[getter]
    fn numbers(&self) -> Named<f32> {
        self.0.numbers.clone()
    }

    #[getter]
    fn linear(&self) -> Named<Named<f32>> {
        let named = |weights: &[f32]| self.0.features.iter().cloned().zip(weights.iter().copied()).collect();
        self.0.linear.iter().map(|(name, weights)| (name.clone(), named(weights))).collect()
    }

    #[getter]
    fn words(&self) -> Named<BTreeMap<u32, f32>> {
        let listed =
            |weights: &WordWeights| weights.to_map().into_iter().map(|(key, weight)| (key.0, weight)).collect();
        self.0.words.iter().map(|(name, weights)| (name.clone(), listed(weights))).collect()
    }

    fn with_numbers(&self, numbers: Named<f32>) -> Self {
        let mut ranker = self.0.clone();
        ranker.numbers.extend(numbers);
        Self(ranker)
    }

    /// The trees' score of each row.
    fn scores(&self, rows: &[u8]) -> Vec<u8> {
        let padded = |row| {
            let mut padded = [0.0; MOST_FEATURES];
            padded.iter_mut().zip(floats(row)).for_each(|(slot, value)| *slot = value);
            padded
        };
        let row_bytes = size_of::<f32>() * self.0.features.len().max(1);
        float_bytes(self.0.forest.score_rows(rows.chunks_exact(row_bytes).map(padded)))
    }
}

/// The class behind `xulase.Model`.
#[pyclass(frozen, module = "xulase._core")]
pub struct Model(pub xulase_core::Model);

#[pymethods]
impl Model {
    #[new]
    fn new(data: &[u8]) -> PyResult<Self> {
        guarded(|| xulase_core::Model::from_bytes(data))?.map(Self).map_err(refusal)
    }
}

/// Features as the trees see them. Fitting on these puts thresholds where they can take effect.
#[pyfunction]
fn as_compared(values: &[u8]) -> Vec<u8> {
    float_bytes(floats(values).map(model::as_compared))
}

#[pyfunction]
fn write_model(rankers: Named<Bound<'_, Ranker>>) -> Vec<u8> {
    ModelFile { rankers: rankers.into_iter().map(|(name, ranker)| (name, ranker.get().0.clone())).collect() }.to_bytes()
}

#[pyfunction]
fn read_model(data: &[u8]) -> PyResult<Named<Ranker>> {
    let file = ModelFile::from_bytes(data).map_err(refusal)?;
    Ok(file.rankers.into_iter().map(|(name, ranker)| (name, Ranker(ranker))).collect())
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("TREE_DEPTH", DEPTH)?;
    module.add("MODEL_MAGIC", model::MAGIC)?;
    module.add_class::<Model>()?;
    module.add_class::<Ranker>()?;
    module.add_function(wrap_pyfunction!(as_compared, module)?)?;
    module.add_function(wrap_pyfunction!(write_model, module)?)?;
    module.add_function(wrap_pyfunction!(read_model, module)?)
}
