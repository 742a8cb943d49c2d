//! Prints the summary and the keyphrases of a text file: `cargo run --example summarize -- examples/karez.en.txt`.

use std::error::Error;

use xulase_core::{Engine, KeyphraseRequest, Request, slice};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("give the name of a UTF-8 text file")?;
    let text = std::fs::read_to_string(path)?;
    let engine = Engine::default();
    for pick in engine.summarize([text.as_str()], &Request::default())?.picks {
        println!("{}", slice(&text, pick.span));
    }
    for phrase in engine.keyphrases([text.as_str()], &KeyphraseRequest { top: 5, ..Default::default() })? {
        println!("- {}", phrase.text);
    }
    Ok(())
}
