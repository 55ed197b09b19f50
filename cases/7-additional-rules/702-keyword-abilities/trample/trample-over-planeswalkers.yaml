format: 1
id: trample-over-planeswalkers
title: Damage beyond a planeswalker's loyalty may go to its controller, counting another attacker's
rules:
  2026-04: ["702.19c"]
examples: ["702.19c-1"]
players:
  - name: Alex
    battlefield: [{card: "Thrasta, Tempest's Roar", as: dinosaur}, Llanowar Elves]
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - {attack: {dinosaur: Jace Beleren, Llanowar Elves: Jace Beleren}, by: Alex}
  - advance: end-combat
    choices:
      - {by: Alex, assign: {Jace Beleren: 2, Bianca: 5}}
  - expect:
      players: {Bianca: {life: 15}}
      cards: {Jace Beleren: {zone: graveyard}}
