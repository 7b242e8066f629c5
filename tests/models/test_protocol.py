"""Reading an answer, whatever its bytes are."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.vendors import delta, fragment, stream

from youju.models.protocol import ModelError, Reading
from youju.outgoing import Received


def reading(raw):
    return Reading(Received(200, {}, getattr(raw, "body", raw)))


def calls_in(*chunks):
    completion = reading(stream(*chunks, delta("tool_calls"))).completion()
    assert len({call.id for call in completion.calls} - {""}) == len(completion.calls)
    return [(call.name, json.loads(call.arguments)) for call in completion.calls]


@pytest.mark.parametrize(
    "chunks",
    [
        [fragment('{"a":1}', "f", index=0), fragment("", "g", index=1)],
        [fragment('{"a":1}', "f", index=0, id="same"), fragment(None, "g", index=1, id="same")],
        [fragment({"a": 1}, "f", id="x"), fragment({}, "g", id="y")],
        [fragment('{"a"', "f", index=0), fragment(":1}", index=0, id="late"), fragment("{}", "g", index=1, id="y")],
        [fragment('{"a"', "f", index=0, id="x"), fragment(":1}", "f", index=0, id="x"), fragment("{}", "g", index=1)],
        [fragment('{"a":1}', "f", index=0, id="x"), fragment("{}", "g", index=1, id="y"), fragment(None, index=2)],
    ],
    ids=["no ids", "one id for both", "arguments as objects", "a late id", "the name repeated", "an empty third"],
)
def test_two_calls_come_out_as_two_each_with_an_id_of_its_own(chunks):
    assert calls_in(*chunks) == [("f", {"a": 1}), ("g", {})]


def test_a_server_that_does_not_stream_is_understood():
    function = {"function": {"name": "f", "arguments": "{}"}}
    message = {"content": None, "reasoning": "想", "tool_calls": [function, function]}
    usage = {"prompt_tokens": 5, "completion_tokens": 2}
    body = {"choices": [{"message": message, "finish_reason": "tool_calls"}], "usage": usage}
    read = reading(b"\n\n" + json.dumps(body, indent=2).encode())
    completion = read.completion()
    assert (len(completion.calls), completion.reasoning, read.usage) == (2, "想", (5, 2))


def test_a_line_separator_inside_the_text_ends_no_line():
    assert reading(stream(delta("stop", content="甲\u2028乙\x85丙"))).completion().text == "甲\u2028乙\x85丙"


def test_thinking_in_both_fields_is_kept_once():
    chunk = delta("stop", content="好", reasoning="想", reasoning_content="想")
    assert reading(stream(chunk)).completion().reasoning == "想"


@pytest.mark.parametrize("finish", [None, "length", "aborted", "abort", "error", "null"])
def test_a_call_is_whole_only_if_the_stream_says_that_it_finished(finish):
    with pytest.raises(ModelError):
        reading(stream(fragment("", "f", index=0, id="x"), delta(finish))).completion()


@pytest.mark.parametrize("count", [-5, 1.5, "9", None, True, 10**30])
def test_usage_that_is_no_count_is_no_usage(count):
    read = reading(stream(delta("stop", content="好") | {"usage": {"prompt_tokens": count, "completion_tokens": 1}}))
    assert (read.completion().text, read.usage) == ("好", None)


def shaped(**fields):
    return st.fixed_dictionaries({}, optional=fields) | _ANY


_ANY = st.sampled_from([None, True, 0, -1, 1.5, "", "stop", [], [None], ["a"], {}, {"a": 1}])
_CALL = shaped(id=_ANY, index=_ANY, function=shaped(name=_ANY, arguments=_ANY))
_DELTA = shaped(content=_ANY, reasoning=_ANY, tool_calls=st.lists(_CALL, max_size=2) | _ANY)
_CHUNK = shaped(choices=st.lists(shaped(delta=_DELTA, finish_reason=_ANY), max_size=1) | _ANY, usage=_ANY)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(_CHUNK, max_size=3))
def test_any_stream_gives_a_completion_of_strings_or_a_model_error(chunks):
    with suppress(ModelError):
        completion = reading(stream(*(f"data: {json.dumps(chunk)}" for chunk in chunks), delta("stop"))).completion()
        parts = [part for call in completion.calls for part in (call.id, call.name, call.arguments)]
        assert all(isinstance(part, str) for part in [completion.text, completion.reasoning or "", *parts])


def test_qianfans_word_for_a_whole_answer_is_taken():
    assert reading(stream(delta(content="好"), delta("normal"))).completion().text == "好"
