format: 1
id: losing-one-protection-keeps-another
title: A creature that loses protection from black still has protection from red
rules:
  2026-04: ["702.16a", "113.10"]
players:
  - name: Alex
    battlefield: [Cephalid Snitch, Mountain, 2 Swamp]
    hand: [Shock, Last Gasp]
  - name: Bianca
    battlefield: [Paladin en-Vec]
steps:
  - {activate: Cephalid Snitch, by: Alex, targets: [Paladin en-Vec]}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [Paladin en-Vec], refused: true}
  - {cast: Shock, by: Alex, targets: [Bianca], pay: [Mountain]}
  - {cast: Last Gasp, by: Alex, targets: [Paladin en-Vec]}
  - resolve: all
  - expect: {cards: {Paladin en-Vec: {zone: graveyard}}}
