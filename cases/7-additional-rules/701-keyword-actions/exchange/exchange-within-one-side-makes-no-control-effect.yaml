format: 1
id: exchange-within-one-side-makes-no-control-effect
title: Exchanging a borrowed creature with one's own does nothing, so the borrowed one still goes back
rules:
  2026-04: ["701.12b"]
players:
  - name: Alex
    battlefield: [Hill Giant, 3 Mountain, 5 Island]
    hand: [Act of Treason, Switcheroo]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Act of Treason, by: Alex, targets: [Grizzly Bears], pay: [3 Mountain]}
  - resolve: all
  - {cast: Switcheroo, by: Alex, targets: [Grizzly Bears, Hill Giant]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {controller: Bianca}, Hill Giant: {controller: Alex}, Switcheroo: {zone: graveyard}}}
