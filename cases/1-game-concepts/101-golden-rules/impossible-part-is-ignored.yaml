format: 1
id: impossible-part-is-ignored
title: A player with one card who must discard two discards that one
rules:
  2026-04: ["101.3"]
players:
  - name: Alex
    hand: [Mind Rot]
    battlefield: [3 Swamp]
  - name: Bianca
    hand: [Grizzly Bears]
steps:
  - {cast: Mind Rot, by: Alex, targets: [Bianca]}
  - resolve: all
    choices:
      - {by: Bianca, pick: [Grizzly Bears], if_asked: true}
  - expect: {players: {Bianca: {hand: 0, graveyard: [Grizzly Bears]}}}
