format: 1
id: ban-on-activating-names-its-sources
title: Grand Abolisher stops a creature's mana ability in its controller's turn, and not a land's
rules:
  2026-04: ["602.5"]
players:
  - {name: Alex, battlefield: [Grand Abolisher]}
  - {name: Bianca, battlefield: [Llanowar Elves, Forest]}
steps:
  - {tap_for_mana: Llanowar Elves, by: Bianca, refused: true}
  - {tap_for_mana: Forest, by: Bianca}
  - expect: {players: {Bianca: {mana: G}}}
  - advance: {turn: Bianca, step: upkeep}
  - {tap_for_mana: Llanowar Elves, by: Bianca}
