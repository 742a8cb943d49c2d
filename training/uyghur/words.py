"""The closed word classes, in Latin script. Model-written, and not reviewed by a native speaker."""

from training.uyghur.evidence import spell
from training.uyghur.grammar import Traits

from xulase import uyghur


def words(latin: str) -> list[str]:
    return spell(uyghur.convert(latin, to="arabic")).split()


# Forms that the suffix grammar cannot reach, under their dictionary form. They may take further suffixes.
_IRREGULAR = {
    "men": "mëning mëni manga mining",
    "sen": "sëning sëni sanga sining",
    "u": "uning unga unda undin",
    "bu": "buning bunga bunda bundin",
    "shu": "shuning shunda shundin",
    "mushu": "mushuning",
    "ashu": "ashuning",
    "i": "idi idim iding idingiz iduq idinglar iken ikenmen ikensen ikensiz ikenmiz ikenlik imish",
}
IRREGULAR = {form: words(lemma)[0] for lemma, forms in _IRREGULAR.items() for form in words(forms)}

# Stop words in all their inflections.
PRONOUNS = words("""
    men sen siz u biz siler sizler sili ular öz bu shu mushu ashu awu mawu eshu kim nëme qaysi qandaq qanche qeyer
    nechche qachan hemme herqaysi herkim herqandaq herbir herxil hëch hëchkim hëchnëme hëchqandaq hëchqaysi hëchqachan
    hëchbir hëchnerse hëchqanche birer birnechche birqanche birsi bezi bezibir barche palani bundaq undaq shundaq
    mundaq mushundaq ashundaq shunche bunche munche unche shunchilik bunchilik qanchilik anche birmunche
""")
POSTPOSITIONS = words("""
    bilen üchün arqiliq boyiche toghruluq toghrisida heqqide qatarliq ibaret da'ir a'it qeder buyan tüpeyli bëri
    këyin burun ilgiri awwal bashqa seweblik teripidin kebi misali
""")
CONJUNCTIONS = words("""
    we hem hemde yaki ya weyaki emma lëkin biraq chünki shunga shungimu shunglashqa eger egerde gerche mubada nawada
    belki shundaqla hetta yeni meyli goya xuddi halbuki wahalenki peqet beeyni ta taki ne herhalda
""")
PARTICLES = words("""
    mu la chu ghu qu ki de mana ene qëni he hee yaq xosh way ah oh ey hey ejeba emdi emise ishqilip zadi belkim
    emes bar yoq mumkin kërek lazim bir
""")
# Suffixes that stand apart after a closing quote or a number.
DETACHED = words(
    "ning ni gha qa ge ke da te din tin diki tiki dek tek ghiche giche qiche kiche dur tur lar ler si liri li"
)
ADVERBS = words("""
    eng bek tolimu nahayiti intayin xëli sel bir'az téximu yene yenila yenimu hazir andin hëli tëxi alliqachan
    alliburun da'im hemishe haman derhal shu'an elwette choqum jezmen heqiqeten hergiz peqetla pütünley tamamen
    asasen adette omumen mesilen bolupmu xususen texminen ëhtimal birdinla birdem bille birge qayta qaytidin
    pütün pütkül barliq her mezkur ushbu jiq eslide ewwel shunchaki del özara nispeten bekmu jümlidin
""")
QUANTIFIERS = words("köp nurghun melum xil qëtim neper dane ige")
FUNCTION_LEMMAS = {*PRONOUNS, *IRREGULAR, *POSTPOSITIONS, *CONJUNCTIONS, *PARTICLES, *DETACHED, *ADVERBS}
ALWAYS_STOP = {*PRONOUNS, *IRREGULAR, *POSTPOSITIONS, *words("emes bar yoq mumkin kërek lazim bir")}
NUMERALS = words("""
    ikki üch töt besh alte yette sekkiz toqquz on yigirme ottuz qiriq ellik atmish yetmish seksen toqsan ming milyon
    milyard
""")
FUNCTION_LEMMAS |= {*QUANTIFIERS, *NUMERALS}

# Inflected forms that work as postpositions or connectives. Their stems stay content words.
FUNCTION_FORMS = words("""
    qarighanda qarita qarimay nisbeten tartip süpitide ichide ichidiki ichidin üstide astida arisida arisidiki aldida
    yënida waqtida chëghida jehette jehettin jehettiki halda netijide eksiche axirida shundimu bezide biri birini
    birige qatarliqlar oxshash tëgishlik waqitta chaghda jeryanida üstige ichige aldigha toghrisidiki
    heqqidiki üstidin üstidiki asasida
""")

AUXILIARIES = words("bol de qil qilin")
# Stop words when finite or a converb, which is how they serve as light verbs. Their verbal nouns keep a meaning.
LIGHT_VERBS = words("al ber bar kel ket qal qoy tur yür chiq baq et öt")
QUOTATIVES = words("de")

_TRAITS = {
    Traits.CUE: """
        dëmek xulase xulasilise xulasiligende xulasilisek yighinchaqlighanda qisqisi omumen netijide shunga
        shunglashqa axirida yekün muhimi
    """,
    Traits.DANGLING: """
        u ular bu shu mushu ashu bundaq undaq shundaq mundaq mushundaq emma lëkin biraq chünki shunga shungimu
        shunglashqa halbuki wahalenki belki shundaqla hetta yeni we hem hemde yaki andin yene mesilen eksiche
        netijide bolupmu jümlidin shundimu mezkur bolmisa emise
    """,
    Traits.FIRST_PERSON: "men biz özüm özimiz",
    # Every letter but u can be an initial.
    Traits.ABBREVIATION: "a e b p t j ch x d r z zh s sh gh f q k g ng l m n h o ö ü w ë i y prof dr mil",
    Traits.FINAL_ABBREVIATION: "km kg sm mm",
}
TRAITS: dict[str, Traits] = {}
for _trait, _members in _TRAITS.items():
    for _word in words(_members):
        TRAITS[_word] = TRAITS.get(_word, Traits.NONE) | _trait
# Inflected forms do not inherit these.
BARE_TRAITS = Traits.CUE | Traits.ABBREVIATION | Traits.FINAL_ABBREVIATION
