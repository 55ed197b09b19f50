format: 1
id: card-put-in-attacking-attacks-whom-its-controller-chooses
title: A creature that Preeminent Captain puts in attacking may attack another opponent than the Captain does
rules:
  2026-04: ["508.4"]
players:
  - name: Alex
    battlefield: [Preeminent Captain]
    hand: [Elite Vanguard]
  - name: Bianca
  - name: Carissa
steps:
  - {attack: {Preeminent Captain: Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Elite Vanguard], if_asked: true}, {by: Alex, pick: [Carissa]}]}
  - expect: {cards: {Elite Vanguard: {attacks: Carissa}}}
