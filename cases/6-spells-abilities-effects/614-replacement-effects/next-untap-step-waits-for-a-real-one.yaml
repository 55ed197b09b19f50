format: 1
id: next-untap-step-waits-for-a-real-one
title: Frost Breath holds a creature through the first untap step that is not skipped
rules:
  2008-10: ["419.6f"]
  2026-04: ["614.10a"]
players:
  - name: Alex
    hand: [Savor the Moment]
    battlefield: [Grizzly Bears, 3 Island]
  - name: Bianca
    hand: [Frost Breath]
    battlefield: [3 Island]
steps:
  - cast: Savor the Moment
    by: Alex
  - cast: Frost Breath
    by: Bianca
    targets: [Grizzly Bears]
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards:
        Grizzly Bears: {tapped: true}
      count:
        - {name: Island, controller: Alex, tapped: false, is: 3}
  - advance: {turn: Bianca, step: upkeep}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards:
        Grizzly Bears: {tapped: false}
