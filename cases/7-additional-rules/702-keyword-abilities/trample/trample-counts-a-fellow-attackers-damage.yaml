format: 1
id: trample-counts-a-fellow-attackers-damage
title: Damage that another attacker assigns to a shared blocker counts towards lethal, and no more than that
rules:
  2026-04: ["702.19b"]
players:
  - {name: Alex, battlefield: [Colossal Dreadmaw, Hill Giant]}
  - {name: Bianca, battlefield: [Ironfist Crusher]}
steps:
  - {attack: {Colossal Dreadmaw: Bianca, Hill Giant: Bianca}, by: Alex}
  - block: [{creature: Ironfist Crusher, against: Colossal Dreadmaw}, {creature: Ironfist Crusher, against: Hill Giant}]
    by: Bianca
  - advance: main-2
    choices:
      - {by: Alex, assign: {Bianca: 6}, source: Colossal Dreadmaw, refused: true}
      - {by: Alex, assign: {Ironfist Crusher: 1, Bianca: 5}, source: Colossal Dreadmaw}
      - {by: Bianca, assign: {Hill Giant: 2}}
  - expect: {players: {Bianca: {life: 15}}}
