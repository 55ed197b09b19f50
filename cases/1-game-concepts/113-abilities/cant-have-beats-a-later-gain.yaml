format: 1
id: cant-have-beats-a-later-gain
title: A creature that can't have flying gets Mighty Leap's +2/+2 but no flying
rules:
  2026-04: ["113.11"]
players:
  - name: Alex
    hand: [Mighty Leap]
    battlefield: [2 Plains, Grizzly Bears, Air Elemental]
  - name: Bianca
    battlefield: [Archetype of Imagination]
steps:
  - {cast: Mighty Leap, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 4, keywords: []}, Air Elemental: {keywords: []}}}
