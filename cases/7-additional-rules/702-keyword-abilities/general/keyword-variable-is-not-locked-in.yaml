format: 1
id: keyword-variable-is-not-locked-in
title: An echo cost equal to your life is worked out when it is paid
rules:
  2026-04: ["702.1b"]
examples: ["702.1b-1"]
players:
  - name: Alex
    battlefield: [5 Mountain]
    hand: [{card: Volcano Hellion, as: hellion}]
    life: 8
  - name: Bianca
    battlefield: [Mountain]
    hand: [Lightning Bolt]
steps:
  - {cast: hellion, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [hellion], if_asked: true}
      - {by: Alex, number: 0}
  - advance: {turn: Alex, step: upkeep}
  - {cast: Lightning Bolt, by: Bianca, targets: [Alex]}
  - resolve: top
  - resolve: all
    choices:
      - {by: Alex, accept: true}
  - expect:
      cards: {hellion: {zone: battlefield}}
      count: [{is: 5, name: Mountain, tapped: true, controller: Alex}]
