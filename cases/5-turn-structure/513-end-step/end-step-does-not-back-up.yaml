format: 1
id: end-step-does-not-back-up
title: Ball Lightning that enters during the end step stays until the next turn's end step
rules:
  2026-04: ["513.2"]
game: {step: end}
players:
  - name: Alex
    hand: [Ball Lightning]
    battlefield: [High Fae Trickster, 3 Mountain]
  - name: Bianca
steps:
  - {cast: Ball Lightning, by: Alex}
  - resolve: all
  - advance: {turn: Bianca, step: main-2}
  - expect:
      cards: {Ball Lightning: {zone: battlefield}}
  - advance: end
  - resolve: all
  - expect:
      cards: {Ball Lightning: {zone: graveyard}}
