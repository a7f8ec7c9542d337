import asyncio

import pytest

from support.diy import CODE, KEY, VIDEO, BraveMock, refusal
from usher.examples.diy.brave import Brave


@pytest.fixture
def api():
    with BraveMock() as api:
        yield api


async def test_reads_pages_and_videos_as_plain_text(api):
    brave = Brave(f" {KEY}\n", api.url)
    [page], [video] = (await brave.search("web", "gfci & garage")).hits, (await brave.search("videos", "outlet")).hits
    assert (page.url, page.snippet) == (CODE["url"], "Garage receptacles need GFCI protection & a cover.")
    assert (video.title, video.duration) == (VIDEO["title"], "12:30")
    assert api.requests[0][1]["q"] == "gfci & garage"


@pytest.mark.parametrize("query", ["deck " * 80, "balustrades " * 45, "x" * 900])
async def test_cuts_a_query_to_the_documented_limits(api, query):
    assert (await Brave(KEY, api.url).search("web", query)).hits


@pytest.mark.parametrize(
    "kind, body",
    [
        ("web", {"type": "search", "query": {"original": "x"}}),
        ("web", {"type": "search", "web": None}),
        ("videos", {"type": "videos", "results": []}),
        ("web", {"type": "search", "web": {"results": [{"title": "Not a page", "url": "ftp://files.example/"}]}}),
    ],
)
async def test_no_results_is_not_a_problem(api, kind, body):
    api.forced = [(200, {}, body)]
    search = await Brave(KEY, api.url).search(kind, "x")
    assert (search.hits, search.problem) == ([], None)


async def test_parallel_searches_all_succeed_at_one_request_a_second(api):
    api.one_a_second = True
    brave = Brave(KEY, api.url)
    searches = await asyncio.gather(*(brave.search("web", f"deck {n}") for n in range(3)))
    assert all(search.hits for search in searches)
    assert len(api.requests) <= 5


async def test_a_plan_with_no_monthly_cap_is_not_taken_for_one_that_is_used_up(api):
    api.forced = [refusal(429, "RATE_LIMITED", limit="50, 0", remaining="0, 0")]
    assert (await Brave(KEY, api.url).search("web", "deck")).hits


@pytest.mark.parametrize(
    "reply, says",
    [
        (refusal(429, "QUOTA_LIMITED", remaining="1, 0"), "quota is used up"),
        (refusal(402, "USAGE_LIMIT_EXCEEDED"), "quota is used up"),
        (refusal(422, "SUBSCRIPTION_TOKEN_INVALID"), "refused the key"),
        ((503, {}, "Down"), "error 503"),
        ((302, {"Location": "/elsewhere"}, ""), "error 302"),
        ((200, {}, "<html>Sign in to the Wi-Fi</html>"), "could not be read"),
    ],
)
async def test_says_what_went_wrong_without_trying_again(api, reply, says):
    api.forced = [reply]
    assert says in (await Brave(KEY, api.url).search("web", "deck")).problem
    assert len(api.requests) == 1


async def test_gives_up_on_a_rate_limit_that_does_not_lift(api, monkeypatch):
    monkeypatch.setattr("usher.examples.diy.brave.RETRIES", 1)
    api.forced = [(429, {}, "")] * 5
    assert "rate limit" in (await Brave(KEY, api.url).search("web", "deck")).problem


@pytest.mark.parametrize(
    "key, query, says", [("", "deck", "not set"), ("“key”", "deck", "character"), (KEY, " ", "empty")]
)
async def test_sends_nothing_that_must_fail(api, key, query, says):
    assert says in (await Brave(key, api.url).search("web", query)).problem
    assert not api.requests


async def test_says_when_the_service_is_out_of_reach():
    with BraveMock() as stopped:
        pass
    assert "could not be reached" in (await Brave(KEY, stopped.url).search("web", "deck")).problem
