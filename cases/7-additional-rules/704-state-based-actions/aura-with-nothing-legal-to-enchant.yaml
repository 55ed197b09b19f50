format: 1
id: aura-with-nothing-legal-to-enchant
title: An Aura goes to the graveyard when its creature leaves or stops being a creature
rules:
  2026-04: ["704.5m"]
players:
  - name: Alex
    hand: [Unsummon, Imprisoned in the Moon]
    battlefield: [3 Island, Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}]
  - name: Bianca
branches:
  - name: gone
    steps:
      - {cast: Unsummon, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Holy Strength: {zone: graveyard}}}
  - name: illegal
    steps:
      - {cast: Imprisoned in the Moon, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Holy Strength: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}}
