"""The words of keyphrases and their joints, as docs/keyphrase-ranking.md states them."""

from dataclasses import dataclass

from .text import ADJECTIVE, FUNCTION, VERB


@dataclass(frozen=True)
class Token:
    term: int
    text: str
    span: tuple[int, int]
    opens_sentence: bool
    after_mark: bool
    word_class: int
    predicate: bool
    case: bool
    possessive: bool
    link: bool
    listed_levels: tuple[int, int]
    rarity: int
    suffixes: int
    elided: bool
    in_text: bool = True
    """False in a title that was given apart."""

    @property
    def content(self):
        return self.word_class != FUNCTION

    @property
    def number(self):
        return self.text.isdigit()


@dataclass(frozen=True)
class PhraseWord:
    at: int
    """The number of its token."""
    term: int
    name: bool
    verb: int
    modifier: int
    tight: bool
    loose: bool
    opens: bool
    number: bool


class Reader:
    """Answers questions about the token at a place, by looking back from it."""

    def __init__(self, tokens, language):
        self.tokens, self.english, self.uyghur = tokens, language == "en", language == "ug"

    def words(self):
        return [
            PhraseWord(
                at,
                token.term,
                self.is_name(at),
                0 if self.is_name(at) else self.levels(at)[0],
                self.levels(at)[1],
                self.is_tight(at),
                self.is_loose(at),
                self.opens(at),
                token.number,
            )
            for at, token in enumerate(self.tokens)
            if self.is_content_word(at) or (token.number and self.follows_word(at) and self.takes_number(at - 1))
        ]

    def is_content_word(self, at):
        is_participle = self.uyghur and self.own_levels(at)[0] == 3
        return self.tokens[at].content and not self.tokens[at].predicate and not is_participle

    def has_capital(self, at):
        return not self.uyghur and any(letter.isupper() for letter in self.tokens[at].text)

    def is_name(self, at):
        continued = at + 1 < len(self.tokens) and not self.tokens[at + 1].after_mark and self.has_capital(at + 1)
        return self.has_capital(at) and (continued or not self.tokens[at].opens_sentence)

    def own_levels(self, at):
        token = self.tokens[at]
        verb, modifier = token.listed_levels
        if self.english:
            return verb, modifier
        if self.uyghur:
            participle = modifier == 3
            verb = 3 if participle or token.predicate else int(token.word_class == VERB)
            return verb, 3 * (participle or token.word_class == ADJECTIVE)
        return 3 * (verb >= 2 and (token.elided or not token.content)), 3 * (modifier == 3)

    def levels(self, at):
        if self.english or self.uyghur:
            return self.own_levels(at)
        announced = not self.tokens[at].after_mark and not self.tokens[at - 1].elided and self.own_levels(at - 1)[0]
        return max(self.own_levels(at)[0], announced), 0 if self.tokens[at].elided else self.own_levels(at)[1]

    def is_english_verb(self, at):
        return self.english and self.levels(at)[0] == 3 and not self.is_name(at)

    def is_modifier(self, at):
        return self.levels(at)[1] == 3

    def follows_word(self, at):
        if self.tokens[at].after_mark or not self.is_content_word(at - 1) or self.tokens[at - 1].case:
            return False
        return self.is_modifier(at - 1) or not self.is_english_verb(at - 1)

    def is_tight(self, at):
        if not self.follows_word(at) or self.tokens[at].elided or self.tokens[at].number:
            return False
        return self.is_modifier(at - 1) or not self.is_english_verb(at)

    def is_first_link(self, at):
        return not self.uyghur and self.tokens[at].link and self.follows_word(at)

    def follows_link(self, at):
        if self.tokens[at].after_mark:
            return False
        previous = self.tokens[at - 1]
        if previous.content:
            return self.english and previous.case and self.is_content_word(at - 1)
        is_article = not self.english and previous.listed_levels[1] == 3
        return self.is_first_link(at - 1) or (is_article and self.follows_link(at - 1))

    def is_loose(self, at):
        return self.follows_link(at) or self.is_first_link(at) or self.tokens[at].number

    def ends_noun_phrase(self, at):
        if self.english:
            return self.levels(at) == (0, 0) and not self.is_name(at)
        return self.levels(at)[0] == 3 or self.tokens[at].possessive

    def takes_number(self, at):
        return not self.ends_noun_phrase(at) and (not self.uyghur or self.tokens[at].rarity >= 150)

    def opens(self, at):
        if not self.is_tight(at) or self.ends_noun_phrase(at - 1):
            return True
        if self.english:
            verb, modifier = self.levels(at)
            leans_to_verb = verb >= 2 and verb > modifier and not self.is_name(at)
            return leans_to_verb or (self.is_modifier(at) and self.is_name(at - 1))
        starts_adjectives = self.is_modifier(at) and not self.is_modifier(at - 1)
        return not self.uyghur and (starts_adjectives or self.is_name(at) != self.is_name(at - 1))
