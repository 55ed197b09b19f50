format: 1
id: standstill-gone-means-no-cards
title: Nobody draws if Standstill has been exiled before its ability can sacrifice it
rules:
  2026-04: ["118.12"]
examples: ["118.12-1"]
players:
  - name: Alex
    battlefield: [Standstill]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain, 2 Plains, Silverchase Fox]
steps:
  - {cast: Shock, by: Bianca, targets: [Alex], pay: [1 Mountain]}
branches:
  - name: exiled first
    steps:
      - {activate: Silverchase Fox, by: Bianca, targets: [Standstill]}
      - resolve: all
      - expect: {cards: {Standstill: {zone: exile}}, players: {Alex: {hand: 0}}}
  - name: sacrificed
    steps:
      - resolve: all
      - expect: {cards: {Standstill: {zone: graveyard}}, players: {Alex: {hand: 3}}}
