format: 1
id: shield-that-prevents-nothing-remains
title: A Circle of Protection's shield is not used up when Fog prevents the damage first
rules:
  2008-10: ["419.8b"]
  2026-04: ["609.7b"]
players:
  - name: Alex
    battlefield: [Mogg Fanatic, Hill Giant]
  - name: Bianca
    hand: [Fog]
    battlefield: ["Circle of Protection: Red", Plains, Forest]
steps:
  - attack: {Mogg Fanatic: Bianca}
    by: Alex
  - cast: Fog
    by: Bianca
  - activate: "Circle of Protection: Red"
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, pick: [Mogg Fanatic]}
branches:
  - name: fog-first
    steps:
      - advance: end-combat
        choices:
          - {by: Bianca, first: Fog}
      - activate: Mogg Fanatic
        by: Alex
        targets: [Bianca]
      - resolve: all
      - expect:
          players:
            Bianca: {life: 20}
          cards:
            Mogg Fanatic: {zone: graveyard}
  - name: circle-first
    steps:
      - advance: end-combat
        choices:
          - {by: Bianca, first: "Circle of Protection: Red"}
      - activate: Mogg Fanatic
        by: Alex
        targets: [Bianca]
      - resolve: all
      - expect:
          players:
            Bianca: {life: 19}
