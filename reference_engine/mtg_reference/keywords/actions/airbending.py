"""Airbend (701.65)."""

from ...events import carrying_out
from ...model.abilities import FOREVER, Price, Static, Under
from ...model.context import Context, Result
from ...model.events import Event
from ...model.references import Known
from ...model.tree import Instruction
from ...procedures.permissions import MayBePlayed
from ...queries import influence
from ...reader.grammar import phrase, vocabulary
from ...table import rule
from ...tracking import effects, triggers
from ...wordings.moving.exiling import Exile
from ...wordings.when import Happens


class Airbends(Event):
    pass


class Airbend(Instruction, frozen=True):
    exile: Exile

    @rule("701.65a")
    async def do(self, ctx: Context) -> Result:
        result = await carrying_out.follow(ctx, self.exile)
        for card in influence.objects(ctx, Known(result.things)):
            leave = MayBePlayed(as_land=False, price=Price("{2}"), by=Known((card.owner,)), word="airbend")
            effects.begin(ctx, Static(Known((card,)), (Under(leave),)), FOREVER, [card])
        if result.things:
            triggers.notice(ctx.game, Airbends(ctx.actor))  # 701.65b
        return result


phrase("action", "airbend <handled>", lambda what: Airbend(Exile(what)))
vocabulary("happening", {"airbend": Happens(Airbends)})
