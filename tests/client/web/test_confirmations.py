import pytest

from support.scripted_model import call, say
from support.web import OWNER, Caller, eventually, next_data, signed_in


@pytest.fixture(autouse=True)
def _model_wants_to_delete(model):
    model.play(call("delete_note", note="n1"), say("That is settled."))


def decide(caller, asked, approved):
    return caller.post(f"/api/confirmations/{asked['id']}", json={"approved": approved}).status_code


@pytest.mark.parametrize("approved, state, done", [(True, "approved", "deleted n1\n"), (False, "declined", "")])
def test_a_write_waits_for_the_owners_answer(url, journal, approved, state, done):
    owner = Caller(url, OWNER)
    with owner.asking("delete note n1") as chunks:
        asked = next_data(chunks, "confirm")
        assert (asked["tool"], asked["arguments"], asked["state"]) == ("delete_note", {"note": "n1"}, "pending")
        assert journal.read_text() == ""
        assert decide(owner, asked, approved) == 204
        assert decide(owner, asked, not approved) == 404
        assert next_data(chunks, "confirm")["state"] == state
        next_data(chunks, "summary")
    assert journal.read_text() == done


@pytest.mark.parametrize("setting, headers", [("owner", signed_in("ada")), ("owner", {}), ("users", {})])
def test_others_are_not_even_asked(serve, journal, setting, headers):
    answer = Caller(serve(confirm_writes=setting), headers).ask("delete note n1")
    assert not answer.data("confirm") and "was not run" in answer.text
    assert journal.read_text() == ""


def test_only_the_conversations_own_person_can_answer(serve, journal):
    url = serve(confirm_writes="users")
    ada = Caller(url, signed_in("ada"))
    with ada.asking("delete note n1") as chunks:
        asked = next_data(chunks, "confirm")
        assert [decide(Caller(url, other), asked, True) for other in (signed_in("bob"), OWNER, {})] == [404] * 3
        assert decide(ada, asked, True) == 204
        next_data(chunks, "summary")
    assert journal.read_text() == "deleted n1\n"


def test_leaving_is_a_no(url, journal):
    owner = Caller(url, OWNER)
    with owner.asking("delete note n1") as chunks:
        asked = next_data(chunks, "confirm")
    eventually(lambda: owner.get("/api/conversations/chat").is_success)
    assert decide(owner, asked, True) == 404
    assert journal.read_text() == ""
