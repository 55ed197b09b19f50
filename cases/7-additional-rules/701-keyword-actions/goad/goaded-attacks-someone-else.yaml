format: 1
id: goaded-attacks-someone-else
title: A goaded creature must attack, and another player than the one who goaded it
rules:
  2026-04: ["701.15b"]
players:
  - name: Alex
    battlefield: [4 Mountain]
    hand: [Disrupt Decorum]
  - name: Bianca
    battlefield: [Grizzly Bears]
  - name: Carissa
steps:
  - {cast: Disrupt Decorum, by: Alex}
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - {attack: {}, by: Bianca, refused: true}
  - {attack: {Grizzly Bears: Alex}, by: Bianca, refused: true}
  - {attack: {Grizzly Bears: Carissa}, by: Bianca}
  - advance: end-combat
  - expect:
      players: {Carissa: {life: 18}}
