"""Marks that do not end a sentence, and what stays with one that does. In the model-written samples, "¦" ends one."""

import pickle

import pytest

from xulase import Summarizer, XulaseError, split_sentences

BY_SHAPE = [
    ("en", "The bolts came from Hale Mfg. Limited in May.¦ They were late."),
    ("en", "Write to Hale Whsl. & Retail today."),
    ("en", "The road is 12 km.¦ Buses use it."),
    ("en", "It was cooled to 4 °C.¦ Cells were counted."),
    ("ru", "Он живёт в пгт. Южный, д. 3, кв. 12.¦ Дом новый."),
    ("ru", "Школа стоит в с. Ивановка."),
    ("ru", "Это сделал я.¦ Иван спал."),
    ("ru", "Мешок весит 5 кг.¦ Иван его поднял."),
    ("fa", "او در سال ۱۳۲۰ ه.ق. به تبریز رفت."),
    ("it", "Geol. Rossi ha firmato la relazione."),
    ("it", "Ho scritto all'Avv. Neri ieri."),
    ("th", "เขาเกิดเมื่อ 3 ก.พ. พ.ศ. 2530 ที่เชียงใหม่"),
]
BY_WHAT_FOLLOWS = [
    ("de", "Die Halle fasst zirk. 300 Personen."),
    ("de", "Wir treffen uns am 4.11. (Montag) im Saal."),
    ("de", "Sie hat am 4.11. Geburtstag."),
    ("de", "Er zahlte den Preis zuzügl. der Steuer."),
    ("en", "The deed names Stone Quarry Inc. (the “Seller”) and its heirs."),
    ("en", "It ended in 2019.¦ (The hall closed.)¦ We left."),
    ("en", "The sign read 'No entry.' in red paint."),
    ("en", '"Who is there?" Captain John Reed shouted from the deck.¦ Nobody answered.'),
    ("en", '"Why now?"¦ The mayor said: "We had to."'),
    ("hi", '"कौन है?" पिता ने पूछा।¦ कोई नहीं बोला।'),
    ("en", '"Halt!" Major Ann Reed bellowed at them.¦ They stopped.'),
    ("en", "We booked it on the FLY!Now site."),
]
BY_USE_ELSEWHERE = [
    ("de", "Das Amt ist zust. für Wege.¦ Fragen Sie die zust. Behörde."),
    ("de", "Er kam ins Haus.¦ 20 Gäste waren im Haus und warteten."),
    ("en", "Shares of Wham! rose.¦ The firm runs Wham! Records in Leeds."),
    ("en", "They chose route Q.¦ Trucks cannot use it, as trucks are too high."),
    ("hi", "यह माल गुप्ता ब्र. ने भेजा है।¦ कल पहुँचेगा।"),
]
LABELS_AND_INITIALS = [
    ("en", "Oranges hold vitamin C.¦ Sailors ate them."),
    ("en", "The lamp takes 12 V.¦ Sailors like it."),
    ("en", "It was found in 1990 by J. Stone, and in 1991 K. Hill agreed."),
    ("hi", "श्री के. एल. वर्मा आए।"),
    ("en", "She has hepatitis B.¦ Nurses visit her."),
    ("en", "It was built by J. Stone and John F. Kennedy."),
    ("ru", "В лимоне много витамина C.¦ Врачи его советуют."),
    ("ru", "Об этом сказал директор В. Петров."),
]
LISTS_DOTS_AND_CODE = [
    ("en", "1.) Dig a hole.¦\n2.) Plant the tree."),
    ("en", "1. Dig a hole¦ 2. Plant the tree¦ 3. Water it"),
    ("en", "i. Dig a hole.¦\nii. Plant the tree."),
    ("en", "The steps are: 1. Dig a hole, 2. Plant the tree and 3. Water it.¦ Then wait."),
    ("en", "You need 1. Flour 2. Eggs and a bowl."),
    ("en", "The score was 1.¦ The other was 2.¦ We lost."),
    ("en", "Well... I never knew.¦ They sent it to ... Paris in the end."),
    ("en", "Type `ok ? Yes : No` or `echo Done. Bye` there.¦ Then stop."),
    ("en", "Call Console.WriteLine or pandas.concat first.¦ Then use Items.Add(x) here."),
]
TRAILERS = [
    ("en", "Well done! 🎉🎉¦ See you soon. :)¦ Bring cake."),
    ("en", "It works.¦ 🚀Launch is near."),
    ("en", "Rivers flood.[2, 5–7]¦ Towns suffer.[citation needed]¦ Farms drown. [8]¦ Roads close."),
    ("en", "Rivers flood.¹²¦ Towns suffer.3,4¦ Farms drown.5–7¦ Roads close."),
    ("en", "Rivers flood.¦ [4] shows why."),
]
OTHER_MARKS = [
    ("ja", "気温は３６．５度だった。¦水を飲んだ。"),
    ("hi", "आज बारिश हुई |¦ नदी भर गई |"),
    ("th", "วันนี้ฝนตกหนักมากครับ¦ เราต้องอยู่บ้าน"),
    ("th", "ชาวนาในหมู่บ้านช่วยกันสร้างเขื่อนเพื่อป้องกันน้ำท่วมนาข้าว¦ รัฐบาลจะส่งเครื่องสูบน้ำมาช่วยในสัปดาห์หน้า"),
    ("th", "ชาวนาในหมู่บ้านช่วยกันปลูกพืชหลายชนิดในฤดูฝน เช่น ข้าว ข้าวโพด และมันสำปะหลัง"),
]


@pytest.mark.parametrize(
    ("language", "sample"),
    [
        *BY_SHAPE,
        *BY_WHAT_FOLLOWS,
        *BY_USE_ELSEWHERE,
        *LABELS_AND_INITIALS,
        *LISTS_DOTS_AND_CODE,
        *TRAILERS,
        *OTHER_MARKS,
    ],
)
def test_boundaries(language, sample):
    found = split_sentences(sample.replace("¦", ""), language=language)
    assert [sentence.text for sentence in found] == [part.strip() for part in sample.split("¦")]


@pytest.mark.parametrize(
    ("abbreviation", "sample"),
    [
        ("Inspec.", "We met Inspec. The Hague sent him.¦ He left."),
        ("INSPEC", "We met Inspec. Stone there.¦ He left."),
        ("Oberreg. Rat.", "Es kam Oberreg. Rat. Weber.¦ Er gab uns Rat.¦ Weber ging."),
        ("oberreg.rat", "Es kam Oberreg.Rat. Weber.¦ Er ging."),
        ("Inspec.", "The case went at last to our old friend Inspec.\nStone of the river police.¦ He left."),
        ("پروف.", "بۇ كىتابنى پروف. ئەخمەت يازغان.¦ بىز ئوقۇدۇق."),
    ],
)
def test_the_users_own_abbreviations(abbreviation, sample):
    text, expected = sample.replace("¦", ""), [part.strip() for part in sample.split("¦")]
    summarizer = pickle.loads(pickle.dumps(Summarizer(abbreviations=[abbreviation])))
    assert [sentence.text for sentence in summarizer.split_sentences(text)] == expected
    assert len(split_sentences(text)) > len(expected)


@pytest.mark.parametrize("abbreviations", ["Mfg.", [3]])
def test_abbreviations_are_a_list_of_strings(abbreviations):
    with pytest.raises(XulaseError, match="abbreviations"):
        Summarizer(abbreviations=abbreviations)
