"""The article of a web page. The pages are model-written, in the shapes that common templates have."""

import pytest

import xulase
from sample_files import ORCHARD, RIVER, UYGHUR, page
from xulase.errors import LimitError

RUNNING = ("paragraph", "item", "quote")
CHATTER = "Thank you for sharing this, my neighbours and I had been wondering about the same thing for years. " * 4
MENU = (
    "<ul>"
    + "".join(f'<li><a href="/{n}">Another story from our pages, number {n}</a></li>' for n in range(6))
    + "</ul>"
)


def lines(mark, count=3):
    return [f"{mark} {n} opens here. {RIVER}" for n in range(count)]


def paragraphs(mark, count=3):
    return "".join(f"<p>{line}</p>" for line in lines(mark, count))


@pytest.fixture
def running(blocks):
    return lambda source: [text for kind, text in blocks("a.html", source) if kind in RUNNING]


def test_each_part_gets_its_kind(read, blocks):
    source = page(
        f"""<article><h1>Flood news</h1><div class="byline">By A. Writer</div><p>{RIVER}<sup><a href="#n1">[1]</a></sup>
        <h2>Damage <a href="#damage">¶</a></h2><figure><img src="a"><figcaption>The mill at dawn.</figcaption></figure>
        <ul><li>The mill <code>wheel</code> broke.</ul><blockquote><p>We lost it all.</blockquote>
        <table><tr><th>Place<th>Depth<tr><td>Mill<td><p>2 m</table><pre><code>pump(3)\n  stop()</code></pre>
        <h4>Relief</h4><p align="center"><img src="b"><br><b>Boats in the square</b><p>{ORCHARD}
        <ol><li id="n1">Said the mayor on Monday.</ol><h2>More stories</h2>{MENU}</article>"""
    )
    assert blocks("a.html", source) == [
        ("other", "By A. Writer"),
        ("paragraph", RIVER),
        ("heading", "Damage"),
        ("caption", "The mill at dawn."),
        ("item", "The mill wheel broke."),
        ("quote", "We lost it all."),
        ("table", "Place | Depth"),
        ("table", "Mill | 2 m"),
        ("code", "pump(3)\n  stop()"),
        ("heading", "Relief"),
        ("caption", "Boats in the square"),
        ("paragraph", ORCHARD),
        ("note", "Said the mayor on Monday."),
        ("other", "More stories"),
    ]
    assert [(s.title, s.level) for s in read("a.html", source).sections] == [("Damage", 1), ("Relief", 2)]


@pytest.mark.parametrize(
    ("declared", "top", "expected"),
    [
        ("Yak - The Free Encyclopedia", "<h1>Yak</h1>", "Yak"),
        ("The Valley Daily | Yak", '<h1><a href="/">The Valley Daily</a></h1>' + MENU + "<h2>Yak</h2>", "Yak"),
        ("Yak herds-Animals-Valley Web", "<h1>Latest</h1><div>Home > Animals</div><h1>Yak herds</h1>", "Yak herds"),
        ("Yak herds | Blog", '<h1 id="logo">Blog</h1><div class="entry_title">Yak herds</div>', "Yak herds"),
        ("Yak herds - Animals - Forum - Powered by Boards", "<font size=5><b>Yak herds</b></font><br>", "Yak herds"),
        ("Yaks: a guide - Valley", "<h1>Yaks: a guide</h1>", "Yaks: a guide"),
        ("Yak herds return | Valley", "", "Yak herds return"),
        ("Yak herds return-Animals-Valley Web", "", "Yak herds return"),
        ("Long-haired yaks", "", "Long-haired yaks"),
        (
            "Yak herds - Farming - Boards",
            "<h1><a href=c>[Help]</a> Yak herds <a href=l>[copy link]</a></h1>",
            "Yak herds",
        ),
        ("Yak herds - Boards", "<b>Topic: Yak herds</b><br>", "Yak herds"),
        ("Untitled", "<h1>Yak herds</h1>", "Yak herds"),
    ],
)
def test_the_title_is_the_articles_own(read, declared, top, expected):
    assert read("a.html", page(f"{top}<div>{paragraphs('A')}</div>", declared)).title == expected


@pytest.mark.parametrize(
    "post",
    [
        '<div id="post_{n}"><table><tr><td><a href="u">user{n}</a><p>Posts: 12</p><td>'
        "<div>Posted 2012-3-{n} 10:2{n}</div>"
        '<table><tr><td class="t_f">{text}</table><tr><td><td><a href="r">Reply</a></table></div>',
        '<div class="post bg{n}"><h3><a href="#p{n}">Flood news</a></h3><p class="author">by <a href="u">u{n}</a></p>'
        '<div class="content">{text}</div>'
        '<div class="signature">Live each day as if it were your last one.</div></div>',
        '<table class="tborder"><tr><th><b>user{n}</b><th><span>2009-05-0{n} 11:19</span><div>{text}</div></table>',
        '<article class="message"><time>May {n}</time><div class="bbWrapper">{text}</div></article>',
        '<p class="a">user{n} wrote on 2012-3-{n} 10:15</p>{text}',
        '<div class="post"><b>user{n}</b><div>{text}</div></div>',
        '<li class="comment"><span class="username">user{n}</span><div class="comment-body">{text}</div></li>',
        '<div class="t5"><div>Floor {n}, 09-05-0{n} 11:19</div><div>{text}</div></div>',
        '<div class="box"><div><a href="u">user{n}</a> {n} days ago</div><div>{text}</div></div>',
    ],
    ids=range(9),
)
@pytest.mark.parametrize("opening", [[RIVER, ORCHARD], ["Why does the river flood our old town every single spring?"]])
def test_the_first_post_of_a_thread_is_the_article(running, post, opening):
    texts = ["<br>".join(opening), *(f"Reply {n}. {CHATTER}" for n in range(5))]
    thread = "".join(post.format(n=n, text=text) for n, text in enumerate(texts, 1))
    found = running(page(f"<h1>Flood news</h1><div>{thread}</div>"))
    assert [text for text in found if len(text) > 40] == opening


@pytest.mark.parametrize("reply", ['<div class="comment">{}</div>', "<div><p>Ali, 2011-02-03 10:15</p><p>{}</p></div>"])
def test_longer_comments_do_not_displace_the_article(running, reply):
    assert running(page(f"<h1>Flood news</h1><div><p>{RIVER}</div><div>{reply.format(CHATTER) * 9}</div>")) == [RIVER]


def test_a_live_report_is_no_thread(running):
    entry = "<div class=e><time>10:0{0}</time><h3>The water reaches street number {0}</h3><p>{1}</p></div>"
    entries = "".join(entry.format(*pair) for pair in enumerate(lines("A")))
    assert running(page(f"<h1>Flood news</h1><p>{RIVER}</p><div>{entries}</div>")) == [RIVER, *lines("A")]


def test_an_old_portal_in_tables(running):
    body = f"""<table><tr><td>Welcome to the best portal in the valley!</table><table><tr><td>{MENU}<td>
        <div>You are here: <a href="/">Home</a></div><b>Flood news</b><div>Posted: 2009-05-01 Views: 133</div>
        <table><tr><td><span>{UYGHUR}<br>{RIVER}<br><br>{ORCHARD}</span></table><td>{MENU}</table>
        <table><tr><td>Our address is 183 Victory Road, and all rights are reserved by us.</table>"""
    assert running(page(body)) == [UYGHUR, RIVER, ORCHARD]


@pytest.mark.parametrize(
    "form",
    [
        '<main><section>{}</section><section id="related-work"><h2>Part</h2>{}</section><section>{}</section></main>',
        '<div>{}<div id="comments-on-method"><h2>Comments on method</h2>{}</div>{}</div>',
        '<div>{}<div id="cookies"><h2>Cookies</h2>{}</div>{}</div>',
        '<div>{}<div class="social-history">{}</div>{}</div>',
        "<div><article>{}</article></div><div><article>{}</article></div><div><article>{}</article></div>",
        "<article>{}</article><div>{}{}</div>",
        '<div class="part">{}</div><div class="ad">Buy our boats now.</div><div class="part">{}{}</div>',
        '<form><div class="has-sidebar"><div class="sidebar-layout">{}{}{}</div></div></form>',
        "<div>{}</div></body></html><div>{}{}</div>",
        '<div style="display:none">{}{}{}</div>',
        '<script src="a.js"/>{}{}{}',
    ],
    ids=range(11),
)
def test_no_prose_of_the_article_is_lost(running, form):
    assert running(page(form.format(*map(paragraphs, "ABC")))) == [*lines("A"), *lines("B"), *lines("C")]


@pytest.mark.parametrize(
    "furniture",
    [
        f"<aside><p>{CHATTER}</aside>",
        f'<div class="cookieBanner"><p>{CHATTER * 5}</div>',
        f'<div class="newsletter-box"><p>{CHATTER}</div>',
        f"<div hidden><p>{CHATTER}</div>",
        "<div>"
        + f'<div><h3><a href="/a">Another story from our pages</a></h3><p>{CHATTER[:99]}</p></div>' * 12
        + "</div>",
    ],
    ids=range(5),
)
def test_furniture_gives_no_sentences(running, furniture):
    assert running(page(f"{furniture}<div><h1>Flood news</h1>{paragraphs('A')}</div>{furniture}")) == lines("A")


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        (
            "10<sup>5</sup> cells, 10<sup>-3</sup> g, H<sub>2</sub>O, 2<sup>n+1</sup>, 1<sup>st</sup>",
            "10⁵ cells, 10⁻³ g, H₂O, 2^(n+1), 1st",
        ),
        ("<ruby>台風<rp>(</rp><rt>たいふう</rt><rp>)</rp></ruby>が", "台風が"),
        ("ba&shy;rrier&nbsp;&nbsp;<i>wall</i>s<sup>[citation needed]</sup>", "barrier walls"),
        ("<math><mfrac><mn>1</mn><mn>2</mn></mfrac><msup><mi>x</mi><mn>2</mn></msup></math>", "1/2x²"),
        ('ri<span style="DISPLAY: none">x7q</span>ver', "river"),
        ('10<span style="vertical-align: super">2</span>, 10<span class="up">3</span>', "10², 10³"),
        ("a long,<br>slow<br>rise", "a long,\nslow\nrise"),
    ],
)
def test_a_line_says_what_it_shows(running, markup, text):
    style = "<style>p { margin: 0 } span.up { vertical-align: 33% }</style>"
    assert running(page(f"<p>It had {markup} today.</p>", head=style)) == [f"It had {text} today."]


def test_a_bold_line_above_prose_is_a_heading(read):
    document = read("a.html", page(f"<p>{RIVER}<p><b>The orchards</b><br>{ORCHARD}<p><b>Stay safe!</b><p>{RIVER}"))
    assert [section.title for section in document.sections] == ["The orchards"]


@pytest.mark.parametrize("opening", ["<font size=2>", "<div>", "<table><tr><td>", "<my-long-element>", "<b><p>"])
def test_unclosed_elements_lose_nothing(read, opening):
    text = read("a.html", "<html>" + "".join(f"{opening}Day {n} was wet.<br>" for n in range(3000))).text
    assert text.split("\n\n") == [f"Day {n} was wet." for n in range(3000)]


def test_formatting_that_multiplies_is_refused():
    source = "<p>" + "".join(f'<b class="c{n}">' for n in range(150)) + "<p>x" * 20_000
    with pytest.raises(LimitError, match="elements"):
        xulase._core.read_page(source)


def test_a_reworded_headline_gives_way_to_the_published_one(read):
    head = '<meta property="og:site_name" content="Valley">'
    head += '<meta property="og:title" content="Flood – the cost - Valley">'
    document = read("a.html", page(f"<h1>LIVE: what the flood cost</h1>{paragraphs('A')}", head=head))
    assert (document.title, document.text) == ("Flood – the cost", "\n\n".join(lines("A")))


def test_a_thread_of_comments_beside_a_notice(running):
    posts = "".join(f'<article class="aComment"><p>{text}</p></article>' for text in [RIVER, CHATTER, CHATTER])
    notice = "<div><p>You need to be a member of this forum in order to leave a comment on this topic.</p></div>"
    found = running(page(f'<h1>Flood news</h1><div id="comments">{posts}</div>{notice}'))
    assert RIVER in found
    assert CHATTER.strip() not in found


def test_an_old_forum_that_names_itself_first(read, running):
    motto = "<br>_________________<br>Live each day as if it were your last one."
    posts = "".join(
        f"<tr><td>user{n}<td><div>Posted: May {n}, 2005 3:12 pm</div><div>{text}{motto}</div>"
        for n, text in enumerate([f"{RIVER}<br>{ORCHARD}", CHATTER, CHATTER], 1)
    )
    source = (
        '<title>Town Talk :: View topic - Why the river floods</title><div class="maintitle">Town Talk</div>'
        f'<div><a class="maintitle" href="t">Why the river floods</a></div><table>{posts}</table>'
    )
    assert read("a.html", source).title == "Why the river floods"
    assert running(source) == [RIVER, ORCHARD]


@pytest.mark.parametrize("site", ["بوستان تورى", "Bostan tori", "Untitled Document"])
def test_a_portal_that_gives_every_page_its_own_name(read, site):
    cells = f"<tr><td><font size=5><b>Flood news</b></font><tr><td>2008-5-1<tr><td>{RIVER} {ORCHARD}"
    assert (
        read("a.html", f"<meta charset=utf-8><title>{site}</title>{MENU}<table>{cells}</table>").title == "Flood news"
    )


def test_an_encyclopedias_notices_and_cited_pages(running):
    notice = '<table class="ambox"><tr><td>This article needs more citations. Please help to improve it.</table>'
    cited = '<sup><a href="#n1">[1]</a></sup><sup class="reference">: 12–14</sup>'
    assert running(page(f"<h1>Flood news</h1>{notice}<p>{RIVER}{cited}</p><p>{ORCHARD}</p>")) == [RIVER, ORCHARD]
