"""The main text of a web page, without menus, side bars and comments."""

import re
import warnings
from collections import defaultdict

from ..document import Document
from ..errors import FormatError
from .common import MAX_MARKUP_BYTES, assemble, damaged, extra, require_size, squeeze
from .decoding import decode
from .markup import Paragraphs

with extra("documents", "HTML"), warnings.catch_warnings():
    warnings.simplefilter("ignore")  # about its downloader, which is never used
    import trafilatura
    from lxml import etree, html

# From trafilatura's own vocabulary back to HTML.
_TAGS = {"head": "h2", "lb": "br", "item": "li", "list": "ul", "quote": "blockquote", "cell": "td"}
_TITLE_SEPARATOR = re.compile(r" [-|–—·»:]{1,2} ")


def parse(data: bytes, encoding: str | None) -> Document:
    require_size(len(data), MAX_MARKUP_BYTES, "the page")
    source = decode(data, encoding, is_markup=True)
    if not source.strip():
        return Document("")
    with damaged("HTML"):
        parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
        page = html.document_fromstring(source.encode(errors="replace"), parser)
        title = _title(page)
        paragraphs = _main_text(page)
        if len(paragraphs) < 2:  # on a short page, the extractor may give all the text in one piece
            plain = Paragraphs(source).paragraphs
            if not paragraphs or "".join(paragraphs[0].split()) == "".join("".join(plain).split()):
                paragraphs = plain
    if not paragraphs:
        raise FormatError("the page holds no text; if scripts fill it in, save it from a browser once it has loaded")
    return assemble(paragraphs, title)


def _main_text(page: html.HtmlElement) -> list[str]:
    _unite_articles(page)
    for code in page.xpath("//pre[code]"):
        code.drop_tree()
    for code in page.iter("code"):
        code.tag = "span"  # trafilatura would cut the sentence around it
    for block in page.xpath("body/div[text()[normalize-space()]][not(.//div|.//p|.//ul|.//ol|.//table|.//h1|.//h2)]"):
        block.tag = "p"  # trafilatura would run these together
    found = trafilatura.bare_extraction(page, fast=True, include_comments=False)
    if found is None or isinstance(found, dict):
        return []
    for element in found.body.iter():
        element.tag = _TAGS.get(element.tag, element.tag)
    return Paragraphs(etree.tostring(found.body, encoding="unicode", method="html")).paragraphs


def _unite_articles(page: html.HtmlElement) -> None:
    """Makes one article of a page that is a series of them, such as a law. The extractor takes only the first."""
    series = defaultdict(list)
    for article in page.xpath("//article[not(ancestor::article)]"):
        series[article.getparent()].append(article)
    page_size = sum(map(len, page.xpath("//body//text()[not(parent::script or parent::style)]")))
    for parent, articles in series.items():
        sizes = [len(article.text_content()) for article in articles]
        if 2 * max(sizes) <= sum(sizes) > page_size / 2:
            for article in articles:
                article.tag = "section"
            whole = html.Element("article")
            whole.extend(list(parent))
            parent.append(whole)


def _title(page: html.HtmlElement) -> str:
    """The headline without the site's name, which <title> adds and which some sites put in <h1>."""
    if declared := page.xpath("string(//meta[@property='og:title']/@content)").strip():
        return str(declared)
    whole = squeeze(page.findtext("head/title") or "")
    longest = max(_TITLE_SEPARATOR.split(whole), key=len)
    headlines = [text for heading in page.iter("h1") if (text := squeeze(heading.text_content()))]
    for headline in headlines:
        if longest and longest in headline:
            return headline
    return headlines[0] if len(headlines) == 1 and headlines[0] not in whole else longest
