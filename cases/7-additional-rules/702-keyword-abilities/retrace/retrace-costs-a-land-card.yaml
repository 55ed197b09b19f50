format: 1
id: retrace-costs-a-land-card
title: Retrace casts a card from the graveyard for its cost and a discarded land, and the card goes back there
rules:
  2026-04: ["702.81a"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Forest, Grizzly Bears]
    graveyard: [Flame Jab]
  - name: Bianca
steps:
  - {cast: Flame Jab, by: Alex, using: retrace, targets: [Bianca], pay: [1 Mountain], choices: [{by: Alex, pick: [Forest], if_asked: true}]}
  - resolve: all
  - expect: {players: {Alex: {hand: [Grizzly Bears], graveyard: [Flame Jab, Forest]}, Bianca: {life: 19}}}
  - {cast: Flame Jab, by: Alex, using: retrace, targets: [Bianca], refused: true}
