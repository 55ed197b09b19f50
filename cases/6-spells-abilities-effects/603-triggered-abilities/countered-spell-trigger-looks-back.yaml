format: 1
id: countered-spell-trigger-looks-back
title: Multani's Presence sees that the countered spell was one its controller cast
rules:
  2026-04: ["603.10e"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest, Multani's Presence]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {cast: Counterspell, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}}, cards: {Grizzly Bears: {zone: graveyard}}}
