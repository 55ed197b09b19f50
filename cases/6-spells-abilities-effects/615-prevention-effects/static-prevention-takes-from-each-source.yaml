format: 1
id: static-prevention-takes-from-each-source
title: Sphere of Purity prevents 1 from each attacking artifact
rules:
  2026-04: ["615.10"]
players:
  - {name: Alex, battlefield: [Obsianus Golem, Memnite, Alpha Myr]}
  - {name: Bianca, battlefield: [Sphere of Purity]}
steps:
  - {attack: {Obsianus Golem: Bianca, Memnite: Bianca, Alpha Myr: Bianca}, by: Alex}
  - advance: main-2
  - expect: {players: {Bianca: {life: 16}}}
