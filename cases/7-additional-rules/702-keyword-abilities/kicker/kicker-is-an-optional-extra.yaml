format: 1
id: kicker-is-an-optional-extra
title: Burst Lightning deals 4 for five mana when kicked and 2 for one when not
rules:
  2026-04: ["702.33a", "702.33d"]
players:
  - name: Alex
    battlefield: [5 Mountain]
    hand: [Burst Lightning]
  - name: Bianca
branches:
  - name: kicked
    steps:
      - cast: Burst Lightning
        by: Alex
        targets: [Bianca]
        choices:
          - {by: Alex, accept: true}
      - resolve: all
      - expect:
          players: {Bianca: {life: 16}}
          count: [{is: 5, name: Mountain, tapped: true}]
  - name: not kicked
    steps:
      - cast: Burst Lightning
        by: Alex
        targets: [Bianca]
        choices:
          - {by: Alex, accept: false}
      - resolve: all
      - expect:
          players: {Bianca: {life: 18}}
          count: [{is: 1, name: Mountain, tapped: true}]
