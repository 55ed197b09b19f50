# Wordings that are easily misread. Expected values come from the rules and the cards' text.
---
title: Obzedat gains haste when it comes back
players:
  - name: Alex
    battlefield: [{card: 'Obzedat, Ghost Council', as: o}]
  - name: Bianca
steps:
  - {advance: end}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {advance: {turn: Alex, step: main-1}}
  - {attack: {o: Bianca}, by: Alex}
  - {advance: end-combat}
  - {expect: {players: {Bianca: {life: 13}}}}
---
title: A coin that is flipped later decides what follows from it
players:
  - name: Alex
    battlefield: [Goblin Kites, Grizzly Bears, 1 Mountain]
  - name: Bianca
steps:
  - {activate: Goblin Kites, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}}}}
  - {advance: end}
  - {resolve: all, choices: [{by: Alex, coin: lose}]}
  - {expect: {cards: {Grizzly Bears: {zone: graveyard}}}}
---
title: One duration at the end of a sentence covers both of its bonuses
players:
  - name: Alex
    battlefield: [{card: 'Agrus Kos, Wojek Veteran', as: a}]
  - name: Bianca
steps:
  - {attack: {a: Bianca}, by: Alex}
  - {resolve: all}
  - {expect: {cards: {a: {power: 5, toughness: 5}}}}
  - {advance: {turn: Bianca, step: upkeep}}
  - {expect: {cards: {a: {power: 3, toughness: 3}}}}
---
title: The life is lost even though the card is exiled in place of returning
players:
  - name: Alex
    battlefield: [2 Plains, 1 Swamp]
    hand: [Hallowed Moonlight, Reanimate]
    graveyard: [Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Hallowed Moonlight, by: Alex, pay: [2 Plains]}
  - {resolve: all}
  - {cast: Reanimate, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: exile}}, players: {Alex: {life: 18}}}}
---
title: Damage to a player and each of their creatures goes by that player's count
players:
  - name: Alex
    battlefield: [6 Mountain, Grizzly Bears]
    hand: [Incite Rebellion]
  - name: Bianca
    battlefield: [Hill Giant, Craw Wurm]
steps:
  - {cast: Incite Rebellion, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 19}, Bianca: {life: 18}}, cards: {Grizzly Bears: {damage: 1}, Hill Giant: {damage: 2}}}}
---
title: A blocker with banding decides whether damage is assigned as though unblocked
players:
  - name: Alex
    battlefield: [Pride of Lions]
  - name: Bianca
    battlefield: [Benalish Hero]
steps:
  - {attack: {Pride of Lions: Bianca}, by: Alex}
  - {block: {Benalish Hero: Pride of Lions}, by: Bianca}
  - {advance: end-combat, choices: [{by: Bianca, accept: false}]}
  - {expect: {players: {Bianca: {life: 20}}}}
---
title: The word equip names the equip ability beside one that speaks of the equipped creature
players:
  - name: Alex
    battlefield: [{card: Demonspine Whip, attached_to: Grizzly Bears}, Grizzly Bears, Hill Giant, 3 Wastes]
  - name: Bianca
steps:
  - {activate: Demonspine Whip, by: Alex, x: 2, ability: gets}
  - {resolve: all}
  - {activate: Demonspine Whip, by: Alex, targets: [Hill Giant], ability: equip}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {power: 4}, Hill Giant: {power: 3}}}}
---
title: Creatures that aren't of the chosen type are destroyed
players:
  - name: Alex
    battlefield: [7 Swamp, Grizzly Bears, Llanowar Elves]
    hand: [Kindred Dominance]
  - name: Bianca
steps:
  - {cast: Kindred Dominance, by: Alex}
  - {resolve: all, choices: [{by: Alex, name: Elf}]}
  - {expect: {cards: {Grizzly Bears: {zone: graveyard}, Llanowar Elves: {zone: battlefield}}}}
---
title: A condition may ask what a returned permanent's mana value was
players:
  - name: Alex
    battlefield: [2 Island]
    hand: [Perilous Voyage]
    library: [Shock, Lightning Bolt, Giant Growth]
  - name: Bianca
    battlefield: [{token_copy: Grizzly Bears, as: bear}]
steps:
  - {cast: Perilous Voyage, by: Alex, targets: [bear]}
  - {resolve: all, choices: [{by: Alex, pick: [Shock]}]}
  - {expect: {players: {Alex: {library: [Lightning Bolt, Giant Growth, Shock]}}}}
---
title: A card that is searched for may have a comma in its name
players:
  - name: Alex
    battlefield: [5 Swamp, 1 Forest]
    hand: [Vraska's Stoneglare]
    library: [Grizzly Bears, {card: 'Vraska, Regal Gorgon', as: vraska}]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Vraska's Stoneglare, by: Alex, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Alex, if_asked: true, accept: true}, {by: Alex, if_asked: true, accept: true}, {by: Alex, if_asked: true, accept: true},
      {by: Alex, pick: [vraska]}]}
  - {expect: {cards: {vraska: {zone: hand}}, players: {Alex: {life: 23}}}}
---
title: A creature that asks for another red spell as it enters does not count itself
players:
  - name: Alex
    battlefield: [4 Mountain]
    hand: [Hotheaded Giant]
  - name: Bianca
steps:
  - {cast: Hotheaded Giant, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Hotheaded Giant: {power: 2}}}}
---
title: On an Aura, "another creature" is not the enchanted one
players:
  - {name: Alex, battlefield: [{card: Unnatural Hunger, attached_to: Hill Giant}]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - advance: {turn: Bianca, step: upkeep}
  - resolve: all
    choices: [{by: Bianca, accept: true, refused: true, no_control: there is no other creature}, {by: Bianca, accept: false}]
  - expect: {players: {Bianca: {life: 17}}, cards: {Hill Giant: {zone: battlefield}}}
---
title: A creature that Incinerate has damaged can't be regenerated
players:
  - {name: Alex, hand: [Incinerate], battlefield: [2 Mountain]}
  - {name: Bianca, battlefield: [Drudge Skeletons, Swamp]}
steps:
  - {cast: Incinerate, by: Alex, targets: [Drudge Skeletons]}
  - {activate: Drudge Skeletons, by: Bianca}
  - resolve: all
  - expect: {cards: {Drudge Skeletons: {zone: graveyard}}}
---
title: Tangle Wire taps one permanent for each fade counter
players:
  - {name: Alex, battlefield: [{card: Tangle Wire, counters: {fade: 2}}]}
  - {name: Bianca, battlefield: [Hill Giant, Forest, Island]}
steps:
  - advance: {turn: Bianca, step: upkeep}
  - {resolve: all, choices: [{by: Bianca, pick: [Hill Giant, Island]}]}
  - expect: {cards: {Hill Giant: {tapped: true}, Island: {tapped: true}, Forest: {tapped: false}}}
