format: 1
id: dead-creature-still-convoked-the-spell
title: A creature that has died since it convoked a spell is still counted among those that did
rules:
  2026-04: ["702.51c"]
players:
  - name: Alex
    hand: [Ancient Imperiosaur]
    battlefield: [Grizzly Bears, Runeclaw Bear, 5 Forest]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Ancient Imperiosaur, by: Alex, pay: [5 Forest, {convoke: Grizzly Bears}, {convoke: Runeclaw Bear}]}
  - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Ancient Imperiosaur: {counters: {+1/+1: 4}}}}
