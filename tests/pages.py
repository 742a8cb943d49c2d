"""Reads back the pages that xulase writes."""

import re
from html.parser import HTMLParser
from pathlib import Path
from xml.etree.ElementTree import TreeBuilder

from xulase.layout import Place
from xulase.readers.builder import DocumentBuilder

EXAMPLES = Path(__file__).parents[1] / "examples"
ENGLISH = (EXAMPLES / "karez.en.txt").read_text("utf-8")
UYGHUR = (EXAMPLES / "apricots.ug.txt").read_text("utf-8")
MARKUP = "<script>alert(1)</script> \"><img src=x onerror='x'> &amp; {{ 7 * 7 }} </title></svg> <!--"


class Page(HTMLParser):
    """A page as a tree. Every element must be closed, in order."""

    def __init__(self, html):
        super().__init__()
        self.builder, self.open = TreeBuilder(), []
        self.feed(html[html.index("<", 1) :].strip() if html.startswith("<!") else html)
        assert not self.open
        self.root = self.builder.close()

    def handle_starttag(self, tag, attributes):
        self.builder.start(tag, dict(attributes))
        self.open.append(tag)
        if tag in ("meta", "link", "base"):
            self.handle_endtag(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag
        self.builder.end(tag)

    def handle_data(self, data):
        self.builder.data(data)

    def having(self, name, within=None):
        nodes = (self.root if within is None else within).iter()
        return [node for node in nodes if name in node.get("class", "").split()]

    def sentences(self):
        return [node for node in self.root.iter() if re.fullmatch(r"d\d+s\d+", node.get("id", ""))]

    def reasons(self):
        return [[text_of(item) for item in why] for why in self.having("why")]

    def check_links(self):
        ids = [node.get("id") for node in self.root.iter() if node.get("id")]
        assert len(ids) == len(set(ids))
        assert {link.get("href") for link in self.root.iter("a")} <= {f"#{name}" for name in ids}


def text_of(node):
    """Without the tags that number the chosen sentences."""
    inner = (("" if child.get("class") == "tag" else text_of(child)) + (child.tail or "") for child in node)
    return (node.text or "") + "".join(inner)


def book(text=ENGLISH):
    """A chapter and a page for each paragraph, then blocks that are not running text."""
    builder = DocumentBuilder()
    for number, paragraph in enumerate(text.strip().split("\n\n"), 1):
        builder.add("heading", f"{number} {paragraph.split()[1]}", page=10 * number)
        turn = Place(paragraph.find(". ") + 2, page=10 * number + 1)
        builder.add("paragraph", paragraph, page=10 * number, places=[turn])
    builder.add("code", "dig(well)\n    lift(soil)", page=60)
    builder.open_section("Sources", 1)
    for year in range(1990, 2010):
        builder.add("reference", f"Tursun, A. ({year}). Wells and canals. Oasis Press.", page=61)
    return builder.finish("The book")
