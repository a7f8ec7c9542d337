"""The page's Markdown, against markdown-it's and on hostile text."""

import html
import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from usher.client.skills.templates import escape

DRAW = """async (text) => {
    const { markdown } = await import("/static/markdown.js");
    const box = document.createElement("div");
    for (const block of markdown(text, () => null)) box.append(block);
    return { html: box.innerHTML, text: box.textContent };
}"""

SAMPLES = [
    "**bold**, *italic*, ***both***, __bold__, _italic_ and ~~struck~~",
    "**a *b* c** and *a **b** c*",
    "snake_case_name, 2 * 3 * 4, a lone * and **unclosed",
    '**"Quoted"**: **Price:** $5, *(aside)*',
    r"\*not italic\*, \[not a link\](x), a \\ backslash, C:\Users",
    "`a *b* <c>` and `` a ` b ``",
    "[**Jazz** \\[live\\]](https://example.org/a_(b)_c?x=1) and <https://example.org/>",
    '**[Jazz](<https://example.org/jazz>)** [titled](https://example.org/ "Title")',
    "R&B &amp; &lt;soul&gt; &#35;1 &#x41; &unknown; <b>tag</b>",
    "one\ntwo\n\nthree",
    "# One\n## Two\ntext\n\n#hashtag",
    "Found:\n- one\n- two\n  - nested\n  - again\n- three\n\nAfter.",
    "3. three\n   - nested\n\n4. four\n\n   more\n5. five\nruns on",
    "* one\n* two\n\n1) first\n2) second",
    "> quoted\n> - listed\n\n---\n\n* * *",
    "```json\n{\n  *a*: 1\n}\n```\nafter",
    "Before\n\n| a | b |\n|---|--:|\n| **1** | x \\| y |\n| 2 |\n\nAfter",
    "a | b\n--|--\n1 | 2",
    "| a | b |\n|---|---|\n| | 2 |",
    "Doors open in\n2027. Come early.",
]


@pytest.fixture
def draw(browser, url):
    with browser.new_page() as page:
        page.goto(url)
        yield lambda text: page.evaluate(DRAW, text)


def outline(markup):
    """Structure, text and links, less what only styles them."""
    markup = re.sub(r' (class|style|title|target|rel)="[^"]*"| start="1"|</?(p|div)\b[^>]*>| /(?=>)', "", markup)
    return html.unescape(re.sub(r"\s", "", re.sub(r"(</?h)\d", r"\1", markup)))


def test_agrees_with_markdown_it(draw, subtests):
    reference = MarkdownIt("js-default", {"breaks": True})
    for sample in SAMPLES:
        with subtests.test(sample):
            assert outline(draw(sample)["html"]) == outline(reference.render(sample))


def test_no_image_and_no_link_that_is_not_to_the_web(draw):
    drawn = draw(
        "![a](https://example.org/x.png) [b](javascript:alert(1)) [c](<JAVASCRIPT:x>) [d](data:text/html,x) [e](/x)"
    )
    assert drawn["text"] == "a b c d e" and not re.search("<(a|img) ", drawn["html"])


PIECES = [*"*_~`[]()<>!#|-+\\&;:. a1", "**", "[#a]", "](", "https://a.example", "&#35;", "&amp;", "```", "1. "]


@settings(
    derandomize=True, max_examples=150, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join))
def test_text_that_a_template_escaped_reads_as_it_was_written(draw, text):
    assert draw(f"Title: {escape(text)}")["text"].split() == f"Title: {text}".split()


def test_unbalanced_and_deeply_nested_text_is_drawn(draw):
    for piece in ("[", "![a](", "*a ", "*a _b ", "a`", "`a``", "> ", "- ", "|-", "\\", "<https://"):
        assert draw(piece * 20_000 + "end")["text"].endswith("end")
