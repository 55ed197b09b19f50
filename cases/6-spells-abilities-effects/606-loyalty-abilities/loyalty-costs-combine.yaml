format: 1
id: loyalty-costs-combine
title: "With Carth the Lion, a +1 ability adds two counters and a -4 ability can be paid with three"
rules:
  2026-04: ["606.5"]
examples: ["606.5-1"]
players:
  - name: Alex
    battlefield: [Carth the Lion, Garruk Wildspeaker, 2 Forest]
  - name: Bianca
branches:
  - name: plus
    steps:
      - {activate: Garruk Wildspeaker, by: Alex, targets: [2 Forest], ability: "+1"}
      - expect: {cards: {Garruk Wildspeaker: {loyalty: 5}}}
  - name: minus
    steps:
      - {activate: Garruk Wildspeaker, by: Alex, ability: "-4"}
      - expect:
          cards:
            Garruk Wildspeaker: {zone: graveyard}
          count: [{zone: stack, ability: Garruk Wildspeaker, is: 1}]
