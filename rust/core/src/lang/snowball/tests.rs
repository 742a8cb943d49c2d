//! Compares each stemmer with `frostem`'s on words made of model-written stems and chains of suffixes.

use frostem::{Algorithm, Stemmer};

use super::{english, french, russian, turkish};

fn check(stem: fn(&mut String), algorithm: Algorithm, stems: &str, pieces: &str) {
    const WORDS: usize = 100_000;
    let (stems, pieces) = (Vec::from_iter(stems.split_whitespace()), Vec::from_iter(pieces.split_whitespace()));
    let (reference, mut state) = (Stemmer::new(algorithm), 1_u64);
    let mut below = |bound: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % bound
    };
    let mut faults = Vec::new();
    for _ in 0..WORDS {
        let mut word = stems[below(stems.len())].to_owned();
        (0..below(5)).for_each(|_| word.push_str(pieces[below(pieces.len())]));
        let mut found = word.clone();
        stem(&mut found);
        if found != reference.stem(&word) {
            faults.push(format!("{word}: {found}, not {}", reference.stem(&word)));
        }
    }
    faults.sort_by_key(String::len);
    assert!(faults.is_empty(), "{} differ, such as {:#?}", faults.len(), &faults[..faults.len().min(12)]);
}

#[test]
fn english_stems_are_snowballs() {
    check(
        english::stem,
        Algorithm::English,
        "a b e o y é ' d sk sky new ski idl gentl earl hop tr ad eg of cr say play even inn out proc exc agr past gener \
         univers inter organ nation relat condit hope control luxur caf naïv biol format electr bow box ga",
        "s es ed eed ing ly y i e l ll d g f p t at bl iz ss us ies ied ' 's tion al enc anc abl ent er ation ator ism it \
         ful ness ous iv bil og ist less li ic ate ative ize ance ible ant ement ment ion é",
    );
}

#[test]
fn french_stems_are_snowballs() {
    check(
        french::stem,
        Algorithm::French,
        "a ai y l' qu' z' par col tap ni nu ou jou aim fin pal bal mauv dépl chant nation continu mang commenç pa naï \
         aigu q bij chev b consider évid prem hér cr",
        "s e é è ée er ez i ie ir is iss it a ai ais aise ait aient ant ent ons ions ion ière ièr ier y u ë ï ç qu ique \
         ance isme abl abil iste eux eus aux eaux oux at ic iv if ité ation ateur atrice logie usion ution ence ement ment \
         amment emment enn ell eill ett t èrent âmes îtes ass",
    );
}

#[test]
fn russian_stems_are_snowballs() {
    check(
        russian::stem,
        Algorithm::Russian,
        "в я у чит говор красив нов дом возможн сто дли организ бег x",
        "а я е и о у ы ю ь й в вши вшись ив ыв ся сь ее ие ыми ей ий ой ем им ого ему их ую ая нн н вш ющ щ ующ ла ете \
         йте л ло ет ют ть ешь ил ен ует ишь ов ями ам ах ия ост ейш",
    );
}

#[test]
fn turkish_stems_are_snowballs() {
    check(
        turkish::stem,
        Algorithm::Turkish,
        "ev kitab okul göz araba kedi ad soyad ağac çocuğ kanad reng su o ' a'b ütü saat elinde",
        "lar ler ı i u ü sı si yı yi m n ım im ımız imiz nız niz ın in nın nin a e ya ye na ne da de ta nda nde dan den \
         ndan nden la yle ca nce ki daki deki ki sın siniz ız iz dır dir casına dı di ydı tik sa se mış miş ken yken '",
    );
}
