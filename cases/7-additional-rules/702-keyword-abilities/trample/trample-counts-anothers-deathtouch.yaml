format: 1
id: trample-counts-anothers-deathtouch
title: A blocker that another attacker's deathtouch damage is assigned to needs none of a trampler's
rules:
  2026-04: ["702.19b"]
players:
  - {name: Alex, battlefield: [Bilious Skulldweller, Colossal Dreadmaw]}
  - {name: Bianca, battlefield: [Ironfist Crusher]}
steps:
  - {attack: {Bilious Skulldweller: Bianca, Colossal Dreadmaw: Bianca}, by: Alex}
  - block: [{creature: Ironfist Crusher, against: Bilious Skulldweller}, {creature: Ironfist Crusher, against: Colossal Dreadmaw}]
    by: Bianca
  - advance: main-2
    choices:
      - {by: Alex, assign: {Bianca: 6}, source: Colossal Dreadmaw}
      - {by: Bianca, assign: {Colossal Dreadmaw: 2}}
  - expect: {players: {Bianca: {life: 14}}, cards: {Ironfist Crusher: {zone: graveyard}}}
