//! The saved form of a model. docs/ranking.md describes it, and every later release must still read it.

use std::collections::BTreeMap;

use super::{ModelFile, Ranker};
use crate::sealed::{BrokenSeal, seal, unseal};

pub const MAGIC: &[u8; 14] = b"xulase model\0\0";
const VERSION: u16 = 1;

/// Why a model cannot be read or made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ModelError {
    /// The bytes are something else.
    Foreign,
    /// The format has this version, which is later than ours.
    Newer(u16),
    /// The bytes do not match their checksum.
    Damaged,
    /// The model names a feature or a ranker that this release lacks.
    Unknown(String),
    /// The parts do not fit together, for this reason.
    Invalid(&'static str),
}

impl std::fmt::Display for ModelError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Foreign => write!(f, "not a xulase model; make one with `xulase train` or xulase.train"),
            Self::Newer(version) => write!(
                f,
                "saved by a newer xulase (format version {version}; this one reads up to {VERSION}); upgrade xulase"
            ),
            Self::Damaged => write!(f, "the model is damaged or cut short: its content does not match its checksum"),
            Self::Unknown(name) => write!(f, "the model uses {name:?}, which this xulase lacks; upgrade xulase"),
            Self::Invalid(reason) => write!(f, "the model is not valid: {reason}"),
        }
    }
}

impl std::error::Error for ModelError {}

impl ModelFile {
    pub fn to_bytes(&self) -> Vec<u8> {
        seal(MAGIC, VERSION, &self.rankers)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        let (_, body) = unseal(MAGIC, VERSION, bytes).map_err(|broken| match broken {
            BrokenSeal::Foreign => ModelError::Foreign,
            BrokenSeal::Newer(version) => ModelError::Newer(version),
            BrokenSeal::Damaged => ModelError::Damaged,
        })?;
        let Ok((rankers, [])) = postcard::take_from_bytes::<BTreeMap<String, Ranker>>(body) else {
            return Err(ModelError::Invalid("its content does not follow the format"));
        };
        rankers.values().try_for_each(Ranker::check)?;
        Ok(Self { rankers })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Forest, Tree, WordKey, WordWeights};

    fn model() -> ModelFile {
        let stump = Tree::split(1, 0.5, Tree::Leaf(-1.0), Tree::Leaf(2.0));
        let ranker = Ranker {
            features: vec!["first".into(), "second".into()],
            forest: Forest::new(&[stump]).unwrap(),
            numbers: [("shortlist".into(), 48.0)].into(),
            linear: [("quick".into(), vec![0.25, -3.0])].into(),
            words: [("stems".into(), WordWeights::new(&[(WordKey::of(7), 0.5)].into()))].into(),
        };
        ModelFile { rankers: [("sentences".into(), ranker)].into() }
    }

    #[test]
    fn a_model_is_read_as_it_was_written() {
        assert_eq!(ModelFile::from_bytes(&model().to_bytes()), Ok(model()));
    }

    #[test]
    fn any_changed_or_lost_byte_is_refused() {
        let bytes = model().to_bytes();
        for at in 0..bytes.len() {
            let mut changed = bytes.clone();
            changed[at] ^= 1;
            assert!(ModelFile::from_bytes(&changed).is_err() && ModelFile::from_bytes(&bytes[..at]).is_err());
        }
    }

    #[test]
    fn a_tree_cannot_split_on_a_feature_without_a_name() {
        let mut model = model();
        let ranker = model.rankers.get_mut("sentences").unwrap();
        ranker.features.pop();
        ranker.linear.clear();
        assert!(matches!(ModelFile::from_bytes(&model.to_bytes()), Err(ModelError::Invalid(_))));
    }

    #[test]
    fn features_are_matched_by_name() {
        let ranker = || model().rankers.remove("sentences").unwrap();
        let bound = ranker().bound_to(&["second", "new", "first"]).unwrap();
        assert_eq!(bound.linear["quick"], [-3.0, 0.0, 0.25]);
        let scores = bound.forest.score_rows([[1.0, 0.0, 0.0], [0.0, 1.0, 1.0]]);
        assert!((scores[0] - 2.0).abs() < 1e-3 && (scores[1] + 1.0).abs() < 1e-3);
        assert_eq!(ranker().bound_to(&["first"]), Err(ModelError::Unknown("second".into())));
    }
}
