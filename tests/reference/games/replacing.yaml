# Effects that replace draws, deaths, arrivals and untapping.
---
title: Dredge replaces a draw, but only with enough cards to mill (702.52)
game: {step: upkeep}
players:
  - {name: Alex, graveyard: [Darkblast], library: [4 Swamp]}
  - {name: Bianca}
steps:
  - {advance: main-1, choices: [{by: Alex, accept: true}]}
  - expect: {players: {Alex: {hand: [Darkblast], library: 1, graveyard: 3}}}
---
title: Umbra armor takes the Aura in place of the creature (702.89a)
players:
  - {name: Alex, hand: [Lightning Bolt], battlefield: [Mountain]}
  - {name: Bianca, battlefield: [Grizzly Bears, {card: Hyena Umbra, attached_to: Grizzly Bears}]}
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, damage: 0}, Hyena Umbra: {zone: graveyard}}}
---
title: Seedborn Muse untaps in another player's untap step, past Winter Orb's limit
players:
  - {name: Alex, battlefield: [Seedborn Muse, {card: Forest, tapped: true}, {card: Plains, tapped: true}, Winter Orb]}
  - {name: Bianca, battlefield: [{card: Island, tapped: true}, {card: Swamp, tapped: true}]}
steps:
  - advance: {turn: Bianca, step: upkeep}
    choices: [{by: Bianca, pick: [Island, Swamp], refused: true}, {by: Bianca, pick: [], refused: true}, {by: Bianca, pick: [Swamp]}]
  - expect: {cards: {Forest: {tapped: false}, Plains: {tapped: false}, Island: {tapped: true}, Swamp: {tapped: false}}}
---
title: Mox Diamond enters only for a discarded land
players:
  - {name: Alex, hand: [Mox Diamond, Forest]}
  - {name: Bianca}
steps:
  - {cast: Mox Diamond, by: Alex}
branches:
  - name: paid
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, pick: [Forest], if_asked: true}]}
      - expect: {cards: {Mox Diamond: {zone: battlefield}, Forest: {zone: graveyard}}}
  - name: unpaid
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - expect: {cards: {Mox Diamond: {zone: graveyard}, Forest: {zone: hand}}}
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
title: Notion Thief leaves an opponent the first draw of their draw step
game: {step: upkeep}
players:
  - {name: Alex, hand: [Divination], battlefield: [3 Island]}
  - {name: Bianca, battlefield: [Notion Thief]}
steps:
  - advance: main-1
  - {cast: Divination, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}, Bianca: {hand: 2}}}
---
title: Kalitas exiles a dying creature and makes a Zombie
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain, "Kalitas, Traitor of Ghet"]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}}, count: [{token: Zombie, controller: Alex, is: 1}]}
---
title: Xorn adds one Treasure to those that are created
players:
  - {name: Alex, hand: [Strike It Rich], battlefield: [Mountain, Xorn]}
  - {name: Bianca}
steps:
  - {cast: Strike It Rich, by: Alex}
  - resolve: all
  - expect: {count: [{token: Treasure, controller: Alex, is: 2}]}
