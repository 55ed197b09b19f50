format: 1
id: static-ability-works-on-the-stack
title: A spell that says it cannot be countered resolves through Counterspell
rules:
  2026-04: ["604.5"]
players:
  - name: Alex
    hand: [Volcanic Fallout]
    battlefield: [3 Mountain]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island, Grizzly Bears]
steps:
  - {cast: Volcanic Fallout, by: Alex}
  - {cast: Counterspell, by: Bianca, targets: [Volcanic Fallout]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
