format: 1
id: station-charges-by-power
title: Station taps another creature for as many charge counters as its power, at sorcery timing
rules:
  2026-04: ["702.184a"]
players:
  - name: Alex
    battlefield: [{card: Galvanizing Sawship, as: ship}, Hill Giant]
  - name: Bianca
branches:
  - name: main phase
    steps:
      - activate: ship
        by: Alex
        choices:
          - {by: Alex, pick: [Hill Giant], if_asked: true}
      - resolve: all
      - expect:
          cards:
            ship: {counters: {charge: 3}, power: 6, toughness: 5}
            Hill Giant: {tapped: true}
  - name: in combat
    steps:
      - advance: begin-combat
      - {activate: ship, by: Alex, refused: true}
