format: 1
id: card-looked-at-and-exiled-face-down-stays-known
title: A player who looks at a card and then exiles it face down may go on looking at it
rules:
  2026-04: ["406.3"]
players:
  - name: Alex
    battlefield: [Kayla's Music Box, Plains]
    library: [Shock, Forest]
  - name: Bianca
steps:
  - {activate: Kayla's Music Box, by: Alex, ability: Look at}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Shock: {zone: exile, visible_to: [Alex]}}}
