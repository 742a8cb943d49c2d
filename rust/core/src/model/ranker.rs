//! One fitted scoring function. It names its features, so it outlives changes to their order and number.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Forest, ModelError, ModelFile, WordWeights};

pub const MOST_FEATURES: usize = 128;
/// No fitted number is larger, so no sum of them overflows.
const LARGEST: f32 = 1e12;

/// The order of the fields is part of the format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ranker {
    /// The names of the values of a row.
    pub features: Vec<String>,
    pub forest: Forest,
    /// Fitted or chosen constants.
    pub numbers: BTreeMap<String, f32>,
    /// Linear functions: a weight for each feature.
    pub linear: BTreeMap<String, Vec<f32>>,
    pub words: BTreeMap<String, WordWeights>,
}

impl Ranker {
    /// The ranker `name` of a model file that is compiled in, for rows of `features`.
    pub fn built_in(file: &[u8], name: &str, features: &[&str]) -> Self {
        let mut model = ModelFile::from_bytes(file).expect("a built-in model is sound");
        let ranker = model.rankers.remove(name).expect("a built-in model has its ranker");
        ranker.bound_to(features).expect("a built-in model has known features")
    }

    /// The same ranker for rows that hold `features`, in that order. They may include features that it does not use.
    pub fn bound_to(mut self, features: &[&str]) -> Result<Self, ModelError> {
        let place = |name: &String| features.iter().position(|it| it == name).ok_or(ModelError::Unknown(name.clone()));
        let places = self.features.iter().map(place).collect::<Result<Vec<_>, _>>()?;
        self.forest.renumber(&places);
        for weights in self.linear.values_mut() {
            let mut moved = vec![0.0; features.len()];
            places.iter().zip(&*weights).for_each(|(&place, &weight)| moved[place] += weight);
            *weights = moved;
        }
        self.features = features.iter().map(|&name| name.to_owned()).collect();
        Ok(self)
    }

    /// Whether the parts fit together. Reading a model checks this.
    pub fn check(&self) -> Result<(), ModelError> {
        let numbers = self.numbers.values().chain(self.linear.values().flatten()).copied();
        let mut numbers = numbers.chain(self.forest.scale()).chain(self.words.values().map(WordWeights::unit));
        if self.features.len() > MOST_FEATURES {
            Err(ModelError::Invalid("it has too many features"))
        } else if self.forest.width() > self.features.len() {
            Err(ModelError::Invalid("a tree splits on a feature that has no name"))
        } else if self.linear.values().any(|weights| weights.len() != self.features.len()) {
            Err(ModelError::Invalid("a linear function lacks a weight for each feature"))
        } else if !numbers.all(|number| number.abs() <= LARGEST) {
            Err(ModelError::Invalid("a number is out of range"))
        } else {
            Ok(())
        }
    }
}
