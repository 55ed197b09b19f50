format: 1
id: copy-has-colour-and-each-ability-once
title: A Clone of Soul Warden is white and triggers once for each creature
rules:
  2026-04: ["707.2a"]
players:
  - name: Alex
    hand: [Clone, Ornithopter]
    battlefield: [4 Island]
  - name: Bianca
    battlefield: [Soul Warden]
steps:
  - {cast: Clone, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Soul Warden], if_asked: true}]}
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - expect: {cards: {Clone: {colors: [white]}}, players: {Alex: {life: 21}}}
