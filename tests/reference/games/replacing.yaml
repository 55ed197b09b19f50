# Effects that replace draws, deaths, arrivals and untapping.
---
title: Containment Priest exiles only what was not cast
players:
  - {name: Alex, hand: [Vigor Mortis, Ornithopter], graveyard: [Hill Giant], battlefield: [4 Swamp]}
  - {name: Bianca, battlefield: [Containment Priest]}
steps:
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - {cast: Vigor Mortis, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Ornithopter: {zone: battlefield}, Hill Giant: {zone: exile}}}
---
title: Thriving Isle enters tapped, and blue can't be chosen for it
players:
  - {name: Alex, hand: [Thriving Isle]}
  - {name: Bianca}
steps:
  - {play: Thriving Isle, by: Alex, choices: [{by: Alex, color: blue, refused: true}, {by: Alex, color: red}]}
  - expect: {cards: {Thriving Isle: {tapped: true}}}
---
title: Xorn adds one Treasure to those that are created
players:
  - {name: Alex, hand: [Strike It Rich], battlefield: [Mountain, Xorn]}
  - {name: Bianca}
steps:
  - {cast: Strike It Rich, by: Alex}
  - resolve: all
  - expect: {count: [{token: Treasure, controller: Alex, is: 2}]}
---
title: The damage that Deflecting Palm deals is a new event, which Furnace of Rath doubles again
players:
  - {name: Alex, hand: [Lightning Bolt], battlefield: [Mountain, Furnace of Rath]}
  - {name: Bianca, hand: [Deflecting Palm], battlefield: [Mountain, Plains]}
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - {cast: Deflecting Palm, by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Lightning Bolt]}, {by: Bianca, first: Furnace of Rath}]}
  - expect: {players: {Alex: {life: 8}, Bianca: {life: 20}}}
