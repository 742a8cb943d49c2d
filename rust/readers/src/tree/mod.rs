//! One tree for HTML and XML. Names have no prefixes, and depth is bounded, so that readers may recurse.

mod from_html;
mod from_xml;

use std::iter::successors;
use std::num::NonZeroU32;

/// What is nested deeper is read as if it stood at this depth.
const MAX_DEPTH: usize = 200;
const MAX_NODES: usize = 12_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
struct NodeId(NonZeroU32);

impl NodeId {
    const ROOT: Self = Self(NonZeroU32::MIN);
}

/// A stretch of a tree's strings, or of its attributes.
#[derive(Clone, Copy, Default)]
struct Stretch(u32, u32);

impl Stretch {
    fn range(self) -> std::ops::Range<usize> {
        self.0 as usize..self.1 as usize
    }
}

#[derive(Default)]
struct Entry {
    is_text: bool,
    name_or_text: Stretch,
    attributes: Stretch,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    previous: Option<NodeId>,
    next: Option<NodeId>,
}

pub(crate) struct Tree {
    entries: Vec<Entry>,
    attributes: Vec<(Stretch, Stretch)>,
    strings: String,
}

impl Tree {
    fn new() -> Self {
        let mut tree = Self { entries: Vec::new(), attributes: Vec::new(), strings: String::new() };
        tree.add_element("#document");
        tree
    }

    /// The parent of the outermost element.
    pub fn root(&self) -> Node<'_> {
        Node { tree: self, id: NodeId::ROOT }
    }

    fn entry(&self, id: NodeId) -> &Entry {
        &self.entries[id.0.get() as usize - 1]
    }

    fn entry_mut(&mut self, id: NodeId) -> &mut Entry {
        &mut self.entries[id.0.get() as usize - 1]
    }

    fn store(&mut self, text: &str) -> Stretch {
        let start = self.strings.len() as u32;
        self.strings.push_str(text);
        Stretch(start, self.strings.len() as u32)
    }

    fn add(&mut self, entry: Entry) -> NodeId {
        self.entries.push(entry);
        NodeId(NonZeroU32::new(self.entries.len() as u32).expect("an entry was just added"))
    }

    fn add_element(&mut self, name: &str) -> NodeId {
        let (name_or_text, at) = (self.store(name), self.attributes.len() as u32);
        self.add(Entry { name_or_text, attributes: Stretch(at, at), ..Entry::default() })
    }

    /// For the element that was added last.
    fn add_attribute(&mut self, name: &str, value: &str) {
        let attribute = (self.store(name), self.store(value));
        self.attributes.push(attribute);
        self.entries.last_mut().expect("a tree has a root").attributes.1 += 1;
    }

    fn add_text(&mut self, text: &str) -> NodeId {
        let name_or_text = self.store(text);
        self.add(Entry { is_text: true, name_or_text, ..Entry::default() })
    }

    fn append_text(&mut self, parent: NodeId, text: &str) {
        let end = self.strings.len() as u32;
        let is_open_text = |&id: &NodeId| self.entry(id).is_text && self.entry(id).name_or_text.1 == end;
        if let Some(last) = self.entry(parent).last_child.filter(is_open_text) {
            self.entry_mut(last).name_or_text.1 = self.store(text).1;
        } else {
            let child = self.add_text(text);
            self.insert(parent, child, None);
        }
    }

    /// Moves `child` into `parent`, before `next` or else last.
    fn insert(&mut self, parent: NodeId, child: NodeId, next: Option<NodeId>) {
        self.detach(child);
        let previous = next.map_or(self.entry(parent).last_child, |next| self.entry(next).previous);
        self.entry_mut(child).parent = Some(parent);
        self.link(parent, previous, Some(child));
        self.link(parent, Some(child), next);
    }

    fn detach(&mut self, id: NodeId) {
        let entry = self.entry_mut(id);
        if let (Some(parent), previous, next) = (entry.parent.take(), entry.previous.take(), entry.next.take()) {
            self.link(parent, previous, next);
        }
    }

    /// Makes neighbours of two children. `None` is the start or the end of `parent`.
    fn link(&mut self, parent: NodeId, left: Option<NodeId>, right: Option<NodeId>) {
        match left {
            Some(left) => self.entry_mut(left).next = right,
            None => self.entry_mut(parent).first_child = right,
        }
        match right {
            Some(right) => self.entry_mut(right).previous = left,
            None => self.entry_mut(parent).last_child = left,
        }
    }
}

/// An element or a piece of text.
#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    tree: &'a Tree,
    id: NodeId,
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        self.tree.entry(self.id)
    }

    fn at(self, id: Option<NodeId>) -> Option<Self> {
        id.map(|id| Self { id, ..self })
    }

    fn string(self, stretch: Stretch) -> &'a str {
        &self.tree.strings[stretch.range()]
    }

    /// Empty for text.
    pub fn name(self) -> &'a str {
        if self.entry().is_text { "" } else { self.string(self.entry().name_or_text) }
    }

    pub fn as_text(self) -> Option<&'a str> {
        self.entry().is_text.then(|| self.string(self.entry().name_or_text))
    }

    pub fn is_blank(self) -> bool {
        self.as_text().is_some_and(|text| text.trim_start().is_empty())
    }

    pub fn attributes(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let attributes = &self.tree.attributes[self.entry().attributes.range()];
        attributes.iter().map(move |&(name, value)| (self.string(name), self.string(value)))
    }

    pub fn attribute(self, name: &str) -> Option<&'a str> {
        self.attributes().find(|attribute| attribute.0 == name).map(|attribute| attribute.1)
    }

    pub fn parent(self) -> Option<Self> {
        self.at(self.entry().parent)
    }

    pub fn previous(self) -> Option<Self> {
        self.at(self.entry().previous)
    }

    pub fn next(self) -> Option<Self> {
        self.at(self.entry().next)
    }

    pub fn children(self) -> impl Iterator<Item = Self> + Clone {
        successors(self.at(self.entry().first_child), |child| child.next())
    }

    pub fn children_named(self, name: &str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.name() == name)
    }

    pub fn child(self, name: &str) -> Option<Self> {
        self.children_named(name).next()
    }

    /// The node and all within it, in the order of the source.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        successors(Some(self), move |&node| {
            let upwards = successors(Some(node), |node| node.parent());
            node.children().next().or_else(|| upwards.take_while(|node| node.id != self.id).find_map(Self::next))
        })
    }

    pub fn find(self, name: &str) -> Option<Self> {
        self.descendants().find(|node| node.name() == name)
    }

    pub fn text(self) -> String {
        self.descendants().filter_map(Self::as_text).collect()
    }

    /// The text of an element that holds only a mark or a word. Any other is not read through.
    pub fn short_text(self) -> Option<String> {
        const MOST_NODES: usize = 12;
        const MOST_BYTES: usize = 64;
        let bytes = self.descendants().take(MOST_NODES).filter_map(Self::as_text).map(str::len).sum::<usize>();
        (bytes <= MOST_BYTES && self.descendants().nth(MOST_NODES).is_none()).then(|| self.text().trim().to_owned())
    }
}
