"""Writing down what came of one game."""

from .._cases.model import Case, Game
from .._engines.session import Lost
from .._play.outcome import PASSED, Outcome
from .._play.telling.story import tell
from .._results.model import CaseStory, Engine, Result, StoryStep
from ..protocol import Welcome
from .citations import Citation, profile_of
from .selection import portable


def engine_of(welcome: Welcome) -> Engine:
    return Engine(
        name=welcome.name, version=welcome.version, editions=welcome.editions, on_request=welcome.on_request
    )


def result_of(game: Citation, edition: str, outcome: Outcome | Lost | None) -> Result:
    outcome = outcome or PASSED
    if isinstance(outcome, Lost):
        outcome = Outcome("error", outcome.reason)
    charged = () if game.contested else outcome.charged
    return Result(
        case=game.id,
        edition=edition,
        rules=game.rules[edition],
        examples=game.examples,
        verdict=outcome.verdict,
        contested=game.contested,
        message=outcome.message,
        digest=game.digests[edition],
        charged=charged if outcome.verdict in ("fail", "error") else None,
        step=outcome.step,
        mismatches=outcome.mismatches,
        table=outcome.table,
    )


def story_of(case: Case, game: Game) -> CaseStory:
    story = tell(case, game)
    file, bundled = portable(case.path)
    return CaseStory(
        id=game.id,
        title=case.title,
        file=file,
        line=game.line,
        bundled=bundled,
        source=case.source or "",
        notes=case.notes or "",
        contested=case.contested or "",
        cards=tuple(dict.fromkeys(card.name for card in game.position.cards[: case.listed])),
        profile=profile_of(game.position),
        setting=tuple(story.setting),
        table=story.table,
        steps=tuple(
            StoryStep(number=step.number, line=step.line, text=step.text, details=tuple(step.details))
            for step in story.steps
        ),
    )
