//! The outline that a viewer shows beside the pages (ISO 32000-2, 12.3).

use foldhash::{HashMap, HashSet};
use hayro_syntax::Pdf;
use hayro_syntax::object::{Array, Dict, Object, ObjectIdentifier};

use super::budget::Budget;
use super::strings;
use crate::Error;

pub struct Bookmark {
    pub title: String,
    /// 1 is the top.
    pub level: usize,
    pub page: u32,
}

pub fn read(pdf: &Pdf, budget: &mut Budget) -> Result<Vec<Bookmark>, Error> {
    let catalog: Dict<'_> = pdf.xref().get(pdf.xref().root_id()).unwrap_or_default();
    let Some(first) = catalog.get::<Dict<'_>>("Outlines").and_then(|outline| outline.get::<Dict<'_>>("First")) else {
        return Ok(Vec::new());
    };
    let pages: HashMap<_, _> = pdf.pages().iter().map(|page| page.raw().obj_id()).zip(1..).collect();
    let (in_catalog, in_tree) = (catalog.get::<Dict<'_>>("Dests").unwrap_or_default(), name_tree(&catalog, budget)?);
    let (mut bookmarks, mut waiting, mut seen) = (Vec::new(), vec![(first, 1)], HashSet::default());
    while let Some((item, level)) = waiting.pop() {
        if !seen.insert(item.obj_id()) {
            continue;
        }
        let title = item.get("Title").and_then(Object::into_string).map(|title| strings::decode(&title));
        budget.spend_letters(title.as_ref().map_or(0, String::len))?;
        let target = match item.get("Dest").or_else(|| item.get::<Dict<'_>>("A")?.get("D")) {
            Some(Object::String(name)) => in_tree.get(name.as_bytes()).copied(),
            Some(Object::Name(name)) => in_catalog.get(name).and_then(page_of),
            destination => destination.and_then(page_of),
        };
        if let (Some(title), Some(&page)) = (title, pages.get(&target)) {
            bookmarks.push(Bookmark { title: title.trim().into(), level, page });
        }
        waiting.extend(item.get("Next").map(|next| (next, level)));
        waiting.extend(item.get("First").map(|child| (child, level + 1)));
    }
    Ok(bookmarks)
}

fn page_of(destination: Object<'_>) -> Option<ObjectIdentifier> {
    let view: Array<'_> = match destination {
        Object::Dict(dict) => dict.get("D")?,
        other => other.into_array()?,
    };
    Some(view.raw_iter().next()?.as_obj_ref()?.into())
}

/// The page of each named destination.
fn name_tree(catalog: &Dict<'_>, budget: &mut Budget) -> Result<HashMap<Vec<u8>, ObjectIdentifier>, Error> {
    let mut waiting = Vec::from_iter(catalog.get::<Dict<'_>>("Names").and_then(|names| names.get::<Dict<'_>>("Dests")));
    let (mut pages, mut seen) = (HashMap::default(), HashSet::default());
    while let Some(node) = waiting.pop() {
        if let Some(names) = node.get::<Array<'_>>("Names") {
            budget.spend_bytes(names.data().len())?;
            let mut entries = names.iter::<Object<'_>>();
            while let (Some(Object::String(name)), Some(destination)) = (entries.next(), entries.next()) {
                pages.extend(page_of(destination).map(|page| (name.to_vec(), page)));
            }
        }
        for kid in node.get::<Array<'_>>("Kids").iter().flat_map(Array::iter::<Dict<'_>>) {
            budget.spend_bytes(kid.data().len())?;
            if seen.insert(kid.obj_id()) {
                waiting.push(kid);
            }
        }
    }
    Ok(pages)
}
