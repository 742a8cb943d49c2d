//! Summarizes a block of ordinary JSON Lines rows without Python, which could not feed even two cores.
//!
//! A block with anything unusual in it is declined, and the command line's general path deals with it.

use std::collections::BTreeMap;
use std::io::Write;

use serde_json::value::RawValue;
use xulase_core::document::Input;

use crate::engine::{Job, Output};

/// The names of the fields in a row.
#[derive(pyo3::FromPyObject)]
pub struct Fields(
    /// The text's.
    String,
    /// Those to add, in the order of `cli/summarize.py`, and any others that a row must not have.
    Vec<String>,
);

/// Each row with our fields added at its end.
pub fn summarize(job: &Job, block: &[u8], fields: &Fields) -> Option<Vec<u8>> {
    let mut written = Vec::with_capacity(2 * block.len());
    for line in simdutf8::basic::from_utf8(block).ok()?.split('\n').map(str::trim_ascii).filter(|line| !line.is_empty())
    {
        write_row(job, line, fields, &mut written)?;
    }
    Some(written)
}

fn write_row(job: &Job, line: &str, Fields(column, names): &Fields, written: &mut Vec<u8>) -> Option<()> {
    let row: BTreeMap<String, &RawValue> = serde_json::from_str(line).ok()?;
    if names.iter().any(|name| row.contains_key(name)) {
        return None;
    }
    let text: String = serde_json::from_str(row.get(column)?.get()).ok()?;
    let mut chars = Vec::with_capacity(text.len());
    chars.extend(text.chars());
    let input = Input { chars: chars.clone(), ..Input::default() };
    let Output::Summary(language, picks, matched) = job.execute(vec![input]).ok()? else { return None };

    let offsets: Vec<_> = picks.iter().map(|&(_, _, start, end, _)| (start as usize, end as usize)).collect();
    let mut summary = text;
    summary.clear();
    offsets.iter().for_each(|&(start, end)| summary.extend(chars[start..end].iter().chain(&['\n'])));
    summary.pop();
    let code = xulase_core::lang::Language::from_id(language)?.code();
    let values = [summary.into(), code.into(), serde_json::json!(offsets)].into_iter().chain(matched.map(Into::into));

    written.extend(line.strip_suffix('}')?.as_bytes());
    for (name, value) in names.iter().zip(values) {
        written.push(b',');
        serde_json::to_writer(&mut *written, name).ok()?;
        written.push(b':');
        serde_json::to_writer(&mut *written, &value).ok()?;
    }
    written.write_all(b"}\n").ok()
}
