//! The supported languages and how each is treated.

use frostem::Algorithm;

use super::conventions::Conventions;
use super::snowball;

/// How a word's letters are made comparable, beyond NFKC and lower case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Orthography {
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
    /// A Snowball algorithm in our own, faster code.
    OwnSnowball(fn(&mut String)),
    /// Removes the case, possessive and plural endings that the language's list names.
    Light,
}

pub(super) struct LanguageProfile {
    pub code: &'static str,
    pub name: &'static str,
    pub orthography: Orthography,
    pub stemming: Stemming,
    pub conventions: &'static Conventions,
    /// Whether NLTK's stop words are added. Several of its lists hold content words, and are not used.
    pub nltk: bool,
    /// Our own words, in the format that `lexicon` reads.
    pub list: &'static str,
}

macro_rules! profiles {
    (@stemming None) => { Stemming::None };
    (@stemming Light) => { Stemming::Light };
    (@stemming English) => { Stemming::OwnSnowball(snowball::english::stem) };
    (@stemming French) => { Stemming::OwnSnowball(snowball::french::stem) };
    (@stemming Russian) => { Stemming::OwnSnowball(snowball::russian::stem) };
    (@stemming Turkish) => { Stemming::OwnSnowball(snowball::turkish::stem) };
    (@stemming $algorithm:ident) => { Stemming::Snowball(Algorithm::$algorithm) };
    (@list) => { "" };
    (@list $list:literal) => { include_str!(concat!("lists/", $list, ".txt")) };
    ($($code:literal $name:literal $orthography:ident $stemming:ident $conventions:ident $nltk:literal $($list:literal)?;)*) => {
        &[$(LanguageProfile {
            code: $code,
            name: $name,
            orthography: Orthography::$orthography,
            stemming: profiles!(@stemming $stemming),
            conventions: &Conventions::$conventions,
            nltk: $nltk,
            list: profiles!(@list $($list)?),
        }),*]
    };
}

/// A language's id is its place here. The columns are code, name, orthography, stemming, conventions, NLTK
/// and list.
pub(super) const PROFILES: &[LanguageProfile] = profiles! {
    "und" "Undetermined" Plain   None        USUAL           false;
    "ug"  "Uyghur"       Plain   None        UYGHUR          false;
    "en"  "English"      English English     USUAL           false "en";
    "ar"  "Arabic"       Arabic  Arabic      USUAL           false "ar";
    "az"  "Azerbaijani"  Turkish Azerbaijani USUAL           false "az";
    "be"  "Belarusian"   Plain   None        USUAL           true;
    "bg"  "Bulgarian"    Plain   None        USUAL           false "bg";
    "bn"  "Bengali"      Plain   None        DANDA           true;
    "ca"  "Catalan"      Plain   Catalan     USUAL           true  "ca";
    "cs"  "Czech"        Plain   Czech       DOTTED_ORDINALS false "cs";
    "da"  "Danish"       Plain   Danish      DOTTED_ORDINALS true  "da";
    "de"  "German"       Plain   German      DOTTED_ORDINALS true  "de";
    "el"  "Greek"        Plain   Greek       GREEK           false "el";
    "eo"  "Esperanto"    Plain   Esperanto   USUAL           false "eo";
    "es"  "Spanish"      Plain   Spanish     USUAL           true  "es";
    "et"  "Estonian"     Plain   Estonian    DOTTED_ORDINALS false "et";
    "eu"  "Basque"       Plain   Basque      DOTTED_ORDINALS true;
    "fa"  "Persian"      Persian Persian     USUAL           false "fa";
    "fi"  "Finnish"      Plain   Finnish     DOTTED_ORDINALS true  "fi";
    "fr"  "French"       Plain   French      USUAL           true  "fr";
    "ga"  "Irish"        Plain   Irish       USUAL           false "ga";
    "he"  "Hebrew"       Plain   None        USUAL           true;
    "hi"  "Hindi"        Plain   Hindi       DANDA           false "hi";
    "hr"  "Croatian"     Plain   Serbian     DOTTED_ORDINALS false "sr";
    "hu"  "Hungarian"    Plain   Hungarian   DOTTED_ORDINALS true  "hu";
    "hy"  "Armenian"     Plain   Armenian    ARMENIAN        false "hy";
    "id"  "Indonesian"   Plain   Indonesian  USUAL           false "id";
    "it"  "Italian"      Plain   Italian     USUAL           true  "it";
    "ja"  "Japanese"     Plain   None        JAPANESE        false "ja";
    "kk"  "Kazakh"       Plain   Light       USUAL           false "kk";
    "ko"  "Korean"       Plain   Light       USUAL           false "ko";
    "ky"  "Kyrgyz"       Plain   Light       USUAL           false "ky";
    "lt"  "Lithuanian"   Plain   Lithuanian  USUAL           false "lt";
    "ne"  "Nepali"       Plain   Nepali      DANDA           true;
    "nl"  "Dutch"        Plain   Dutch       USUAL           true  "nl";
    "no"  "Norwegian"    Plain   Norwegian   DOTTED_ORDINALS true  "no";
    "pl"  "Polish"       Plain   Polish      DOTTED_ORDINALS false "pl";
    "pt"  "Portuguese"   Plain   Portuguese  USUAL           true  "pt";
    "ro"  "Romanian"     Plain   Romanian    USUAL           true  "ro";
    "ru"  "Russian"      Plain   Russian     USUAL           true  "ru";
    "sk"  "Slovak"       Plain   None        DOTTED_ORDINALS false "sk";
    "sl"  "Slovenian"    Plain   None        DOTTED_ORDINALS false "sl";
    "sq"  "Albanian"     Plain   None        USUAL           true;
    "sr"  "Serbian"      Plain   Serbian     DOTTED_ORDINALS false "sr";
    "st"  "Sesotho"      Plain   Sesotho     USUAL           false "st";
    "sv"  "Swedish"      Plain   Swedish     USUAL           true  "sv";
    "ta"  "Tamil"        Plain   Tamil       USUAL           true;
    "tg"  "Tajik"        Plain   None        USUAL           false "tg";
    "th"  "Thai"         Plain   None        THAI            false "th";
    "tr"  "Turkish"      Turkish Turkish     DOTTED_ORDINALS true  "tr";
    "uk"  "Ukrainian"    Plain   Ukrainian   USUAL           false "uk";
    "ur"  "Urdu"         Persian None        USUAL           false "ur";
    "uz"  "Uzbek"        Plain   Light       USUAL           false "uz";
    "vi"  "Vietnamese"   Plain   None        USUAL           false "vi";
    "yi"  "Yiddish"      Plain   Yiddish     USUAL           false "yi";
    "zh"  "Chinese"      Plain   None        USUAL           false "zh";
};
