format: 1
id: no-mana-cost-is-unpayable
title: A card with no mana cost can't be cast by paying mana, but can be cast without paying its mana cost
rules:
  2026-04: ["118.6", "202.1b", "118.6a"]
players:
  - name: Alex
    hand: [Ancestral Vision, Omniscience]
    battlefield: [11 Island]
  - name: Bianca
branches:
  - name: paying
    steps:
      - {cast: Ancestral Vision, by: Alex, targets: [Alex], refused: true}
      - expect: {cards: {Ancestral Vision: {zone: hand}}}
  - name: for free
    steps:
      - {cast: Omniscience, by: Alex}
      - resolve: all
      - {cast: Ancestral Vision, by: Alex, targets: [Alex], using: alternative, shows: ["118.6a"]}
      - resolve: all
      - expect: {players: {Alex: {hand: 3}}}
