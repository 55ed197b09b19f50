format: 1
id: simultaneous-searches-are-open-at-once
title: Players who search together all look at once
rules:
  2026-04: ["701.23i"]
players:
  - {name: Alex, battlefield: [Field of Ruin, 2 Swamp], library: [Island]}
  - {name: Bianca, battlefield: [Godless Shrine], library: [Forest]}
steps:
  - {activate: Field of Ruin, by: Alex, targets: [Godless Shrine]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Island], expect: {cards: {Forest: {visible_to: [Bianca]}}}}
      - {by: Bianca, pick: [Forest], expect: {cards: {Island: {zone: library}}}}
  - expect: {cards: {Forest: {zone: battlefield}, Island: {zone: battlefield}}}
