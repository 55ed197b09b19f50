format: 1
id: delayed-trigger-misses-an-earlier-departure
title: Merieke's delayed trigger never fires if she left before her ability resolved
rules:
  2026-04: ["603.7a"]
examples: ["603.7a-1"]
players:
  - name: Alex
    battlefield: [Merieke Ri Berit]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain, Hill Giant]
branches:
  - name: left before
    steps:
      - {activate: Merieke Ri Berit, by: Alex, targets: [Hill Giant]}
      - {cast: Shock, by: Bianca, targets: [Merieke Ri Berit]}
      - resolve: all
      - expect: {cards: {Hill Giant: {zone: battlefield}}}
  - name: left after
    steps:
      - {activate: Merieke Ri Berit, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - {cast: Shock, by: Bianca, targets: [Merieke Ri Berit]}
      - resolve: all
      - expect: {cards: {Hill Giant: {zone: graveyard}}}
