format: 1
id: counters-move-only-between-two
title: No counter is moved onto a creature that can't have counters
rules:
  2026-04: ["122.5"]
players:
  - name: Alex
    hand: [Fate Transfer]
    battlefield: [2 Island, {card: Hill Giant, counters: {+1/+1: 2}}, Tatterkite, Grizzly Bears]
  - {name: Bianca}
branches:
  - name: barred
    steps:
      - {cast: Fate Transfer, by: Alex, targets: [Hill Giant, Tatterkite]}
      - resolve: all
      - expect: {cards: {Hill Giant: {counters: {+1/+1: 2}}, Fate Transfer: {zone: graveyard}}}
  - name: can
    steps:
      - {cast: Fate Transfer, by: Alex, targets: [Hill Giant, Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Hill Giant: {power: 3}, Grizzly Bears: {power: 4}}}
