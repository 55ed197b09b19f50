format: 1
id: leaving-the-game-leaves-the-battlefield
title: A creature that leaves with its owner sets off other players' leaves-the-battlefield abilities
rules:
  2014-07: ["800.4a", "603.6c"]
  2026-04: ["800.4a", "603.6c"]
notes: >-
  The Bear goes to no zone, yet it has left the battlefield, and Alex's Demon sees it go. Bianca leaves
  holding priority, so the trigger must reach the stack before Carissa gets it.
players:
  - {name: Alex, battlefield: [Extractor Demon]}
  - {name: Bianca, battlefield: [Runeclaw Bear]}
  - name: Carissa
steps:
  - pass: Alex
  - concede: Bianca
    choices:
      - {by: Alex, pick: [Carissa]}
    shows: ["603.6c"]
  - expect:
      cards:
        Runeclaw Bear: {zone: gone}
    shows: ["800.4a"]
  - resolve: all
    choices:
      - {by: Alex, accept: true}
    shows: ["603.6c"]
  - expect:
      players:
        Carissa: {graveyard: 2}
    shows: ["603.6c"]
