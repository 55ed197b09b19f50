"""A whole action, split into the answers that an engine asks for one at a time."""

from dataclasses import dataclass

from .. import protocol as p


@dataclass(frozen=True)
class Announcement:
    """The parts of any action on a card or permanent, under the same names. What it lacks is empty."""

    object: str
    using: str | None
    face: str | None
    ability: str | None
    targets: tuple[str, ...]
    modes: tuple[int, ...]
    x: int | None
    divide: tuple[int, ...]
    pay: tuple[p.Payment, ...] | None  # None if the lands pay by themselves

    @classmethod
    def of(cls, action: p.Play | p.Cast | p.Activate | p.TapForMana | p.Special) -> "Announcement":
        return cls(
            object=action.source if isinstance(action, p.Activate | p.TapForMana) else action.card,
            using=getattr(action, "using", None),
            face=getattr(action, "face", None),
            ability=getattr(action, "ability", None),
            targets=getattr(action, "targets", ()),
            modes=getattr(action, "modes", ()),
            x=getattr(action, "x", None),
            divide=getattr(action, "divide", ()),
            pay=getattr(action, "pay", None),
        )

    @property
    def life(self) -> int:
        """What is paid for Phyrexian mana symbols."""
        return sum(each.amount for each in self.pay or () if isinstance(each, p.PayLife))

    @property
    def helpers(self) -> tuple[tuple[str, str], ...]:
        """The keyword and the object of each payment by convoke, delve, improvise or waterbend."""
        return tuple(
            ("convoke", each.creature) if isinstance(each, p.PayConvoke) else (each.keyword, each.object)
            for each in self.pay or ()
            if isinstance(each, p.PayConvoke | p.PayWith)
        )

    @property
    def pool(self) -> str | None:
        """The mana to be spent from the pool, or None if any may be."""
        return next((each.mana for each in self.pay or () if isinstance(each, p.PayPool)), None)

    def target(self, taken: int) -> str | None:
        """The next target once the engine has taken so many, or None if there are no more."""
        return self.targets[taken] if taken < len(self.targets) else None

    def shares(self, total: int) -> list[tuple[str, int]]:
        """What each target gets of an amount that is divided. A lone target gets it all."""
        amounts = self.divide or ((total,) if len(self.targets) == 1 else ())
        return list(zip(self.targets, amounts, strict=False))
