//! What an element's name, role and classes say about it. The words are those that templates commonly use.

use super::element::{heading_level, is_hidden};
use crate::block::BlockKind;
use crate::tree::Node;

/// In rising order of how far it is believed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Hint {
    #[default]
    None,
    /// A word for furniture that could also name a subject, such as "related" or "share".
    Doubtful,
    /// An author's name or a date.
    Byline,
    /// Side bars, footers and advertisements.
    Furniture,
    /// Marked as the text of an article.
    Body,
    /// A caption, note or the like.
    Part(BlockKind),
    /// Menus, dialogs and what is hidden.
    Menu,
    Replies,
}

impl Hint {
    pub fn of(element: Node) -> Self {
        // Their classes describe the whole page.
        if matches!(element.name(), "html" | "body" | "main") {
            return Self::None;
        }
        let mut hint = Self::of_name(element.name());
        for (name, value) in element.attributes() {
            let found = match name {
                "class" => value.split_ascii_whitespace().map(Self::of_class).fold(Self::None, Self::or_stronger),
                "id" if !names_its_subject(element, value) => Self::of_class(value),
                "role" | "type" | "itemprop" => {
                    value.split_ascii_whitespace().map(Self::of_role).fold(Self::None, Self::or_stronger)
                }
                _ => Self::None,
            };
            hint = hint.or_stronger(found);
        }
        if is_hidden(element) { Self::Menu } else { hint }
    }

    fn or_stronger(self, other: Self) -> Self {
        let rank = |hint| match hint {
            Self::None => 0,
            Self::Doubtful => 1,
            Self::Byline => 2,
            Self::Furniture => 3,
            Self::Body => 4,
            Self::Part(_) => 5,
            Self::Menu => 6,
            Self::Replies => 7,
        };
        if rank(other) > rank(self) { other } else { self }
    }

    fn of_name(name: &str) -> Self {
        match name {
            "nav" | "dialog" | "menu" => Self::Menu,
            "aside" | "footer" | "noscript" => Self::Furniture,
            "time" | "address" => Self::Byline,
            "form" => Self::Doubtful,
            "figcaption" | "caption" => Self::Part(BlockKind::Caption),
            _ => Self::None,
        }
    }

    /// ARIA's roles, EPUB's types and schema.org's properties.
    fn of_role(role: &str) -> Self {
        match role.trim_start_matches("doc-") {
            "navigation" | "menu" | "menubar" | "dialog" | "alertdialog" | "search" | "tooltip" | "toc"
            | "landmarks" | "page-list" | "pagelist" | "index" | "copyright-page" | "colophon" | "imprint"
            | "titlepage" | "halftitlepage" | "cover" => Self::Menu,
            "banner" | "complementary" | "contentinfo" | "alert" => Self::Furniture,
            "footnote" | "footnotes" | "endnote" | "endnotes" | "rearnote" | "rearnotes" | "note" => {
                Self::Part(BlockKind::Note)
            }
            "bibliography" | "biblioentry" => Self::Part(BlockKind::Reference),
            "caption" => Self::Part(BlockKind::Caption),
            "author" | "datePublished" | "dateModified" => Self::Byline,
            "comment" => Self::Replies,
            "articleBody" => Self::Body,
            _ => Self::None,
        }
    }

    fn of_class(class: &str) -> Self {
        const LONGEST_CLASS: usize = 96;

        let is_style_rule = class.len() > LONGEST_CLASS || class.bytes().any(|byte| byte == b':' || byte == b'[');
        if is_style_rule {
            return Self::None;
        }
        let mut lower = [0; LONGEST_CLASS];
        let lower = &mut lower[..class.len()];
        lower.copy_from_slice(class.as_bytes());
        lower.make_ascii_lowercase();
        let (mut hint, mut previous, mut last): (_, &[u8], &[u8]) = (Self::None, b"", b"");
        for word in words(class).map(|word| &lower[word]) {
            // What follows describes the element's surroundings or its subject: "has-sidebar", "category-social".
            if matches!(word, b"has" | b"with" | b"without" | b"no" | b"not" | b"is" | b"tag" | b"category") {
                break;
            }
            hint = hint.or_stronger(Self::of_word(word));
            (previous, last) = (last, word);
        }
        let is_body = matches!(previous, b"article" | b"entry" | b"post" | b"story")
            && matches!(last, b"body" | b"content" | b"text");
        if is_body && hint == Self::None { Self::Body } else { hint }
    }

    fn of_word(word: &[u8]) -> Self {
        match word {
            b"commentary" | b"commented" | b"commentable" => Self::None,
            _ if word.starts_with(b"comment") => Self::Replies,
            b"reply" | b"replies" | b"respond" | b"disqus" | b"trackback" | b"pingback" => Self::Replies,
            b"breadcrumb" | b"breadcrumbs" | b"cookie" | b"cookies" | b"consent" | b"gdpr" | b"toc" | b"navbox"
            | b"boilerplate" | b"noprint" | b"catlinks" | b"printfooter" | b"mbox" | b"ambox" | b"asbox" => Self::Menu,
            b"caption" | b"figcaption" | b"thumbcaption" | b"credit" | b"credits" => Self::Part(BlockKind::Caption),
            _ if word.ends_with(b"footnote") => Self::Part(BlockKind::Note),
            b"footnotes" | b"endnote" | b"endnotes" | b"hatnote" | b"sidenote" | b"marginnote" => {
                Self::Part(BlockKind::Note)
            }
            b"references" | b"reflist" | b"refbegin" | b"bibliography" => Self::Part(BlockKind::Reference),
            b"infobox" => Self::Part(BlockKind::Table),
            b"nav" | b"navbar" | b"navigation" | b"menu" | b"sidebar" | b"aside" | b"footer" | b"foot"
            | b"masthead" | b"newsletter" | b"subscribe" | b"signup" | b"login" | b"ad" | b"ads" | b"advert"
            | b"advertisement" | b"promo" | b"sponsored" | b"modal" | b"popup" | b"toolbar" | b"pagination"
            | b"pager" | b"copyright" | b"disclaimer" | b"signature" | b"sign" | b"bio" | b"teaser" | b"cta"
            | b"tags" | b"donate" => Self::Furniture,
            b"byline" | b"author" | b"authors" | b"date" | b"timestamp" | b"meta" | b"metadata" | b"username"
            | b"poster" | b"postprofile" | b"userinfo" => Self::Byline,
            b"related" | b"share" | b"sharing" | b"social" | b"recommended" | b"recommendations" | b"popular"
            | b"trending" | b"widget" | b"banner" | b"subscription" | b"gallery" | b"carousel" | b"player"
            | b"video" | b"tools" | b"search" | b"notice" | b"feedback" => Self::Doubtful,
            _ => Self::None,
        }
    }
}

/// Where the words of "post-meta", "post_meta2" or "postMeta" are.
fn words(name: &str) -> impl Iterator<Item = std::ops::Range<usize>> {
    let bytes = name.as_bytes();
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(u8::is_ascii_alphabetic)?;
        end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_uppercase()).count();
        end += bytes[end..].iter().take_while(|byte| byte.is_ascii_lowercase()).count();
        Some(start..end)
    })
}

/// Whether a class or the id of `element` has one of these lower-case words.
pub(super) fn is_called(element: Node, names: &[&str]) -> bool {
    let has_name =
        |value: &str| words(value).any(|word| names.iter().any(|name| value[word.clone()].eq_ignore_ascii_case(name)));
    element.attributes().any(|(name, value)| matches!(name, "class" | "id" | "itemprop") && has_name(value))
}

/// An id that was made from a heading, such as "related-work", says nothing of the element's purpose.
fn names_its_subject(element: Node, id: &str) -> bool {
    let is_heading = |node: &Node| heading_level(*node).is_some();
    let spells_id = |heading: Node| {
        let text: String = heading.descendants().take(8).filter_map(Node::as_text).collect();
        let text = text.to_ascii_lowercase();
        words(id).all(|word| text.contains(&id[word].to_ascii_lowercase()))
    };
    let is_phrase = words(id).nth(1).is_some();
    is_heading(&element)
        || element.parent().is_some_and(|parent| is_heading(&parent))
        || Hint::of_class(id) != Hint::None
            && (is_phrase || Hint::of_class(id) != Hint::Replies)
            && element.children().take(4).find(is_heading).is_some_and(spells_id)
}
