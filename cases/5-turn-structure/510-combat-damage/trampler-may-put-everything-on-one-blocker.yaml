format: 1
id: trampler-may-put-everything-on-one-blocker
title: A trampler that assigns nothing to the player need not assign lethal damage to each blocker
rules:
  2026-04: ["702.19b", "510.1c"]
players:
  - name: Alex
    battlefield: [War Mammoth]
  - name: Bianca
    battlefield: [Llanowar Elves, Savannah Lions]
steps:
  - {attack: {War Mammoth: Bianca}, by: Alex}
  - {block: {Llanowar Elves: War Mammoth, Savannah Lions: War Mammoth}, by: Bianca}
  - {advance: end-combat, choices: [{by: Alex, assign: {Llanowar Elves: 3}}]}
  - expect: {cards: {Llanowar Elves: {zone: graveyard}, Savannah Lions: {zone: battlefield}}, players: {Bianca: {life: 20}}}
