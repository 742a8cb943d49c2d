//! How a font looks, from its name and its descriptor.

use foldhash::HashMap;
use hayro_syntax::object::{Dict, Name};

/// Parts of font names, in lower case. URW calls bold "Medi", and TeX "bx".
const BOLD: [&str; 9] = ["bold", "black", "heavy", "demi", "-medi", "-bd", "cmbx", "cmb10", "sfbx"];
const ITALIC: [&str; 6] = ["ital", "obli", "-it", "cmti", "cmsl", "sfti"];
const MONOSPACED: [&str; 7] = ["courier", "mono", "consol", "nimbusmon", "cmtt", "sftt", "menlo"];

/// How a font looks.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face {
    /// The same for fonts of the same name and thickness.
    pub name: u32,
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_monospaced: bool,
}

/// Numbers the fonts' names.
#[derive(Default)]
pub struct Faces {
    names: HashMap<(String, Option<u32>), u32>,
}

impl Faces {
    pub fn of(&mut self, dict: &Dict<'_>, descriptor: &Dict<'_>) -> Face {
        let name = dict.get::<Name<'_>>("BaseFont").map(|name| name.as_str().to_lowercase()).unwrap_or_default();
        // A subset's name starts with six letters and a plus.
        let name = name.split_once('+').map_or(&*name, |(_, name)| name).trim_end_matches("-identity-h");
        let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        let next = self.names.len() as u32;
        Face {
            name: *self.names.entry((name.into(), descriptor.get("StemV"))).or_insert(next),
            is_bold: has(&BOLD) || descriptor.get::<f32>("FontWeight").is_some_and(|weight| weight >= 600.0),
            is_italic: has(&ITALIC) || descriptor.get::<f32>("ItalicAngle").is_some_and(|angle| angle != 0.0),
            is_monospaced: has(&MONOSPACED) && !name.contains("monotype"),
        }
    }
}
