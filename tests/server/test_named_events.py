import pytest

from usher.server.language.references import Mentions

SHOWN = ["a", "b", "c"]


@pytest.mark.parametrize(
    "text, page, ids",
    [
        ("how much is the second one?", None, ["b"]),
        ("the 3rd one, or number 1?", None, ["c", "a"]),
        ("tell me about the last one", None, ["c"]),
        ("compare the first two", None, ["a", "b"]),
        ("which of them starts first", None, SHOWN),
        ("when is it", None, []),
        ("the tenth one", None, []),
        ("when is this", "p", ["p"]),
        ("how much are tickets", "p", ["p"]),
        ("how much is Moth Night", "p", []),
        ("is Moth Night on this weekend", "p", []),
    ],
)
def test_reads_what_a_sentence_points_at(text, page, ids):
    assert Mentions(text).pointed_at(page, SHOWN, named=False) == ids


def test_the_longest_title_wins_and_a_common_word_is_no_title():
    mentions = Mentions("Tickets for Wine and Cheese, or Jazz?")
    assert mentions.claim_titles(["Jazz", "Wine", "Wine and Cheese", "Tickets"]) == ["Wine and Cheese", "Jazz"]


@pytest.mark.parametrize(
    "text, plain",
    [
        ("where is it held", True),
        ("is it wheelchair accessible", False),
        ("is it not free", False),
        ("worth it?", False),
    ],
)
def test_only_a_question_that_details_answer_is_plain(text, plain):
    assert Mentions(text).is_plain() is plain


@pytest.mark.parametrize(
    "text, asks",
    [("what else is like it", "similar"), ("what is it like", "details"), ("is anyone I know going", "friends")],
)
def test_reads_what_is_asked(text, asks):
    assert Mentions(text).asks == asks
