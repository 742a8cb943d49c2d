//! The sentences that a summary chose, as offsets into the texts that Python holds.

use std::borrow::Cow;
use std::ops::Range;

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString, PyTuple, PyType};

use crate::blank::Blank;
use crate::keyphrase::Phrases;
use crate::text::{join, substring};

/// Start and end.
type Edges = (u32, u32);

/// A part of a shortened sentence: characters that stay, or the mark of a cut.
#[derive(Clone, PartialEq, FromPyObject, IntoPyObject)]
enum Piece {
    Kept(u32, u32),
    Mark(#[pyo3(from_py_with = owned)] Cow<'static, str>),
}

fn owned(string: &Bound<'_, PyAny>) -> PyResult<Cow<'static, str>> {
    string.extract().map(Cow::Owned)
}

/// A chosen sentence. `heading` and `speaker_label` are those that it stands under.
#[pyclass(frozen, eq, from_py_object, module = "xulase._core")]
#[derive(Clone, PartialEq)]
pub struct Pick {
    #[pyo3(get)]
    index: u32,
    #[pyo3(get)]
    source: u32,
    span: Edges,
    score: f64,
    #[pyo3(get)]
    heading: Option<Edges>,
    #[pyo3(get)]
    speaker_label: Option<Edges>,
    /// Only if the budget lets sentences be shortened.
    pieces: Option<Vec<Piece>>,
}

/// The fields of a [`Pick`], for pickling.
type PickFields = (u32, u32, Edges, f64, Option<Edges>, Option<Edges>, Option<Vec<Piece>>);

#[pymethods]
impl Pick {
    #[new]
    fn new(fields: PickFields) -> Self {
        let (index, source, span, score, heading, speaker_label, pieces) = fields;
        Self { index, source, span, score, heading, speaker_label, pieces }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (PickFields,)) {
        let Self { index, source, span, score, heading, speaker_label, pieces } = self.clone();
        (py.get_type::<Self>(), ((index, source, span, score, heading, speaker_label, pieces),))
    }

    /// The start and end of each part that the summary has.
    #[getter]
    fn kept(&self) -> Vec<Edges> {
        let edges = |piece: &Piece| if let &Piece::Kept(start, end) = piece { Some((start, end)) } else { None };
        self.pieces.as_ref().map_or_else(|| vec![self.span], |pieces| pieces.iter().filter_map(edges).collect())
    }

    /// As the summary has it, with the marks of its cuts.
    fn shown<'py>(&self, texts: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyString>> {
        let Some(pieces) = &self.pieces else { return self.slice(texts, self.span) };
        let strings = pieces.iter().map(|piece| match piece {
            &Piece::Kept(start, end) => self.slice(texts, (start, end)),
            Piece::Mark(mark) => Ok(PyString::new(texts.py(), mark)),
        });
        join(intern!(texts.py(), ""), strings)
    }

    /// Those of a `Sentence`, where the text starts at `origin`. The section and the place are left None.
    fn fields<'py>(&self, texts: &Bound<'py, PyTuple>, origin: u64) -> PyResult<Bound<'py, PyDict>> {
        static BLANK: Blank =
            Blank::new(&["text", "start", "end", "index", "score", "source", "section", "page", "time", "speaker"]);
        let (py, fields) = (texts.py(), BLANK.copy(texts.py())?);
        fields.set_item(intern!(py, "text"), self.slice(texts, self.span)?)?;
        fields.set_item(intern!(py, "start"), origin + u64::from(self.span.0))?;
        fields.set_item(intern!(py, "end"), origin + u64::from(self.span.1))?;
        fields.set_item(intern!(py, "index"), self.index)?;
        fields.set_item(intern!(py, "score"), self.score)?;
        fields.set_item(intern!(py, "source"), self.source)?;
        Ok(fields)
    }
}

impl Pick {
    fn slice<'py>(&self, texts: &Bound<'py, PyTuple>, (start, end): Edges) -> PyResult<Bound<'py, PyString>> {
        substring(&*texts.get_borrowed_item(self.source as usize)?.cast()?, start as usize..end as usize)
    }
}

impl From<xulase_core::Pick> for Pick {
    fn from(pick: xulase_core::Pick) -> Self {
        let edges = |span: Range<u32>| (span.start, span.end);
        let piece = |piece| match piece {
            xulase_core::Piece::Kept(span) => Piece::Kept(span.start, span.end),
            xulase_core::Piece::Mark(mark) => Piece::Mark(mark.into()),
        };
        Self {
            index: pick.index,
            source: pick.source,
            span: edges(pick.span),
            score: pick.score,
            heading: pick.heading.map(edges),
            speaker_label: pick.speaker_label.map(edges),
            pieces: pick.pieces.map(|pieces| pieces.into_iter().map(piece).collect()),
        }
    }
}

/// All of one summary's picks. None becomes a Python object until it is asked for.
#[pyclass(frozen, module = "xulase._core")]
pub struct Picks {
    #[pyo3(get)]
    all: Vec<Pick>,
    #[pyo3(get)]
    language: Cow<'static, str>,
    #[pyo3(get)]
    query_matched: Option<bool>,
    /// Names the core's reading of the text, in this process. 0 names none.
    #[pyo3(get)]
    receipt: u64,
    keyphrases: Option<Vec<xulase_core::Keyphrase>>,
}

#[pymethods]
impl Picks {
    #[new]
    fn new(all: Vec<Pick>, language: String, query_matched: Option<bool>) -> Self {
        Self { all, language: language.into(), query_matched, receipt: 0, keyphrases: None }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        (py.get_type::<Self>(), (self.all.clone(), &self.language, self.query_matched)).into_pyobject(py)
    }

    /// Those that were found along with the picks, if the job asked for any.
    fn keyphrases(&self) -> Option<Phrases> {
        self.keyphrases.clone().map(Phrases)
    }

    fn __len__(&self) -> usize {
        self.all.len()
    }

    fn __eq__(&self, other: &Self) -> bool {
        (&self.all, &self.language, self.query_matched) == (&other.all, &other.language, other.query_matched)
    }

    /// The sentences, each starting a new line.
    fn text<'py>(&self, texts: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyString>> {
        join(intern!(texts.py(), "\n"), self.all.iter().map(|pick| pick.shown(texts)))
    }

    fn offsets<'py>(&self, py: Python<'py>, origin: u64) -> PyResult<Bound<'py, PyList>> {
        PyList::new(py, self.all.iter().map(|pick| (origin + u64::from(pick.span.0), origin + u64::from(pick.span.1))))
    }
}

impl From<xulase_core::Summary> for Picks {
    fn from(summary: xulase_core::Summary) -> Self {
        let all = summary.picks.into_iter().map(Pick::from).collect();
        Self {
            all,
            language: summary.language.code().into(),
            query_matched: summary.query_matched,
            receipt: summary.receipt,
            keyphrases: summary.keyphrases,
        }
    }
}
