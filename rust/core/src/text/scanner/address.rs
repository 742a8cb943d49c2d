//! Web and mail addresses, each of which is one token.

use crate::lang::TOP_LEVEL_DOMAINS;
use crate::text::Text;

/// Where the web or mail address ends, if the word at `start..end` opens one.
///
/// `searched` is where the latest dotted run that proved no address ends.
pub fn address_end(text: &Text, start: usize, end: usize, searched: &mut usize) -> Option<usize> {
    /// Longer than any real host or mail address.
    const LONGEST_HOST: usize = 128;

    if !matches!(text.char_at(end), ':' | '.' | '@' | '_') || !text.char_at(start).is_ascii() {
        return None;
    }
    let has_scheme = text.chars(end..end + 3).eq("://".chars());
    if start < *searched && !has_scheme {
        return None;
    }
    let is_host_char = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '_' | '@' | '+');
    let host: String = text.chars(start..start + LONGEST_HOST).take_while(is_host_char).collect();

    let is_mail = host.split_once('@').is_some_and(|(_, domain)| domain.trim_end_matches('.').contains('.'));
    let is_site = host.starts_with("www.") && host.len() > 5
        || host.split('.').skip(1).any(|label| TOP_LEVEL_DOMAINS.contains(&label));
    if !(has_scheme || is_mail || is_site) {
        *searched = start + host.len();
        return None;
    }
    let in_address = |c: &char| c.is_ascii_graphic() && !matches!(c, '"' | '<' | '>' | '(' | ')' | '[' | ']');
    let mut last = start + host.len();
    if has_scheme || text.char_at(last) == '/' {
        last += text.chars(last..text.len()).take_while(in_address).count();
    }
    while last > end && !text.char_at(last - 1).is_ascii_alphanumeric() && text.char_at(last - 1) != '/' {
        last -= 1;
    }
    Some(last.max(end))
}
