"""Condenses the chosen readings into what the stemmer needs: a probability for each stem and for each ending."""

import math
from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np
from training.uyghur import words as closed
from training.uyghur.classes import CLASSES, FUNCTION_CLASS, NOUN_CLASS, VERB_CLASS
from training.uyghur.grammar import ANY_CONTEXT, ANY_KIND, BARE, KIND_BITS, NOUN, VERB, Ending, Traits, shapes
from training.uyghur.readings import Floats, Ints, Readings
from training.uyghur.tables import Stem

# A stem needs this many occurrences to get into the table.
LEAST_COUNT = 20
# A form this frequent gets an entry of its own if its stem and ending alone would misread it.
OWN_ENTRY_COUNT = 400
# The share of a stem's probability that is kept for slots it was not seen in.
SMOOTHING = 0.1
# The share of words whose stem is not in the table, and how many of its last letters such a stem is judged by.
NOVELTY = 0.03
TAIL = 3


class Model:
    def __init__(self, readings: Readings, posterior: Floats, classes: Ints) -> None:
        self.r = r = readings
        self.best = r.best(posterior)
        self.classes = classes
        chosen = np.zeros(len(r.word))
        chosen[self.best] = 1
        self.tokens = r.by_lemma(chosen * r.counts[r.word])
        self.respelled = self._respelled()
        self.term_tokens: Counter[str] = Counter()
        for lemma in np.flatnonzero(self.tokens):
            self.term_tokens[self.head(lemma).replace("é", "i")] += self.tokens[lemma]
        self.total = r.counts.sum()
        # Damped counts stand between word types and running words, and suit both rare and common words.
        self.weights = np.sqrt(r.counts)[r.word] * (0.8 * chosen + 0.2 * posterior)
        self.weights /= self.weights.sum()
        slots = np.bincount(r.kind * 4 + r.slot, self.weights).reshape(2, 4)
        self.slot_shares = slots / slots.sum(axis=1, keepdims=True)
        self.ending_probabilities = self._ending_probabilities(slots)
        self.lemma_classes = np.zeros((len(r.lemmas), 2, 4))
        np.add.at(self.lemma_classes, (r.lemma[self.best], np.sign(r.slot[self.best]), classes), np.sqrt(r.counts))

    def head(self, lemma: int) -> str:
        """The dictionary form that a stem is filed under."""
        letters, kind = self.r.lemmas[lemma]
        return letters if kind == VERB else closed.IRREGULAR.get(letters) or self.respelled.get(letters, letters)

    def _respelled(self) -> dict[str, str]:
        """A final b or d is said, and often written, as p or t: kitap for kitab."""
        nouns = {lemma: self.tokens[at] for at, (lemma, kind) in enumerate(self.r.lemmas) if kind == NOUN}
        spoken = {lemma[:-1] + "pt"[lemma[-1] == "d"]: lemma for lemma in nouns if len(lemma) > 4 and lemma[-1] in "bd"}
        return {said: written for said, written in spoken.items() if nouns[written] > 3 * nouns.get(said, math.inf)}

    def _ending_probabilities(self, slots: Floats) -> Floats:
        r = self.r
        chains = np.bincount(r.chain, self.weights, r.ending_chains.max() + 1) + 1e-7
        totals = np.array([slots[VERB if ending.fit & KIND_BITS[VERB] else NOUN, ending.slot] for ending in r.endings])
        return np.minimum(chains[r.ending_chains] / totals, 1)

    def endings(self) -> list[tuple[Ending, float]]:
        """Each spelling of an ending once, as its likeliest chain of suffixes."""
        kept: dict[tuple[str, int], list[tuple[Ending, float]]] = defaultdict(list)
        for at in np.argsort(-self.ending_probabilities, kind="stable"):
            ending = self.r.endings[at]
            same = kept[ending.letters, ending.slot]
            probability = self.ending_probabilities[at]
            rivals = [(other, likelier) for other, likelier in same if other.fit & ending.fit & ANY_KIND]
            if ending.chain and all(ending.fit & ~it.fit and p < 300 * probability for it, p in rivals):
                same.append((ending, probability))
        return [pair for same in kept.values() for pair in same]

    def stems(self) -> list[Stem]:
        r = self.r
        listed = [lemma in closed.FUNCTION_LEMMAS and kind == NOUN for lemma, kind in r.lemmas]
        kept = (self.tokens >= LEAST_COUNT) | listed
        seen = np.bincount(r.shape * 4 + r.slot, self.weights, 4 * len(r.shapes)).reshape(-1, 4)
        expected = np.array([shape.priors for shape in r.shapes]) * r.by_lemma(self.weights)[r.shape_lemmas, None]
        expected *= self.slot_shares[[r.lemmas[lemma][1] for lemma in r.shape_lemmas]]
        probabilities = (seen + SMOOTHING * expected) * kept[r.shape_lemmas, None]
        unusual = np.array([shape.change in ("dropped", "voiced", "doubled", "glide") for shape in r.shapes])
        probabilities[unusual & (seen.sum(axis=1) < 0.02 * expected.sum(axis=1) + 1e-7)] = 0
        stems = {
            at: self._stem(r.shapes[at].letters, r.shape_lemmas[at], r.shapes[at].fit, probabilities[at])
            for at in np.flatnonzero(probabilities.sum(axis=1))
        }
        scores = probabilities[r.shape, r.slot] * self.ending_probabilities[r.ending]
        return [*stems.values(), *self._own_entries(stems, scores), *self.tails()]

    def _stem(self, letters: str, lemma: int, fit: int, probabilities: Floats) -> Stem:
        (own, kind), head = self.r.lemmas[lemma], self.head(lemma)
        default = VERB_CLASS if kind == VERB else NOUN_CLASS
        bare, inflected = (CLASSES[votes.argmax() if votes.any() else default] for votes in self.lemma_classes[lemma])
        share = self.term_tokens[head.replace("é", "i")] / self.total
        if kind == VERB:
            stop = "when predicate" if own in closed.LIGHT_VERBS else "never"
            stop = "always" if head in closed.AUXILIARIES else stop
            traits = Traits.QUOTATIVE if head in closed.QUOTATIVES else Traits.NONE
        else:
            stop = "always" if own in closed.ALWAYS_STOP else "when bare" if own in closed.FUNCTION_LEMMAS else "never"
            traits = closed.TRAITS.get(head, Traits.NONE) & ~closed.BARE_TRAITS
        return Stem(letters, head, fit, probabilities, bare, inflected, stop, traits, share)

    def _own_entries(self, stems: dict[int, Stem], scores: Floats) -> list[Stem]:
        """Whole forms whose stem, class or traits do not follow from the rest of the table."""
        r, entries = self.r, []
        for word, row, found, wanted in zip(r.words, self.best, r.best(scores), self.classes, strict=True):
            is_listed = word in closed.TRAITS or word in closed.FUNCTION_FORMS or word in closed.FUNCTION_LEMMAS
            if not is_listed:
                if r.counts[r.word[row]] < OWN_ENTRY_COUNT:
                    continue
                stem = stems.get(r.shape[found])
                if stem and (stem.lemma, stem.inflected_class if r.slot[found] else stem.bare_class) == (
                    self.head(r.lemma[row]),
                    CLASSES[wanted],
                ):
                    continue
            # Just enough to win, so that it does not also claim other words as its misspellings.
            probability = max(2 * scores[found], self.weights[row], 1e-5 * is_listed)
            entry = self._stem(word, r.lemma[row], 0, np.array([probability, 0, 0, 0]))
            traits = entry.traits | r.endings[r.ending[row]].traits | closed.TRAITS.get(word, Traits.NONE)
            if r.kind[row] == VERB and r.slot[row] == BARE:
                traits |= Traits.PREDICATE
            stop = "always" if word in closed.FUNCTION_FORMS or len(word) == 1 else entry.stop
            stop = "never" if stop == "when bare" and r.slot[row] != BARE else stop
            entries.append(replace(entry, bare_class=CLASSES[wanted], stop=stop, traits=traits))
        return entries

    def tails(self) -> list[Stem]:
        """How stems end, as a model of the stems that the table lacks. Rare stems are the most like them."""
        r = self.r
        votes: dict[tuple[str, str, int], Floats] = defaultdict(lambda: np.zeros(4))
        classes: dict[tuple[str, str, int], Floats] = defaultdict(lambda: np.zeros(4))
        fits: dict[tuple[str, str, int], int] = defaultdict(int)
        # A stem with one form is too often a typing error.
        rare = np.flatnonzero((np.bincount(r.lemma[self.best], minlength=len(r.lemmas)) > 1) & (self.tokens < 5000))
        for lemma in rare:
            letters, kind = r.lemmas[lemma]
            for shape in shapes(letters, kind):
                for length in range(1, TAIL + 1):
                    # The tail must hold every letter that changed.
                    if (
                        len(letters) > TAIL
                        and len(shape.letters) == len(letters)
                        and (shape.letters[:-length] == letters[:-length])
                    ):
                        key = (shape.letters[-length:], letters[-length:], kind)
                        votes[key] += shape.priors * self.slot_shares[kind] * (0, 0.03, 0.17, 0.8)[length]
                        fits[key] |= shape.fit
                        classes[key] += self.lemma_classes[lemma, 0] > 0
        tails = []
        for (tail, lemma, kind), counts in votes.items():
            if counts.sum() >= (0, 0, 0.3, 1.2)[len(tail)] and tail.count("é") == 0:
                fit = fits[tail, lemma, kind]
                inflected = VERB_CLASS if kind == VERB else NOUN_CLASS
                votes_for_bare = classes[tail, lemma, kind] + 0.5 * (np.arange(4) == inflected)
                bare = CLASSES[votes_for_bare[:FUNCTION_CLASS].argmax()]
                tails.append(
                    Stem(tail, lemma, fit, NOVELTY * counts / len(rare), bare, CLASSES[inflected], known=False)
                )
        any_noun = Stem("", "", ANY_CONTEXT | KIND_BITS[NOUN], NOVELTY * 0.01 * self.slot_shares[NOUN], "noun", "noun")
        return [*tails, replace(any_noun, known=False)]
