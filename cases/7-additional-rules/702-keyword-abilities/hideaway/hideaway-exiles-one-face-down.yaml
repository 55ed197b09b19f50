format: 1
id: hideaway-exiles-one-face-down
title: Hideaway 4 exiles one of the top four face down, and the fifth card is then on top
rules:
  2026-04: ["702.75a"]
players:
  - {name: Alex, hand: [Mosswort Bridge], library: [Shock, Fog, Murder, Hill Giant, Island]}
  - {name: Bianca}
steps:
  - {play: Mosswort Bridge, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Fog], offered: [Shock, Fog, Murder, Hill Giant], expect: {cards: {Shock: {visible_to: [Alex]}}}}
  - expect: {cards: {Fog: {zone: exile, face_down: true, visible_to: [Alex]}}}
  - advance: {turn: Alex, step: main-1}
  - expect: {players: {Alex: {hand: [Island]}}}
