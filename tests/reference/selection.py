"""The rules that every method's choice obeys: the budget, no repeats, and the order that a query imposes."""

from fractions import Fraction

from .ties import reaches, round_half_up


def overlap(a, b):
    """Eq. 7-8 of Tohti et al.: the share of `a` that is also in `b`."""
    return len(a & b) / len(a) if a else 0


class Selection:
    """The sentences chosen so far. `budget` is {} or one of sentences, words, chars and ratio with its size."""

    def __init__(self, sentences, budget, near_duplicate, together):
        self.sentences = sentences
        self.near_duplicate = near_duplicate
        self.together = together
        self.chosen = []
        if not budget:
            budget = {"sentences": min(10, max(1, round_half_up(0.2 * len(sentences))))}
        elif "ratio" in budget:
            budget = {"sentences": max(1, round_half_up(Fraction(str(budget["ratio"])) * len(sentences)))}
        [(self.unit, self.limit)] = budget.items()

    def fits(self, *indices):
        texts = [self.sentences[chosen].text for chosen in [*self.chosen, *indices]]
        joined = "\n".join(texts)
        return {"sentences": len(texts), "words": len(joined.split()), "chars": len(joined)}[self.unit] <= self.limit

    def repeats(self, index):
        return any(self.sentences[index].terms == self.sentences[chosen].terms for chosen in self.chosen)

    def nearly_repeats(self, index):
        own = set(self.sentences[index].content)
        others = [set(self.sentences[chosen].content) for chosen in self.chosen]
        overlaps = [max(overlap(own, other), overlap(other, own)) for other in others if own & other]
        return any(reaches(share, self.near_duplicate) for share in overlaps)

    def allows(self, index):
        if not self.sentences[index].content or not self.fits(index) or self.repeats(index):
            return False
        return not (self.together and self.nearly_repeats(index))

    def take(self, index):
        """Takes the sentence if the rules allow it, and says whether they did."""
        if allowed := self.allows(index):
            self.chosen.append(index)
        return allowed

    def finish(self):
        """The choice in document order. One sentence without content words is better than none."""
        return sorted(self.chosen) or [index for index in range(len(self.sentences)) if self.fits(index)][:1]


def query_tiers(count, relevance, bounds=(1, 0.5, 0)):
    """The sentences open to each pass of a method: the best matches, half as good, any match, and then all."""
    tiers = [[index for index, own in enumerate(relevance) if own and reaches(own, bound)] for bound in bounds]
    return [*filter(None, tiers), list(range(count))]
