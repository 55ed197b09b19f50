format: 1
id: exchange-within-one-side-makes-no-control-effect
title: Exchanging a borrowed creature with one's own does nothing, so the borrowed one still goes back
rules:
  2026-04: ["701.12b"]
players:
  - name: Alex
    battlefield: [Phyrexian Infiltrator, 3 Mountain, 4 Island]
    hand: [Act of Treason]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Act of Treason, by: Alex, targets: [Grizzly Bears], pay: [3 Mountain]}
  - resolve: all
  - {activate: Phyrexian Infiltrator, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Alex}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {controller: Bianca}, Phyrexian Infiltrator: {controller: Alex}}}
