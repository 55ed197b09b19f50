format: 1
id: protection-sheds-equipment
title: Green Equipment comes off a creature that gains protection from green and stays on the battlefield
rules:
  2026-04: ["702.16d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Malamet Scythe, attached_to: Grizzly Bears}, 2 Plains]
    hand: [Feat of Resistance]
  - name: Bianca
steps:
  - {cast: Feat of Resistance, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, color: green}]}
  - expect: {cards: {Malamet Scythe: {zone: battlefield, attached_to: none}}}
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 3}}}
    shows: []
