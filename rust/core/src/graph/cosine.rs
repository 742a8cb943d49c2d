//! Cosine similarity between sparse vectors (Yan, eq. 1), without the n x n matrix.

use std::cell::OnceCell;

use crate::numeric::Lists;

/// One non-zero cell of a matrix with a row for each sentence.
#[derive(Clone, Copy, Debug, Default)]
pub struct Entry {
    pub row: u32,
    pub column: u32,
    pub weight: f64,
}

/// Unit vectors, stored by row, and by column once that is needed. Columns that only one row has count in its norm and are then dropped.
pub struct Similarity {
    rows: Lists<Entry>,
    columns: OnceCell<Lists<Entry>>,
    width: usize,
    /// Each row's product with itself, over the columns kept.
    diagonal: Vec<f64>,
}

impl Similarity {
    /// Each row yields its distinct `(column, weight)` pairs.
    ///
    /// `scratch` has a zero for each column and is left so; the work then depends on these rows alone.
    pub fn new<Row>(rows: impl Iterator<Item = Row> + Clone, scratch: &mut [u32]) -> Self
    where
        Row: Iterator<Item = (u32, f64)> + Clone,
    {
        /// Marks a tally that has become the column's new number.
        const NUMBERED: u32 = 1 << 31;

        let mut seen: Vec<u32> = Vec::with_capacity(rows.clone().map(|row| row.size_hint().0).sum());
        rows.clone().for_each(|row| seen.extend(row.map(|(column, _)| column)));
        seen.iter().for_each(|&column| scratch[column as usize] += 1);
        let mut shared = 0;
        for &column in &seen {
            let tally = &mut scratch[column as usize];
            let is_new = (*tally > 1) & (*tally < NUMBERED);
            *tally = std::hint::select_unpredictable(is_new, NUMBERED | shared, *tally);
            shared += u32::from(is_new);
        }

        let mut kept = Lists {
            offsets: Vec::with_capacity(rows.size_hint().0 + 1),
            items: vec![Entry::default(); seen.len() + 1],
        };
        kept.offsets.push(0);
        let mut diagonal = Vec::with_capacity(rows.size_hint().0);
        let mut filled = 0;
        for (pairs, row) in rows.zip(0..) {
            let (start, mut squares) = (filled, 0.0);
            for (column, weight) in pairs {
                let tally = scratch[column as usize];
                kept.items[filled] = Entry { row, column: tally & !NUMBERED, weight };
                filled += usize::from(tally >= NUMBERED);
                squares += weight * weight;
            }
            let scale = if squares > 0.0 { squares.sqrt().recip() } else { 0.0 };
            diagonal.push(kept.items[start..filled].iter_mut().fold(0.0, |sum, entry| {
                entry.weight *= scale;
                sum + entry.weight * entry.weight
            }));
            kept.offsets.push(filled as u32);
        }
        kept.items.truncate(filled);
        seen.iter().for_each(|&column| scratch[column as usize] = 0);
        Self { rows: kept, columns: OnceCell::new(), width: shared as usize, diagonal }
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    /// Adds the similarity of `row` to every other row to `sums`. What it adds to `sums[row]` has no meaning.
    pub fn add_row(&self, row: usize, sums: &mut [f64]) {
        let columns = self
            .columns
            .get_or_init(|| Lists::group(self.width, self.rows.items.iter().map(|&entry| (entry.column, entry))));
        for own in self.rows.get(row) {
            for other in columns.get(own.column as usize) {
                sums[other.row as usize] += own.weight * other.weight;
            }
        }
    }

    /// A function that multiplies the similarity matrix, without its diagonal, by a vector: `X (Xᵀ v)`.
    pub fn multiplier(&self) -> impl FnMut(&[f64], &mut [f64]) {
        let mut by_column = vec![0.0; self.width];
        move |vector, product| {
            by_column.fill(0.0);
            for entry in &self.rows.items {
                by_column[entry.column as usize] += entry.weight * vector[entry.row as usize];
            }
            for (((product, value), own), row) in
                product.iter_mut().zip(vector).zip(&self.diagonal).zip(self.rows.iter())
            {
                *product =
                    row.iter().fold(-own * value, |sum, entry| sum + entry.weight * by_column[entry.column as usize]);
            }
        }
    }
}

/// The full matrix of `count` dense vectors laid end to end. A zero vector is similar to nothing, not even itself.
pub fn cosine_matrix(vectors: &[f64], count: usize) -> Vec<f64> {
    let width = vectors.len().checked_div(count).unwrap_or(0);
    let rows = (0..count).map(|row| {
        let values = &vectors[row * width..][..width];
        // Scaled first, or the squares of very large and very small values would leave the range of a float.
        let largest = values.iter().fold(0.0, |largest, value| value.abs().max(largest));
        (0..).zip(values).filter(|&(_, &value)| value != 0.0).map(move |(column, value)| (column, value / largest))
    });
    let similarity = Similarity::new(rows.clone(), &mut vec![0; width]);
    let mut matrix = vec![0.0; count * count];
    for (row, (sums, mut pairs)) in matrix.chunks_exact_mut(count.max(1)).zip(rows).enumerate() {
        similarity.add_row(row, sums);
        sums.iter_mut().for_each(|sum| *sum = sum.clamp(-1.0, 1.0));
        sums[row] = f64::from(pairs.next().is_some());
    }
    matrix
}
