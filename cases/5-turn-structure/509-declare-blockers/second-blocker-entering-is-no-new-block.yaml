format: 1
id: second-blocker-entering-is-no-new-block
title: An attacker that is blocked already doesn't become blocked again when a token enters blocking it
rules:
  2026-04: ["509.3c"]
players:
  - {name: Alex, battlefield: [Khenra Eternal]}
  - {name: Bianca, hand: [Flash Foliage], battlefield: [Wall of Stone, 3 Forest]}
steps:
  - {attack: {Khenra Eternal: Bianca}, by: Alex}
branches:
  - name: blocked before
    steps:
      - {block: {Wall of Stone: Khenra Eternal}, by: Bianca}
      - resolve: all
      - {cast: Flash Foliage, by: Bianca, targets: [Khenra Eternal]}
      - resolve: all
      - expect: {players: {Bianca: {life: 19}}, count: [{token: Saproling, blocking: true, is: 1}]}
        shows: []
  - name: unblocked before
    steps:
      - advance: blockers
      - {cast: Flash Foliage, by: Bianca, targets: [Khenra Eternal]}
      - resolve: all
      - expect: {players: {Bianca: {life: 19}}, cards: {Khenra Eternal: {blocked: true}}}
        shows: []
