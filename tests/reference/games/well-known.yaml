# Rulings on well-known cards that were once played wrongly. Expected values come from the rules and the cards' text.
---
title: A player orders the timestamps of their permanents that enter together
players:
  - {name: Alex, hand: [Replenish], graveyard: [Humility, Opalescence], battlefield: [4 Plains]}
  - {name: Bianca}
steps:
  - {cast: Replenish, by: Alex}
branches:
  - name: Humility first
    steps:
      - {resolve: all, choices: [{by: Alex, order: [Humility, Opalescence], if_asked: true}]}
      - {expect: {cards: {Humility: {power: 4, toughness: 4}}}}
  - name: Opalescence first
    steps:
      - {resolve: all, choices: [{by: Alex, order: [Opalescence, Humility], if_asked: true}]}
      - {expect: {cards: {Humility: {power: 1, toughness: 1}}}}
---
title: An owner orders the cards that go under their library, whoever controlled them
players:
  - {name: Alex, hand: [Terminus], battlefield: [{card: Serra Angel, owner: Bianca}, 6 Plains]}
  - {name: Bianca, battlefield: [Hill Giant], library: [Swamp]}
steps:
  - {cast: Terminus, by: Alex}
  - {resolve: all, choices: [{by: Bianca, order: [Hill Giant, Serra Angel], if_asked: true}]}
  - {expect: {players: {Bianca: {library: [Swamp, Hill Giant, Serra Angel]}}}}
---
title: A target with mana value X is chosen before X is paid
players:
  - {name: Alex, battlefield: [Relentless Dead, 3 Mountain], graveyard: [Walking Corpse], hand: [Shock]}
  - {name: Bianca}
steps:
  - {cast: Shock, by: Alex, targets: [Relentless Dead]}
  - {resolve: top, choices: [{by: Alex, order: [{ability: Relentless Dead, text: owner's hand}, {ability: Relentless Dead, text: Zombie}], if_asked: true}, {by: Alex, pick: [Walking Corpse], if_asked: true}]}
branches:
  - name: its mana value
    steps:
      - {resolve: all, choices: [{by: Alex, number: 2, if_asked: true}, {by: Alex, accept: true, if_asked: true}, {by: Alex, accept: false, if_asked: true}]}
      - {expect: {cards: {Walking Corpse: {zone: battlefield}}}}
  - name: another number
    steps:
      - {resolve: all, choices: [{by: Alex, number: 1, if_asked: true}, {by: Alex, accept: true, if_asked: true}, {by: Alex, accept: false, if_asked: true}]}
      - {expect: {cards: {Walking Corpse: {zone: graveyard}}}}
---
title: The copies that are made for each card are cast in any order
players:
  - {name: Alex, hand: [Mizzix's Mastery], graveyard: [Giant Growth, Shock], battlefield: [Grizzly Bears, 8 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Mizzix's Mastery, by: Alex, using: overload}
  - {resolve: all, choices: [{cast: {copy: Shock}, by: Alex, targets: [Grizzly Bears], if_asked: true}, {cast: {copy: Giant Growth}, by: Alex, targets: [Grizzly Bears], if_asked: true}]}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield, damage: 2}}}}
---
title: '"When you cast it" finds the card that the same effect let be cast'
players:
  - {name: Alex, battlefield: [Havengul Lich, 4 Island]}
  - {name: Bianca, graveyard: [Prodigal Sorcerer]}
steps:
  - {activate: Havengul Lich, by: Alex, targets: [Prodigal Sorcerer]}
  - {resolve: all}
  - {cast: Prodigal Sorcerer, by: Alex}
  - {resolve: top}
  - {expect: {cards: {Prodigal Sorcerer: {zone: stack}}}}
  - {activate: Havengul Lich, by: Alex, targets: [Bianca], ability: damage}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 19}}}}
---
title: Mana of a color that is chosen first can be named in full
players:
  - {name: Alex, battlefield: [{card: Astral Cornucopia, counters: {charge: 2}}]}
  - {name: Bianca}
steps:
  - {tap_for_mana: Astral Cornucopia, by: Alex, mana: RR, choices: [{by: Alex, color: red, if_asked: true}]}
  - {expect: {players: {Alex: {mana: RR}}}}
---
title: An ability that was given is told from the one that quotes it
players:
  - {name: Alex, battlefield: [Wandering Fumarole, 3 Island, Mountain]}
  - {name: Bianca}
steps:
  - {activate: Wandering Fumarole, by: Alex}
  - {resolve: all}
  - {activate: Wandering Fumarole, by: Alex, ability: Switch}
  - {resolve: all}
  - {expect: {cards: {Wandering Fumarole: {power: 4, toughness: 1}}}}
---
title: A card that is entering at the same time may be revealed
players:
  - {name: Alex, battlefield: [Manabond], hand: [Port Town, Island]}
  - {name: Bianca}
steps:
  - {advance: end}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Island], if_asked: true}]}
  - {expect: {cards: {Port Town: {tapped: false}}}}
---
title: A permanent that is sacrificed as "a creature" is not "this creature" in the graveyard
players:
  - {name: Alex, battlefield: [Ghost Council of Orzhova, Plains]}
  - {name: Bianca}
steps:
  - {activate: Ghost Council of Orzhova, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Ghost Council of Orzhova: {zone: graveyard}}}}
  - {advance: {turn: Bianca, step: upkeep}}
  - {expect: {cards: {Ghost Council of Orzhova: {zone: graveyard}}}}
---
title: A position gives an anchor word as the name that was chosen
game: {turn: Bianca, step: end}
players:
  - {name: Alex, battlefield: [{card: Outpost Siege, chosen: {name: Khans}}], library: [Island, Swamp]}
  - {name: Bianca}
steps:
  - {advance: {turn: Alex, step: main-1}}
  - {expect: {cards: {Island: {zone: exile}}}}
---
title: An Aura that outlasts its host copies nothing
game: {turn: Bianca, step: end}
players:
  - {name: Alex, battlefield: [Sol Ring, {card: Mechanized Production, attached_to: Sol Ring}, Mountain], hand: [Shatter]}
  - {name: Bianca}
steps:
  - {advance: {turn: Alex, step: upkeep}}
  - {tap_for_mana: Sol Ring, by: Alex}
  - {cast: Shatter, by: Alex, targets: [Sol Ring]}
  - {resolve: all}
  - {expect: {count: [{token: Sol Ring, is: 0}]}}
---
title: Life alone pays a Phyrexian cost to attack
players:
  - {name: Alex, battlefield: [Grizzly Bears, Hill Giant, Plains]}
  - {name: Bianca, battlefield: [Norn's Annex]}
steps:
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca}, by: Alex, pay: [Plains, {life: 2}]}
  - {expect: {players: {Alex: {life: 18}}, cards: {Plains: {tapped: true}}}}
---
title: Whoever searched for a card that is exiled face down may go on looking at it
players:
  - {name: Alex, hand: [Praetor's Grasp], battlefield: [3 Swamp]}
  - {name: Bianca, library: [Shock, Opt]}
steps:
  - {cast: Praetor's Grasp, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, pick: [Shock], if_asked: true}]}
  - {expect: {cards: {Shock: {zone: exile, visible_to: [Alex]}}}}
---
title: A card that a mana ability puts into the graveyard can be delved for the same spell
players:
  - {name: Alex, hand: [Tombstalker], battlefield: [Blood Pet, 6 Swamp]}
  - {name: Bianca}
steps:
  - {cast: Tombstalker, by: Alex, pay: [Blood Pet, 6 Swamp, {delve: Blood Pet}]}
  - {expect: {cards: {Blood Pet: {zone: exile}, Tombstalker: {zone: stack}}}}
