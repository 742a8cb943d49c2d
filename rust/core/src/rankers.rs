//! A user's model, made ready for this release's features.

use std::sync::Arc;

use crate::analysis::{MATCH_FEATURES, MATCH_RANKER};
use crate::keyphrase;
use crate::model::{ModelError, ModelFile};
use crate::summary;

/// Rankers that take the place of the built-in ones. Give it to [`Engine::with_model`](crate::Engine::with_model).
#[derive(Clone, Debug)]
pub struct Model(pub(crate) Arc<ModelFile>);

impl Model {
    /// Reads what `xulase train` saved, with this release or an earlier one.
    ///
    /// ```
    /// use xulase_core::{Model, model::ModelError};
    ///
    /// assert_eq!(Model::from_bytes(b"plain text").err(), Some(ModelError::Foreign));
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, ModelError> {
        let mut file = ModelFile::from_bytes(bytes)?;
        for (name, ranker) in &mut file.rankers {
            let saved = std::mem::take(ranker);
            *ranker = match name.as_str() {
                summary::auto::RANKER => saved.bound_to(&summary::auto::NAMES)?,
                name if keyphrase::auto::is_ranker_name(name) => keyphrase::auto::bound(saved)?,
                summary::auto::CONCEPT_RANKER => saved.bound_to(&summary::auto::CONCEPT_FEATURES)?,
                MATCH_RANKER => saved.bound_to(&MATCH_FEATURES)?,
                _ => return Err(ModelError::Unknown(name.clone())),
            };
        }
        Ok(Self(Arc::new(file)))
    }
}
