format: 1
id: static-prevention-takes-from-each-source
title: Urza's Armor prevents 1 from each attacker
rules:
  2026-04: ["615.10"]
players:
  - {name: Alex, battlefield: [Hill Giant, Memnite, Grizzly Bears]}
  - {name: Bianca, battlefield: [Urza's Armor]}
steps:
  - {attack: {Hill Giant: Bianca, Memnite: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - advance: main-2
  - expect: {players: {Bianca: {life: 17}}}
