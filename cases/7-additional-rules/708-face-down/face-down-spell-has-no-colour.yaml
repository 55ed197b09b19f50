format: 1
id: face-down-spell-has-no-colour
title: A black card cast face down is a colourless spell that Demon's Horn does not see
rules:
  2026-04: ["708.4"]
players:
  - name: Alex
    hand: [Grinning Demon]
    battlefield: [3 Swamp, Demon's Horn]
  - name: Bianca
steps:
  - {cast: Grinning Demon, by: Alex, using: morph}
  - expect: {game: {stack: 1}, cards: {Grinning Demon: {zone: stack, colors: []}}}
  - resolve: all
  - expect: {cards: {Grinning Demon: {zone: battlefield, face_down: true}}}
