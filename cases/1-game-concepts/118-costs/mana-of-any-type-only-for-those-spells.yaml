format: 1
id: mana-of-any-type-only-for-those-spells
title: Swamps pay for a green card exiled with Shadow of the Enemy, but not for a green card in hand
rules:
  2026-04: ["118.14"]
players:
  - name: Alex
    hand: [Shadow of the Enemy, Runeclaw Bear]
    battlefield: [8 Swamp]
  - name: Bianca
    graveyard: [Grizzly Bears]
steps:
  - {cast: Shadow of the Enemy, by: Alex, targets: [Bianca]}
  - resolve: all
  - {cast: Runeclaw Bear, by: Alex, no_control: Alex has no green mana, refused: true}
  - {cast: Grizzly Bears, by: Alex}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, controller: Alex}}}
