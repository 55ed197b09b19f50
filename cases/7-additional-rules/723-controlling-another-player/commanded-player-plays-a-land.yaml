format: 1
id: commanded-player-plays-a-land
title: Word of Command can have a land played in its player's turn, with its choices
rules:
  2026-04: ["723.2"]
game: {turn: Bianca}
players:
  - {name: Alex, hand: [Word of Command], battlefield: [2 Swamp]}
  - {name: Bianca, hand: [Godless Shrine]}
steps:
  - {cast: Word of Command, by: Alex, targets: [Bianca]}
  - resolve: all
    choices:
      - {by: Bianca, decided_by: Alex, play: Godless Shrine}
      - {by: Bianca, decided_by: Alex, accept: true}
  - expect: {cards: {Godless Shrine: {zone: battlefield, tapped: false}}, players: {Bianca: {life: 18}}}
