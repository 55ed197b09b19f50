format: 1
id: trample-counts-another-attacker
title: Damage that another attacker assigns to the same blocker counts towards lethal
rules:
  2026-04: ["702.19b"]
examples: ["702.19b-1"]
players:
  - name: Alex
    battlefield: [War Mammoth, Llanowar Elves]
  - name: Bianca
    battlefield: [Grizzly Bears, Brave the Sands]
steps:
  - {attack: {War Mammoth: Bianca, Llanowar Elves: Bianca}, by: Alex}
  - block: [{creature: Grizzly Bears, against: War Mammoth}, {creature: Grizzly Bears, against: Llanowar Elves}]
    by: Bianca
  - advance: end-combat
    choices:
      - {by: Alex, assign: {Grizzly Bears: 1, Bianca: 2}}
      - {by: Bianca, assign: {War Mammoth: 2}}
  - expect:
      players: {Bianca: {life: 18}}
      cards: {Grizzly Bears: {zone: graveyard}}
