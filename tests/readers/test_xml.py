import pytest

from sample_files import ORCHARD, RIVER
from xulase.errors import LimitError

JATS = f"""<?xml version="1.0"?><!DOCTYPE article SYSTEM "journal.dtd"><article><front>
<journal-meta><journal-title>Water</journal-title></journal-meta><article-meta><title-group>
<article-title>Floods <italic>again</italic></article-title></title-group><aff>A college</aff>
<abstract><p>{RIVER}</p></abstract></article-meta></front><body><sec><label>2</label><title>Method</title>
<p>We took 5 &micro;g<xref ref-type="fn">1</xref> of 10<sup>5</sup><fig><label>Figure 1</label><caption><p>The mill.</p>
</caption></fig> samples.</p><sec><title>Sites</title><list><list-item><p>A ford.</p></list-item></list>
<table-wrap><table>
<tr><td>Mill</td><td>2</td></tr></table></table-wrap></sec></sec></body><back><fn-group><fn><p>Dry weight.</p>
</fn></fn-group>
<ref-list><ref><element-citation><surname>Aka</surname><year>2001</year></element-citation></ref></ref-list>
</back></article>"""


def test_jats(read, blocks):
    assert blocks("a.nxml", JATS) == [
        ("heading", "Abstract"),
        ("paragraph", RIVER),
        ("heading", "2 Method"),
        ("paragraph", "We took 5 µg of 10⁵ samples."),
        ("caption", "Figure 1 The mill."),
        ("heading", "Sites"),
        ("item", "A ford."),
        ("table", "Mill | 2"),
        ("note", "Dry weight."),
        ("heading", "References"),
        ("reference", "Aka 2001"),
    ]
    document = read("unnamed", JATS)
    assert (document.title, [section.level for section in document.sections]) == ("Floods again", [1, 1, 2, 1])


def test_other_xml_gives_its_text(read, blocks):
    source = f"""<!DOCTYPE book [<!ENTITY town "Kucha">]><book><title>Tales</title><author>Ali</author><chapter>
        <title>One</title><para>In <em>&town;</em><footnote>A town.</footnote> it rained.</para><a>{RIVER}</a>
        <b>&lt;p>{ORCHARD}&lt;/p></b></chapter></book>"""
    assert blocks("a.xml", source) == [
        ("other", "Ali"),
        ("heading", "One"),
        ("note", "A town."),
        ("paragraph", "In Kucha it rained."),
        ("paragraph", RIVER),
        ("paragraph", ORCHARD),
    ]
    assert read("a.xml", source).title == "Tales"


def test_entities_open_no_file_and_cannot_swell(read, tmp_path):
    (tmp_path / "private").write_text("hidden")
    source = f'<!DOCTYPE a [<!ENTITY e SYSTEM "{tmp_path}/private">]><a>Rain &e; fell.</a>'
    assert read("a.xml", source).text == "Rain &e; fell."
    with pytest.raises(LimitError):
        read("a.xml", f'<!DOCTYPE a [<!ENTITY e "{"x" * 10_000}">]><a>{"&e;" * 10_000}</a>')


def test_deep_nesting_loses_nothing(read):
    assert read("a.xml", "<a>" * 50_000 + RIVER + "</a>" * 50_000).text == RIVER
