//! What the scripts in `training/` need, so that features are computed in one place. Not public API.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use xulase_core::rank::forest::Forest;

/// More than any model has.
const MOST_FEATURES: usize = 128;

/// Scores `rows` with a table of trees, to check an export.
#[pyfunction]
fn forest_scores(table: &[u8], rows: Vec<Vec<f32>>) -> PyResult<Vec<f32>> {
    let forest = Forest::<MOST_FEATURES>::new(table).ok_or_else(|| PyValueError::new_err("not a table of trees"))?;
    Ok(forest.score_rows(rows.iter().map(|row| std::array::from_fn(|at| row.get(at).copied().unwrap_or_default()))))
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(forest_scores, module)?)
}
