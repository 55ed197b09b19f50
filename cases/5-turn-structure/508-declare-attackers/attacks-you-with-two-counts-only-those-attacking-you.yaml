format: 1
id: attacks-you-with-two-counts-only-those-attacking-you
title: "\"Attacks you with two or more creatures\" does not count a creature that attacks someone else"
rules:
  2026-04: ["508.3c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant]
  - name: Bianca
    battlefield: ["Everett K. Ross, Hapless Attaché"]
  - name: Carissa
branches:
  - name: both
    steps:
      - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca}, by: Alex}
      - resolve: all
      - expect: {players: {Bianca: {hand: 1}}}
  - name: one each
    steps:
      - {attack: {Grizzly Bears: Bianca, Hill Giant: Carissa}, by: Alex}
      - resolve: all
      - expect: {players: {Bianca: {hand: 0}}, cards: {Grizzly Bears: {attacks: Bianca}}}
