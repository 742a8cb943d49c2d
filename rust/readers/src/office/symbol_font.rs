//! Letters typed in the Symbol font, which draws Greek and signs for the codes of other characters.

/// What the font draws for the codes from 0x20 and from 0xA0. A space stands for a piece of a large bracket.
const LOW: &str = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const HIGH: &str = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…  ↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑           〉∫";

/// Word stores the codes as they are, or moved to U+F000.
pub(super) fn drawn(c: char) -> char {
    let point = u32::from(c);
    let code = if (0xf000..=0xf0ff).contains(&point) { point - 0xf000 } else { point } as usize;
    match code {
        0x20..0x7f => LOW.chars().nth(code - 0x20),
        0xa0..=0xff => HIGH.chars().nth(code - 0xa0),
        _ => None,
    }
    .unwrap_or(c)
}
