format: 1
id: enters-with-counters
title: Phantom Centaur has its counters as it arrives, so its toughness is never 0
rules:
  2008-10: ["419.1b"]
  2026-04: ["614.1c"]
players:
  - name: Alex
    hand: [Phantom Centaur]
    battlefield: [4 Forest]
  - name: Bianca
steps:
  - cast: Phantom Centaur
    by: Alex
  - resolve: top
  - expect:
      game: {stack: 0}
      cards:
        Phantom Centaur: {zone: battlefield, counters: {+1/+1: 3}, toughness: 3}
