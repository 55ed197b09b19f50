format: 1
id: playing-a-card-covers-lands-and-spells
title: Leave to play cards lets a land be played and a spell be cast
rules:
  2026-04: ["701.18b"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Wrenn's Resolve]
    library: [Forest, Shock, Plains]
  - name: Bianca
steps:
  - {cast: Wrenn's Resolve, by: Alex}
  - resolve: all
  - {play: Forest, by: Alex}
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards: {Forest: {zone: battlefield}}
      players: {Bianca: {life: 18}}
