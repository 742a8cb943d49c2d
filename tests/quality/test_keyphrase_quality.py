"""Each built-in keyphrase model finds what an indexer would. The texts and their phrases are model-written."""

import pytest

import xulase

# A text, the phrases that an index needs, and the least of them that the top five must hold.
CASES = {
    "english": (
        "Officials said on Tuesday that many people had asked about the plan last year. The plan would bring drip "
        "irrigation to the Tarim Basin, where cotton farmers have long flooded their fields. Drip irrigation lowers "
        "soil salinity, several officials said, and people expect more next year. Some cotton farmers doubt that "
        "soil salinity will fall, because groundwater in the Tarim Basin is already salty. Others said that time "
        "will tell, and that a lot of work remains.",
        {"drip irrigation", "Tarim Basin", "cotton farmers", "soil salinity"},
        4,
    ),
    "uyghur": (
        "بۈگۈن نۇرغۇن كىشىلەر بۇ ئىش توغرىسىدا سۆزلەشتى. تارىم ۋادىسى ئۇزۇندىن بۇيان پاختا بىلەن داڭلىق. "
        "يېقىندا دېھقانلار تېمىتىپ سۇغىرىشنى ئۆگەندى، سۇ ئامبىرى ياسالدى. سۇ ئامبىرىدىن كەلگەن سۇ پاختىغا يېتىدۇ. "
        "تارىم ۋادىسىدا يەر ئاستى سۈيى ئازايغان ئىدى. مۇتەخەسسىسلەر يەر ئاستى سۈيىنى تەكشۈردى ۋە سۇ ئامبىرىنى "
        "كۆردى. كېلەر يىلى پاختا تېخىمۇ ياخشى بولىدۇ، ئەمما يەنە نۇرغۇن ئىش بار.",
        {"تارىم ۋادىسى", "پاختا", "سۇ ئامبىرى", "يەر ئاستى سۈيى"},
        3,
    ),
    "uyghur with a title": (
        "زەنجىۋىل ۋە زۇكام\n\nقىش كۈنلىرى نۇرغۇن كىشىلەر زۇكام بولىدۇ. بۇ ۋاقىتتا زەنجىۋىل ياخشى ياردەم بېرىدۇ.\n\n"
        "زەنجىۋىلنى ئۇششاق توغراپ، ھەسەل بىلەن قاينىتىڭ. ھەسەل يۆتەلنى پەسەيتىدۇ، زەنجىۋىل بەدەننى ئىسسىتىدۇ.\n\n"
        "يۆتەل ۋە زۇكام بىر ھەپتىدە ساقايمىسا، دوختۇرغا كۆرۈنۈڭ. بۇ ئۇسۇل ئاددىي، ۋاقىت كۆپ كەتمەيدۇ.",
        {"زەنجىۋىل", "زۇكام", "ھەسەل", "يۆتەل"},
        4,
    ),
    "russian": (
        "Во вторник многие люди говорили о новом деле. Ледник Федченко отступает, и гляциологи измеряют его каждый "
        "год. Ледник Федченко питает Амударью, а Амударья орошает хлопок. Гляциологи считают, что через много лет "
        "Амударья обмелеет. Люди пока не знают, сколько времени осталось, но хлопок уже стал дороже в этом году.",
        {"Ледник Федченко", "гляциологи", "Амударья", "хлопок"},
        3,
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_the_top_five_hold_the_subject(name):
    text, wanted, least = CASES[name]
    found = {phrase.text for phrase in xulase.keyphrases(text, 5)}
    assert len(found & wanted) >= least, found
