format: 1
id: face-down-card-is-turned-up-to-be-cast
title: A foretold card is face down in exile and face up once it is cast
rules:
  2026-04: ["406.3a"]
players:
  - name: Alex
    hand: [Demon Bolt]
    battlefield: [3 Mountain]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {special: Demon Bolt, by: Alex, using: foretell}
  - expect:
      cards: {Demon Bolt: {face_down: true}}
  - advance: {turn: Bianca, step: upkeep}
  - {cast: Demon Bolt, by: Alex, targets: [Hill Giant], using: foretell}
  - expect:
      cards: {Demon Bolt: {face_down: false, visible_to: [Alex, Bianca]}}
