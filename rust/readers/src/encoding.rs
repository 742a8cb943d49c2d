//! Which encoding bytes without a byte-order mark are in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, X_USER_DEFINED};

/// The detector is slow, and sure long before this.
const SAMPLE_BYTES: usize = 1 << 15;

/// The encoding's name in the WHATWG standard. `label` is what the markup declares. `data` may be cut short.
pub fn detect_encoding(data: &[u8], label: Option<&[u8]>) -> &'static str {
    let may_be_escaped = data.is_ascii() && data.contains(&0x1b);
    if !may_be_escaped && is_utf8(data) {
        return UTF_8.name();
    }
    // The bytes have shown a label of UTF-8 or UTF-16 to be wrong.
    let is_possible = |&declared: &&'static Encoding| ![UTF_8, X_USER_DEFINED].contains(&declared.output_encoding());
    label.and_then(Encoding::for_label).filter(is_possible).unwrap_or_else(|| guess(data)).name()
}

/// Other encodings seldom form UTF-8 by chance, so a few bad bytes among sound characters are damage.
fn is_utf8(data: &[u8]) -> bool {
    if Encoding::utf8_valid_up_to(data) == data.len() {
        return true;
    }
    let (mut sound, mut damaged) = (0, 0);
    for chunk in data.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    sound + 1 >= 2 * damaged
}

fn guess(data: &[u8]) -> &'static Encoding {
    let detect = |bytes: &[u8]| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
        detector.feed(bytes, false);
        detector.guess(None, Utf8Detection::Allow)
    };
    let lines = data.split_inclusive(|&byte| byte == b'\n' || byte == b'<');
    let mut sample = Vec::new();
    for line in lines.filter(|line| !line.is_ascii() || line.contains(&0x1b)) {
        sample.extend(line.iter().take(SAMPLE_BYTES - sample.len()));
    }
    let whole = detect(&sample);
    if !whole.is_single_byte() {
        return whole;
    }
    // The detector rules a multi-byte encoding out at its first bad byte, which only one half can hold.
    let middle = sample.len() / 2;
    let cut = sample[middle..].iter().position(|&byte| byte < b'0').map_or(middle, |at| middle + at);
    let fits = |encoding: &&'static Encoding| {
        let text = encoding.decode_without_bom_handling(&sample).0;
        let damaged = text.matches(char::REPLACEMENT_CHARACTER).count();
        damaged > 0 && 200 * damaged < sample.len()
    };
    let halves = [&sample[..cut], &sample[cut..]].map(detect);
    halves.into_iter().filter(|&half| !half.is_single_byte() && half != UTF_8).find(fits).unwrap_or(whole)
}
