format: 1
id: proliferate-adds-one-of-each
title: Each chosen permanent and player gets one more of each kind of counter
rules:
  2026-04: ["701.34a"]
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, counters: {"+1/+1": 2, charge: 1}}, {card: Hill Giant, counters: {"-1/-1": 1}}, High Perfect Morcant, 2 Elvish Warrior]
  - name: Bianca
    poison: 3
steps:
  - {activate: High Perfect Morcant, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears, Bianca]}
  - expect:
      cards:
        Grizzly Bears: {counters: {"+1/+1": 3, charge: 2}}
        Hill Giant: {counters: {"-1/-1": 1}}
      players: {Bianca: {poison: 4}}
