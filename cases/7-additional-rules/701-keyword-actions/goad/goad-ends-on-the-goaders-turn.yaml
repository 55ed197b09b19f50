format: 1
id: goad-ends-on-the-goaders-turn
title: A creature is goaded only until the goading player's next turn
rules:
  2026-04: ["701.15a"]
players:
  - name: Alex
    battlefield: [{card: "Glóin, Dwarf Emissary", as: dwarf}, {token: Treasure}]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {activate: dwarf, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - {attack: {}, by: Bianca, refused: true}
  - {attack: {Grizzly Bears: Alex}, by: Bianca}
  - advance: {turn: Bianca, step: main-1}
  - {attack: {}, by: Bianca}
  - expect:
      cards: {Grizzly Bears: {tapped: false}}
