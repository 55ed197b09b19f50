format: 1
id: exchange-is-all-or-nothing
title: Nothing is exchanged if one of the two creatures is gone
rules:
  2026-04: ["701.12a"]
examples: ["701.12a-1"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 5 Island]
    hand: [Trade the Helm]
  - name: Bianca
    battlefield: [Hill Giant, Mountain]
    hand: [Shock]
steps:
  - {cast: Trade the Helm, by: Alex, targets: [Grizzly Bears, Hill Giant]}
  - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Hill Giant: {controller: Bianca}, Trade the Helm: {zone: graveyard}}
