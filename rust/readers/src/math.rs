//! Formulas on one line, from MathML and from Word's own markup.

use crate::passage::{Baseline, shifted};
use crate::tree::Node;

pub(crate) fn linear(formula: Node) -> String {
    let is_property = |node: &Node| node.name().ends_with("Pr");
    let parts = formula.children().filter(|node| !is_property(node) && !node.is_blank()).map(linear);
    let setting = |name, usual| {
        let value =
            formula.children().find(is_property).and_then(|properties| properties.child(name)?.attribute("val"));
        value.unwrap_or(usual)
    };
    let marked = |marks: &[Baseline], parts: &mut dyn Iterator<Item = String>| {
        let base = parts.next().unwrap_or_default();
        base + &parts.zip(marks).map(|(part, &baseline)| shifted(&part, baseline)).collect::<String>()
    };
    match formula.name() {
        "" => formula.text().trim().replace(|c| ('\u{2061}'..='\u{2064}').contains(&c), ""),
        "annotation" | "annotation-xml" | "del" | "mphantom" => String::new(),
        "mfrac" | "f" => parts.map(grouped).collect::<Vec<_>>().join("/"),
        "msup" => marked(&[Baseline::Raised], &mut { parts }),
        "msub" => marked(&[Baseline::Lowered], &mut { parts }),
        "msubsup" | "munderover" => marked(&[Baseline::Lowered, Baseline::Raised], &mut { parts }),
        "mroot" => format!("√({})", parts.collect::<Vec<_>>().join(", ")),
        "msqrt" => format!("√{}", grouped(parts.collect())),
        "rad" => {
            parts.reduce(|degree, base| shifted(&degree, Baseline::Raised) + "√" + &grouped(base)).unwrap_or_default()
        }
        "sup" => shifted(&parts.collect::<String>(), Baseline::Raised),
        "sub" => shifted(&parts.collect::<String>(), Baseline::Lowered),
        "nary" => setting("chr", "∫").to_owned() + &parts.collect::<String>(),
        "d" | "mfenced" => {
            [setting("begChr", "("), &parts.collect::<Vec<_>>().join(", "), setting("endChr", ")")].concat()
        }
        "mtable" | "mtr" | "m" | "mr" | "eqArr" | "func" => parts.collect::<Vec<_>>().join(" "),
        _ => parts.collect(),
    }
}

fn grouped(part: String) -> String {
    if part.chars().all(char::is_alphanumeric) { part } else { format!("({part})") }
}
