"""What a routing file can do to a turn, on a server that is not about events."""

from support.scripted_model import call, say
from support.turns import bookshop, calls_logged, open_client, write_skill


async def test_a_write_never_runs_without_its_invented_filter(tmp_path):
    write_skill(tmp_path / "skills", "tidy", "delete_book", "grounding: {book_id: {}}")
    async with open_client([bookshop(tmp_path)], tmp_path / "skills", allow_tools={"delete_book"}) as shop:
        replies = [call("use_skill", name="tidy"), call("delete_book", book_id="b7"), say("Which one?")]
        turn = await shop.ask("go", *replies)
    assert "ungrounded" in turn.corrections and calls_logged(tmp_path) == []


async def test_a_claim_that_cannot_be_worked_out_does_not_fail_the_turn(tmp_path):
    routing = "first_call: {tool: misbehave, arguments: {how: throw}}\nclaims: result.total > 0"
    write_skill(tmp_path / "skills", "browse", "search_books", routing)
    async with open_client([bookshop(tmp_path)], tmp_path / "skills") as shop:
        turn = await shop.ask("go", say("Hello."))
    assert (turn.outcome, [failure.stage for failure in turn.of("failed")]) == ("answered", ["template"])
