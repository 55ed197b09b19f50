format: 1
id: trample-counts-a-fellow-attackers-damage
title: Damage that another attacker assigns to a shared blocker counts towards lethal, and no more than that
rules:
  2026-04: ["702.19b"]
players:
  - {name: Alex, battlefield: [Colossal Dreadmaw, Hill Giant]}
  - {name: Bianca, battlefield: [Palace Guard]}
steps:
  - {attack: {Colossal Dreadmaw: Bianca, Hill Giant: Bianca}, by: Alex}
  - block: [{creature: Palace Guard, against: Colossal Dreadmaw}, {creature: Palace Guard, against: Hill Giant}]
    by: Bianca
  - advance: main-2
    choices:
      - {by: Alex, assign: {Bianca: 6}, source: Colossal Dreadmaw, refused: true}
      - {by: Alex, assign: {Palace Guard: 1, Bianca: 5}, source: Colossal Dreadmaw}
      - {by: Bianca, assign: {Hill Giant: 1}}
  - expect: {players: {Bianca: {life: 15}}}
