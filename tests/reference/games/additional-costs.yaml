# Expected values come from the rules and the cards' text.
---
title: Squad makes a copy for each payment
players:
  - {name: Alex, hand: [Ultramarines Honour Guard], battlefield: [8 Plains]}
  - {name: Bianca}
steps:
  - {cast: Ultramarines Honour Guard, by: Alex, choices: [{by: Alex, number: 2}]}
  - resolve: all
  - expect: {count: [{name: Ultramarines Honour Guard, power: 4, is: 3}]}
---
title: A promised gift is given and does more
players:
  - {name: Alex, hand: [Blooming Blast], battlefield: [2 Mountain]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {cast: Blooming Blast, by: Alex, targets: [Grizzly Bears], choices: [{by: Alex, accept: true}]}
  - resolve: all
  - expect: {players: {Bianca: {life: 17}}, count: [{token: Treasure, controller: Bianca, is: 1}]}
---
title: Offspring makes a 1/1 copy
players:
  - {name: Alex, hand: [Coruscation Mage], battlefield: [4 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Coruscation Mage, by: Alex, choices: [{by: Alex, accept: true}]}
  - resolve: all
  - expect: {count: [{name: Coruscation Mage, power: 1, is: 1}, {name: Coruscation Mage, power: 2, is: 1}]}
---
title: Replicate copies for each payment
players:
  - {name: Alex, hand: [Pyromatics], battlefield: [6 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Pyromatics, by: Alex, targets: [Bianca], choices: [{by: Alex, number: 2}]}
  - {resolve: all, choices: [{by: Alex, accept: false}, {by: Alex, accept: false}]}
  - expect: {players: {Bianca: {life: 17}}}
---
title: Casualty sacrifices a creature for a copy
players:
  - {name: Alex, hand: [Light 'Em Up], battlefield: [2 Mountain, Grizzly Bears]}
  - {name: Bianca, battlefield: [Craw Wurm]}
steps:
  - {cast: Light 'Em Up, by: Alex, targets: [Craw Wurm], choices: [{by: Alex, accept: true}, {by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {cards: {Craw Wurm: {zone: graveyard}, Grizzly Bears: {zone: graveyard}}}
---
title: Conspire taps two creatures of the spell's color for a copy
players:
  - {name: Alex, hand: [Burn Trail], battlefield: [4 Mountain, 2 Hill Giant, Grizzly Bears]}
  - {name: Bianca}
steps:
  - {cast: Burn Trail, by: Alex, targets: [Bianca], choices: [{by: Alex, accept: true}, {by: Alex, pick: [2 Hill Giant], if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {players: {Bianca: {life: 14}}, count: [{name: Hill Giant, tapped: true, is: 2}]}
---
title: Demonstrate gives each of two players a copy
players:
  - {name: Alex, hand: [Incarnation Technique], battlefield: [5 Swamp], library: [12 Forest]}
  - {name: Bianca, library: [6 Island]}
steps:
  - {cast: Incarnation Technique, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - expect: {count: [{name: Forest, zone: graveyard, is: 10}, {name: Island, zone: graveyard, is: 5}]}
---
title: An encoded spell is cast again on combat damage
players:
  - {name: Alex, hand: [Last Thoughts], battlefield: [4 Island, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Last Thoughts, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - advance: main-2
    choices: [{by: Alex, accept: true}, {by: Alex, cast: Last Thoughts}]
  - expect: {players: {Alex: {hand: 2}}, cards: {Last Thoughts: {zone: exile}}}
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
title: Strive costs more for each further target
players:
  - {name: Alex, hand: [Ajani's Presence], battlefield: [5 Plains, Hill Giant, Grizzly Bears]}
  - {name: Bianca}
steps:
  - {cast: Ajani's Presence, by: Alex, targets: [Hill Giant, Grizzly Bears]}
  - expect: {count: [{name: Plains, tapped: true, is: 4}]}
---
title: Cards exiled for a discount take it off X
players:
  - {name: Alex, hand: [March of Wretched Sorrow, Dark Ritual], battlefield: [2 Swamp]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: March of Wretched Sorrow, by: Alex, x: 3, targets: [Hill Giant], choices: [{by: Alex, pick: [Dark Ritual], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}, Dark Ritual: {zone: exile}}, players: {Alex: {life: 23}}}
