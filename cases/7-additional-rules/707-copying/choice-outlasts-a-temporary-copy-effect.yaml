format: 1
id: choice-outlasts-a-temporary-copy-effect
title: A permanent that was a copy for a turn still has the colour that was chosen as it entered
rules:
  2026-04: ["707.4"]
players:
  - name: Alex
    battlefield: [{card: Alloy Golem, chosen: {color: red}}, Grizzly Bears, 2 Island]
    hand: [Fleeting Reflection]
  - name: Bianca
steps:
  - {cast: Fleeting Reflection, by: Alex, targets: [Alloy Golem, Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Alloy Golem: {colors: [green]}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Alloy Golem: {colors: [red], power: 4}}}
