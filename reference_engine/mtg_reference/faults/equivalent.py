"""The mutants that change no game that the rules allow, each with the reason. They are not offered."""

EQUIVALENT: dict[str, str] = {}
