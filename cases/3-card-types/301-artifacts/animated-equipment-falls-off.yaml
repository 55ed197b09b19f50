format: 1
id: animated-equipment-falls-off
title: Equipment that becomes a creature becomes unattached
rules:
  2026-04: ["301.5c"]
players:
  - name: Alex
    hand: [March of the Machines]
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, 4 Island]
  - name: Bianca
steps:
  - {cast: March of the Machines, by: Alex}
  - resolve: all
  - expect: {cards: {Bonesplitter: {attached_to: none, zone: battlefield}}}
  - expect: {cards: {Grizzly Bears: {power: 2}}}
    shows: []
