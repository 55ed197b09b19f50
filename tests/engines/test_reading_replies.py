"""Whatever bytes an engine sends, they give a valid reply or a named fault."""

import io
import json

import jsonschema_rs
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mtgconform import protocol as p
from mtgconform._engines.checking import Checker
from mtgconform._engines.json_lines import next_reply
from mtgconform._engines.link import Link
from mtgconform._engines.wire import EngineBroken, encode
from mtgconform._results.schemas import protocol_schema

SEEDED = settings(derandomize=True, deadline=None, max_examples=300, database=None)
REPLY_SCHEMA = jsonschema_rs.validator_for(protocol_schema() | {"anyOf": [{"$ref": "#/$defs/Reply"}]})

MOMENT = {"seq": 3, "turn": 2, "active": ("p1",), "step": "main-1", "players": ("p1",), "deciders": ("p2",)}
REPLIES = [
    p.Welcome(seq=1, protocol=1, name="n", version="1", editions=("2026-04",), own_cards=True),
    p.Question(kind="pick", options=(p.Option(id="c1", members=("c2",)),), min=0, **MOMENT),
    p.State(
        seq=4,
        pending=p.Priority(**MOMENT),
        players=(p.PlayerState(id="p1", life=3, range=None),),
        objects=(p.ObjectState(id="c1", zone="hand", owner="p1", counters={"+1/+1": 1}, power=None),),
    ),
    p.Refused(seq=5, scope="answer"),
]
REQUESTS = [
    p.Hello(seq=1, protocol=1, options={"a": "b"}),
    p.Act(seq=2, by="p1", decided_by="p1", action=p.Cast(card="c1", pay=(p.PayLife(amount=2),))),
]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["type", "id", "x"]), inner),
    max_leaves=4,
)


@st.composite
def spliced(draw, messages):
    line = encode(draw(st.sampled_from(messages)))
    start = draw(st.integers(0, len(line)))
    return line[:start] + draw(st.binary(max_size=6)) + line[start + draw(st.integers(0, 6)) :]


@st.composite
def altered(draw, messages):
    top = node = json.loads(encode(draw(st.sampled_from(messages))))
    while True:
        key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (isinstance(node[key], dict | list) and node[key] and draw(st.booleans())):
            break
        node = node[key]
    if draw(st.booleans()):
        node[key] = draw(VALUES)
    else:
        del node[key]
    return json.dumps(top).encode()


def read(data):
    return next_reply(io.BytesIO(data), io.BytesIO())


@SEEDED
@given(st.binary() | spliced(REPLIES) | altered(REPLIES))
def test_any_bytes_give_a_valid_reply_or_a_fault(data):
    try:
        reply = read(data)
    except EngineBroken as error:
        assert str(error).startswith("a reply is ")
    else:
        assert reply is None or REPLY_SCHEMA.is_valid(json.loads(encode(reply)) | {"seq": reply.seq})


@SEEDED
@given(st.lists(st.binary().filter(lambda line: b"{" not in line)), st.sampled_from(REPLIES))
def test_noise_never_hides_or_alters_a_reply(noise, reply):
    assert read(b"\n".join([*noise, encode(reply), b""])) == reply


@SEEDED
@given(st.binary() | spliced(REQUESTS) | altered(REQUESTS))
def test_any_line_sent_to_an_adapter_gets_a_reply(line):
    reply = Link(p.Adapter()).handle_line(line)
    assert isinstance(msgspec.json.decode(encode(reply), type=p.Reply), p.Unsupported | p.Failure)


@pytest.mark.parametrize("dress", [b"%s\r\n", b"\xef\xbb\xbf%s\n", b"  %s", b"\n\n%s\n"])
def test_line_ends_and_a_byte_order_mark_are_no_fault(dress):
    assert read(dress % encode(REPLIES[0])) == REPLIES[0]


@pytest.mark.parametrize("value", [b"[" * 500_000, b'{"a":' * 500_000, b"9" * 500_000 + b"e"])
def test_a_monstrous_value_is_a_fault(value):
    with pytest.raises(EngineBroken):
        read(b'{"seq": 1, "x": %s}\n' % value)


@pytest.mark.parametrize(
    "reply", [None, "yes", object(), {"type": "priority"}, p.Refused(scope="all"), p.Failure(reason="\ud800")]
)
def test_a_python_adapter_is_held_to_the_schema_too(reply):
    class Sloppy(p.Adapter):
        def observe(self, request):
            return reply

    assert "outside the protocol's schema" in Link(Sloppy())(p.Observe()).reason


def test_an_object_that_is_sent_again_is_read_as_it_is_now():
    counters, colors = {}, ["red"]
    things = (
        p.ObjectState(id="c1", zone="library", owner="p1", counters=counters),
        p.ObjectState(id="c2", zone="library", owner="p1", colors=colors),
    )
    state = msgspec.structs.replace(REPLIES[2], objects=things)
    checker = Checker()
    first = checker.checked(state)
    counters["+1/+1"], colors[0] = 2, "blue"
    second = checker.checked(state)
    assert (first.objects[0].counters, first.objects[1].colors) == ({}, ("red",))
    assert (second.objects[0].counters, second.objects[1].colors) == ({"+1/+1": 2}, ("blue",))
    counters.clear()
    assert checker.checked(state).objects[0].counters == {}
    colors[0] = "purple"
    assert "$.objects[1].colors[0]" in checker.checked(state).reason


def test_an_adapter_cannot_alter_the_request_that_the_judge_holds():
    class Meddling(p.Adapter):
        def hello(self, request):
            request.options.clear()
            return REPLIES[0]

    request = p.Hello(protocol=1, options={"a": "b"})
    assert Link(Meddling())(request).name == "n"
    assert request.options == {"a": "b"}


def test_an_adapter_cannot_alter_the_position_that_the_judge_holds():
    def start():
        players = (p.PlayerSetup(id="p1", name="Alex", pool={"Island": 3}),)
        cards = tuple(
            p.CardSetup(id=f"c{number}", name="Island", zone="hand", owner="p1", counters=counters)
            for number, counters in enumerate(({}, {"charge": 1}))
        )
        position = p.Position(players=players, cards=cards, turn="p1", step="main-1")
        return p.Start(edition="2026-04", position=position, facts=())

    class Meddling(p.Adapter):
        def start(self, request):
            assert request.position == start().position
            request.position.players[0].pool.clear()
            for card in request.position.cards:
                card.counters["charge"] = 9
            return p.Unsupported(reason="meddled")

    request = start()
    assert Link(Meddling())(request).reason == "meddled"
    assert request == start()
