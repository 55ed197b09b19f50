format: 1
id: increase-comes-before-a-bounded-reduction
title: A cost is increased before it is reduced, so a reduction that must leave one mana applies in full
rules:
  2026-04: ["601.2f", "118.7"]
notes: >-
  The cost is {2}, plus {2}, less {2}. Reducing first would make it {1} and then {3}.
players:
  - name: Alex
    battlefield: [Dragon Engine, {card: Power Artifact, attached_to: Dragon Engine}, {card: Skyseer's Chariot, chosen: {name: Dragon Engine}}, 2 Island]
  - name: Bianca
steps:
  - {activate: Dragon Engine, by: Alex, pay: [1 Island], refused: true}
  - {activate: Dragon Engine, by: Alex, pay: [2 Island]}
  - resolve: all
  - expect: {cards: {Dragon Engine: {power: 2}}}
