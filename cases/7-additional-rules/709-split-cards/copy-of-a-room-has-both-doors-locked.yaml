format: 1
id: copy-of-a-room-has-both-doors-locked
title: A permanent that enters as a copy of a Room has both doors, locked, and can unlock either
rules:
  2026-04: ["709.5b", "709.5d"]
players:
  - name: Alex
    hand: [Grand Entryway, Clever Impersonator]
    battlefield: [4 Plains, 4 Island]
  - name: Bianca
steps:
  - {cast: Grand Entryway, by: Alex, face: Grand Entryway, pay: [2 Plains]}
  - resolve: all
  - {cast: Clever Impersonator, by: Alex, pay: [4 Island]}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Grand Entryway]}
  - expect: {count: [{token: Glimmer, is: 1}], cards: {Clever Impersonator: {mana_value: 0}}}
  - {special: Clever Impersonator, by: Alex, using: unlock, face: Grand Entryway}
  - resolve: all
  - expect: {count: [{token: Glimmer, is: 2}]}
