//! The supported languages and how each is treated.

use frostem::Algorithm;

/// How a word's letters are made comparable, beyond NFKC and lower case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spelling {
    Plain,
    /// Contractions and the possessive 's.
    English,
    /// Dotted and dotless i; an apostrophe sets suffixes off from a name.
    Turkish,
    /// One form of alef; Arabic yeh and kaf.
    Arabic,
    /// Persian yeh and kaf.
    Persian,
}

#[derive(Clone, Copy)]
pub(super) enum Stemming {
    None,
    Snowball(Algorithm),
    /// Removes the case, possessive and plural endings that the language's list names.
    Light,
}

pub(super) struct Entry {
    pub code: &'static str,
    pub name: &'static str,
    pub spelling: Spelling,
    pub stemming: Stemming,
    /// Whether NLTK's stop words are added. Several of its lists hold content words, and are not used.
    pub nltk: bool,
    /// Our own words, in the format that `lexicon` reads.
    pub list: &'static str,
}

macro_rules! entries {
    (@stemming None) => { Stemming::None };
    (@stemming Light) => { Stemming::Light };
    (@stemming $algorithm:ident) => { Stemming::Snowball(Algorithm::$algorithm) };
    (@list) => { "" };
    (@list $list:literal) => { include_str!(concat!("lists/", $list, ".txt")) };
    ($($code:literal $name:literal $spelling:ident $stemming:ident $nltk:literal $($list:literal)?;)*) => {
        &[$(Entry {
            code: $code,
            name: $name,
            spelling: Spelling::$spelling,
            stemming: entries!(@stemming $stemming),
            nltk: $nltk,
            list: entries!(@list $($list)?),
        }),*]
    };
}

/// A language's id is its place here. The columns are code, name, spelling, stemming, NLTK and list.
pub(super) const ENTRIES: &[Entry] = entries! {
    "und" "Undetermined" Plain   None        false;
    "ug"  "Uyghur"       Plain   None        false;
    "en"  "English"      English English     false "en";
    "ar"  "Arabic"       Arabic  Arabic      false "ar";
    "az"  "Azerbaijani"  Turkish Azerbaijani false "az";
    "be"  "Belarusian"   Plain   None        true;
    "bg"  "Bulgarian"    Plain   None        false "bg";
    "bn"  "Bengali"      Plain   None        true;
    "ca"  "Catalan"      Plain   Catalan     true  "ca";
    "cs"  "Czech"        Plain   Czech       false "cs";
    "da"  "Danish"       Plain   Danish      true  "da";
    "de"  "German"       Plain   German      true  "de";
    "el"  "Greek"        Plain   Greek       false "el";
    "eo"  "Esperanto"    Plain   Esperanto   false "eo";
    "es"  "Spanish"      Plain   Spanish     true  "es";
    "et"  "Estonian"     Plain   Estonian    false "et";
    "eu"  "Basque"       Plain   Basque      true;
    "fa"  "Persian"      Persian Persian     false "fa";
    "fi"  "Finnish"      Plain   Finnish     true  "fi";
    "fr"  "French"       Plain   French      true  "fr";
    "ga"  "Irish"        Plain   Irish       false "ga";
    "he"  "Hebrew"       Plain   None        true;
    "hi"  "Hindi"        Plain   Hindi       false "hi";
    "hr"  "Croatian"     Plain   Serbian     false "sr";
    "hu"  "Hungarian"    Plain   Hungarian   true  "hu";
    "hy"  "Armenian"     Plain   Armenian    false "hy";
    "id"  "Indonesian"   Plain   Indonesian  false "id";
    "it"  "Italian"      Plain   Italian     true  "it";
    "ja"  "Japanese"     Plain   None        false "ja";
    "kk"  "Kazakh"       Plain   Light       false "kk";
    "ko"  "Korean"       Plain   Light       false "ko";
    "ky"  "Kyrgyz"       Plain   Light       false "ky";
    "lt"  "Lithuanian"   Plain   Lithuanian  false "lt";
    "ne"  "Nepali"       Plain   Nepali      true;
    "nl"  "Dutch"        Plain   Dutch       true  "nl";
    "no"  "Norwegian"    Plain   Norwegian   true  "no";
    "pl"  "Polish"       Plain   Polish      false "pl";
    "pt"  "Portuguese"   Plain   Portuguese  true  "pt";
    "ro"  "Romanian"     Plain   Romanian    true  "ro";
    "ru"  "Russian"      Plain   Russian     true  "ru";
    "sk"  "Slovak"       Plain   None        false "sk";
    "sl"  "Slovenian"    Plain   None        false "sl";
    "sq"  "Albanian"     Plain   None        true;
    "sr"  "Serbian"      Plain   Serbian     false "sr";
    "st"  "Sesotho"      Plain   Sesotho     false "st";
    "sv"  "Swedish"      Plain   Swedish     true  "sv";
    "ta"  "Tamil"        Plain   Tamil       true;
    "tg"  "Tajik"        Plain   None        false "tg";
    "th"  "Thai"         Plain   None        false "th";
    "tr"  "Turkish"      Turkish Turkish     true  "tr";
    "uk"  "Ukrainian"    Plain   Ukrainian   false "uk";
    "ur"  "Urdu"         Persian None        false "ur";
    "uz"  "Uzbek"        Plain   Light       false "uz";
    "vi"  "Vietnamese"   Plain   None        false "vi";
    "yi"  "Yiddish"      Plain   Yiddish     false "yi";
    "zh"  "Chinese"      Plain   None        false "zh";
};
