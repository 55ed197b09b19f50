format: 1
id: fortify-attaches-to-a-land
title: Fortify attaches to a land of its controller's, and to nothing else
rules:
  2026-04: ["702.67a"]
players:
  - {name: Alex, battlefield: [Darksteel Garrison, 3 Mountain, Forest, Hill Giant]}
  - {name: Bianca, battlefield: [Island]}
steps:
  - {activate: Darksteel Garrison, by: Alex, targets: [Island], refused: true}
  - {activate: Darksteel Garrison, by: Alex, targets: [Hill Giant], refused: true}
  - {activate: Darksteel Garrison, by: Alex, targets: [Forest], pay: [3 Mountain]}
  - resolve: all
  - expect: {cards: {Darksteel Garrison: {attached_to: Forest}}}
