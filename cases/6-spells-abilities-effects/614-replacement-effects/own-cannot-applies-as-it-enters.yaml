format: 1
id: own-cannot-applies-as-it-enters
title: Tatterkite's own ability stops the counter that it would enter with
rules:
  2026-04: ["614.17d"]
players:
  - name: Alex
    hand: [Tatterkite]
    battlefield: [3 Forest, Master Biomancer]
  - name: Bianca
steps:
  - {cast: Tatterkite, by: Alex}
  - resolve: all
  - expect: {cards: {Tatterkite: {zone: battlefield, power: 2, toughness: 1, counters: {+1/+1: 0}}}}
