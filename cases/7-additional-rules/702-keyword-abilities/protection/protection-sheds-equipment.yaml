format: 1
id: protection-sheds-equipment
title: Equipment comes off a creature that gains protection from artifacts and stays on the battlefield
rules:
  2026-04: ["702.16d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, 2 Forest]
    hand: [Tel-Jilad Defiance]
  - name: Bianca
steps:
  - {cast: Tel-Jilad Defiance, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Bonesplitter: {zone: battlefield, attached_to: none}}}
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 2}}}
    shows: []
