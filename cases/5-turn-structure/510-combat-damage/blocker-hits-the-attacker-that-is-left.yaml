format: 1
id: blocker-hits-the-attacker-that-is-left
title: A creature that blocks two attackers deals all its damage to the one that is left
rules:
  2026-04: ["510.1d"]
players:
  - {name: Alex, hand: [Unsummon], battlefield: [Hill Giant, Memnite, Island]}
  - {name: Bianca, battlefield: [Ironfist Crusher]}
steps:
  - {attack: {Hill Giant: Bianca, Memnite: Bianca}, by: Alex}
  - {block: [{creature: Ironfist Crusher, against: Memnite}, {creature: Ironfist Crusher, against: Hill Giant}], by: Bianca}
  - {cast: Unsummon, by: Alex, targets: [Memnite]}
  - resolve: all
  - advance: main-2
  - expect: {cards: {Hill Giant: {damage: 2}}}
