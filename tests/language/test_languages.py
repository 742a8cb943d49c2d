"""Language detection. The sample texts are model-written."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xulase import _core, detect_language

UYGHUR = {
    "arabic": "بۇ يىل يېزىمىزدا ئۆرۈك ناھايىتى ئوخشىدى. دېھقانلار مېۋىلەرنى شەھەردىكى بازارغا ئېلىپ باردى.",
    "latin": "Bu yil yézimizda örük nahayiti oxshidi. Déhqanlar méwilerni sheherdiki bazargha élip bardi.",
    "unmarked": "Bu yil yezimizda oruk nahayiti oxshidi. Dehqanlar mewilerni sheherdiki bazargha elip bardi.",
    "cyrillic": "Бу йил йезимизда өрүк наһайити охшиди. Деһқанлар мевиләрни шәһәрдики базарға елип барди.",
}
OTHERS = [
    ("ar", "نضج المشمش في قريتنا هذا العام، وحمل الفلاحون الثمار إلى سوق المدينة."),
    ("fa", "امسال زردآلوهای روستای ما خوب رسید و کشاورزان میوه‌ها را به بازار شهر بردند."),
    ("ur", "اس سال ہمارے گاؤں میں خوبانی کی فصل اچھی ہوئی اور کسان پھل شہر لے گئے۔"),
    ("kk", "Биыл ауылымызда өрік жақсы пісті. Диқандар жемістерді қаладағы базарға апарды."),
    ("kk", "بيىل اۋىلىمىزدا ورىك جاقسى ءپىستى. ديقاندار جەمىستەردى قالاداعى بازارعا اپاردى."),
    ("ky", "Быйыл айылыбызда өрүк жакшы бышты. Дыйкандар мөмөлөрдү шаардагы базарга алып барышты."),
    ("uz", "Bu yil qishlog‘imizda o‘rik yaxshi pishdi. Dehqonlar mevalarni shahardagi bozorga olib borishdi."),
    ("uz", "Бу йил қишлоғимизда ўрик яхши пишди. Деҳқонлар меваларни шаҳардаги бозорга олиб боришди."),
    ("az", "Bu il kəndimizdə ərik yaxşı yetişdi. Kəndlilər meyvələri şəhərdəki bazara apardılar."),
    ("tr", "Bu yıl köyümüzde kayısı çok iyi oldu. Çiftçiler meyveleri şehirdeki pazara götürdü."),
    ("tr", "Bu yil koyumuzde kayisi cok iyi oldu. Ciftciler meyveleri sehirdeki pazara goturdu."),
    ("ru", "В этом году в нашей деревне хорошо созрели абрикосы, и крестьяне повезли их на рынок."),
    ("uk", "Цього року в нашому селі добре вродили абрикоси, і селяни повезли їх на ринок."),
    ("en", "The apricots ripened well this year, and the farmers took them from Ürümqi to Qeshqer."),
    ("de", "In diesem Jahr sind die Aprikosen gut gereift, und die Bauern brachten sie zum Markt."),
    ("fr", "Cette année, les abricots ont bien mûri et les paysans les ont portés au marché."),
    ("es", "Este año los albaricoques maduraron bien y los campesinos los llevaron al mercado."),
    ("pt", "Este ano os damascos amadureceram bem e os agricultores não os levaram ao mercado."),
    ("it", "Quest'anno le albicocche sono maturate bene e i contadini le hanno portate al mercato."),
    ("nl", "Dit jaar zijn de abrikozen goed gerijpt en de boeren brachten ze naar de markt."),
    ("pl", "W tym roku morele dobrze dojrzały i rolnicy zawieźli je na targ."),
    ("sq", "Këtë vit kajsitë u poqën mirë dhe fshatarët i çuan në tregun e qytetit."),
    ("el", "Φέτος τα βερίκοκα ωρίμασαν καλά."),
    ("hi", "इस साल हमारे गाँव में खुबानी अच्छी हुई और किसान फल बाज़ार ले गए।"),
    ("zh", "今年我们村的杏子熟得很好，农民用 iPhone 拍了照片。"),
    ("ja", "今年は村の杏がよく実りました。"),
    ("ko", "올해 우리 마을의 살구가 잘 익었다."),
    ("th", "ปีนี้ผลไม้ในหมู่บ้านสุกดี"),
    ("und", "წელს გარგარი კარგად დამწიფდა."),
    ("und", "Mwaka huu matunda yameiva vizuri na wakulima wameyapeleka sokoni."),
]
BOILERPLATE = "This site uses cookies to improve your experience. Please read our privacy policy and terms of use. "
CODE = "sudo apt-get install build-essential\ncd /usr/local/src && ./configure --prefix=/opt\nmake install\n"


@pytest.mark.parametrize("repeats", [1, 3, 400])
@pytest.mark.parametrize(("language", "text"), [*OTHERS, *(("ug", text) for text in UYGHUR.values())])
def test_names_the_language(language, text, repeats):
    assert detect_language(f"{text} " * repeats) == language


@pytest.mark.parametrize(("language", "text"), [row for row in OTHERS if row[0] in {"en", "de", "fr", "ru", "kk"}])
def test_case_does_not_matter(language, text):
    assert detect_language(text.upper()) == detect_language(text.lower()) == language


@pytest.mark.parametrize("script", UYGHUR)
@pytest.mark.parametrize("noise", [BOILERPLATE, CODE], ids=["boilerplate", "code"])
def test_uyghur_outweighs_boilerplate_and_code(script, noise):
    assert detect_language(noise * 5 + f"{UYGHUR[script]} " * 5) == "ug"
    assert detect_language(f"{noise}{UYGHUR[script]}\n" * 20) == "ug"


@pytest.mark.parametrize("script", UYGHUR)
def test_a_quotation_does_not_decide(script):
    assert detect_language(BOILERPLATE * 8 + UYGHUR[script] + BOILERPLATE * 8) == "en"


def presentation_forms(text):
    forms = {unicodedata.normalize("NFKC", chr(point)): chr(point) for point in range(0xFB50, 0xFEFD)}
    return "".join((forms | {"ە": "\ufeea"}).get(letter, letter) if letter != " " else " " for letter in text)


def test_presentation_forms_and_keyboard_variants():
    assert detect_language(presentation_forms(UYGHUR["arabic"])) == "ug"
    assert detect_language(UYGHUR["arabic"].translate(str.maketrans("ەىك", "هیک"))) == "ug"
    for language, text in OTHERS[:3]:
        assert detect_language(presentation_forms(text)) == language


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Apricots ripen."),
        ("en", "And so. . . . And so. . . ."),
        ("en", "H5N1"),
        ("tr", "Köy üzümü."),
        ("ug", "ئۆرۈك پىشتى."),
        ("ug", "Yaxshimusiz"),
        ("ug", "sudo apt-get install firefox نى ئىجرا قىلىڭ"),
        ("en", "The word خۇلاسە is the name of the program."),
        ("und", ""),
        ("und", " 12 + 3.5 = ؟ 😀 \ud800"),
    ],
)
def test_short_texts(language, text):
    assert detect_language(text) == language


@given(st.text(), st.integers(1, 30))
def test_any_text_gets_a_known_code(text, repeats):
    assert detect_language(text * repeats) in dict(_core.languages())


def test_a_few_words_that_could_be_uyghur_are_uyghur():
    assert {detect_language(text) for text in ["مەكتەپ", "بالالار", "تاماق", "مەن مەكتەپتە"]} == {"ug"}
    assert [detect_language(text) for text in ["مدرسة", "دانشگاه", "جاقسى"]] == ["ar", "fa", "kk"]
