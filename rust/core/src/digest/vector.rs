//! Sparse vectors of bounded length, so that comparing two stories costs no more than comparing two reports.

use std::cmp::Reverse;

use crate::numeric::Ranked;

/// A sum keeps this many of its heaviest terms.
const SUM_TERMS: usize = 192;
/// A vector is indexed, and sought, under this many of its heaviest terms.
const KEY_TERMS: usize = 32;

#[derive(Clone, Copy)]
pub struct Component {
    pub term: u32,
    pub weight: f32,
}

/// The key terms come first.
#[derive(Default)]
pub struct SparseVector(Box<[Component]>);

impl SparseVector {
    /// Keeps the `most` heaviest components.
    pub fn heaviest(mut components: Vec<Component>, most: usize) -> Self {
        move_heaviest_forward(&mut components, most);
        components.truncate(most);
        move_heaviest_forward(&mut components, KEY_TERMS);
        Self(components.into())
    }

    pub fn normalized(mut self) -> Self {
        let scale = self.0.iter().map(|it| it.weight * it.weight).sum::<f32>().sqrt().recip();
        self.0.iter_mut().for_each(|it| it.weight *= scale);
        self
    }

    pub fn key_terms(&self) -> &[Component] {
        &self.0[..self.0.len().min(KEY_TERMS)]
    }
}

fn move_heaviest_forward(components: &mut [Component], count: usize) {
    if count < components.len() {
        components.select_nth_unstable_by_key(count, |it| Reverse(Ranked::new(it.weight, it.term as usize)));
    }
}

/// A weight for every term, all zero between calls.
pub struct Scratch(Vec<f32>);

impl Scratch {
    pub fn new(terms: usize) -> Self {
        Self(vec![0.0; terms])
    }

    pub fn terms(&self) -> usize {
        self.0.len()
    }

    pub fn dot(&mut self, one: &SparseVector, other: &SparseVector) -> f32 {
        self.with_dot(one, |dot| dot(other))
    }

    /// Calls `job` with a function that gives the dot product of `vector` and another.
    pub fn with_dot<T>(&mut self, vector: &SparseVector, job: impl FnOnce(&dyn Fn(&SparseVector) -> f32) -> T) -> T {
        vector.0.iter().for_each(|it| self.0[it.term as usize] = it.weight);
        let result = job(&|other| other.0.iter().map(|it| it.weight * self.0[it.term as usize]).sum());
        vector.0.iter().for_each(|it| self.0[it.term as usize] = 0.0);
        result
    }

    /// The sum of vectors, each times a positive factor.
    pub fn sum<'a>(&mut self, scaled: impl IntoIterator<Item = (f32, &'a SparseVector)>) -> SparseVector {
        let mut terms = Vec::with_capacity(2 * SUM_TERMS);
        for (factor, vector) in scaled {
            for &Component { term, weight } in &vector.0 {
                if self.0[term as usize] == 0.0 {
                    terms.push(term);
                }
                self.0[term as usize] += factor * weight;
            }
        }
        let components =
            terms.iter().map(|&term| Component { term, weight: std::mem::take(&mut self.0[term as usize]) });
        SparseVector::heaviest(components.collect(), SUM_TERMS)
    }
}
