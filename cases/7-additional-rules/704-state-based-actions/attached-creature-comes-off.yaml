format: 1
id: attached-creature-comes-off
title: Equipment that becomes a creature comes off and stays on the battlefield
rules:
  2026-04: ["704.5p"]
players:
  - name: Alex
    hand: [March of the Machines]
    battlefield: [4 Island, Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]
  - name: Bianca
steps:
  - {cast: March of the Machines, by: Alex}
  - resolve: all
  - expect: {cards: {Bonesplitter: {zone: battlefield, attached_to: none}}}
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 2}}}
    shows: []
