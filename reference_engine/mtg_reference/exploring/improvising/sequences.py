"""Circumstances in which one thing is done before another."""

from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from .. import settings
from ..props import ALEX, Extra
from ..rehearsal import Rehearsal
from ..role import Role
from ..scene import ITSELF, Focus, Plot, Scene, Setting
from ..stage import NoSceneError


class First(Struct, frozen=True):
    """This plot comes before the setting's own."""

    plot: Plot
    focus: Focus
    times: int = 1

    def __call__(self, scene: Scene) -> None:
        is_kept_back = settings.casts_it(scene.setting) and not scene.is_placed
        if is_kept_back and self.focus == ITSELF:
            raise NoSceneError
        scene.is_placed |= is_kept_back
        for _ in range(self.times):
            self.plot(scene, self.focus)
            if self.times > 1:
                scene.found.clear()
        scene.is_placed &= not is_kept_back


class Following(Struct, frozen=True):
    """The game in which another of the card's abilities was played comes first."""

    role: Role
    setting: Setting

    def __call__(self, scene: Scene) -> None:
        def take(role: Role, setting: Setting, table: Rehearsal | None = None) -> None:
            scene.role, scene.setting = role, setting

        own, other = (scene.role, scene.setting), (self.role, replace(self.setting, probes=False))
        take(*other)
        scene.then_unless_first(partial(take, *other))
        scene.gather(self.role.tree)
        settings.lead_up(scene)
        take(*own)
        scene.then_unless_first(partial(take, *own))


class Then(Struct, frozen=True):
    """A plot: that of another ability, which may show what this one has done as the card entered."""

    other: Following

    def __call__(self, scene: Scene, focus: Focus) -> None:
        setting = replace(self.other.setting, cast_first=False, improvised=True)
        if isinstance(focus, Extra) and isinstance(setting.focus, Extra):
            setting = replace(setting, focus=focus)
        replace(self.other, setting=setting)(scene)


def a_round_passes(scene: Scene) -> None:
    scene.then(lambda table: table.advance(ALEX, "main-1"))
    scene.then(Rehearsal.resolve)
    scene.turn, scene.has_fought = ALEX, False
