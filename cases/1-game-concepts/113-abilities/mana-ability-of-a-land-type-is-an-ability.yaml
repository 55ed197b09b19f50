format: 1
id: mana-ability-of-a-land-type-is-an-ability
title: Dryad Arbor is not a creature with no abilities, since a Forest has a mana ability
rules:
  2026-04: ["113.12", "305.6"]
players:
  - name: Alex
    battlefield: [Dryad Arbor, Grizzly Bears, 4 Forest]
    hand: [Muraganda Petroglyphs]
  - name: Bianca
steps:
  - {cast: Muraganda Petroglyphs, by: Alex, pay: [4 Forest]}
  - resolve: all
  - expect: {cards: {Dryad Arbor: {power: 1}, Grizzly Bears: {power: 4}}}
