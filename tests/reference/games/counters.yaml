# Keywords and wordings that put, move and remove counters.
---
title: Blight is a cost, so Doubling Season leaves it alone (701.68a, 614.16)
players:
  - {name: Alex, battlefield: [Gristle Glutton, Hill Giant, Doubling Season]}
  - {name: Bianca}
steps:
  - {activate: Gristle Glutton, by: Alex, choices: [{by: Alex, pick: [Hill Giant]}]}
  - expect: {cards: {Hill Giant: {power: 2}}}
---
title: Helica Glider enters with the counter that its controller chooses
players:
  - {name: Alex, hand: [Helica Glider], battlefield: [3 Plains]}
  - {name: Bianca}
steps:
  - {cast: Helica Glider, by: Alex}
  - {resolve: all, choices: [{by: Alex, name: first strike}]}
  - expect: {cards: {Helica Glider: {keywords: [first strike]}}}
---
title: Harnessed Lightning deals as much as the energy paid (107.14)
players:
  - {name: Alex, hand: [Harnessed Lightning], battlefield: [2 Mountain]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Harnessed Lightning, by: Alex, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, number: 2}]}
  - expect: {cards: {Hill Giant: {damage: 2}}, players: {Alex: {counters: {energy: 1}}}}
---
title: Ludevic's Test Subject loses its hatchling counters, and no others
players:
  - {name: Alex, battlefield: [2 Island, {card: "Ludevic's Test Subject", as: egg, counters: {hatchling: 4, +1/+1: 1}}]}
  - {name: Bianca}
steps:
  - {activate: egg, by: Alex}
  - resolve: all
  - expect: {cards: {egg: {power: 14, counters: {hatchling: 0, +1/+1: 1}}}}
---
title: Runadi's trigger gives counters to the creature that the spell becomes
players:
  - {name: Alex, hand: [Craw Wurm], battlefield: [6 Forest, "Runadi, Behemoth Caller"]}
  - {name: Bianca}
steps:
  - {cast: Craw Wurm, by: Alex}
  - resolve: all
  - expect: {cards: {Craw Wurm: {power: 8}}}
---
title: Vigor Mortis gives a counter if green mana was spent
players:
  - {name: Alex, hand: [Vigor Mortis], graveyard: [Hill Giant], battlefield: [3 Swamp, Forest]}
  - {name: Bianca}
steps:
  - {cast: Vigor Mortis, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: battlefield, power: 4}}}
---
title: Clockwork Beetle winds down at the end of a combat that it attacked in
players:
  - {name: Alex, battlefield: [{card: Clockwork Beetle, counters: {+1/+1: 2}}]}
  - {name: Bianca}
steps:
  - {attack: {Clockwork Beetle: Bianca}, by: Alex}
  - advance: main-2
  - expect: {cards: {Clockwork Beetle: {power: 1}}, players: {Bianca: {life: 18}}}
