//! Markdown, by CommonMark with tables and footnotes.

use std::cell::{LazyCell, OnceCell};

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd};

use crate::block::{Block, BlockKind, CELL_SEPARATOR, Content, promote_bold_lines, reads_as_prose};
use crate::passage::{Baseline, Look, Passage};
use crate::{ReadError, html};

/// A web page that was saved as Markdown still has its menus, which are left out.
pub fn read_markdown(source: &str, is_saved_page: bool) -> Result<Content, ReadError> {
    let mut blocks = parse(&with_unclosed_tags_escaped(source), true)?;
    if is_saved_page {
        keep_article(&mut blocks);
    }
    blocks
        .iter_mut()
        .filter(|block| block.kind.is_running() && block.is_link())
        .for_each(|block| block.kind = BlockKind::Other);
    if !blocks.iter().skip(1).any(|block| block.kind.is_heading()) {
        promote_bold_lines(&mut blocks);
    }
    Ok(Content { blocks, ..Content::default() })
}

/// The article is the run of blocks in which prose most outweighs links, from its heading on.
fn keep_article(blocks: &mut Vec<Block>) {
    const LINK_COST: usize = 100;

    let (mut best, mut run) = ((0, 0..0), (0, 0));
    for (at, block) in blocks.iter().enumerate() {
        let (weight, start) = run;
        let weight = if block.is_link() { usize::saturating_sub(weight, LINK_COST) } else { weight + block.prose() };
        run = (
            weight,
            if weight == 0 && block.is_link() || block.kind == BlockKind::Heading(1) && weight < LINK_COST {
                at
            } else {
                start
            },
        );
        if weight > best.0 {
            best = (weight, run.1..at + 1);
        }
    }
    let article = if best.1.is_empty() { 0..blocks.len() } else { best.1 };
    let mut places = 0..;
    blocks.retain_mut(|block| {
        let is_inside = places.next().is_some_and(|at| article.contains(&at));
        let is_kept = !block.is_link() && (is_inside || block.prose() >= LINK_COST);
        block.kind = if is_inside { block.kind } else { BlockKind::Other };
        is_kept && block.text.contains(char::is_alphabetic)
    });
}

fn parse(source: &str, is_outermost: bool) -> Result<Vec<Block>, ReadError> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_OLD_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_GFM;
    let mut events = Parser::new_ext(source, options);
    let (mut blocks, mut passage, mut look) = (Vec::new(), Passage::default(), Look::default());
    let mut kinds = vec![BlockKind::Paragraph];
    let mut image_depth = 0;
    while let Some(event) = events.next() {
        let kind = kinds[kinds.len() - 1];
        match event {
            Event::Start(Tag::Image { .. }) => image_depth += 1,
            Event::End(TagEnd::Image) => image_depth -= 1,
            _ if image_depth > 0 => {}
            Event::Text(text) | Event::Code(text) => passage.push(without_heading_id(&text, kind), look),
            Event::SoftBreak => passage.space(),
            Event::HardBreak => passage.break_line(),
            Event::InlineHtml(tag) => inline_tag(&tag, &mut passage, &mut look),
            Event::Start(Tag::Link { link_type, .. }) => look.is_link = link_type != LinkType::Email,
            Event::End(TagEnd::Link) => look.is_link = false,
            Event::Start(Tag::Strong) => look.is_bold = true,
            Event::End(TagEnd::Strong) => look.is_bold = false,
            Event::Start(Tag::TableCell) if !passage.is_empty() => passage.push(CELL_SEPARATOR, look),
            Event::Start(Tag::Emphasis | Tag::Strikethrough | Tag::TableCell)
            | Event::End(TagEnd::Emphasis | TagEnd::Strikethrough | TagEnd::TableCell) => {}
            Event::Start(tag) => {
                passage.finish(kind, &mut blocks);
                match tag {
                    Tag::HtmlBlock => blocks.extend(html::read_fragment(&verbatim(&mut events))?.blocks),
                    Tag::CodeBlock(fence) => {
                        let text = verbatim(&mut events);
                        // People indent paragraphs, which CommonMark takes for code.
                        let may_be_prose = is_outermost && fence == CodeBlockKind::Indented;
                        blocks.extend(listing(text.trim_end(), may_be_prose)?);
                    }
                    _ => kinds.push(kind.around(kind_of(&tag))),
                }
            }
            Event::End(_) => {
                passage.finish(kind, &mut blocks);
                kinds.pop();
                look = Look::default();
            }
            _ => {}
        }
    }
    Ok(blocks)
}

fn kind_of(tag: &Tag) -> BlockKind {
    match tag {
        Tag::Heading { level, .. } => BlockKind::Heading(*level as u8),
        Tag::Item => BlockKind::Item,
        Tag::BlockQuote(_) => BlockKind::Quote,
        Tag::Table(_) => BlockKind::Table,
        Tag::FootnoteDefinition(_) => BlockKind::Note,
        _ => BlockKind::Paragraph,
    }
}

/// The text of a block of code or HTML that has just started. Its end is consumed.
fn verbatim(events: &mut Parser) -> String {
    let mut text = String::new();
    while let Some(Event::Text(line) | Event::Html(line)) = events.next() {
        text.push_str(&line);
    }
    text
}

fn listing(text: &str, may_be_prose: bool) -> Result<Vec<Block>, ReadError> {
    let is_prose = |paragraph: &&str| reads_as_prose(paragraph);
    if may_be_prose && 2 * text.split("\n\n").filter(is_prose).map(str::len).sum::<usize>() > text.len() {
        return parse(&text.lines().map(str::trim_start).collect::<Vec<_>>().join("\n"), false);
    }
    Ok(Vec::from_iter((!text.is_empty()).then(|| Block::new(BlockKind::Code, text))))
}

/// Site generators let a heading end in `{#its-id}`.
fn without_heading_id(text: &str, kind: BlockKind) -> &str {
    if kind.is_heading() && text.ends_with('}') {
        text.rsplit_once("{#").map_or(text, |(title, _)| title)
    } else {
        text
    }
}

/// A tag inside a line is markup if it is one that people format with. Any other is text: `Vec<Template>`.
fn inline_tag(tag: &str, passage: &mut Passage, look: &mut Look) {
    let is_end = tag.starts_with("</");
    let name = tag.trim_start_matches(['<', '/']).split([' ', '\n', '/', '>']).next().unwrap_or_default();
    match name {
        "br" | "BR" => passage.break_line(),
        "sup" | "sub" if is_end => look.baseline = Baseline::Normal,
        "sup" => look.baseline = Baseline::Raised,
        "sub" => look.baseline = Baseline::Lowered,
        "p" | "div" | "li" | "ul" | "ol" | "td" | "tr" | "center" | "details" | "summary" => passage.space(),
        "a" | "b" | "i" | "u" | "s" | "em" | "strong" | "span" | "font" | "img" | "code" | "kbd" | "tt" | "var"
        | "small" | "big" | "mark" | "ins" | "del" | "abbr" | "cite" | "q" | "wbr" | "bdi" | "bdo" | "samp" => {}
        _ if tag.starts_with("<!--") || tag.contains("=\"") || tag.ends_with("/>") || is_end => {}
        _ => passage.push(tag, *look),
    }
}

/// At the start of a line, these tags take all that follows up to their end. Without an end, they were meant as text.
fn with_unclosed_tags_escaped(source: &str) -> String {
    const SWALLOWING: [(&str, &str); 12] = [
        ("<script>", "</script"),
        ("<style>", "</style"),
        ("<pre>", "</pre"),
        ("<textarea>", "</textarea"),
        ("<title>", "</title"),
        ("<template>", "</template"),
        ("<select>", "</select"),
        ("<iframe>", "</iframe"),
        ("<button>", "</button"),
        ("<!--", "-->"),
        ("<?", "?>"),
        ("<![cdata[", "]]>"),
    ];

    let lower = LazyCell::new(|| source.to_ascii_lowercase());
    let last_ends = SWALLOWING.map(|_| OnceCell::new());
    let mut escaped = String::with_capacity(source.len());
    let (mut at, mut in_fence) = (0, false);
    for line in source.split_inclusive('\n') {
        in_fence ^= line.starts_with("```") || line.starts_with("~~~");
        let is_unclosed = |(&(start, end), last_end): (&(&str, &str), &OnceCell<Option<usize>>)| {
            lower[at..].starts_with(start) && *last_end.get_or_init(|| lower.rfind(end)) < Some(at)
        };
        if line.starts_with('<') && !in_fence && SWALLOWING.iter().zip(&last_ends).any(is_unclosed) {
            escaped.push('\\');
        }
        escaped.push_str(line);
        at += line.len();
    }
    escaped
}
