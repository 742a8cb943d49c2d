"""The list of keyphrases, as docs/keyphrase-ranking.md states it."""


def first_pass(linear, features):
    length = min(12, max(5, features["length"]))
    return sum(
        (linear["quick"][name] + length * linear["quick_per_length"][name]) * features[name] for name in features
    )


def holds(whole, part):
    return any(whole[start : start + len(part)] == part for start in range(len(whole)))


def full_name(candidates, term):
    for terms, starts in candidates.starts.items():
        words = candidates.members(terms)
        if len(terms) < 2 or terms[-1] != term or candidates.rarity(words[-1]) < 120:
            continue
        for start in starts:
            own = [*words[:-1], candidates.words[start + len(terms) - 1]]
            is_name = all(word.name for word in own) and not any(word.loose for word in own[1:])
            introduces = candidates.starts[(term,)][0] == start + len(terms) - 1 or term in candidates.title_terms
            if is_name and introduces and candidates.opens(start) and candidates.opens(start + len(terms)):
                return terms
    return None


def completed(candidates, listable, terms, least, weights):
    if len(terms) == 1 and (name := full_name(candidates, terms[0])) in listable:
        terms = name
    while True:
        around = sorted(
            (it for it in candidates.starts if terms in (it[1:], it[:-1])), key=lambda it: len(candidates.starts[it])
        )
        if not around or around[-1] not in listable or weights[around[-1]] < -1.5:
            return terms
        count = len(candidates.starts[around[-1]])
        if 5 * count < 4 * len(candidates.starts[terms]):
            return terms
        features = candidates.features(around[-1])
        is_fixed = count >= least or features["name"] == 1 or candidates.members(around[-1])[-1].number
        if features["words"] > 4 or features["seams"] or not is_fixed:
            return terms
        terms = around[-1]


def penalty(candidates, chosen, terms):
    """None for a repeat."""
    count = len(candidates.starts[terms])
    inside = max((len(candidates.starts[it]) / count for it in chosen if holds(it, terms)), default=0)
    around = max((count / len(candidates.starts[it]) for it in chosen if holds(terms, it)), default=0)
    return None if max(inside, around) >= 1 else 0.3 * (inside > 0) + 1.5 * inside + around


def listed(candidates, odds, weights, top, overlap, completing_count):
    """`odds` has each listable candidate's, the shorter and then the earlier first. `weights` are their words'."""
    whole = {terms: completed(candidates, odds, terms, completing_count, weights) for terms in odds}
    chosen = []
    while len(chosen) < top:
        scores = {
            terms: odds[terms] - overlap * loss
            for terms in odds
            if (loss := penalty(candidates, chosen, whole[terms])) is not None
        }
        if not scores:
            break
        chosen.append(whole[max(scores, key=scores.get)])
    return chosen
