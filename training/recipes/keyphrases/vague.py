"""Words that say too little to open or end a keyphrase, and start with a low weight. The lists are model-written.

The keyphrase sets are written prose in a few languages, so they cannot teach this of speech or of Uyghur news.
"""

import xulase
from xulase.training.keyphrases import candidates

# The places of the keys for a whole candidate, its first word and its last; and the weight at each.
ALONE, LEAD, HEAD = range(3)
WEIGHTS = (-5.0, -2.5, -2.5)
# By model: the language, the place in a phrase, and the words.
VAGUE = {
    "english": [
        ("en", HEAD, "thing stuff guy bye cuz thanks sorry sure guess today tomorrow yesterday jr twenty hundred"),
        # These do end terms, such as "human rights".
        ("en", ALONE, "right sort kind bit lot way go think mean good fine great nice cool two three four five ten"),
        ("en", LEAD, "little whole good nice cent"),
    ],
    "uyghur": [
        # These lean on a number or a name before them.
        ("ug", LEAD, "يىللىق ئايلىق كۈنلۈك نۆۋەتلىك قېتىملىق دەرىجىلىك ناملىق قىسىم تۈركۈم نەپەر يىل بال يۈەن ياشلىق"),
        ("ug", LEAD, "ناھىيەلىك شەھەرلىك ۋىلايەتلىك رايونلۇق ئوبلاستلىق قاراشلىق"),
        ("ug", LEAD, "تۇنجى كۆپ زور ياخشى مۇھىم تۈرلۈك ئالاقىدار مەزكۇر مۇئەييەن ئەمدىلا بېرىش"),
        # These make a verb with قىل or بول.
        ("ug", HEAD, "تەسىس قوبۇل تەرەققىي تەرەققى گىرىپتار ھاسىل ئېلان تەشكىل ھەل جارى تەمىن پەيدا بەرپا ئادا"),
        ("ug", HEAD, "نەرسە مۇخبىر ناھىيەلىك شەھەرلىك ۋىلايەتلىك رايونلۇق ئوبلاستلىق سۈرەتتە جايىدا"),
    ],
    "general": [
        (
            "zh",
            HEAD,
            "觉得 好 时候 肯定 当时 实际上 其实 谢谢 今天 现在 东西 事情 知道 大家 感觉 比较 确实 真的 我要 第一个",
        ),
        ("zh", LEAD, "觉得 其实 谢谢 比较 比如 聊一聊"),
    ],
}


def starting_weights(model: str) -> dict[int, float]:
    weights = {}
    for language, end, words in VAGUE[model]:
        summarizer = xulase.Summarizer(language=language)
        for word in words.split():
            found, _, _ = candidates(word, summarizer)
            # A stop word has no candidate, and a word that is cut in pieces has several.
            if len(found.keys) == 1:
                weights[int(found.keys[0, end])] = WEIGHTS[end]
    return weights
