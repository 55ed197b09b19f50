# Well-known cards with wordings of their own. Expected values come from the rules and the cards' text.
---
title: A roll that is declined has no result, so "otherwise" does not follow
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain, Poultrygeist, Grizzly Bears]}
  - {name: Bianca}
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
branches:
  - name: declined
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - {expect: {cards: {Poultrygeist: {zone: battlefield, power: 1}}}}
  - name: rolled
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, die: 4}]}
      - {expect: {cards: {Poultrygeist: {zone: battlefield, power: 2}}}}
---
title: '"An opponent''s hand" is the hand of one opponent'
players:
  - {name: Alex, hand: [Sorcerous Spyglass], battlefield: [2 Island]}
  - {name: Bianca, hand: [Shock]}
  - {name: Carissa, hand: [Grizzly Bears]}
steps:
  - {cast: Sorcerous Spyglass, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Carissa]}, {by: Alex, name: Shock, expect: {cards: {Shock: {visible_to: [Bianca]}, Grizzly Bears: {visible_to: [Alex, Carissa]}}}}]}
  - {expect: {cards: {Sorcerous Spyglass: {zone: battlefield}}}}
---
title: '"A graveyard has twenty or more cards" does not add graveyards together'
players:
  - {name: Alex, hand: [Visions of Beyond, Tome Scour], battlefield: [2 Island], graveyard: [10 Forest]}
  - {name: Bianca, graveyard: [15 Swamp]}
branches:
  - name: apart
    steps:
      - {cast: Visions of Beyond, by: Alex}
      - {resolve: all}
      - {expect: {players: {Alex: {hand: 2}}}}
  - name: twenty in one
    steps:
      - {cast: Tome Scour, by: Alex, targets: [Bianca]}
      - {resolve: all}
      - {cast: Visions of Beyond, by: Alex}
      - {resolve: all}
      - {expect: {players: {Alex: {hand: 3}}}}
---
title: Cabal Therapy takes every card of that name from the hand, and no others
players:
  - {name: Alex, hand: [Cabal Therapy], battlefield: [Swamp]}
  - {name: Bianca, hand: [2 Shock, Grizzly Bears], battlefield: [Hill Giant]}
steps:
  - {cast: Cabal Therapy, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, name: Shock}]}
  - {expect: {players: {Bianca: {hand: [Grizzly Bears], graveyard: 2}}}}
---
title: Revolt raises Fatal Push's limit from two to four
players:
  - {name: Alex, hand: [Fatal Push], battlefield: [Swamp, Tormod's Crypt]}
  - {name: Bianca, battlefield: [Hill Giant, Grizzly Bears, Serra Angel]}
branches:
  - name: small
    steps:
      - {cast: Fatal Push, by: Alex, targets: [Grizzly Bears]}
      - {resolve: all}
      - {expect: {cards: {Grizzly Bears: {zone: graveyard}}}}
  - name: no revolt
    steps:
      - {cast: Fatal Push, by: Alex, targets: [Hill Giant]}
      - {resolve: all}
      - {expect: {cards: {Hill Giant: {zone: battlefield}}}}
  - name: revolt
    steps:
      - {cast: Fatal Push, by: Alex, targets: [Hill Giant]}
      - {activate: Tormod's Crypt, by: Alex, targets: [Bianca]}
      - {resolve: all}
      - {expect: {cards: {Hill Giant: {zone: graveyard}}}}
  - name: too big
    steps:
      - {cast: Fatal Push, by: Alex, targets: [Serra Angel]}
      - {activate: Tormod's Crypt, by: Alex, targets: [Bianca]}
      - {resolve: all}
      - {expect: {cards: {Serra Angel: {zone: battlefield}}}}
---
title: Protection from colored spells stops a colored spell, and not a colored permanent's ability
players:
  - {name: Alex, hand: [Unsummon], battlefield: [Island, Prodigal Sorcerer]}
  - {name: Bianca, battlefield: ['Emrakul, the Aeons Torn']}
steps:
  - {cast: Unsummon, by: Alex, targets: ['Emrakul, the Aeons Torn'], refused: true}
  - {activate: Prodigal Sorcerer, by: Alex, targets: ['Emrakul, the Aeons Torn']}
  - {resolve: all}
  - {cast: Unsummon, by: Alex, targets: [Prodigal Sorcerer]}
  - {expect: {cards: {'Emrakul, the Aeons Torn': {damage: 1}}}}
---
title: Apostle's Blessing gives protection from artifacts or else from a color
players:
  - {name: Alex, hand: [Apostle's Blessing], battlefield: [2 Plains, Grizzly Bears]}
  - {name: Bianca, hand: [Shock], battlefield: [Mountain]}
steps:
  - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
  - {cast: Apostle's Blessing, by: Alex, targets: [Grizzly Bears]}
branches:
  - name: artifacts
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - {expect: {cards: {Grizzly Bears: {zone: graveyard}}}}
  - name: red
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}, {by: Alex, color: red}]}
      - {expect: {cards: {Grizzly Bears: {zone: battlefield}}}}
---
title: Each other player controls a copy from Hive Mind, and may aim it anew
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain, Hive Mind]}
  - {name: Bianca}
  - {name: Carissa}
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Bianca, accept: true}, {by: Bianca, pick: [Alex]}, {by: Carissa, accept: false}]}
  - {expect: {players: {Alex: {life: 18}, Bianca: {life: 16}}}}
---
title: Phyrexian Unlife turns damage to poison only once life is already at zero
players:
  - {name: Alex, life: 2, battlefield: [Phyrexian Unlife]}
  - {name: Bianca, hand: [Lightning Bolt, Shock], battlefield: [2 Mountain]}
steps:
  - {cast: Lightning Bolt, by: Bianca, targets: [Alex]}
  - {resolve: all}
  - {expect: {players: {Alex: {life: -1, poison: 0}}}}
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - {resolve: all}
  - {expect: {players: {Alex: {life: -1, poison: 2}}}}
---
title: Doomsday leaves a library of the five cards found
players:
  - {name: Alex, hand: [Doomsday], battlefield: [3 Swamp], library: [Grizzly Bears, Hill Giant, Shock, Lightning Bolt, Serra Angel], graveyard: [Craw Wurm, Llanowar Elves]}
  - {name: Bianca}
steps:
  - {cast: Doomsday, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears], refused: true}, {by: Alex, pick: [Grizzly Bears, Hill Giant, Shock, Lightning Bolt, Craw Wurm]}, {by: Alex, order: [Craw Wurm, Lightning Bolt, Shock, Hill Giant, Grizzly Bears]}]}
  - {expect: {players: {Alex: {life: 10, library: [Craw Wurm, Lightning Bolt, Shock, Hill Giant, Grizzly Bears], exile: [Serra Angel, Llanowar Elves], graveyard: [Doomsday]}}}}
---
title: Animate Dead holds the creature that it brings back, which is sacrificed when it leaves
players:
  - {name: Alex, hand: [Animate Dead], battlefield: [2 Swamp]}
  - {name: Bianca, hand: [Demystify], battlefield: [Plains], graveyard: [Hill Giant]}
steps:
  - {cast: Animate Dead, by: Alex, targets: [Hill Giant]}
branches:
  - name: raised
    steps:
      - {resolve: all}
      - {expect: {cards: {Hill Giant: {zone: battlefield, controller: Alex, power: 2, toughness: 3}, Animate Dead: {attached_to: Hill Giant}}}}
      - {cast: Demystify, by: Bianca, targets: [Animate Dead]}
      - {resolve: all}
      - {expect: {cards: {Hill Giant: {zone: graveyard}}}}
  - name: destroyed first
    steps:
      - {resolve: top}
      - {cast: Demystify, by: Bianca, targets: [Animate Dead]}
      - {resolve: all}
      - {expect: {cards: {Hill Giant: {zone: graveyard}}}}
---
title: Animate Dead can't stay on a creature with protection from black
players:
  - {name: Alex, hand: [Animate Dead], battlefield: [2 Swamp, Soul Warden], graveyard: [White Knight]}
  - {name: Bianca}
steps:
  - {cast: Animate Dead, by: Alex, targets: [White Knight]}
  - {resolve: all, choices: [{by: Alex, order: [{ability: Soul Warden}, {ability: Animate Dead}], if_asked: true}]}
  - {expect: {cards: {White Knight: {zone: graveyard}, Animate Dead: {zone: graveyard}}, players: {Alex: {life: 21}}}}
---
title: Prized Amalgam returns at the end step after a creature came from the graveyard
players:
  - {name: Alex, hand: [Zombify, Ornithopter], battlefield: [4 Swamp], graveyard: [Prized Amalgam, Grizzly Bears]}
  - {name: Bianca}
branches:
  - name: from the graveyard
    steps:
      - {cast: Zombify, by: Alex, targets: [Grizzly Bears]}
      - {resolve: all}
      - {expect: {cards: {Prized Amalgam: {zone: graveyard}}}}
      - {advance: end}
      - {resolve: all}
      - {expect: {cards: {Prized Amalgam: {zone: battlefield, tapped: true}}}}
  - name: from the hand
    steps:
      - {cast: Ornithopter, by: Alex}
      - {resolve: all}
      - {advance: end}
      - {expect: {game: {stack: 0}}}
---
title: Vengevine triggers on the second creature spell alone
players:
  - {name: Alex, hand: [Ornithopter, Shock, Memnite, Llanowar Elves], battlefield: [Mountain, Forest], graveyard: [Vengevine]}
  - {name: Bianca}
steps:
  - {cast: Ornithopter, by: Alex}
  - {resolve: all}
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {expect: {game: {stack: 1}}}
  - {resolve: all}
  - {cast: Memnite, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - {cast: Llanowar Elves, by: Alex}
  - {expect: {game: {stack: 1}}}
---
title: Hollow One counts a cycled card once
players:
  - {name: Alex, hand: [Hollow One, Street Wraith], battlefield: [3 Mountain]}
  - {name: Bianca}
steps:
  - {activate: Street Wraith, by: Alex}
  - {resolve: all}
  - {cast: Hollow One, by: Alex, pay: [1 Mountain], refused: true}
  - {cast: Hollow One, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Hollow One: {zone: battlefield}}}}
---
title: Ethersworn Canonist allows each player one nonartifact spell
players:
  - {name: Alex, hand: [Shock, Lightning Bolt, Ornithopter], battlefield: [2 Mountain, Ethersworn Canonist]}
  - {name: Bianca}
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca], refused: true}
  - {cast: Ornithopter, by: Alex}
  - {resolve: all}
  - {advance: {turn: Bianca, step: upkeep}}
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 15}}}}
---
title: Palace Jailer's prisoner returns when an opponent becomes the monarch, and not when it dies
players:
  - {name: Alex, hand: [Palace Jailer], battlefield: [4 Plains]}
  - {name: Bianca, hand: [Shock], battlefield: [Mountain, Grizzly Bears, Hill Giant]}
steps:
  - {cast: Palace Jailer, by: Alex}
  - {resolve: all, choices: [{by: Alex, order: [{ability: Palace Jailer, text: exile}, {ability: Palace Jailer, text: you become}]}, {by: Alex, pick: [Grizzly Bears]}]}
  - {cast: Shock, by: Bianca, targets: [Palace Jailer]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: exile}}}}
  - {advance: {turn: Bianca, step: main-1}}
  - {attack: {Hill Giant: Alex}, by: Bianca}
  - {advance: main-2}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}}, game: {monarch: Bianca}}}
---
title: Sylvan Library's chosen cards are paid for or put back
game: {step: upkeep}
players:
  - {name: Alex, hand: [Craw Wurm], battlefield: [Sylvan Library], library: [Grizzly Bears, Hill Giant, Shock, Lightning Bolt]}
  - {name: Bianca}
steps:
  - {advance: draw}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, pick: [Grizzly Bears, Shock], offered: [Grizzly Bears, Hill Giant, Shock]}, {by: Alex, accept: true}, {by: Alex, accept: false}]}
  - {expect: {players: {Alex: {life: 16, hand: [Craw Wurm, Grizzly Bears, Hill Giant], library: [Shock, Lightning Bolt]}}}}
---
title: Grindstone goes on while the two cards share a color
players:
  - {name: Alex, battlefield: [3 Island, Grindstone]}
  - {name: Bianca, library: [Shock, Lightning Bolt, Grizzly Bears, Hill Giant, Serra Angel, Craw Wurm]}
steps:
  - {activate: Grindstone, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {expect: {players: {Bianca: {library: [Serra Angel, Craw Wurm]}}}}
---
title: Path of Ancestry scries for a creature that shares a type with the commander
game: {variant: commander}
players:
  - {name: Alex, hand: [Llanowar Elves], battlefield: [Path of Ancestry], command: [{card: 'Ezuri, Renegade Leader', commander: true}]}
  - {name: Bianca}
steps:
  - {cast: Llanowar Elves, by: Alex, pay: [{mana: G, from: Path of Ancestry}]}
  - {expect: {game: {stack: 2}}}
---
title: Torment of Hailfire asks X times
players:
  - {name: Alex, hand: [Torment of Hailfire], battlefield: [5 Swamp]}
  - {name: Bianca, hand: [Shock]}
steps:
  - {cast: Torment of Hailfire, by: Alex, x: 3}
  - {resolve: all, choices: [{by: Bianca, accept: true}, {by: Bianca, accept: false, if_asked: true}, {by: Bianca, accept: false, if_asked: true}]}
  - {expect: {players: {Bianca: {life: 14, hand: 0}}}}
---
title: Eminence works from the command zone, and not from the hand
game: {variant: commander}
players:
  - {name: Alex, hand: [Vampire Lacerator], battlefield: [Swamp], command: [{card: Edgar Markov, commander: true}]}
  - {name: Bianca, hand: [The Ur-Dragon, Dragon Whelp], battlefield: [3 Mountain, Vedalken Orrery]}
steps:
  - {cast: Vampire Lacerator, by: Alex}
  - {resolve: all}
  - {expect: {count: [{token: Vampire, is: 1}]}}
  - {cast: Dragon Whelp, by: Bianca, no_control: the Whelp can't be afforded, refused: true}
---
title: Derevi and Command Beacon take a commander out of the command zone
game: {variant: commander}
players:
  - {name: Alex, battlefield: [Forest, Plains, 2 Island, Command Beacon], command: [{card: 'Derevi, Empyrial Tactician', commander: true}]}
  - {name: Bianca}
branches:
  - name: Derevi
    steps:
      - {activate: 'Derevi, Empyrial Tactician', by: Alex, pay: [Forest, Plains, 2 Island]}
      - {resolve: top, choices: [{by: Alex, pick: [Forest]}]}
      - {expect: {cards: {'Derevi, Empyrial Tactician': {zone: battlefield, casts: 0}}}}
  - name: Beacon
    steps:
      - {activate: Command Beacon, by: Alex}
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - {expect: {cards: {'Derevi, Empyrial Tactician': {zone: hand}}}}
---
title: Omnath grows with unspent green mana
players:
  - {name: Alex, battlefield: ['Omnath, Locus of Mana', Forest, Island]}
  - {name: Bianca}
steps:
  - {tap_for_mana: Forest, by: Alex}
  - {tap_for_mana: Island, by: Alex}
  - {expect: {cards: {'Omnath, Locus of Mana': {power: 2, toughness: 2}}}}
  - {advance: main-2}
  - {expect: {cards: {'Omnath, Locus of Mana': {power: 2, toughness: 2}}, players: {Alex: {mana: G}}}}
---
title: Keranos looks only at the first card drawn on its controller's turn
game: {step: upkeep}
players:
  - {name: Alex, battlefield: ['Keranos, God of Storms'], library: [Island, Shock, Grizzly Bears]}
  - {name: Bianca}
steps:
  - {advance: draw}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: 2}, Bianca: {life: 20}}}}
  - {advance: {turn: Alex, step: draw}, choices: [{by: Alex, pick: [Bianca]}]}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 17}}}}
---
title: Heart of Kiran may be crewed by a loyalty counter
players:
  - {name: Alex, battlefield: [Heart of Kiran, Jace Beleren]}
  - {name: Bianca}
steps:
  - {activate: Heart of Kiran, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Heart of Kiran: {types: [Artifact, Creature]}, Jace Beleren: {loyalty: 2}}}}
---
title: Damping Sphere cuts a land's two mana to one, and taxes each further spell
players:
  - {name: Alex, hand: [Shock, Lightning Bolt], battlefield: [Damping Sphere, Ancient Tomb, 2 Mountain]}
  - {name: Bianca}
steps:
  - {tap_for_mana: Ancient Tomb, by: Alex}
  - {expect: {players: {Alex: {mana: C}}}}
  - {cast: Shock, by: Alex, targets: [Bianca], pay: [1 Mountain, {pool: ''}]}
  - {expect: {players: {Alex: {mana: C}}}}
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - {expect: {players: {Alex: {mana: ''}}}}
---
title: Anafenza exiles an opponent's creature cards from anywhere, and nothing else
players:
  - {name: Alex, hand: [Shock, Mind Rot], battlefield: [Mountain, 3 Swamp, 'Anafenza, the Foremost']}
  - {name: Bianca, hand: [Hill Giant, Lightning Bolt], battlefield: [Grizzly Bears]}
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all}
  - {cast: Mind Rot, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {expect: {players: {Bianca: {exile: [Grizzly Bears, Hill Giant], graveyard: [Lightning Bolt]}}}}
---
title: Gideon Jura must be attacked in that opponent's next turn only
players:
  - {name: Alex, battlefield: [Gideon Jura]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {activate: Gideon Jura, by: Alex, targets: [Bianca], ability: '+2'}
  - {resolve: all}
  - {advance: {turn: Bianca, step: main-1}}
  - {attack: {}, by: Bianca, refused: true}
  - {attack: {Grizzly Bears: Alex}, by: Bianca, refused: true}
  - {attack: {Grizzly Bears: Gideon Jura}, by: Bianca}
  - {advance: {turn: Alex, step: main-1}}
  - {advance: {turn: Bianca, step: main-1}}
  - {attack: {}, by: Bianca}
  - {expect: {cards: {Gideon Jura: {loyalty: 6}}}}
---
title: Dack Fayden's emblem takes the permanents that a spell targets
players:
  - {name: Alex, hand: [Giant Growth], battlefield: [Forest, {card: Dack Fayden, counters: {loyalty: 6}}]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {activate: Dack Fayden, by: Alex, ability: '-6'}
  - {resolve: all}
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {controller: Alex}}}}
---
title: Nicol Bolas leaves only the bottom card of a library
players:
  - {name: Alex, battlefield: [{card: 'Nicol Bolas, the Ravager', transformed: true, counters: {loyalty: 12}}]}
  - {name: Bianca, library: [Shock, Lightning Bolt, Grizzly Bears]}
steps:
  - {activate: 'Nicol Bolas, the Ravager', by: Alex, targets: [Bianca], ability: '-12'}
  - {resolve: all}
  - {expect: {players: {Bianca: {library: [Grizzly Bears], exile: 2}}}}
---
title: Daybreak Coronet falls off with the other Aura
players:
  - {name: Alex, hand: [Daybreak Coronet, Demystify], battlefield: [3 Plains, Grizzly Bears, Hill Giant, {card: Holy Strength, attached_to: Grizzly Bears}]}
  - {name: Bianca}
steps:
  - {cast: Daybreak Coronet, by: Alex, targets: [Hill Giant], refused: true}
  - {cast: Daybreak Coronet, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all}
  - {cast: Demystify, by: Alex, targets: [Holy Strength]}
  - {resolve: all}
  - {expect: {cards: {Daybreak Coronet: {zone: graveyard}}}}
---
title: Balance evens out lands, then hands, then creatures
players:
  - {name: Alex, hand: [Balance, Shock], battlefield: [2 Plains, Grizzly Bears]}
  - {name: Bianca, hand: [Lightning Bolt, Serra Angel], battlefield: [Forest, Island, Dryad Arbor, Hill Giant]}
steps:
  - {cast: Balance, by: Alex}
  - {resolve: all, choices: [{by: Bianca, pick: [Forest, Island]}, {by: Bianca, pick: [Lightning Bolt]}]}
  - {expect: {players: {Bianca: {battlefield: [Forest, Island, Hill Giant], hand: [Lightning Bolt]}, Alex: {battlefield: 3, hand: 1}}}}
---
title: As Foretold pays for one small spell each turn
players:
  - {name: Alex, hand: [Shock, Lightning Bolt, Grizzly Bears], battlefield: [{card: As Foretold, counters: {time: 1}}]}
  - {name: Bianca}
steps:
  - {cast: Grizzly Bears, by: Alex, using: alternative, no_control: it is too big, refused: true}
  - {cast: Shock, by: Alex, targets: [Bianca], using: alternative}
  - {resolve: all}
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca], using: alternative, refused: true}
  - {advance: {turn: Bianca, step: upkeep}}
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca], using: alternative}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 15}}}}
---
title: Solemnity keeps counters off a creature as it enters, and not off a planeswalker
players:
  - {name: Alex, hand: [Triskelion, Jace Beleren], battlefield: [9 Island, Solemnity, Devoted Druid]}
  - {name: Bianca}
steps:
  - {cast: Triskelion, by: Alex}
  - {resolve: all}
  - {cast: Jace Beleren, by: Alex}
  - {resolve: all}
  - {activate: Devoted Druid, by: Alex, no_control: the cost can't be paid, ability: Untap, refused: true}
  - {expect: {cards: {Triskelion: {power: 1, toughness: 1}, Jace Beleren: {loyalty: 3}}}}
---
title: Chains of Mephistopheles makes a player discard and draw, or else mill
players:
  - {name: Alex, hand: [Divination, Shock], battlefield: [3 Island, Chains of Mephistopheles], library: [Grizzly Bears, Hill Giant, Serra Angel]}
  - {name: Bianca, hand: [Reach Through Mists], battlefield: [Island]}
steps:
  - {cast: Divination, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {hand: [Hill Giant], graveyard: [Shock, Grizzly Bears, Divination]}}}}
  - {cast: Reach Through Mists, by: Bianca}
  - {resolve: all}
  - {expect: {players: {Bianca: {hand: 0, graveyard: 2}}}}
---
title: Expropriate takes a turn for time, and a permanent of each voter for money
players:
  - {name: Alex, hand: [Expropriate], battlefield: [9 Island]}
  - {name: Bianca, battlefield: [Grizzly Bears, Hill Giant]}
  - {name: Carissa, battlefield: [Serra Angel]}
steps:
  - {cast: Expropriate, by: Alex}
  - {resolve: all, choices: [{by: Alex, name: time}, {by: Bianca, name: money}, {by: Carissa, name: money}, {by: Alex, pick: [Hill Giant]}]}
  - {expect: {cards: {Hill Giant: {controller: Alex}, Serra Angel: {controller: Alex}, Grizzly Bears: {controller: Bianca}}}}
  - {advance: {turn: next, step: upkeep}}
  - {expect: {game: {turn: Alex}}}
---
title: The second Approach of the Second Sun wins the game
players:
  - {name: Alex, hand: [{card: Approach of the Second Sun, as: one}, {card: Approach of the Second Sun, as: two}], battlefield: [7 Plains]}
  - {name: Bianca}
steps:
  - {cast: one, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 27}}, cards: {one: {zone: library}}}}
  - {advance: {turn: Alex, step: main-1}}
  - {cast: two, by: Alex}
  - {resolve: all}
  - {expect: {players: {Alex: {status: won}}}}
---
title: Aluren gives flash only together with the free cost
players:
  - {name: Alex, battlefield: [Aluren]}
  - {name: Bianca, hand: [Grizzly Bears, Hill Giant], battlefield: [2 Forest]}
steps:
  - {cast: Grizzly Bears, by: Bianca, refused: true}
  - {cast: Hill Giant, by: Bianca, using: alternative, no_control: it is too big, refused: true}
  - {cast: Grizzly Bears, by: Bianca, using: alternative}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}}}}
---
title: An opponent chooses what Tasigur returns
players:
  - {name: Alex, battlefield: [4 Island, 'Tasigur, the Golden Fang'], library: [Grizzly Bears, Forest], graveyard: [Shock]}
  - {name: Bianca}
steps:
  - {activate: 'Tasigur, the Golden Fang', by: Alex}
  - {resolve: all, choices: [{by: Bianca, pick: [Shock], offered: [Shock, Grizzly Bears]}]}
  - {expect: {players: {Alex: {hand: [Shock]}}}}
---
title: Intuition's opponent chooses the card that is kept
players:
  - {name: Alex, hand: [Intuition], battlefield: [3 Island], library: [Grizzly Bears, Hill Giant, Shock, Lightning Bolt]}
  - {name: Bianca}
steps:
  - {cast: Intuition, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears, Hill Giant, Shock]}, {by: Bianca, pick: [Hill Giant]}]}
  - {expect: {players: {Alex: {hand: [Hill Giant], graveyard: 3, library: [Lightning Bolt]}}}}
---
title: Possibility Storm swaps a spell from the hand for the next card of its type
players:
  - {name: Alex, battlefield: [Possibility Storm]}
  - {name: Bianca, hand: [Shock], battlefield: [Mountain], library: [Grizzly Bears, Lightning Bolt, Hill Giant]}
steps:
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - {resolve: all, choices: [{by: Bianca, accept: true, if_asked: true}, {cast: Lightning Bolt, by: Bianca, targets: [Alex]}]}
  - {expect: {players: {Alex: {life: 17}, Bianca: {library: 3, graveyard: [Lightning Bolt]}}, cards: {Shock: {zone: library}}}}
---
title: The Mimeoplasm copies one exiled card and takes counters from the other
players:
  - {name: Alex, hand: [The Mimeoplasm], battlefield: [3 Island, Swamp, Forest], graveyard: [Serra Angel]}
  - {name: Bianca, graveyard: [Craw Wurm]}
steps:
  - {cast: The Mimeoplasm, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, pick: [Serra Angel, Craw Wurm], if_asked: true}, {by: Alex, pick: [Serra Angel]}]}
  - {expect: {cards: {The Mimeoplasm: {name: Serra Angel, power: 10, toughness: 10}, Craw Wurm: {zone: exile}}}}
---
title: Necromancy is not sacrificed if another effect let it be cast as though it had flash
game: {turn: Bianca}
players:
  - {name: Alex, hand: [Necromancy], battlefield: [3 Swamp, Vedalken Orrery], graveyard: [Grizzly Bears]}
  - {name: Bianca}
steps:
  - {cast: Necromancy, by: Alex}
  - {resolve: all}
  - {advance: {turn: Alex, step: upkeep}}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}}}}
---
title: Opponents who each sacrifice to Torment of Hailfire do so at the same time
players:
  - {name: Alex, hand: [Torment of Hailfire], battlefield: [3 Swamp]}
  - {name: Bianca, battlefield: [Blood Artist]}
  - {name: Carissa, battlefield: [Grizzly Bears]}
steps:
  - {cast: Torment of Hailfire, by: Alex, x: 1}
  - {resolve: all, choices: [{by: Bianca, accept: true}, {by: Carissa, accept: true}, {by: Bianca, pick: [Alex]}, {by: Bianca, pick: [Alex]}]}
  - {expect: {players: {Alex: {life: 18}}}}
---
title: Tribute can't be paid to a creature that can't have counters
players:
  - {name: Alex, hand: [Fanatic of Xenagos], battlefield: [2 Forest, Mountain, Solemnity]}
  - {name: Bianca}
steps:
  - {cast: Fanatic of Xenagos, by: Alex}
  - {resolve: all, choices: [{by: Bianca, accept: true, if_asked: true}]}
  - {expect: {cards: {Fanatic of Xenagos: {power: 4, toughness: 4}}}}
---
title: An Aura with nothing to enchant can't be put onto the battlefield by choice
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain, Matter Reshaper], library: [Holy Strength, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Shock, by: Alex, targets: [Matter Reshaper]}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
  - {expect: {cards: {Holy Strength: {zone: hand}}}}
---
title: Animate Dead that returns with Worldgorger Dragon's permanents enchants a card in a graveyard
players:
  - {name: Alex, hand: [Animate Dead], battlefield: [2 Swamp], graveyard: [Worldgorger Dragon, Grizzly Bears]}
  - {name: Bianca}
steps:
  - {cast: Animate Dead, by: Alex, targets: [Worldgorger Dragon]}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}, Worldgorger Dragon: {zone: graveyard}}, count: [{name: Swamp, tapped: false, is: 2}]}}
---
title: A card revealed to pay for Martyr of Sands stays revealed until the ability leaves the stack
players:
  - {name: Alex, hand: [Serra Angel, Shock], battlefield: [2 Mountain, Martyr of Sands]}
  - {name: Bianca}
steps:
  - {activate: Martyr of Sands, by: Alex, x: 1, choices: [{by: Alex, pick: [Serra Angel], if_asked: true}]}
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {resolve: top}
  - {expect: {cards: {Serra Angel: {visible_to: [Alex, Bianca]}}}}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 23}}, cards: {Serra Angel: {visible_to: [Alex]}}}}
---
title: What a land could produce takes replacement effects into account
players:
  - {name: Alex, battlefield: [Fellwar Stone, Contamination]}
  - {name: Bianca, battlefield: [Forest]}
steps:
  - {tap_for_mana: Fellwar Stone, by: Alex, mana: G, refused: true}
  - {tap_for_mana: Fellwar Stone, by: Alex, mana: B}
  - {expect: {players: {Alex: {mana: B}}}}
---
title: Each of two myriad tokens for one opponent may attack something different
players:
  - {name: Alex, battlefield: [Grizzly Bears, {card: Blade of Selves, attached_to: Grizzly Bears}, Parallel Lives]}
  - {name: Bianca}
  - {name: Carissa, battlefield: [Jace Beleren]}
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, pick: [Carissa]}, {by: Alex, pick: [Jace Beleren]}]}
  - {advance: main-2}
  - {expect: {players: {Carissa: {life: 18}}, cards: {Jace Beleren: {loyalty: 1}}}}
---
title: Tymna counts an opponent who was dealt combat damage and has lost
players:
  - {name: Alex, battlefield: [Tymna the Weaver]}
  - {name: Bianca, life: 2}
  - {name: Carissa}
steps:
  - {attack: {Tymna the Weaver: Bianca}, by: Alex}
  - {advance: main-2}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {expect: {players: {Alex: {hand: 1}}}}
---
title: A commander exiled with Karn enters the battlefield in the new game, with no casts counted
game: {variant: commander}
players:
  - {name: Alex, battlefield: [{card: Karn Liberated, counters: {loyalty: 17}}]}
  - {name: Bianca, battlefield: [{card: Gaddock Teeg, commander: true, casts: 2}]}
steps:
  - {activate: Karn Liberated, by: Alex, targets: [Gaddock Teeg], ability: '-3'}
  - {resolve: all, choices: [{by: Bianca, accept: false}]}
  - {advance: {turn: Alex, step: main-1}}
  - {activate: Karn Liberated, by: Alex, ability: '-14'}
  - {resolve: all}
  - {expect: {cards: {Gaddock Teeg: {zone: battlefield, controller: Alex, casts: 0}}}}
---
title: '"Equip" names the keyword, and not a text that says "equipped"'
players:
  - {name: Alex, battlefield: [Grizzly Bears, 2 Island, Umezawa's Jitte]}
  - {name: Bianca}
steps:
  - {activate: Umezawa's Jitte, by: Alex, targets: [Grizzly Bears], ability: equip}
  - {resolve: all}
  - {expect: {cards: {Umezawa's Jitte: {attached_to: Grizzly Bears}}}}
---
title: Muldrotha's controller says which type an artifact creature is cast as
players:
  - {name: Alex, battlefield: ['Muldrotha, the Gravetide'], graveyard: [Ornithopter, Memnite, Phyrexian Walker]}
  - {name: Bianca}
steps:
  - {cast: Ornithopter, by: Alex, choices: [{by: Alex, name: Artifact}]}
  - {resolve: all}
  - {cast: Memnite, by: Alex}
  - {resolve: all}
  - {cast: Phyrexian Walker, by: Alex, no_control: both permissions are spent, refused: true}
  - {expect: {cards: {Memnite: {zone: battlefield}}}}
---
title: A commander in a hidden zone has no creature types for Path of Ancestry
game: {variant: commander}
players:
  - {name: Alex, hand: [Llanowar Elves, {card: 'Ezuri, Renegade Leader', commander: true}], battlefield: [Path of Ancestry]}
  - {name: Bianca}
steps:
  - {cast: Llanowar Elves, by: Alex, pay: [{mana: G, from: Path of Ancestry}]}
  - {expect: {game: {stack: 1}}}
---
title: A restarted game has none of the counters or emblems of the old one
players:
  - {name: Alex, battlefield: [{card: Karn Liberated, counters: {loyalty: 17}}, {card: 'Elspeth, Knight-Errant', counters: {loyalty: 9}}], poison: 3, counters: {energy: 2}}
  - {name: Bianca}
steps:
  - {activate: 'Elspeth, Knight-Errant', by: Alex, ability: '-8'}
  - {resolve: all}
  - {activate: Karn Liberated, by: Alex, ability: '-14'}
  - {resolve: all}
  - {expect: {players: {Alex: {poison: 0, emblems: 0, counters: {energy: 0}}}}}
---
title: Vizier of Remedies takes one counter off all that two infect creatures give at once
players:
  - {name: Alex, battlefield: [Craw Wurm, Vizier of Remedies]}
  - {name: Bianca, battlefield: [Glistener Elf, Blighted Agent]}
steps:
  - {attack: {Craw Wurm: Bianca}, by: Alex}
  - {block: {Glistener Elf: Craw Wurm, Blighted Agent: Craw Wurm}, by: Bianca}
  - {advance: main-2, choices: [{by: Alex, assign: {Glistener Elf: 3, Blighted Agent: 3}}]}
  - {expect: {cards: {Craw Wurm: {counters: {-1/-1: 1}}}}}
---
title: In Two-Headed Giant, Sheoldred triggers once for each opponent in their upkeep
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dev]], step: end}
players:
  - {name: Alex, battlefield: ['Sheoldred, Whispering One']}
  - {name: Bianca}
  - {name: Carissa, battlefield: [Grizzly Bears]}
  - {name: Dev, battlefield: [Hill Giant]}
steps:
  - {advance: {turn: Carissa, step: upkeep}, choices: [{by: Alex, order: [{ability: 'Sheoldred, Whispering One', nth: 1}, {ability: 'Sheoldred, Whispering One', nth: 2}], if_asked: true}]}
  - {expect: {game: {stack: 2}}}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: graveyard}}}}
