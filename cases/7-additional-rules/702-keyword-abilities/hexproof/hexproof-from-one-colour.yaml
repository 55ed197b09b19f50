format: 1
id: hexproof-from-one-colour
title: Hexproof from black stops only an opponent's black spells
rules:
  2026-04: ["702.11d"]
players:
  - {name: Alex, hand: [Disfigure], battlefield: [Knight of Grace, Swamp]}
  - {name: Bianca, hand: [Disfigure, Shock], battlefield: [Swamp, Mountain, Hill Giant]}
branches:
  - name: an opponent
    steps:
      - {cast: Bianca's Disfigure, by: Bianca, targets: [Knight of Grace], refused: true}
      - {cast: Shock, by: Bianca, targets: [Knight of Grace]}
      - resolve: all
      - expect: {cards: {Knight of Grace: {zone: graveyard}}}
  - name: its controller
    steps:
      - {cast: Alex's Disfigure, by: Alex, targets: [Knight of Grace]}
      - resolve: all
      - expect: {cards: {Knight of Grace: {zone: graveyard}}}
