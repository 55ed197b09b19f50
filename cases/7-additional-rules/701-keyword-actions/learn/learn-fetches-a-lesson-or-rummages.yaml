format: 1
id: learn-fetches-a-lesson-or-rummages
title: To learn is to fetch a Lesson, to discard and draw, or to do neither
rules:
  2026-04: ["701.48a"]
players:
  - name: Alex
    hand: [Pop Quiz]
    battlefield: [3 Island]
    library: [Shock, Swamp]
    sideboard: [Airbending Lesson, Hill Giant]
  - {name: Bianca}
steps:
  - {cast: Pop Quiz, by: Alex}
branches:
  - name: lesson
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Airbending Lesson], offered: [Shock, Airbending Lesson]}]}
      - expect: {players: {Alex: {hand: [Shock, Airbending Lesson]}}}
  - name: discard
    steps:
      - {resolve: all, choices: [{by: Alex, pick: [Shock]}]}
      - expect: {players: {Alex: {hand: [Swamp]}}}
  - name: neither
    steps:
      - {resolve: all, choices: [{by: Alex, pick: []}]}
      - expect: {players: {Alex: {hand: [Shock]}}}
