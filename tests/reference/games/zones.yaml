# Moving cards, libraries and tokens. Expected values come from the rules and the cards' text.
---
title: Cultivate shares out what it finds
players:
  - {name: Alex, hand: [Cultivate], battlefield: [3 Forest], library: [Island, Swamp, Shock]}
  - {name: Bianca}
steps:
  - {cast: Cultivate, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Island, Swamp]}, {by: Alex, pick: [Swamp]}]}
  - expect: {cards: {Swamp: {zone: battlefield, tapped: true}}, players: {Alex: {hand: [Island], library: [Shock]}}}
---
title: A card that Telling Time has put on top can't also go to the bottom
players:
  - {name: Alex, hand: [Telling Time], battlefield: [2 Island], library: [Shock, Swamp, Forest, Plains]}
  - {name: Bianca}
steps:
  - {cast: Telling Time, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Swamp]}, {by: Alex, pick: [Forest]}]}
  - expect: {players: {Alex: {hand: [Swamp], library: [Forest, Plains, Shock]}}}
---
title: Hermit Druid stops at the first basic land
players:
  - {name: Alex, battlefield: [Hermit Druid, Forest], library: [Shock, Savannah, Swamp, Plains]}
  - {name: Bianca}
steps:
  - {activate: Hermit Druid, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: [Swamp], graveyard: [Shock, Savannah], library: [Plains]}}}
---
title: Mulch takes every land and leaves the rest to the graveyard
players:
  - {name: Alex, hand: [Mulch], battlefield: [2 Forest], library: [Shock, Island, Swamp, Hill Giant, Plains]}
  - {name: Bianca}
steps:
  - {cast: Mulch, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: [Island, Swamp], graveyard: [Shock, Hill Giant, Mulch], library: [Plains]}}}
---
title: Do or Die destroys the pile that its victim chooses
players:
  - {name: Alex, hand: [Do or Die], battlefield: [2 Swamp]}
  - {name: Bianca, battlefield: [Hill Giant, Grizzly Bears, Craw Wurm]}
steps:
  - {cast: Do or Die, by: Alex, targets: [Bianca]}
  - resolve: all
    choices:
      - {by: Alex, piles: [[Craw Wurm], [Hill Giant, Grizzly Bears]]}
      - {by: Bianca, pick: [Hill Giant, Grizzly Bears]}
  - expect: {players: {Bianca: {battlefield: [Craw Wurm]}}}
---
title: Under Cataclysm one permanent may be kept for two kinds
players:
  - {name: Alex, hand: [Cataclysm], battlefield: [4 Plains]}
  - {name: Bianca, battlefield: [Ornithopter, Hill Giant, Bonesplitter, Island]}
steps:
  - {cast: Cataclysm, by: Alex}
  - {resolve: all, choices: [{by: Bianca, pick: [Ornithopter]}, {by: Bianca, pick: [Ornithopter]}]}
  - expect: {players: {Alex: {battlefield: 1}, Bianca: {battlefield: [Ornithopter, Island]}}}
---
title: Decompose reaches into one graveyard only
players:
  - {name: Alex, hand: [Decompose], battlefield: [2 Swamp], graveyard: [Shock]}
  - {name: Bianca, graveyard: [Hill Giant, Island]}
steps:
  - {cast: Decompose, by: Alex, targets: [Shock, Island], refused: true}
  - {cast: Decompose, by: Alex, targets: [Hill Giant, Island]}
  - resolve: all
  - expect: {players: {Bianca: {exile: [Hill Giant, Island]}}}
---
title: Protean Hulk finds creatures up to a total mana value
players:
  - {name: Alex, hand: [Murder], battlefield: [Protean Hulk, 3 Swamp], library: [Craw Wurm, Hill Giant, Grizzly Bears]}
  - {name: Bianca}
steps:
  - {cast: Murder, by: Alex, targets: [Protean Hulk]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Craw Wurm, Grizzly Bears], refused: true}
      - {by: Alex, pick: [Hill Giant, Grizzly Bears]}
  - expect: {players: {Alex: {library: [Craw Wurm]}}, cards: {Hill Giant: {zone: battlefield}}}
---
title: One creature of two colours is not two of the sacrifices for Dragon's Herald
players:
  - {name: Alex, battlefield: [Dragon's Herald, Hellkite Overlord, 3 Mountain]}
  - {name: Bianca, battlefield: [Dragon's Herald, Grizzly Bears, Scathe Zombies, 3 Mountain]}
steps:
  - {activate: {card: Dragon's Herald, owner: Alex}, by: Alex, refused: true}
  - {activate: {card: Dragon's Herald, owner: Bianca}, by: Bianca}
  - expect: {players: {Bianca: {graveyard: 3}}}
---
title: Obstinate Baloth enters when an opponent makes its owner discard it
players:
  - {name: Alex, hand: [Mind Rot], battlefield: [3 Swamp]}
  - {name: Bianca, hand: [Obstinate Baloth, Shock]}
steps:
  - {cast: Mind Rot, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {battlefield: [Obstinate Baloth], graveyard: [Shock], life: 24}}}
---
title: After Recoil it is the owner who discards
players:
  - {name: Alex, hand: [Act of Treason, Recoil, Shock], battlefield: [3 Mountain, 2 Island, Swamp]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Act of Treason, by: Alex, targets: [Hill Giant], pay: [3 Mountain]}
  - resolve: all
  - {cast: Recoil, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {players: {Alex: {hand: [Shock]}, Bianca: {graveyard: [Hill Giant]}}}
---
title: Misleading Motes lets the owner choose the bottom
players:
  - {name: Alex, hand: [Misleading Motes], battlefield: [4 Island]}
  - {name: Bianca, battlefield: [Hill Giant], library: [Shock]}
steps:
  - {cast: Misleading Motes, by: Alex, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Bianca, accept: false}]}
  - expect: {players: {Bianca: {library: [Shock, Hill Giant]}}}
---
title: Brain Maggot gives the card back to the hand
players:
  - {name: Alex, hand: [Brain Maggot, Shock], battlefield: [2 Swamp, Mountain]}
  - {name: Bianca, hand: [Hill Giant, Island]}
steps:
  - {cast: Brain Maggot, by: Alex, pay: [2 Swamp]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: exile}}}
  - {cast: Shock, by: Alex, targets: [Brain Maggot]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: hand}}}
---
title: Second Sunrise brings back only what left the battlefield this turn
players:
  - {name: Alex, hand: [Shock, Second Sunrise], battlefield: [Mountain, 3 Plains]}
  - {name: Bianca, battlefield: [Grizzly Bears], graveyard: [Hill Giant]}
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Second Sunrise, by: Alex}
  - resolve: all
  - expect: {players: {Bianca: {battlefield: [Grizzly Bears], graveyard: [Hill Giant]}}}
---
title: Primal Surge goes on until a card is not a permanent card
players:
  - {name: Alex, hand: [Primal Surge], battlefield: [10 Forest], library: [Hill Giant, Island, Shock, Swamp]}
  - {name: Bianca}
steps:
  - {cast: Primal Surge, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, accept: true}]}
  - expect: {players: {Alex: {battlefield: 12, exile: [Shock], library: [Swamp]}}}
---
title: Saproling Migration, kicked, makes four of the same tokens
players:
  - {name: Alex, hand: [Saproling Migration], battlefield: [6 Forest]}
  - {name: Bianca}
steps:
  - {cast: Saproling Migration, by: Alex, choices: [{by: Alex, accept: true}]}
  - resolve: all
  - expect: {count: [{token: Saproling, colors: [green], is: 4}]}
---
title: The token of Ritual of the Returned has the size of the exiled card
players:
  - {name: Alex, hand: [Ritual of the Returned], battlefield: [4 Swamp], graveyard: [Craw Wurm]}
  - {name: Bianca}
steps:
  - {cast: Ritual of the Returned, by: Alex, targets: [Craw Wurm]}
  - resolve: all
  - expect: {count: [{token: Zombie, power: 6, toughness: 4, is: 1}]}
