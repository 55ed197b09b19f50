"""The mutants that change no game that the rules allow, each with the reason. They are not offered."""

EQUIVALENT: dict[str, str] = {
    "queries.commanders:tax:always-casts": "A tax of {0} adds nothing to a cost",
    "tracking.control:turn_begins:never-had_any": "Only the trace of applied rules reads the result",
    "queries.visibility:top_card_hidden:raises-1-2": "Only the mark's presence is read, and not its value",
    "procedures.casting:put_on_stack:always-seen-copiable-is-not-card-copiable": (
        "Where they are the same, the new spell has those values already"
    ),
    "tracking.moves:prepare_to_enter:always-old-zone-stack": (
        "Only an object on the stack has an announcement, which is asked for next"
    ),
}
