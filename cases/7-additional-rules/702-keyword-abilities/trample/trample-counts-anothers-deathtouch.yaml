format: 1
id: trample-counts-anothers-deathtouch
title: A blocker that another attacker's deathtouch damage is assigned to needs none of a trampler's
rules:
  2026-04: ["702.19b"]
players:
  - {name: Alex, battlefield: [Deadly Recluse, Colossal Dreadmaw]}
  - {name: Bianca, battlefield: [Palace Guard]}
steps:
  - {attack: {Deadly Recluse: Bianca, Colossal Dreadmaw: Bianca}, by: Alex}
  - block: [{creature: Palace Guard, against: Deadly Recluse}, {creature: Palace Guard, against: Colossal Dreadmaw}]
    by: Bianca
  - advance: main-2
    choices:
      - {by: Alex, assign: {Bianca: 6}, source: Colossal Dreadmaw}
      - {by: Bianca, assign: {Colossal Dreadmaw: 1}}
  - expect: {players: {Bianca: {life: 14}}, cards: {Palace Guard: {zone: graveyard}}}
