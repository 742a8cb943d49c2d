//! The stages of both methods on NumPy arrays. `xulase.kernels` has checked the shapes and values.

use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use xulase_core::{Growth, Walk, kernels};

use crate::guard::detached;

type Floats<'py> = PyReadonlyArray1<'py, f64>;
type Integers<'py> = PyReadonlyArray1<'py, u32>;
type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// Runs `kernel` on the array's values with the GIL released.
fn run<T, R>(array: &PyReadonlyArray1<'_, T>, kernel: impl FnOnce(&[T]) -> R + Send) -> PyResult<R>
where
    T: numpy::Element,
    R: Send,
{
    let values = array.as_slice()?;
    detached(array.py(), || kernel(values))
}

fn tree(matrix: &[f64], count: usize) -> kernels::Tree {
    kernels::maximum_spanning_tree(count, |row, sums| sums.copy_from_slice(&matrix[row * count..][..count]))
}

#[pyfunction]
fn cosine_matrix(vectors: Floats<'_>, count: usize) -> PyResult<Array<'_, f64>> {
    Ok(run(&vectors, |vectors| kernels::cosine_matrix(vectors, count))?.into_pyarray(vectors.py()))
}

#[pyfunction]
fn maximum_spanning_tree(matrix: Floats<'_>, count: usize) -> PyResult<Vec<(u32, u32)>> {
    let tree = run(&matrix, |matrix| tree(matrix, count))?;
    Ok(tree.order.iter().skip(1).map(|&vertex| (tree.parents[vertex as usize], vertex)).collect())
}

#[pyfunction]
fn subthemes(matrix: Floats<'_>, count: usize, themes: Option<usize>, rounds: usize) -> PyResult<Vec<u32>> {
    run(&matrix, |matrix| {
        kernels::cluster(&tree(matrix, count), themes.unwrap_or(kernels::default_theme_count(count)), rounds)
    })
}

/// `matrix` has a zero diagonal.
#[pyfunction]
fn lexrank(matrix: Floats<'_>, count: usize, damping: f64, tolerance: f64, max_rounds: usize) -> PyResult<Vec<f64>> {
    run(&matrix, |matrix| {
        let rows = || matrix.chunks_exact(count.max(1));
        let spread = |sent: &[f64], received: &mut [f64]| {
            received.fill(0.0);
            for (row, sent) in rows().zip(sent) {
                received.iter_mut().zip(row).for_each(|(received, weight)| *received += sent * weight);
            }
        };
        kernels::lexrank(rows().map(|row| row.iter().sum()).collect(), spread, Walk { damping, tolerance, max_rounds })
    })
}

#[pyfunction]
fn inverted_index(stream: Integers<'_>, terms: usize) -> PyResult<Vec<Vec<u32>>> {
    run(&stream, |stream| kernels::inverted_index(stream, terms).iter().map(<[u32]>::to_vec).collect())
}

/// The first position, length, count, and preceding and following entropy of each accepted string.
type Accepted = Vec<(u32, u32, u32, f64, f64)>;

#[pyfunction]
fn grow(
    stream: Integers<'_>,
    adjectives: Vec<bool>,
    min_count: u32,
    min_confidence: f64,
    max_words: usize,
) -> PyResult<Accepted> {
    run(&stream, |stream| {
        let rules = Growth { min_count, min_confidence, max_words };
        let patterns = kernels::grow(stream, adjectives.len(), |term| adjectives[term as usize], rules);
        let mut neighbours = kernels::Neighbours::new(adjectives.len());
        let describe = |pattern: &kernels::Pattern| {
            let (preceding, following) = neighbours.entropies(stream, patterns.positions(pattern), pattern.words);
            (pattern.first, pattern.words, pattern.count, preceding, following)
        };
        patterns.accepted.iter().map(describe).collect()
    })
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(cosine_matrix, module)?)?;
    module.add_function(wrap_pyfunction!(maximum_spanning_tree, module)?)?;
    module.add_function(wrap_pyfunction!(subthemes, module)?)?;
    module.add_function(wrap_pyfunction!(lexrank, module)?)?;
    module.add_function(wrap_pyfunction!(inverted_index, module)?)?;
    module.add_function(wrap_pyfunction!(grow, module)?)
}
