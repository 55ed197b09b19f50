format: 1
id: stated-duration-ends-and-unstated-lasts
title: "A bonus until end of turn ends, while a colour change with no duration goes on"
rules:
  2026-04: ["611.2", "611.2a"]
players:
  - name: Alex
    hand: [Giant Growth, Chaoslace]
    battlefield: [Forest, Mountain, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Chaoslace, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: end
  - expect: {cards: {Grizzly Bears: {power: 5, toughness: 5, colors: [red]}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 2, colors: [red]}}}
