//! How a language punctuates its sentences. The splitter reads these, and never asks which language it has.

pub struct Conventions {
    /// The ASCII mark that keyboards give for the language's own final mark. It must be one that ends a phrase.
    pub typed_stop: Option<char>,
    /// It has no final mark, and a space may end a sentence.
    pub ends_at_spaces: bool,
    /// Its Chinese characters do not spell Chinese words.
    pub has_own_han_words: bool,
    /// A full stop makes a number an ordinal: "3. Mai".
    pub has_dotted_ordinals: bool,
    /// It has several scripts, which must give the same sentences. Capitals and Latin letters then show nothing.
    pub is_script_neutral: bool,
    /// Letters that one of its scripts writes apart and another does not. Without them a line is as wide in each.
    pub uneven_letters: &'static [char],
    /// Writers often leave out the space after a full stop, so its absence is no sign of a label or a note number.
    pub omits_space_after_stop: bool,
    /// A sentence ends in its verb, and we can tell verbs.
    pub ends_in_verb: bool,
    /// Some words have one letter, so inside a sentence only the listed abbreviations are initials.
    pub lists_its_initials: bool,
    /// The speaker may stand between a quotation and its verb: "Stop!" Tom said.
    pub names_speaker_before_verb: bool,
    /// Verbs of saying of up to this many letters never open a sentence: دەپ, unlike دېيىلىشىچە.
    pub longest_bound_quotative: usize,
    /// Case suffixes that may follow a closing quotation mark, separated by spaces.
    pub detached_suffixes: &'static str,
}

impl Conventions {
    pub(super) const USUAL: Self = Self {
        typed_stop: None,
        ends_at_spaces: false,
        has_own_han_words: false,
        has_dotted_ordinals: false,
        is_script_neutral: false,
        uneven_letters: &[],
        omits_space_after_stop: false,
        ends_in_verb: false,
        lists_its_initials: false,
        names_speaker_before_verb: true,
        longest_bound_quotative: 0,
        detached_suffixes: "",
    };
    pub(super) const DOTTED_ORDINALS: Self = Self { has_dotted_ordinals: true, ..Self::USUAL };
    pub(super) const GREEK: Self = Self { typed_stop: Some(';'), ..Self::USUAL };
    pub(super) const ARMENIAN: Self = Self { typed_stop: Some(':'), ..Self::USUAL };
    pub(super) const DANDA: Self = Self { typed_stop: Some('|'), ..Self::USUAL };
    pub(super) const THAI: Self = Self { ends_at_spaces: true, ..Self::USUAL };
    pub(super) const JAPANESE: Self = Self { has_own_han_words: true, ..Self::USUAL };
    pub(super) const UYGHUR: Self = Self {
        is_script_neutral: true,
        uneven_letters: &['ئ', '\'', '’', 'ъ', 'h', 'ھ', 'һ', 'g', 'گ', 'г', 'غ', 'ғ', 'y', 'ي', 'й'],
        omits_space_after_stop: true,
        ends_in_verb: true,
        lists_its_initials: true,
        names_speaker_before_verb: false,
        longest_bound_quotative: 5,
        detached_suffixes: "نى نىڭ غا قا گە كە دا تا دىن تىن دىكى تىكى \
            ni ning gha qa ge ke da ta din tin diki tiki ни ниң ға қа гә кә да та дин тин дики тики",
        ..Self::USUAL
    };
}
