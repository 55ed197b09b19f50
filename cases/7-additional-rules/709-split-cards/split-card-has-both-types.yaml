format: 1
id: split-card-has-both-types
title: A card with an instant half and a sorcery half is both in the graveyard
rules:
  2026-04: ["709.4c"]
players:
  - name: Alex
    battlefield: [2 Mountain, 2 Forest]
    hand: [Peer Past the Veil]
    graveyard: [Cease]
  - name: Bianca
steps:
  - {cast: Peer Past the Veil, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {hand: 2}}
