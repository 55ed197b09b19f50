format: 1
id: phasing-ends-for-as-long-as
title: Control for as long as Sower of Temptation remains ends when it phases out
rules:
  2026-04: ["702.26f"]
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [Sower of Temptation]
  - name: Bianca
    battlefield: [Grizzly Bears, 2 Island]
    hand: [Reality Ripple]
steps:
  - {cast: Sower of Temptation, by: Alex}
  - resolve: top
    choices:
      - {by: Alex, pick: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {controller: Alex}}
  - {cast: Reality Ripple, by: Bianca, targets: [Sower of Temptation]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {controller: Bianca}}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards: {Grizzly Bears: {controller: Bianca}}
