from support.databases import free_port
from support.web import OWNER, Caller, signed_in


def limited(caller):
    return bool(caller.ask("are you there?").data("limit"))


def test_an_address_has_five_model_turns_whatever_its_cookies_and_then_goes_on_without(url, model):
    for _ in range(6):
        Caller(url).ask("my notes")  # Needs no model, so it is not counted.
    assert [limited(Caller(url)) for _ in range(5)] == [False] * 5
    answer = Caller(url).ask("are you there?")
    (limit,) = answer.data("limit")
    assert limit["reason"] == "rate" and 3000 < limit["retryAfter"] <= 3600
    assert answer.summary["modelCalls"] == 0 and len(model.requests) == 5
    unaffected = Caller(url).ask("my notes")
    assert "Buy oat milk" in unaffected.text and not unaffected.data("limit")


def test_each_user_has_twenty_and_the_owner_has_no_limit(url):
    ada, owner = Caller(url, signed_in("ada")), Caller(url, OWNER)
    assert [limited(ada) for _ in range(21)] == [False] * 20 + [True]
    assert not limited(Caller(url, signed_in("bob")))
    assert not any(limited(owner) for _ in range(21))


def test_a_limit_of_zero_keeps_visitors_from_the_model(serve):
    assert limited(Caller(serve(anonymous_turns_per_hour=0)))


def test_the_daily_budget_stops_everyone_but_the_owner_and_outlasts_a_restart(serve):
    assert not limited(Caller(serve(daily_budget=0.0001), signed_in("ada")))
    restarted = serve(daily_budget=0.0001)
    (limit,) = Caller(restarted, signed_in("bob")).ask("are you there?").data("limit")
    assert limit["reason"] == "budget" and 0 < limit["retryAfter"] <= 86_400
    assert not limited(Caller(restarted, OWNER))


def test_too_many_requests_get_429_and_bad_tokens_count(serve):
    url = serve(requests_per_minute=3)
    guesses = [Caller(url, {"Authorization": "Bearer guess"}).get("/api/session").status_code for _ in range(4)]
    assert guesses == [401, 401, 401, 429]
    refusal = Caller(url).get("/api/session")
    assert refusal.status_code == 429 and 0 < int(refusal.headers["retry-after"]) <= 60
    assert Caller(url, signed_in("ada")).get("/api/session").status_code == 200


def from_addresses(url, *addresses):
    return [limited(Caller(url, {"X-Forwarded-For": address})) for address in addresses]


def test_forwarded_addresses_are_ignored_by_default(serve):
    assert from_addresses(serve(anonymous_turns_per_hour=1), "192.0.2.1", "192.0.2.2") == [False, True]


def test_only_what_a_configured_proxy_added_is_believed(serve):
    url = serve(anonymous_turns_per_hour=1, trusted_proxies="127.0.0.0/8")
    assert from_addresses(url, "192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1") == [False, False, True]
    assert from_addresses(url, "2001:db8::1", "2001:db8::2", "2001:db8:0:1::1") == [False, True, False]


def test_limits_hold_while_redis_is_down(serve):
    url = serve(anonymous_turns_per_hour=1, redis_url=f"redis://127.0.0.1:{free_port()}")
    assert [limited(Caller(url)) for _ in range(2)] == [False, True]
