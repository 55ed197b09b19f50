format: 1
id: trample-over-planeswalkers-may-stop-at-the-blocker
title: A creature with trample over planeswalkers may assign all of its damage to its blocker
rules:
  2026-04: ["702.19c"]
players:
  - name: Alex
    battlefield: [{card: "Thrasta, Tempest's Roar", as: dinosaur}]
  - name: Bianca
    battlefield: [Jace Beleren, Grizzly Bears]
steps:
  - {attack: {dinosaur: Jace Beleren}, by: Alex}
  - {block: {Grizzly Bears: dinosaur}, by: Bianca}
  - {advance: end-combat, choices: [{by: Alex, assign: {Grizzly Bears: 7}}]}
  - expect: {cards: {Grizzly Bears: {zone: graveyard}, Jace Beleren: {loyalty: 3}}}
