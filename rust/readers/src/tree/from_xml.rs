//! XML into a tree. Nothing outside the source is ever opened, and an entity cannot hold another.

use std::collections::HashMap;

use html5ever::data::NAMED_ENTITIES;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesRef, BytesStart, Event};

use super::{MAX_DEPTH, MAX_NODES, NodeId, Tree};
use crate::ReadError;

/// The bytes that a file's own entities may add to it.
const MOST_SWELLING: usize = 1 << 20;

impl Tree {
    pub fn from_xml(source: &str) -> Result<Self, ReadError> {
        let mut reader = quick_xml::Reader::from_str(source);
        reader.config_mut().allow_dangling_amp = true;
        let mut tree = Self::new();
        let mut entities = HashMap::new();
        let mut open = vec![NodeId::ROOT];
        while tree.entries.len() < MAX_NODES && tree.strings.len() < 2 * source.len() + MOST_SWELLING {
            let parent = open[(open.len() - 1).min(MAX_DEPTH)];
            let event = reader.read_event();
            let malformed = |cause: &str| malformed(cause, source, reader.buffer_position());
            match event.map_err(|_| malformed("a broken or unmatched tag"))? {
                Event::Start(tag) => {
                    open.push(tree.append_tag(parent, &tag).ok_or_else(|| malformed("a broken attribute"))?)
                }
                Event::Empty(tag) => {
                    _ = tree.append_tag(parent, &tag).ok_or_else(|| malformed("a broken attribute"))?
                }
                Event::End(_) => _ = open.pop(),
                Event::Text(text) => tree.append_text(parent, &text),
                Event::CData(text) => tree.append_text(parent, &text),
                Event::GeneralRef(reference) => tree.append_text(parent, &resolved(&reference, &entities)),
                Event::DocType(declarations) => entities = declared_entities(&declarations),
                Event::Eof if open.len() > 1 => return Err(malformed("it ends inside an element")),
                Event::Eof => return Ok(tree),
                Event::Comment(_) | Event::Decl(_) | Event::PI(_) => {}
            }
        }
        Err(ReadError::TooManyElements)
    }

    fn append_tag(&mut self, parent: NodeId, tag: &BytesStart) -> Option<NodeId> {
        const MOST_ATTRIBUTES: usize = 64;

        let element = self.add_element(tag.local_name().into_inner());
        for attribute in tag.attributes().with_checks(false).take(MOST_ATTRIBUTES) {
            let attribute = attribute.ok()?;
            let value = unescape(&attribute.value);
            self.add_attribute(attribute.key.local_name().into_inner(), value.as_deref().unwrap_or(&attribute.value));
        }
        self.insert(parent, element, None);
        Some(element)
    }
}

fn malformed(cause: &str, source: &str, position: u64) -> ReadError {
    let line = 1 + source.bytes().take(position as usize).filter(|&byte| byte == b'\n').count();
    ReadError::Malformed(format!("{cause}, on line {line}"))
}

/// XHTML and JATS take HTML's names for characters from a file that we do not fetch.
fn resolved(reference: &BytesRef, declared: &HashMap<String, String>) -> String {
    let name: &str = reference;
    let named = || {
        let &(first, second) = NAMED_ENTITIES.get(format!("{name};").as_str())?;
        Some([first, second].into_iter().filter(|&point| point != 0).filter_map(char::from_u32).collect())
    };
    let numbered = reference.resolve_char_ref().ok().flatten().map(String::from);
    numbered.or_else(|| declared.get(name).cloned()).or_else(named).unwrap_or_else(|| format!("&{name};"))
}

fn declared_entities(declarations: &str) -> HashMap<String, String> {
    let entity = |declaration: &str| {
        let (name, rest) = declaration.trim_start().split_once(char::is_whitespace)?;
        let rest = rest.trim_start();
        let quote = rest.chars().next().filter(|&c| c == '"' || c == '\'')?;
        let value = rest[1..].split(quote).next()?;
        Some((name.to_owned(), unescape(value).ok()?.into_owned()))
    };
    declarations.split("<!ENTITY").skip(1).filter_map(entity).collect()
}
