"""Who is blamed for each reply, in the shapes that real servers give, and what becomes of an echoed key."""

import base64
import html
import json
from pathlib import Path
from urllib.parse import quote

import pytest
from model_server import serve
from program import hullcast, level, result

server = pytest.fixture(serve, name="server")

HALL = "######\n#>..X#\n######\n"
PLAN = json.dumps({"action": "advance", "amount": 3, "reason": "The exit is next."})
PAGE = "<!DOCTYPE html><html><head><title>Just a moment</title></head><body>Checking</body></html>"


def chat(content, stop="stop", usage=None, **message):
    choice = {"message": {"content": content, **message}, "finish_reason": stop}
    return 200, {"choices": [choice], "usage": usage}


def messages(stop, *blocks):
    return 200, {"type": "message", "content": blocks, "stop_reason": stop}


def error(status, message, **members):
    return status, {"error": {"message": message, **members}}


def gemini(status, message, *details):
    return status, [{"error": {"code": status, "message": message, "details": details}}]


def play(server, *responses, words=()):
    """The model wins if it gets past these. Gives the result, and the calls."""
    server.queue(*responses, chat(PLAN))
    return server.run("plain", *words, where=level(HALL)), server.calls()


def blame(run):
    return run["outcome"], run["invalidReplies"], run["cutReplies"], run["serverErrors"]


def rooms(calls):
    return [call["body"]["max_tokens"] for call in calls]


PLANS = {
    "closed thinking": chat(f"<think>```json\n{{}}\n```</think>\n{PLAN}"),
    "thinking opened by the template": chat(f"So, ahead.</think>{PLAN}"),
    "Gemma's thought": chat(f"<thought>Ahead.</thought>```json\n{PLAN}\n```"),
    "Gemma's channel": chat(f"<|channel>thought\nAhead.<channel|>{PLAN}"),
    "Kimi's marks": chat(f"◁think▷Ahead.◁/think▷{PLAN}"),
    "Seed's marks": chat(f"<seed:think>Ahead.</seed:think>{PLAN}"),
    "a tagged answer": chat(f"<think>Ahead.</think>\n<answer>\n{PLAN}\n</answer>"),
    "channels": chat(f"<|channel|>analysis<|message|>So.<|end|><|channel|>final<|message|>{PLAN}"),
    "parts": chat([{"type": "thinking", "thinking": [{"text": "So."}]}, {"type": "text", "text": PLAN}]),
    "filed as thinking": chat("", reasoning_content=PLAN),
    "whole at the limit": chat(PLAN, "length"),
    "no error": (200, chat(PLAN, refusal=None)[1] | {"error": None}),
    "kept alive": (200, "\n  \n" + json.dumps(chat(PLAN)[1])),
    "blocks": messages("end_turn", {"type": "redacted_thinking"}, {"type": "text", "text": PLAN}),
}
CUTS = {
    "stub": chat('{"action": "adv', "length"),
    "null": chat(None, "length", reasoning_content="So"),
    "no message": (200, {"choices": [{"finish_reason": "length"}]}),
    "open think": chat(f"<think>Perhaps ```json\n{PLAN}\n``` or"),
    "a draft": chat(f"Perhaps ```json\n{PLAN}\n``` or", "length"),
    "no finish reason": chat("", None, reasoning="So"),
    "said to have stopped": chat("Here is", usage={"prompt_tokens": 90, "completion_tokens": 400}),
    "only thinking, and no count": chat("", reasoning_content="So"),
    "counted a little short": chat("", usage={"prompt_tokens": 90, "total_tokens": 486}),
    "Anthropic": messages("max_tokens", {"type": "thinking", "thinking": "So"}),
    "OpenAI's 400": error(400, "Could not finish: max_tokens or model output limit was reached."),
    "Groq's 400": error(400, "No JSON", failed_generation="max completion tokens reached before a document"),
}
RAW = json.dumps({"error": {"message": "upstream is busy"}})
PASSING = {
    "Gemini": (gemini(429, "Check your plan and billing details.", {"retryDelay": "0s"}), "plan and billing"),
    "OpenRouter": (
        error(200, "Provider error", code=429, metadata={"raw": RAW}),
        "429: Provider error: upst",
    ),
    "credit that is held": ((*error(402, "Budget is in flight"), {"Retry-After": "0"}), "402: Budget"),
    "in a choice": ((200, {"choices": [{"error": {"code": 502, "message": "gone"}}]}), "502: gone"),
    "LM Studio": ((200, {"error": "Model unloaded."}), "an error: Model unloaded"),
    "broken off": (chat('{"act', "insufficient_system_resource"), "broke off"),
    "overloaded": (error(529, "Overloaded", type="overloaded_error"), "529: Overloaded"),
    "gateway": ((502, PAGE), "502: an HTML page: Just a moment"),
    "plain text": ((500, "out of memory\n"), "500: out of memory"),
    "empty": ((200, ""), "an empty body"),
    "warming up": (chat("", usage={"prompt_tokens": 90, "completion_tokens": 0}), "generated nothing"),
    "never finished": (chat(None, None), "generated nothing"),
    "no choices": ((200, {"choices": []}), "not a chat completion"),
    "half a body": ((200, '{"choices": [{"mess'), "not a chat completion"),
    "dropped": ((None, ""), "connection was lost"),
}
FINAL = {
    "refusal": (chat(None, refusal="I cannot help."), 2, "a refusal: I cannot help"),
    "Anthropic's refusal": (messages("refusal"), 2, "a refusal"),
    "filter": (chat("", "content_filter"), 2, "content filter"),
    "page": ((200, PAGE), 2, "an HTML page: Just a moment"),
    "moderation": (error(403, "Input was flagged", metadata={"reasons": ["violence"]}), 1, "moderation"),
    "firewall": ((403, PAGE), 1, "status 403: an HTML page"),
    "region": (error(403, "Country not supported"), 1, "status 403: Country"),
    "Gemini": (gemini(400, "User location is not supported."), 1, "400: User location"),
    "credit with status 200": (error(200, "No credits", code=402), 1, "402: No credits"),
    "spend cap": (error(429, "Paused", details={"error_code": "enforced_spend_limit_reached"}), 1, "Paused"),
    "vLLM": ((404, {"object": "error", "message": "No such model"}), 1, "404: No such model"),
    "FastAPI": ((422, {"detail": [{"loc": ["body"], "msg": "Field required"}]}), 1, "422: Field required"),
    "Ollama": ((404, {"error": "model not found"}), 1, "404: model not found"),
    "a long wait": (error(429, "Try again in 2m3.5s."), 1, "wait of 123.5 seconds"),
    "redirect": ((308, ""), 1, "redirect"),
}


def test_a_plan_is_found_however_it_is_wrapped(server):
    for name, response in PLANS.items():
        run, calls = play(server, response)
        assert (name, blame(run), len(calls)) == (name, ("won", 0, 0, 0), 1)


def test_a_reply_that_was_cut_gets_more_room_and_no_blame(server):
    for name, response in CUTS.items():
        run, calls = play(server, response, CUTS["stub"])
        assert (name, blame(run), rooms(calls)) == (name, ("won", 0, 2, 0), [400, 6400, 25600])
        assert calls[0]["body"]["messages"] == calls[2]["body"]["messages"]


def test_a_model_that_only_thinks_with_room_to_spare_is_blamed(server):
    thought = chat("", reasoning_content="So", usage={"prompt_tokens": 90, "completion_tokens": 30})
    run, calls = play(server, thought)
    assert (blame(run), rooms(calls)) == (("won", 1, 0, 0), [400, 400])


@pytest.mark.parametrize("name", PASSING)
def test_a_passing_error_is_named_and_retried(server, name):
    response, words = PASSING[name]
    run, calls = play(server, response)
    assert blame(run) == ("won", 0, 0, 1)
    assert words in run["lastError"]
    assert calls[0]["body"] == calls[1]["body"]


def test_a_lasting_error_is_named(server):
    for name, (response, count, words) in FINAL.items():
        run, calls = play(server, *[response] * 4)
        assert (name, blame(run), len(calls)) == (name, ("fallback", 0, 0, count), count)
        assert words in run["fallback"]
        assert "key" not in run["fallback"]


def test_a_wait_in_the_body_is_kept(server):
    run, calls = play(server, gemini(429, "Quota", {"@type": "Help"}, {"retryDelay": "0.8s"}))
    assert run["outcome"] == "won"
    assert calls[1]["time"] - calls[0]["time"] >= 0.79


def test_a_server_that_is_loading_is_waited_for(server):
    loading = (*error(503, "Loading model", code=503), {"Retry-After": "0"})
    assert blame(play(server, *[loading] * 4)[0]) == ("won", 0, 0, 4)
    run, _ = play(server, *[loading] * 4, words=("--max-calls", 2))
    assert run["fallback"].endswith("2 calls was reached, after " + run["lastError"])
    assert run["lastError"] == "the server answered with status 503: Loading model"


def test_a_429_with_no_wait_to_be_seen_is_no_billing_stop(server):
    run, _ = play(server, error(429, "Too many", type="rate_limit_error"), words=("--api", "anthropic"))
    assert blame(run) == ("won", 0, 0, 1)


def test_room_that_a_server_will_not_give_is_cut_down(server):
    for response, room in [
        (error(400, "max_tokens is too large: 6400. This model supports at most 4096."), 4096),
        (error(402, "Needs more credits, or fewer max_tokens. You can only afford 5000."), 5000),
        ((400, {"message": "The maximum context length is 2048 tokens; you requested 7000."}), 3200),
    ]:
        run, calls = play(server, CUTS["stub"], response)
        assert (blame(run), rooms(calls)) == (("won", 0, 1, 1), [400, 6400, room])


def test_thinking_is_counted_as_reply(server):
    details = {"completion_tokens_details": {"reasoning_tokens": 300}}
    for usage in [
        {"completion_tokens": 20, "total_tokens": 410},
        {"completion_tokens": 20, **details},
        {"completion_tokens": 320, "total_tokens": 410, **details},
    ]:
        run, _ = play(server, chat(PLAN, usage={"prompt_tokens": 90, **usage}))
        assert (run["promptTokens"], run["replyTokens"]) == (90, 320)


def test_the_cap_on_a_reply_is_the_users_to_set(server):
    run = server.run("thinks-3000", "--max-calls", 2, "--max-reply-tokens", 4000)
    assert (run["cutReplies"], rooms(server.calls())) == (0, [4000, 4000])
    run = server.run("thinks-3000", "--max-reply-tokens", 1000)
    assert (blame(run), rooms(server.calls())) == (("fallback", 0, 2, 0), [1000, 1000])
    assert "limit of 1000 tokens" in run["fallback"]


def test_more_room_stays_under_the_cap_on_tokens(server):
    for cap in (3000, 9000, 20000, 50000):
        run, spent = server.run("thinks-8000", "--max-tokens", cap), 0
        for call in server.calls():
            assert spent + int(call["headers"]["content-length"]) + call["body"]["max_tokens"] <= cap
            spent += 90 + min(call["body"]["max_tokens"], 8000)
        assert (run["tokens"], run["invalidReplies"]) == (spent, 0)
        assert f"cap of {cap} tokens" in run["fallback"]


def all_that_is_kept(server, endpoint, echo):
    """Everything printed or recorded when a plan's reason and then an error say `echo`."""
    words = ("run", level(HALL), "--driver", "model", "--endpoint", endpoint, "--model", "plain")
    plan = chat(json.dumps({"action": "wait", "amount": 0.1, "reason": echo}))
    said = ""
    for extra in (("--json", "--record", "run.json"), ("--explain",)):
        server.queue(plan, error(404, echo))
        said += hullcast(*words, *extra).stdout.decode()
    recording = json.loads(Path("run.json").read_text())
    assert recording["steps"][0]["plan"]["action"] == "wait"
    kept = [recording[member] for member in ("result", "steps", "panels")]
    return said + json.dumps([kept, result("compare", "run.json")]), recording


@pytest.mark.parametrize("key", ["Q", "Zq", "ZqJ", "Zq7Jx", 'Zq/J+x="&W', "sk-" + "ZqJxWv9" * 9])
def test_an_echoed_key_is_kept_nowhere(server, monkeypatch, key):
    monkeypatch.setenv("HULLCAST_API_KEY", key)
    spellings = [
        key,
        quote(key, safe=""),
        html.escape(key),
        json.dumps(key)[1:-1].replace("/", "\\/"),
        "".join(f"\\u{ord(letter):04x}" for letter in key),
        base64.b64encode(key.encode()).decode(),
    ]
    kept, recording = all_that_is_kept(server, server.address, f"Bad: {', '.join(spellings)}, so no")
    hidden = f"Bad: {', '.join(['***'] * len(spellings))}, so no"
    assert recording["steps"][0]["plan"]["reason"] == hidden
    assert recording["result"]["fallback"].endswith(hidden)
    assert not any(spelling in kept for spelling in spellings)


def test_a_key_that_is_cut_short_is_kept_nowhere(server, monkeypatch):
    key = "ZqJxWv9KpYzHgQ4XwVjZkF"
    monkeypatch.setenv("HULLCAST_API_KEY", key)
    for echo in ["y " * 97 + key, "y " * 177 + key, f"{key[:3]}...{key[-3:]}, {key[:5]} or {key[4:15]}"]:
        kept, _ = all_that_is_kept(server, server.address, echo)
        assert not any(key[at : at + 3] in kept for at in range(len(key) - 2))


def test_a_key_in_the_address_is_kept_nowhere(server):
    endpoint = server.address.replace("//", "//ZqUser:Zq%2Fpw@") + "/ZqJxWv9KpYzHgQ4Xw/Zq77pk?a=1&key=Zq5"
    basic = base64.b64encode(b"ZqUser:Zq/pw").decode()
    kept, _ = all_that_is_kept(server, endpoint, f"No route to {endpoint} for Zq/pw as {basic}")
    assert server.calls()[0]["path"].endswith("/chat/completions?a=1&key=Zq5")
    assert "Zq" not in kept
    assert basic not in kept


@pytest.mark.parametrize("key", ["x", "e", "3", '"', "action"])
def test_a_dummy_key_spoils_no_plan(server, monkeypatch, key):
    monkeypatch.setenv("HULLCAST_API_KEY", key)
    run, _ = play(server, words=("--record", "run.json"))
    assert blame(run) == ("won", 0, 0, 0)
    assert json.loads(Path("run.json").read_text())["steps"][0]["plan"]["reason"] == "The exit is next."
