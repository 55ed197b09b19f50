format: 1
id: new-creature-attacks-only-with-haste
title: A creature that came this turn can attack only if it has haste
rules:
  2026-04: ["508.1a", "302.6"]
players:
  - name: Alex
    hand: [Expedite]
    battlefield: [{card: Hill Giant, summoning_sick: true}, Grizzly Bears, Mountain]
  - name: Bianca
branches:
  - name: no-haste
    steps:
      - {attack: {Hill Giant: Bianca}, by: Alex, refused: true}
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - expect:
          cards: {Hill Giant: {attacking: false}}
  - name: haste
    steps:
      - {cast: Expedite, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - expect:
          cards: {Hill Giant: {attacking: true}}
