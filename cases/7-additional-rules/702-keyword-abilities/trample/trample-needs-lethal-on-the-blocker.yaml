format: 1
id: trample-needs-lethal-on-the-blocker
title: Ball Lightning must give its blocker lethal damage before any goes to the player
rules:
  2026-04: ["702.19b"]
players:
  - {name: Alex, battlefield: [Ball Lightning]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {attack: {Ball Lightning: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Ball Lightning}, by: Bianca}
  - {advance: end-combat, choices: [{by: Alex, assign: {Grizzly Bears: 1, Bianca: 5}, refused: true}, {by: Alex, assign: {Grizzly Bears: 2, Bianca: 4}}]}
  - expect: {players: {Bianca: {life: 16}}, cards: {Grizzly Bears: {zone: graveyard}}}
