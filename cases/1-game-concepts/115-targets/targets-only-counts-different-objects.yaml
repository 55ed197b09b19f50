format: 1
id: targets-only-counts-different-objects
title: A spell that targets one creature twice targets only that creature, so Mirrorwing Dragon copies it
rules:
  2026-04: ["115.9c"]
players:
  - name: Alex
    hand: [Borrowed Hostility]
    battlefield: [4 Mountain, Mirrorwing Dragon, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Borrowed Hostility, by: Alex, modes: [1, 2], targets: [Mirrorwing Dragon, Mirrorwing Dragon]}
  - resolve: all
  - expect: {cards: {Mirrorwing Dragon: {power: 7}, Grizzly Bears: {power: 5, keywords: [first strike]}}}
