format: 1
id: milling-is-seen-as-milling
title: Glowing One gains a life for each nonland card that a player mills
rules:
  2026-04: ["701.17a"]
players:
  - name: Alex
    battlefield: [Glowing One, Island]
    hand: [Tome Scour]
  - name: Bianca
    library: [Shock, Forest, Hill Giant, Mountain, Swamp, Plains]
steps:
  - {cast: Tome Scour, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Alex: {life: 22}}}
