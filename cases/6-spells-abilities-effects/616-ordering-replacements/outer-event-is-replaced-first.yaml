format: 1
id: outer-event-is-replaced-first
title: Doubling Season doubles a Voice of All token before a colour is chosen for each
rules:
  2026-04: ["616.1g"]
notes: >-
  Entering is part of creating a token, so the doubling comes first and each token gets a choice of
  its own.
examples: ["616.1g-1"]
players:
  - name: Alex
    hand: [Voice of All, Cackling Counterpart]
    battlefield: [Doubling Season, 4 Plains, 3 Island]
  - name: Bianca
steps:
  - cast: Voice of All
    by: Alex
    pay: [4 Plains]
  - resolve: all
    choices:
      - {by: Alex, color: red}
  - cast: Cackling Counterpart
    by: Alex
    targets: [Voice of All]
  - resolve: all
    choices:
      - {by: Alex, color: black}
      - {by: Alex, color: green}
  - expect:
      count:
        - {token: Angel, keywords: [flying, protection from black], is: 1}
        - {token: Angel, keywords: [flying, protection from green], is: 1}
