format: 1
id: enters-trigger-judges-range-afterwards
title: An enters trigger judges range by where the creature arrives
rules:
  2014-07: ["801.7a"]
  2026-04: ["801.7a"]
notes: >-
  Rob's Bribery brings the Angel from Carissa's library, which is next to Fay, to his own side, which
  is next to Alex. Only Alex's Warden sees it enter.
game: {range: 1, turn: Rob}
players:
  - {name: Alex, battlefield: [Soul Warden]}
  - name: Dana
  - name: Eli
  - {name: Fay, battlefield: [Soul Warden]}
  - {name: Carissa, library: [Serra Angel, 5 Forest]}
  - {name: Rob, hand: [Bribery], battlefield: [5 Island]}
steps:
  - cast: Bribery
    by: Rob
    targets: [Carissa]
  - resolve: all
    choices:
      - {by: Rob, pick: [Serra Angel]}
  - expect:
      players:
        Alex: {life: 21}
        Fay: {life: 20}
