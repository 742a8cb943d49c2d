import pytest

from sample_files import ORCHARD, RIVER


def test_each_part_gets_its_kind(read, blocks):
    source = (
        "# The *flood*\n\n[![badge](b.svg)](ci)\n\nThe **river** rose[^1] past [the bridge](http://a.example/b)\n"
        "and `mill_2` &amp; 10<sup>3</sup> farms.\n\n## Damage {#damage}\n\n```python\nprint('no')\n```\n\n"
        "    indented()\n\n<!-- note -->\n\n- First item\n- [A link](b)\n\n> A quotation.\n\n"
        "| Place | Depth |\n|---|---|\n| Mill | 2 |\n\n<div><p>In a box.</p></div>\n\n[^1]: By a metre.\n"
    )
    assert blocks("a.md", source) == [
        ("paragraph", "The river rose past the bridge and mill_2 & 10³ farms."),
        ("heading", "Damage"),
        ("code", "print('no')"),
        ("code", "indented()"),
        ("item", "First item"),
        ("other", "A link"),
        ("quote", "A quotation."),
        ("table", "Place | Depth"),
        ("table", "Mill | 2"),
        ("paragraph", "In a box."),
        ("note", "By a metre."),
    ]
    assert read("a.md", source).title == "The flood"


def test_front_matter_gives_the_title(read):
    document = read("a.md", f'---\ntitle: "Flood: a story"\ntags: [a]\n---\n{RIVER}')
    assert (document.title, document.text) == ("Flood: a story", RIVER)


def test_the_first_of_several_chapters_stays_a_section(read):
    document = read("a.md", f"# One\n{RIVER}\n### Night\n{RIVER}\n# Two\n{ORCHARD}")
    assert [(s.title, s.level) for s in document.sections] == [("One", 1), ("Night", 2), ("Two", 1)]


@pytest.mark.parametrize("word", ["Vec<Template>", "<title>", "<select>", "<style>", "List<B>", "<!--", "<script>"])
@pytest.mark.parametrize("form", ["It gives a {} to you.", "{} is what it gives."])
def test_a_bare_tag_is_text(read, word, form):
    assert read("a.md", f"{form.format(word)}\n\n{RIVER}").text == f"{form.format(word)}\n\n{RIVER}"


def test_a_deep_list_loses_nothing(read):
    items = [f"Level {n}." for n in range(300)]
    source = "".join(f"{'  ' * n}- {item}\n" for n, item in enumerate(items))
    assert read("a.md", f"{source}\n{RIVER}").text.split("\n\n") == [*items, RIVER]


def test_indented_sentences_are_prose(blocks):
    texts = ['"Come here," said Ali.', "2020 was a *wet* year.", "It rained; we left."]
    source = "".join(f"    {text}\n\n" for text in texts) + "Run:\n\n    make all\n    cd ..\n"
    assert blocks("a.md", source) == [
        *(("paragraph", text.replace("*", "")) for text in texts),
        ("paragraph", "Run:"),
        ("code", "make all\ncd .."),
    ]


def test_a_saved_page_gives_its_article(read):
    menu = "".join(f"[Section {n}](http://news.example/section/{n}.htm)\n\n" for n in range(12))
    title = "The river floods the old town for the third spring in a row and the people ask why"
    document = read("a.txt", f"Weather\n\n{menu}# {title[:74]}\n{title[75:]}\n\n{RIVER}\n\n{menu}Call us on 555.")
    assert (document.title, document.text) == (title, RIVER)
