format: 1
id: combat-damage-is-assigned-then-dealt-at-once
title: "Combat damage has been divided and dealt, all together, before anyone has priority in its step"
rules:
  2026-04: ["703.4k", "703.4m"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    battlefield: [Grizzly Bears, Eager Cadet]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant, Eager Cadet: Hill Giant}, by: Bianca}
  - {advance: combat-damage, choices: [{by: Alex, assign: {Grizzly Bears: 2, Eager Cadet: 1}}]}
  - expect:
      game: {stack: 0}
      cards:
        Hill Giant: {zone: graveyard}
        Grizzly Bears: {zone: graveyard}
        Eager Cadet: {zone: graveyard}
