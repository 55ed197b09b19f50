# Expected values come from the rules and the cards' text.
---
title: Improvise pays generic mana and not colored
players:
  - {name: Alex, hand: [Bastion Inventor], battlefield: [5 Mountain, Island, Ornithopter]}
  - {name: Bianca}
steps:
  - {cast: Bastion Inventor, by: Alex, pay: [5 Mountain, {improvise: Ornithopter}], refused: true}
  - {cast: Bastion Inventor, by: Alex, pay: [4 Mountain, Island, {improvise: Ornithopter}]}
  - expect: {cards: {Ornithopter: {tapped: true}, Bastion Inventor: {zone: stack}}}
---
title: Undaunted takes off one for the one opponent
players:
  - {name: Alex, hand: [Sublime Exhalation], battlefield: [7 Plains]}
  - {name: Bianca}
steps:
  - {cast: Sublime Exhalation, by: Alex}
  - expect: {count: [{name: Plains, tapped: true, is: 6}]}
---
title: Jump-start discards a card and exiles the spell
players:
  - {name: Alex, hand: [Forest], graveyard: [Radical Idea], battlefield: [2 Island]}
  - {name: Bianca}
steps:
  - {cast: Radical Idea, by: Alex, using: jump-start, choices: [{by: Alex, pick: [Forest], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Radical Idea: {zone: exile}, Forest: {zone: graveyard}}, players: {Alex: {hand: 1}}}
---
title: Mayhem works only for a card discarded this turn
players:
  - {name: Alex, hand: [{card: Spider-Islanders, as: new}], graveyard: [{card: Spider-Islanders, as: old}], battlefield: [2 Mountain, Putrid Imp]}
  - {name: Bianca}
steps:
  - {cast: old, by: Alex, using: mayhem, refused: true}
  - {activate: Putrid Imp, by: Alex, choices: [{by: Alex, pick: [new], if_asked: true}]}
  - resolve: all
  - {cast: new, by: Alex, using: mayhem}
  - resolve: all
  - expect: {cards: {new: {zone: battlefield}}}
---
title: Harmonize costs less by the tapped creature's power
players:
  - {name: Alex, graveyard: [Unending Whisper], battlefield: [3 Island, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Unending Whisper, by: Alex, using: harmonize, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Unending Whisper: {zone: exile}, Hill Giant: {tapped: true}}}
---
title: A blitzed creature has haste, is sacrificed at the end step and draws a card
players:
  - {name: Alex, hand: [Plasma Jockey], battlefield: [3 Mountain]}
  - {name: Bianca}
steps:
  - {cast: Plasma Jockey, by: Alex, using: blitz}
  - resolve: all
  - {attack: {Plasma Jockey: Bianca}, by: Alex}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Plasma Jockey: {zone: graveyard}}, players: {Alex: {hand: 1}, Bianca: {life: 17}}}
---
title: An offering takes its mana cost off and allows any time
players:
  - {name: Alex, hand: [Patron of the Kitsune], battlefield: [4 Plains, Devilthorn Fox]}
  - {name: Bianca}
steps:
  - advance: end
  - {cast: Patron of the Kitsune, by: Alex, using: offering, choices: [{by: Alex, pick: [Devilthorn Fox], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Patron of the Kitsune: {zone: battlefield}, Devilthorn Fox: {zone: graveyard}}}
---
title: Surge needs an earlier spell
players:
  - {name: Alex, hand: [Boulder Salvo, Ornithopter], battlefield: [2 Mountain]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Boulder Salvo, by: Alex, using: surge, targets: [Hill Giant], refused: true}
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - {cast: Boulder Salvo, by: Alex, using: surge, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
---
title: Freerunning needs an Assassin's combat damage
players:
  - {name: Alex, hand: [Merciless Harlequin], battlefield: [2 Swamp, Royal Assassin]}
  - {name: Bianca}
steps:
  - {cast: Merciless Harlequin, by: Alex, using: freerunning, refused: true}
  - {attack: {Royal Assassin: Bianca}, by: Alex}
  - advance: main-2
  - {cast: Merciless Harlequin, by: Alex, using: freerunning}
  - resolve: all
  - expect: {cards: {Merciless Harlequin: {zone: battlefield}}}
---
title: A granted prowl cost can be paid
players:
  - {name: Alex, hand: [Colossal Dreadmaw], battlefield: [3 Mountain, Hunting Velociraptor]}
  - {name: Bianca}
steps:
  - {cast: Colossal Dreadmaw, by: Alex, using: prowl, refused: true}
  - {attack: {Hunting Velociraptor: Bianca}, by: Alex}
  - advance: main-2
  - {cast: Colossal Dreadmaw, by: Alex, using: prowl}
  - resolve: all
  - expect: {cards: {Colossal Dreadmaw: {zone: battlefield}}}
---
title: Web-slinging returns a tapped creature
players:
  - {name: Alex, hand: [{card: "Spider-Man, Web-Slinger", as: hero}], battlefield: [Plains, {card: Hill Giant, tapped: true}]}
  - {name: Bianca}
steps:
  - {cast: hero, by: Alex, using: web-slinging, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - resolve: all
  - expect: {cards: {hero: {zone: battlefield}, Hill Giant: {zone: hand}}}
---
title: An impending permanent is no creature and counts down
players:
  - {name: Alex, hand: [Overlord of the Mistmoors], battlefield: [4 Plains]}
  - {name: Bianca}
steps:
  - {cast: Overlord of the Mistmoors, by: Alex, using: impending}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Overlord of the Mistmoors: {types: [Enchantment], counters: {time: 3}}}}
---
title: A prototype is small and colored only on the stack and the battlefield
players:
  - {name: Alex, hand: [Goring Warplow, Shock], battlefield: [2 Swamp, Mountain]}
  - {name: Bianca}
steps:
  - {cast: Goring Warplow, by: Alex, using: prototype, pay: [2 Swamp]}
  - resolve: all
  - expect: {cards: {Goring Warplow: {power: 1, colors: [black], mana_value: 2}}}
  - {cast: Shock, by: Alex, targets: [Goring Warplow]}
  - resolve: all
  - expect: {cards: {Goring Warplow: {zone: graveyard, mana_value: 6}}}
---
title: Cleave removes the bracketed words
players:
  - {name: Alex, hand: [Alchemist's Retrieval], battlefield: [2 Island]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Alchemist's Retrieval, by: Alex, targets: [Hill Giant], refused: true}
  - {cast: Alchemist's Retrieval, by: Alex, using: cleave, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: hand}}}
---
title: A miracle drawn first may be cast for its miracle cost
players:
  - {name: Alex, hand: [Reach Through Mists], library: [Thunderous Wrath], battlefield: [Island, Mountain]}
  - {name: Bianca}
steps:
  - {cast: Reach Through Mists, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Alex, cast: Thunderous Wrath, targets: [Bianca]}]}
  - expect: {players: {Bianca: {life: 15}}}
---
title: Casting a prepared creature's spell unprepares it
players:
  - {name: Alex, battlefield: [3 Island, Encouraging Aviator, Hill Giant]}
  - {name: Bianca}
steps:
  - {attack: {Encouraging Aviator: Bianca}, by: Alex}
  - resolve: all
  - {cast: {copy: Encouraging Aviator}, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {keywords: [flying]}}, count: [{name: Jump, zone: exile, is: 0}]}
