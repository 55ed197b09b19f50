format: 1
id: bonus-applies-after-a-later-setting
title: Sorceress Queen sets the base values under an earlier Giant Growth and a counter
rules:
  2026-04: ["613.4b", "613.4c"]
players:
  - name: Alex
    hand: [Giant Growth]
    battlefield: [Forest, {card: Grizzly Bears, counters: {+1/+1: 1}}, Sorceress Queen]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {activate: Sorceress Queen, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 6}}}
