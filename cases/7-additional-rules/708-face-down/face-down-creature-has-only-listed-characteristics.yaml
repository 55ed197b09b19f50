format: 1
id: face-down-creature-has-only-listed-characteristics
title: A face-down Grinning Demon is a colourless 2/2 with no upkeep trigger
rules:
  2026-04: ["708.2"]
players:
  - name: Alex
    hand: [Grinning Demon]
    battlefield: [3 Swamp]
  - name: Bianca
steps:
  - {cast: Grinning Demon, by: Alex, using: morph}
  - resolve: all
  - expect: {cards: {Grinning Demon: {face_down: true, power: 2, toughness: 2, colors: [], subtypes: []}}}
  - advance: {turn: Alex, step: draw}
  - expect: {players: {Alex: {life: 20}}}
