//! What the first or last characters of a line say about it.

use crate::characters::{UNKNOWN, is_letter, is_unspaced, letters, starts_in_lower_case};

const BULLETS: &str = "•●○■□▪▫◦‣✓✔➢➤►▶◆◇❖∙·★";
/// How captions open, in lower case. The list is model-written.
const CAPTIONS: &str = "figure fig table tab algorithm listing chart exhibit plate scheme photo abbildung abb tabelle \
    tableau figura tabla tabela cuadro рис рисунок таблица табл сурет кесте рәсим җәдвәл şekil tablo çizelge resim \
    jedwel رەسىم جەدۋەل سۈرەت گرافىك شكل الشكل جدول الجدول 图 圖 図 表 그림 표";

/// How a paper's list of keywords opens, in lower case and without spaces. The list is model-written.
const KEYWORDS: &str = "keywords indexterms motsclés schlüsselwörter palabrasclave anahtarkelimeler ключевыеслова \
    ئاچقۇچلۇقسۆزلەر ھالقىلىقسۆزلەر الكلماتالمفتاحية 关键词 關鍵詞 キーワード";

pub fn is_keywords(text: &str) -> bool {
    text.split_once([':', '：', '—']).is_some_and(|(label, _)| is_listed(KEYWORDS, label))
}

fn is_listed(list: &str, label: &str) -> bool {
    label.len() < 50 && {
        let label = letters(label);
        list.split_ascii_whitespace().any(|it| it == label)
    }
}

/// `text` after its bullet, if it has one. A bullet from a symbol font is an unknown glyph.
pub fn after_bullet(text: &str) -> Option<&str> {
    let rest = text
        .strip_prefix(|c| BULLETS.contains(c))
        .or_else(|| text.strip_prefix(UNKNOWN)?.strip_prefix(' ').filter(|rest| !starts_in_lower_case(rest)))?;
    Some(rest.trim_start())
}

/// Opens as an item of a list does: "3.", "(b)", "iv)", "①" or a dash.
pub fn is_enumerated(text: &str) -> bool {
    let (label, _) = text.split_once(' ').unwrap_or_default();
    let name = label.strip_prefix(['(', '[']).unwrap_or(label).strip_suffix(['.', ')', ']']).unwrap_or_default();
    let is_number = (1..=3).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_digit());
    let is_lettered = label.ends_with(')') && (name.len() == 1 || name.bytes().all(|byte| b"ivx".contains(&byte)));
    is_number || is_lettered || matches!(label, "-" | "–" | "*") || text.starts_with(|c| ('①'..='⒛').contains(&c))
}

/// How many parts the number of a section has: 1 for "2 Method" and "IV. Results", 2 for "2.1 Data" and "A.1 Proofs".
pub fn section_depth(text: &str) -> Option<usize> {
    section_number(text).map(|(depth, _)| depth)
}

/// The title of a section, without its number.
pub fn without_number(text: &str) -> &str {
    section_number(text).map_or(text, |(_, title)| title)
}

fn section_number(text: &str) -> Option<(usize, &str)> {
    let is_numeric = text.starts_with(char::is_numeric);
    let end = text.find(|c: char| if is_numeric { !c.is_numeric() && c != '.' } else { c == ' ' })?;
    let (label, title) = (&text[..end], text[end..].trim_start_matches([' ', '、', '-', '–', '—']));
    let parts = || label.strip_suffix('.').unwrap_or(label).split('.');
    let is_number = |part: &str| (1..=2).contains(&part.chars().count()) && part.chars().all(char::is_numeric);
    let is_roman = |part: &str| !part.is_empty() && part.chars().all(|c| "IVX".contains(c));
    let is_capital = |part: &str| part.len() == 1 && part.starts_with(char::is_uppercase);
    let first = parts().next()?;
    let is_label = is_number(first) || (label.contains('.') && (is_roman(first) || is_capital(first)));
    let is_titled = title.trim_start_matches(['"', '“', '«']).starts_with(|c: char| is_letter(c) && !c.is_lowercase());
    // Not the ordinal in 5-ئاي.
    let is_apart = label.ends_with('.') || text[..text.len() - title.len()].ends_with([' ', '、']);
    (is_label && is_apart && is_titled && parts().skip(1).all(is_number)).then(|| (parts().count(), title))
}

/// A word and a number, such as "Chapter 2", "PART IV", "3-باب" or "第三章", or a chapter's ordinal in words.
pub fn is_chapter_label(text: &str) -> bool {
    let is_number = |word: &str| word.chars().all(|c| c.is_numeric() || "IVX".contains(c));
    let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    match words[..] {
        [word] => word.starts_with('第') && word.ends_with('章'),
        [_, "باب" | "بۆلۈم" | "قىسىم" | "bab"] | ["Chapter" | "CHAPTER" | "Appendix", _] => true,
        [word, number] => is_number(number) && !is_number(word),
        _ => false,
    }
}

/// Opens with a caption's word and number, and not as a sentence about the figure does ("Table 2 shows").
pub fn is_caption(text: &str) -> bool {
    let is_label = |c: char| c.is_numeric() || ".-–—ـ ".contains(c);
    // Turkic languages put the number first: 2-رەسىم.
    let is_number_first = text.starts_with(char::is_numeric);
    let named = if is_number_first { text.trim_start_matches(is_label) } else { text };
    let (word, rest) = named.split_at(named.find(|c: char| !is_letter(c)).unwrap_or(named.len()));
    let is_numbered = is_number_first
        || rest.trim_start_matches(['.', ' ']).starts_with(|c: char| c.is_numeric() || "IVX".contains(c));
    if !is_numbered || !is_listed(CAPTIONS, word) {
        return false;
    }
    if is_number_first {
        return rest.is_empty() || rest.trim_start().starts_with([':', '.', '-', '–', '—']);
    }
    let number = rest.trim_start_matches(['.', ' ']);
    let after = number.trim_start_matches(|c: char| c.is_numeric() || "IVX.".contains(c));
    let opens_sentence = after.trim_start().starts_with(|c: char| c.is_lowercase() || ",)(".contains(c));
    let runs_on_in_chinese = word.starts_with(is_unspaced) && !after.starts_with([' ', '：', ':']);
    after.len() < number.len() && !opens_sentence && !runs_on_in_chinese
}

/// An entry of a table of contents, with dots that lead to its page.
pub fn has_leaders(text: &str) -> bool {
    let before_page = text.trim_end_matches(|c: char| c.is_numeric() || "ivx ".contains(c));
    let dots = before_page.chars().rev().take_while(|c| ".·… _".contains(*c)).filter(|&c| c != ' ').count();
    (dots >= 4 && before_page.len() < text.len()) || text.contains("........") || text.contains(". . . . . . . .")
}
