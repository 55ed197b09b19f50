format: 1
id: each-word-target-may-take-the-same-object
title: One creature can be both targets of Borrowed Hostility
rules:
  2026-04: ["115.3"]
players:
  - name: Alex
    hand: [Borrowed Hostility]
    battlefield: [4 Mountain, Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: Borrowed Hostility, by: Alex, modes: [1, 2], targets: [Grizzly Bears, Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 5, keywords: [first strike]}, Hill Giant: {power: 3}}}
