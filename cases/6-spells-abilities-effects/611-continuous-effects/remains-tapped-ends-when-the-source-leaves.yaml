format: 1
id: remains-tapped-ends-when-the-source-leaves
title: An effect that lasts while its source remains tapped ends when the source is destroyed while tapped
rules:
  2026-04: ["611.2b"]
players:
  - name: Alex
    battlefield: [Endoskeleton, Grizzly Bears, 4 Mountain]
    hand: [Shatter]
  - name: Bianca
steps:
  - {activate: Endoskeleton, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {toughness: 5}}}
  - {cast: Shatter, by: Alex, targets: [Endoskeleton]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {toughness: 2}}}
