format: 1
id: attach-gives-a-new-timestamp
title: Equipment gets a new timestamp on a new creature, and not when attached again to the same one
rules:
  2026-04: ["701.3c", "701.3b"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, {card: Cobbled Wings, attached_to: Hill Giant}, {card: Starforged Sword, attached_to: Grizzly Bears}, Island, 3 Plains]
    hand: [Jump]
  - name: Bianca
branches:
  - name: new creature
    steps:
      - {activate: Cobbled Wings, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          cards: {Grizzly Bears: {keywords: [flying]}}
  - name: same creature
    steps:
      - {cast: Jump, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - {activate: Starforged Sword, by: Alex, targets: [Grizzly Bears], shows: []}
      - resolve: all
      - expect:
          cards: {Grizzly Bears: {keywords: [flying]}}
