format: 1
id: attacking-a-player-takes-one-creature-attacking-them-now
title: A player is attacking another for as long as any one of their creatures is
rules:
  2026-04: ["508.6"]
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [{card: Curse of Vitality, attached_to: Carissa}, Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
  - name: Carissa
steps:
  - {attack: {Grizzly Bears: Carissa, Hill Giant: Alex}, by: Bianca}
branches:
  - name: one of two
    steps:
      - resolve: all
      - expect: {players: {Alex: {life: 22}, Bianca: {life: 22}}}
  - name: no longer
    steps:
      - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {players: {Alex: {life: 22}, Bianca: {life: 20}}}
