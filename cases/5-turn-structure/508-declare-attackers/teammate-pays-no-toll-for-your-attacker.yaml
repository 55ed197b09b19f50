format: 1
id: teammate-pays-no-toll-for-your-attacker
title: In Two-Headed Giant the cost of an attack is paid once, by the attacker's controller
rules:
  2026-04: ["508.1h"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    battlefield: [Grizzly Bears, 4 Forest]
  - name: Bianca
    battlefield: [2 Island]
  - name: Carissa
    battlefield: [Propaganda]
  - name: Dan
steps:
  - {attack: {Grizzly Bears: Carissa}, by: Alex}
  - expect: {cards: {Grizzly Bears: {attacking: true}}, count: [{tapped: true, types: [Land], is: 2}]}
