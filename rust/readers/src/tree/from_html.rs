//! HTML into a tree, as a browser builds it: html5gum cuts the tokens, and html5ever nests them.
//!
//! The standard's nesting takes time in proportion to depth, and html5ever's own tokenizer to the square of a tag's
//! attributes. Passing the tokens on ourselves bounds both.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::convert::Infallible;
use std::hash::{DefaultHasher, Hasher};
use std::iter::successors;

use html5ever::tendril::StrTendril;
use html5ever::tokenizer::states::RawKind;
use html5ever::tokenizer::{Tag, TagKind, Token, TokenSink, TokenSinkResult};
use html5ever::tree_builder::{ElementFlags, NodeOrText, QuirksMode, TreeBuilder, TreeBuilderOpts, TreeSink};
use html5ever::{Attribute, LocalName, QualName, local_name, ns};
use html5gum::emitters::callback::{Callback, CallbackEmitter, CallbackEvent};
use html5gum::{Emitter, ForwardingEmitter, Span, State, Tokenizer};

use super::{MAX_DEPTH, MAX_NODES, NodeId, Tree};
use crate::ReadError;

impl Tree {
    pub fn from_html(source: &str) -> Result<Self, ReadError> {
        let sink = Sink { tree: RefCell::new(Self::new()), probed: Cell::new(NodeId::ROOT) };
        let builder = TreeBuilder::new(sink, TreeBuilderOpts { scripting_enabled: false, ..Default::default() });
        // Unclosed formatting is opened anew in each paragraph, so a short source can ask for any amount of tree.
        let most_bytes = 100_000 + 16 * source.len();
        let feeder =
            Feeder { builder: &builder, tag: None, keeps_value: false, next_state: None, measure_at: 0, most_bytes };
        let Ok(()) = Tokenizer::new_with_emitter(source, Tokens(CallbackEmitter::new(feeder))).finish();
        let _ = builder.process_token(Token::EOFToken, 0);
        let tree = builder.sink.finish();
        if tree.is_past(most_bytes) { Err(ReadError::TooManyElements) } else { Ok(tree) }
    }

    fn is_past(&self, most_bytes: usize) -> bool {
        const BYTES_PER_NODE: usize = 16;
        self.entries.len() > MAX_NODES || self.strings.len() + BYTES_PER_NODE * self.entries.len() > most_bytes
    }
}

struct Feeder<'a> {
    builder: &'a TreeBuilder<Handle, Sink>,
    tag: Option<Tag>,
    keeps_value: bool,
    next_state: Option<State>,
    /// The number of nodes from which the tree may have grown too deep.
    measure_at: usize,
    most_bytes: usize,
}

impl Callback<Infallible, ()> for Feeder<'_> {
    fn handle_event(&mut self, event: CallbackEvent<'_>, _: Span<()>) -> Option<Infallible> {
        match event {
            CallbackEvent::OpenStartTag { name } => self.tag = Some(tag(TagKind::StartTag, element_name(name))),
            CallbackEvent::AttributeName { name } => {
                let attributes = &mut self.tag.as_mut()?.attrs;
                let name = attribute_name(name).filter(|name| attributes.iter().all(|kept| kept.name.local != *name));
                self.keeps_value = name.is_some();
                attributes.push(Attribute { name: QualName::new(None, ns!(), name?), value: StrTendril::new() });
            }
            CallbackEvent::AttributeValue { value } if self.keeps_value => {
                self.tag.as_mut()?.attrs.last_mut()?.value = tendril(value);
            }
            CallbackEvent::CloseStartTag { self_closing } => {
                let tag = self.tag.take()?;
                self.open(Tag { self_closing, ..tag });
            }
            // What follows these is put into the body anyway.
            CallbackEvent::EndTag { name: b"body" | b"html" } => {}
            CallbackEvent::EndTag { name } => self.send(Token::TagToken(tag(TagKind::EndTag, element_name(name)))),
            CallbackEvent::String { value } => self.send(Token::CharacterTokens(tendril(value))),
            _ => {}
        }
        None
    }
}

impl Feeder<'_> {
    fn open(&mut self, start: Tag) {
        let name = start.name.clone();
        let holds_raw_text = matches!(&*name, "script" | "style" | "title" | "textarea" | "iframe");
        if !holds_raw_text && self.is_too_deep() {
            let ends_line = matches!(&*name, "br" | "p" | "div" | "li" | "tr" | "td" | "dd" | "dt" | "blockquote")
                || name.starts_with('h');
            return if ends_line {
                self.send(Token::TagToken(tag(TagKind::StartTag, local_name!("br"))))
            };
        }
        // Pages saved from XHTML write <script/>, which would swallow all that follows.
        if !(holds_raw_text && start.self_closing) {
            self.send(Token::TagToken(start));
        }
    }

    fn is_too_deep(&mut self) -> bool {
        let sink = &self.builder.sink;
        let nodes = sink.tree.borrow().entries.len();
        if nodes < self.measure_at {
            return false;
        }
        // A comment goes into the innermost open element, which html5ever does not otherwise name.
        let _ = self.builder.process_token(Token::CommentToken(StrTendril::new()), 0);
        let tree = sink.tree.borrow();
        let depth = successors(Some(sink.probed.get()), |&id| tree.entry(id).parent).count();
        self.measure_at = nodes + MAX_DEPTH.saturating_sub(depth);
        depth >= MAX_DEPTH
    }

    fn send(&mut self, token: Token) {
        if !self.builder.sink.tree.borrow().is_past(self.most_bytes) {
            self.next_state = match self.builder.process_token(token, 0) {
                TokenSinkResult::RawData(RawKind::Rcdata) => Some(State::RcData),
                TokenSinkResult::RawData(RawKind::Rawtext) => Some(State::RawText),
                TokenSinkResult::RawData(_) => Some(State::ScriptData),
                TokenSinkResult::Plaintext => Some(State::PlainText),
                _ => None,
            };
        }
    }
}

fn tag(kind: TagKind, name: LocalName) -> Tag {
    Tag { kind, name, self_closing: false, attrs: Vec::new(), had_duplicate_attributes: false }
}

fn tendril(bytes: &[u8]) -> StrTendril {
    str::from_utf8(bytes).unwrap_or_default().into()
}

/// html5ever keeps long unknown names in one locked table for the whole process. A short digest stays out of it.
fn element_name(name: &[u8]) -> LocalName {
    const LONGEST_INLINE: usize = 7;

    let name = str::from_utf8(name).unwrap_or_default();
    if name.len() <= LONGEST_INLINE {
        return name.into();
    }
    LocalName::try_static(name).unwrap_or_else(|| {
        let mut digest = DefaultHasher::new();
        digest.write(name.as_bytes());
        format!("-{:06x}", digest.finish() >> 40).into()
    })
}

/// The attributes that say something about the text.
fn attribute_name(name: &[u8]) -> Option<LocalName> {
    Some(match name {
        b"class" => local_name!("class"),
        b"id" => local_name!("id"),
        b"href" => local_name!("href"),
        b"style" => local_name!("style"),
        b"align" => local_name!("align"),
        b"role" => local_name!("role"),
        b"hidden" => local_name!("hidden"),
        b"aria-hidden" => local_name!("aria-hidden"),
        b"aria-level" => local_name!("aria-level"),
        b"aria-label" => local_name!("aria-label"),
        b"title" => local_name!("title"),
        b"itemprop" => local_name!("itemprop"),
        b"name" | b"property" => local_name!("name"),
        b"content" => local_name!("content"),
        b"epub:type" => local_name!("type"),
        _ => return None,
    })
}

/// Lets the tree builder tell the tokenizer that raw text follows.
struct Tokens<'a>(CallbackEmitter<Feeder<'a>>);

impl ForwardingEmitter for Tokens<'_> {
    type Token = Infallible;

    fn inner(&mut self) -> &mut impl Emitter<Token = Infallible> {
        &mut self.0
    }

    fn should_emit_errors(&mut self) -> bool {
        false
    }

    fn emit_current_tag(&mut self) -> Option<State> {
        let _ = self.0.emit_current_tag();
        self.0.callback_mut().next_state.take()
    }
}

/// A node for html5ever. The root also stands for a comment, since neither is ever inserted.
#[derive(Clone)]
struct Handle(NodeId, QualName);

struct Sink {
    tree: RefCell<Tree>,
    /// Where the last comment would have gone.
    probed: Cell<NodeId>,
}

impl Sink {
    fn put(&self, parent: NodeId, child: NodeOrText<Handle>, next: Option<NodeId>) {
        let mut tree = self.tree.borrow_mut();
        match child {
            NodeOrText::AppendNode(Handle(NodeId::ROOT, _)) => self.probed.set(parent),
            NodeOrText::AppendNode(Handle(child, _)) => tree.insert(parent, child, next),
            NodeOrText::AppendText(text) => {
                let child = tree.add_text(&text);
                tree.insert(parent, child, next);
            }
        }
    }
}

impl TreeSink for Sink {
    type Handle = Handle;
    type Output = Tree;
    type ElemName<'a> = &'a QualName;

    fn finish(self) -> Tree {
        self.tree.into_inner()
    }

    fn get_document(&self) -> Handle {
        Handle(NodeId::ROOT, QualName::new(None, ns!(), local_name!("")))
    }

    fn elem_name<'a>(&'a self, target: &'a Handle) -> &'a QualName {
        &target.1
    }

    fn create_element(&self, name: QualName, attributes: Vec<Attribute>, _: ElementFlags) -> Handle {
        let mut tree = self.tree.borrow_mut();
        let id = tree.add_element(&name.local);
        attributes.iter().for_each(|attribute| tree.add_attribute(&attribute.name.local, &attribute.value));
        Handle(id, name)
    }

    fn create_comment(&self, _: StrTendril) -> Handle {
        self.get_document()
    }

    fn create_pi(&self, _: StrTendril, _: StrTendril) -> Handle {
        self.get_document()
    }

    fn append(&self, parent: &Handle, child: NodeOrText<Handle>) {
        self.put(parent.0, child, None);
    }

    fn append_based_on_parent_node(&self, table: &Handle, outer: &Handle, child: NodeOrText<Handle>) {
        let parent = self.tree.borrow().entry(table.0).parent;
        self.put(parent.unwrap_or(outer.0), child, parent.map(|_| table.0));
    }

    fn append_before_sibling(&self, sibling: &Handle, child: NodeOrText<Handle>) {
        self.append_based_on_parent_node(sibling, &self.get_document(), child);
    }

    fn get_template_contents(&self, target: &Handle) -> Handle {
        target.clone()
    }

    fn same_node(&self, one: &Handle, other: &Handle) -> bool {
        one.0 == other.0
    }

    fn remove_from_parent(&self, target: &Handle) {
        self.tree.borrow_mut().detach(target.0);
    }

    fn reparent_children(&self, from: &Handle, to: &Handle) {
        let mut tree = self.tree.borrow_mut();
        while let Some(child) = tree.entry(from.0).first_child {
            tree.insert(to.0, child, None);
        }
    }

    fn parse_error(&self, _: Cow<'static, str>) {}

    fn append_doctype_to_document(&self, _: StrTendril, _: StrTendril, _: StrTendril) {}

    fn set_quirks_mode(&self, _: QuirksMode) {}

    fn add_attrs_if_missing(&self, _: &Handle, _: Vec<Attribute>) {}
}
