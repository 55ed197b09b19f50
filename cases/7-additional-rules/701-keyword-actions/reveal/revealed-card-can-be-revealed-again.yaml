format: 1
id: revealed-card-can-be-revealed-again
title: A card revealed by Telepathy can still be revealed for a cost
rules:
  2026-04: ["701.20c"]
examples: ["701.20c-1"]
players:
  - name: Alex
    battlefield: [2 Island]
    hand: [Silvergill Adept, Coral Merfolk]
  - name: Bianca
    battlefield: [Telepathy]
steps:
  - cast: Silvergill Adept
    by: Alex
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, mode: 1, if_asked: true}
      - {by: Alex, pick: [Coral Merfolk], if_asked: true}
  - resolve: all
  - expect:
      cards: {Silvergill Adept: {zone: battlefield}, Coral Merfolk: {zone: hand}}
