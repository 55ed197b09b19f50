format: 1
id: trample-counts-only-that-blockers-damage
title: Damage to another blocker doesn't count towards lethal damage for a trampler's own
rules:
  2026-04: ["702.19b"]
players:
  - {name: Alex, battlefield: [Hill Giant, Colossal Dreadmaw]}
  - {name: Bianca, battlefield: [Wall of Stone, Grizzly Bears]}
steps:
  - {attack: {Hill Giant: Bianca, Colossal Dreadmaw: Bianca}, by: Alex}
  - {block: {Wall of Stone: Hill Giant, Grizzly Bears: Colossal Dreadmaw}, by: Bianca}
  - advance: main-2
    choices:
      - {by: Alex, assign: {Grizzly Bears: 1, Bianca: 5}, refused: true}
      - {by: Alex, assign: {Grizzly Bears: 2, Bianca: 4}}
  - expect: {players: {Bianca: {life: 16}}}
