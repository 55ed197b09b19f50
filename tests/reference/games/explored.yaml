# Cards on which `explore` showed the reference engine to be wrong. Expected values come from the rules and the cards' text.
---
title: Permanents destroyed this way are measured as they last were
players:
  - {name: Alex, hand: [Convert to Slime], battlefield: [4 Swamp, Forest], graveyard: [Plains, Shock, Divination, Hill Giant]}
  - {name: Bianca, battlefield: [Alpha Myr, Grizzly Bears, Treasure Trove]}
steps:
  - {cast: Convert to Slime, by: Alex, targets: [Alpha Myr, Grizzly Bears, Treasure Trove]}
  - resolve: all
  - expect: {count: [{token: Ooze, power: 8, is: 1}]}
---
title: Beside "that Archer", "that creature" is the one that was dealt damage
players:
  - {name: Alex, battlefield: [Greatbow Doyen]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {attack: {Greatbow Doyen: Bianca}, by: Alex}
  - {block: {Hill Giant: Greatbow Doyen}, by: Bianca}
  - advance: {turn: Alex, step: main-2}
  - expect: {players: {Alex: {life: 20}, Bianca: {life: 18}}}
---
title: After "up to two", "that many" is how many there were
players:
  - {name: Alex, hand: [Tersa Lightshatter, Shock, Murder, Opt], battlefield: [3 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Tersa Lightshatter, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Shock, Murder]}]}
  - expect: {players: {Alex: {hand: 3, graveyard: 2}}}
---
title: The greatest among a player's creatures is one of that player's
players:
  - {name: Alex, hand: ["Summon: Valefor"], battlefield: [5 Island, Hill Giant]}
  - {name: Bianca, battlefield: [Fortress Crab, Giant Spider, Grizzly Bears]}
steps:
  - {cast: "Summon: Valefor", by: Alex}
  - {resolve: all, choices: [{by: Bianca, pick: [Giant Spider], offered: [Fortress Crab, Giant Spider]}]}
  - expect: {cards: {Giant Spider: {zone: hand}}}
---
title: A sentence about the target is not under the "if" that ends the sentence before
players:
  - {name: Alex, hand: [Burrog Barrage], battlefield: [2 Forest, Hill Giant]}
  - {name: Bianca, battlefield: [Fortress Crab]}
steps:
  - {cast: Burrog Barrage, by: Alex, targets: [Hill Giant, Fortress Crab]}
  - resolve: all
  - expect: {cards: {Hill Giant: {power: 3}, Fortress Crab: {damage: 3}}}
---
title: The creatures blocking one that was sacrificed are those that last did
players:
  - {name: Alex, battlefield: ["Ib Halfheart, Goblin Tactician", Goblin Piker]}
  - {name: Bianca, battlefield: [Fortress Crab, Hill Giant]}
steps:
  - {attack: {Goblin Piker: Bianca}, by: Alex}
  - {block: {Fortress Crab: Goblin Piker}, by: Bianca}
  - resolve: all
  - expect: {cards: {Goblin Piker: {zone: graveyard}, Fortress Crab: {damage: 4}, Hill Giant: {damage: 0}}}
---
title: Beside "a Warrior", "that creature" is the one that was dealt damage
players:
  - {name: Alex, battlefield: ["Sosuke, Son of Seshiro", Indomitable Ancients]}
  - {name: Bianca, battlefield: [Fortress Crab]}
steps:
  - {attack: {Indomitable Ancients: Bianca}, by: Alex}
  - {block: {Fortress Crab: Indomitable Ancients}, by: Bianca}
  - advance: {turn: Alex, step: main-2}
  - expect: {cards: {Fortress Crab: {zone: graveyard}, Indomitable Ancients: {zone: battlefield}}}
---
title: Tapping none of "any number" is doing it
players:
  - {name: Alex, battlefield: [{card: Invasion of New Phyrexia, transformed: true, counters: {loyalty: 4}}, Hill Giant]}
  - {name: Bianca, battlefield: [Memnite]}
steps:
  - {activate: Invasion of New Phyrexia, by: Alex, ability: "-3"}
  - {resolve: all, choices: [{by: Alex, pick: []}]}
  - expect: {cards: {Hill Giant: {tapped: false}, Memnite: {zone: library}}}
---
title: Revealing none of "any number" is doing it
players:
  - {name: Alex, hand: [Invasion of Tarkir], battlefield: [2 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Invasion of Tarkir, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Bianca], if_asked: true}, {by: Alex, pick: [Bianca]}]}
  - expect: {players: {Bianca: {life: 18}}}
---
title: Targets in "their graveyard" are in that of the target player
players:
  - {name: Alex, hand: [Dwell on the Past], battlefield: [Forest], graveyard: [Hill Giant]}
  - {name: Bianca, graveyard: [Fortress Crab]}
steps:
  - {cast: Dwell on the Past, by: Alex, targets: [Bianca, Hill Giant], refused: true}
  - {cast: Dwell on the Past, by: Alex, targets: [Bianca, Fortress Crab]}
  - resolve: all
  - expect: {cards: {Fortress Crab: {zone: library}, Hill Giant: {zone: graveyard}}}
---
title: A card's own ability triggers as it leaves a graveyard, by looking back (603.10a)
players:
  - {name: Alex, hand: [Raise Dead], battlefield: [Swamp], graveyard: [Golgari Brownscale]}
  - {name: Bianca}
steps:
  - {cast: Raise Dead, by: Alex, targets: [Golgari Brownscale]}
  - resolve: all
  - expect: {players: {Alex: {life: 22, hand: [Golgari Brownscale]}}}
---
title: The commander that is cast is a spell, and no permanent
game: {variant: commander}
players:
  - {name: Alex, command: [{card: "Isamaru, Hound of Konda", commander: true}], battlefield: [Plains], graveyard: [Skyfire Phoenix]}
  - {name: Bianca}
steps:
  - {cast: "Isamaru, Hound of Konda", by: Alex}
  - resolve: all
  - expect: {cards: {Skyfire Phoenix: {zone: battlefield}}}
