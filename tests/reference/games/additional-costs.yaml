# Expected values come from the rules and the cards' text.
---
title: A tier costs what it says
players:
  - {name: Alex, hand: [Thunder Magic], battlefield: [4 Mountain]}
  - {name: Bianca, battlefield: [Craw Wurm]}
steps:
  - {cast: Thunder Magic, by: Alex, modes: [3], targets: [Craw Wurm], refused: true}
  - {cast: Thunder Magic, by: Alex, modes: [2], targets: [Craw Wurm]}
  - resolve: all
  - expect: {cards: {Craw Wurm: {zone: graveyard}}, count: [{name: Mountain, tapped: true, is: 4}]}
---
title: Cards exiled for a discount take it off X
players:
  - {name: Alex, hand: [March of Wretched Sorrow, Dark Ritual], battlefield: [2 Swamp]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: March of Wretched Sorrow, by: Alex, x: 3, targets: [Hill Giant], choices: [{by: Alex, pick: [Dark Ritual], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}, Dark Ritual: {zone: exile}}, players: {Alex: {life: 23}}}
