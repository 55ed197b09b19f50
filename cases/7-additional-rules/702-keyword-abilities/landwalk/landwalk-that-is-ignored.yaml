format: 1
id: landwalk-that-is-ignored
title: Quagmire lets a creature with swampwalk be blocked
rules:
  2026-04: ["702.14c", "609.4"]
players:
  - {name: Alex, battlefield: [Bog Wraith]}
  - {name: Bianca, battlefield: [Quagmire, Swamp, Grizzly Bears]}
steps:
  - {attack: {Bog Wraith: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Bog Wraith}, by: Bianca}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 20}}, cards: {Grizzly Bears: {zone: graveyard}}}
