"""The language detector's tables, and its score on news that they never saw.

Each language is a mixture of word lists from:

- wordfreq (Robyn Speer and the sources it credits, CC BY-SA 4.0),
- Django's translations (its translators, BSD-3-Clause),
- every other story of language/parallel_news (NTREX, Microsoft, CC BY-SA 4.0),
- language/ug_word_counts.txt (UyghurEditPP, MIT),
- a model-written paragraph in samples.txt, for three languages that none of these has.
"""

import gettext
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import django
import numpy as np
import wordfreq

from xulase import _core, detect_language

from ..data import Data
from ..data.words import WORDFREQ_CODES

Words = dict[str, float]


# Uyghur comes first, and English second.
TABLES = {
    "latin": "ug en tr az uz tk de fr es it pt nl sv da no fi et pl cs sk sl hr sr hu ro ca lt lv id vi eu ga eo st sq "
    "tl sw af cy is",
    "cyrillic": "ug ru kk ky uz uk be bg sr mk tg tt mn",
    "caseless": "ug ar fa ur kk ps ckb he yi hi mr ne",
}
LETTERS = {"latin": "a-zß-ɏəḀ-ỿ", "cyrillic": "Ѐ-ԯ", "caseless": "א-ײء-يٮ-ەऀ-ॣ"}
# A few words are rarely in a rare language. Costs are in nats.
PRIOR_COSTS = {"en": 0, "ru": 0, "ar": 2, "hi": 2, "he": 2, "ug": 6.0}
PRIOR_COSTS |= dict.fromkeys(["tr", "de", "fr", "es", "fa", "ur", "kk", "ky", "uz", "az", "it", "pt", "uk"], 7.5)
PRIOR_COSTS["hr"] = 11.5  # Serbian is as often in Cyrillic.
RARE_COST = 13.5
DJANGO_CODES = {"no": ["nb"], "sr": ["sr", "sr_Latn"]}


def respeller(pairs: str) -> Callable[[str], str]:
    """Replaces letters by `pairs`, written as "from:to from:to". Rough, but letter statistics need no more."""
    table = dict(pair.split(":") for pair in pairs.split())
    pattern = re.compile("|".join(sorted(table, key=len, reverse=True)))
    return lambda word: pattern.sub(lambda match: table[match[0]], word)


UYGHUR_LATIN = respeller(
    "ئ:' ا:a ە:e ب:b پ:p ت:t ج:j چ:ch خ:x د:d ر:r ز:z ژ:zh س:s ش:sh غ:gh ف:f ق:q ك:k گ:g ڭ:ng ل:l م:m ن:n ھ:h و:o ۇ:u "
    "ۆ:ö ۈ:ü ۋ:w ې:é ى:i ي:y"
)
UYGHUR_CYRILLIC = respeller(
    "يا:я يۇ:ю ئ: ا:а ە:ә ب:б پ:п ت:т ج:җ چ:ч خ:х د:д ر:р ز:з ژ:ж س:с ش:ш غ:ғ ف:ф ق:қ ك:к گ:г ڭ:ң ل:л م:м ن:н ھ:һ و:о "
    "ۇ:у ۆ:ө ۈ:ү ۋ:в ې:е ى:и ي:й"
)
KAZAKH_ARABIC = respeller(
    "а:ا ә:ا б:ب в:ۆ г:گ ғ:ع д:د е:ە ж:ج з:ز и:ي й:ي к:ك қ:ق л:ل м:م н:ن ң:ڭ о:و ө:و п:پ р:ر с:س т:ت у:ۋ ұ:ۇ ү:ۇ ф:ف "
    "х:ح һ:ھ ц:تس ч:چ ш:ش щ:شش ъ: ы:ى і:ى ь: э:ە ю:يۋ я:يا"
)
UZBEK_CYRILLIC = respeller(
    "yo':йў o':ў g':ғ sh:ш ch:ч yo:ё yu:ю ya:я ye:е ':ъ a:а b:б d:д e:е f:ф g:г h:ҳ i:и j:ж k:к l:л m:м n:н o:о "
    "p:п q:қ r:р s:с t:т u:у v:в x:х y:й z:з"
)
SERBIAN_CYRILLIC = respeller(
    "lj:љ nj:њ dž:џ a:а b:б v:в g:г d:д đ:ђ e:е ž:ж z:з i:и j:ј k:к l:л m:м n:н o:о p:п r:р s:с t:т ć:ћ u:у f:ф h:х "
    "c:ц č:ч š:ш"
)
UNMARKED = respeller("ı:i ö:o ü:u ş:s ç:c ğ:g é:e ə:e")
# The spellings of a language in a table, each with its share. `str` leaves words as they are.
SPELLINGS: dict[tuple[str, str], list[tuple[Callable[[str], str], float]]] = {
    ("latin", "ug"): [
        (UYGHUR_LATIN, 0.6),
        (lambda word: UYGHUR_LATIN(word).replace("é", "ë"), 0.2),
        (lambda word: UNMARKED(UYGHUR_LATIN(word)), 0.2),
    ],
    ("latin", "tr"): [(str, 0.85), (UNMARKED, 0.15)],
    ("latin", "az"): [(str, 0.95), (UNMARKED, 0.05)],
    ("cyrillic", "ug"): [(UYGHUR_CYRILLIC, 1)],
    ("cyrillic", "uz"): [(UZBEK_CYRILLIC, 1)],
    ("cyrillic", "sr"): [(SERBIAN_CYRILLIC, 1)],
    ("caseless", "ug"): [(str, 0.8), (respeller("ە:ه"), 0.15), (respeller("ە:ه ى:ی ك:ک ھ:ه"), 0.05)],
    ("caseless", "kk"): [(KAZAKH_ARABIC, 0.9), (lambda word: KAZAKH_ARABIC(word).replace("ە", "ه"), 0.1)],
    ("caseless", "fa"): [(str, 0.85), (respeller("ی:ي ک:ك"), 0.15)],
}
WORD = re.compile(r"(?:[^\W\d_]|[ऀ-ॣ])+(?:'[^\W\d_]+)*")
FOLDED = str.maketrans("`‘’ʻʼİ", "'''''i", "ـ\u200c\u200d" + "".join(map(chr, range(0x64B, 0x660))))


def words_of(text: str) -> list[str]:
    return WORD.findall(unicodedata.normalize("NFC", text).translate(FOLDED).lower())


def news(data: Data, *, held_out: bool) -> Iterator[tuple[str, list[str]]]:
    """Every language lists the same stories in the same order, so no story is on both sides."""
    seen: Counter[str] = Counter()
    for row in data.rows("language/parallel_news"):
        seen[row["language"]] += 1
        if seen[row["language"]] % 2 == held_out:
            yield row["language"], row["sentences"]


def translated_words(code: str) -> Counter[str]:
    counts: Counter[str] = Counter()
    for locale in DJANGO_CODES.get(code, [code]):
        for path in sorted(Path(django.__file__).parent.glob(f"**/locale/{locale}/*/*.mo")):
            with path.open("rb") as file:
                catalog = gettext.GNUTranslations(file)._catalog  # type: ignore[attr-defined]
            for source, translation in catalog.items():
                untranslated = set(words_of(str(source)))
                counts.update(word for word in words_of(translation) if source and word not in untranslated)
    return counts


def one_standard(words: Words, code: str) -> Words:
    """wordfreq has one list for both; Croatian writes "ije" or "je" where Serbian writes "e"."""
    pairs = {word: short for word in words if len(short := re.sub("(?<=[^aeiou])i?je(?=.)", "e", word)) > 3}
    pairs = {word: short for word, short in pairs.items() if short != word and short in words}
    other = set(pairs.values() if code == "hr" else pairs)
    return {word: share for word, share in words.items() if word not in other}


def sources(code: str, data: Data, texts: dict[str, Counter[str]]) -> list[tuple[Words, float]]:
    """Word counts, each with the number of running words that it is worth."""
    found = [(dict(counts), float(counts.total())) for counts in (translated_words(code), texts[code])]
    if code == "ug":
        rows = map(str.split, data.lines("language/ug_word_counts.txt"))
        found.append(({row[0]: float(row[1]) for row in rows if len(row) == 2}, 100_000))
    if (name := WORDFREQ_CODES.get(code, code)) in wordfreq.available_languages("small"):
        words = wordfreq.get_frequency_dict(name, "small")
        found.append((one_standard(words, code) if name == "sh" else words, 100_000))
    return [(words, worth) for words, worth in found if words]


def bucket_counts(table: str, code: str, lists: list[tuple[Words, float]]) -> list[float]:
    in_script = re.compile(f"[{LETTERS[table]}']+")
    weighted = []
    for words, worth in lists:
        scale = worth / sum(words.values())
        for respell, share in SPELLINGS.get((table, code), [(str, 1)]):
            spelled = ((respell(word).strip("'"), count) for word, count in words.items())
            weighted += [(word, count * scale * share) for word, count in spelled if in_script.fullmatch(word)]
    return _core.detection_counts(weighted)


def costs(counts: np.ndarray) -> np.ndarray:
    """Smooths each language towards the mean of all, the more the less is known of it (Witten-Bell)."""
    totals = counts.sum(axis=1, keepdims=True)
    shares = counts / totals
    kinds = (counts >= 0.5).sum(axis=1, keepdims=True)
    unseen = np.maximum(0.5 * kinds / (kinds + totals), 0.004)
    nats = -np.log((1 - unseen) * shares + unseen * (0.8 * shares.mean(axis=0) + 0.2 / counts.shape[1]))
    return np.asarray(nats - nats.min(axis=0))


def tables(data: Data) -> dict[str, bytes]:
    texts: dict[str, Counter[str]] = defaultdict(Counter)
    for code, sentences in news(data, held_out=False):
        texts[code].update(words_of(" ".join(sentences)))
    for line in Path(__file__).with_name("samples.txt").read_text("utf8").splitlines():
        code, text = line.split("\t")
        texts[code].update(words_of(text))
    written = {}
    for table, names in TABLES.items():
        codes = names.split()
        counts = np.array([bucket_counts(table, code, sources(code, data, texts)) for code in codes])
        lanes = [
            (code, PRIOR_COSTS.get(code, RARE_COST), row)
            for code, row in zip(codes, costs(counts).tolist(), strict=True)
        ]
        written[f"detection/{table}.bin"] = _core.detection_table(lanes)
    return written


def evaluate(data: Data) -> None:
    stories = list(news(data, held_out=True))
    for respell in (lambda text: re.sub(r"(?<!\w)'", "", UYGHUR_LATIN(text)), UYGHUR_CYRILLIC):
        stories += [(code, list(map(respell, lines))) for code, lines in news(data, held_out=True) if code == "ug"]
    sentences = [(code, sentence) for code, lines in stories for sentence in lines]
    samples = {
        "stories": [(code, " ".join(lines)) for code, lines in stories],
        "sentences": sentences,
        "last three words": [(code, " ".join(sentence.split()[-3:])) for code, sentence in sentences],
    }
    for name, texts in samples.items():
        errors = Counter(f"{code}>{found}" for code, text in texts if (found := detect_language(text)) != code)
        print(f"{name}: {100 - 100 * errors.total() / len(texts):.2f}% of {len(texts)}", errors.most_common(8))
