format: 1
id: soul-warden-sees-only-its-range
title: Soul Warden triggers only for a creature that enters in its controller's range
rules:
  2014-07: ["801.7"]
  2026-04: ["801.7"]
notes: >-
  Fay's Bear enters next to Eli, two seats from Dana and three from Alex. Only Eli's Warden triggers.
game: {range: 1, turn: Fay}
players:
  - {name: Alex, battlefield: [Soul Warden]}
  - {name: Dana, battlefield: [Soul Warden]}
  - {name: Eli, battlefield: [Soul Warden]}
  - {name: Fay, hand: [Runeclaw Bear], battlefield: [2 Forest]}
  - name: Carissa
  - name: Rob
steps:
  - cast: Runeclaw Bear
    by: Fay
  - resolve: all
  - expect:
      players:
        Alex: {life: 20}
        Dana: {life: 20}
        Eli: {life: 21}
