format: 1
id: land-is-played-as-though-in-your-graveyard
title: Leave to play lands from your graveyard reaches a land that may be played as though it were there
rules:
  2026-04: ["609.4"]
players:
  - name: Alex
    battlefield: [Crucible of Worlds, 3 Mountain]
    hand: [Shaman's Trance]
  - name: Bianca
    graveyard: [Forest]
steps:
  - {play: Forest, by: Alex, refused: true}
  - {cast: Shaman's Trance, by: Alex}
  - resolve: all
  - {play: Forest, by: Alex}
  - expect: {cards: {Forest: {zone: battlefield, controller: Alex}}}
