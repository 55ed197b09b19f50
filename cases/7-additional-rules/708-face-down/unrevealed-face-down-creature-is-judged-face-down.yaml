format: 1
id: unrevealed-face-down-creature-is-judged-face-down
title: A face-down creature does not have infect for Burn the Impure, whatever the card is
rules:
  2026-04: ["708.2a", "708.12"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Burn the Impure]
  - name: Bianca
    battlefield: [{card: Glistener Elf, as: hidden, face_down: true}, {card: Glistener Elf, as: shown}]
branches:
  - name: face down
    steps:
      - {cast: Burn the Impure, by: Alex, targets: [hidden]}
      - resolve: all
      - expect: {cards: {hidden: {zone: graveyard}}, players: {Bianca: {life: 20}}}
  - name: face up
    steps:
      - {cast: Burn the Impure, by: Alex, targets: [shown]}
      - resolve: all
      - expect: {players: {Bianca: {life: 17}}}
