format: 1
id: ring-of-maruf-under-control
title: A controlled player's Ring of Ma'rûf replaces her draw and fetches nothing
rules:
  2024-02: ["720.4"]
  2026-04: ["723.4"]
examples: [homework-ring-of-maruf]
notes: >-
  The choice is Alex's and he may not see her cards outside the game, so none is chosen. The draw is
  replaced all the same. On her extra turn, which is not controlled, the Ring would work.
players:
  - name: Alex
    hand: ["Emrakul, the Promised End"]
    battlefield: [13 Swamp]
  - name: Bianca
    hand: [3 Mountain]
    battlefield: [Ring of Ma'rûf, 5 Island]
    library: [10 Plains]
    sideboard: [Serra Angel, 14 Forest]
steps:
  - cast: "Emrakul, the Promised End"
    by: Alex
  - advance: {turn: Bianca, step: upkeep}
branches:
  - name: controlled-turn
    steps:
      - activate: Ring of Ma'rûf
        by: Bianca
        decided_by: Alex
      - advance: main-1
        choices:
          - {by: Bianca, decided_by: Alex, accept: true, if_asked: true}
      - expect:
          players:
            Bianca: {hand: 3, library: 10, sideboard: 15, exile: [Ring of Ma'rûf]}
  - name: her-own-turn
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - activate: Ring of Ma'rûf
        by: Bianca
      - advance: main-1
        choices:
          - {by: Bianca, accept: true, if_asked: true}
          - {by: Bianca, pick: [Serra Angel]}
      - expect:
          players:
            Bianca: {library: 9}
          cards:
            Serra Angel: {zone: hand}
