format: 1
id: fortification-comes-off-out-of-range
title: A Fortification comes off a land that moves out of range, and stays on the battlefield
rules:
  2014-07: ["801.9"]
  2026-04: ["801.9"]
notes: >-
  Carissa takes Rob's Forest, which carries Alex's Garrison. She is two seats from Alex.
game: {range: 1, turn: Carissa}
players:
  - name: Alex
    battlefield: [{card: Darksteel Garrison, attached_to: Forest}]
  - name: Dana
  - name: Eli
  - name: Fay
  - {name: Carissa, hand: [Confiscate], battlefield: [6 Island]}
  - {name: Rob, battlefield: [Forest]}
steps:
  - cast: Confiscate
    by: Carissa
    targets: [Forest]
  - resolve: all
  - expect:
      cards:
        Forest: {controller: Carissa}
        Darksteel Garrison: {zone: battlefield, attached_to: null}
