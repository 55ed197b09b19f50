format: 1
id: flipped-name-can-be-chosen
title: Protection from a flip card's other name stops the flipped creature
rules:
  2026-04: ["710.5"]
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [{card: Akki Lavarunner, as: akki}, Hill Giant]
  - name: Bianca
    battlefield: [4 Plains]
    hand: [{card: Runed Halo, as: first}, {card: Runed Halo, as: second}]
setup:
  - {cast: first, by: Bianca}
  - resolve: all
    choices:
      - {by: Bianca, name: "Tok-Tok, Volcano Born"}
  - {cast: second, by: Bianca}
  - {resolve: all, choices: [{by: Bianca, name: Hill Giant}]}
  - advance: {turn: Alex, step: main-1}
  - {attack: {akki: Bianca, Hill Giant: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 19}}
      cards: {akki: {flipped: true}}
steps:
  - advance: {turn: Alex, step: main-1}
  - {attack: {akki: Bianca}, by: Alex}
  - {advance: end-combat, choices: [{by: Bianca, first: akki, if_asked: true}]}
  - expect:
      players: {Bianca: {life: 19}}
