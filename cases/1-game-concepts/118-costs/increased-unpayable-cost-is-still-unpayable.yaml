format: 1
id: increased-unpayable-cost-is-still-unpayable
title: Adding {1} to a cost that does not exist does not make it payable
rules:
  2026-04: ["118.6a"]
players:
  - name: Alex
    hand: [Ancestral Vision]
    battlefield: [2 Island, Sphere of Resistance]
  - name: Bianca
steps:
  - {cast: Ancestral Vision, by: Alex, targets: [Alex], no_control: Alex card with no mana cost can never be cast by paying mana, refused: true}
  - expect: {cards: {Ancestral Vision: {zone: hand}}}
