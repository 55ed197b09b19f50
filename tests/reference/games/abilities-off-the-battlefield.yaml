# Expected values come from the rules and the cards' text.
---
title: Scavenge gives counters equal to the card's power
players:
  - {name: Alex, graveyard: [Drudge Beetle], battlefield: [6 Forest, Hill Giant]}
  - {name: Bianca}
steps:
  - {activate: Drudge Beetle, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {power: 5}, Drudge Beetle: {zone: exile}}}
---
title: An encore token must attack and is sacrificed
players:
  - {name: Alex, graveyard: [Impulsive Pilferer], battlefield: [4 Mountain]}
  - {name: Bianca}
steps:
  - {activate: Impulsive Pilferer, by: Alex}
  - resolve: all
  - {attack: {}, by: Alex, refused: true}
  - {attack: [{creature: {token: Goblin}, against: Bianca}], by: Alex}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {players: {Bianca: {life: 19}}, count: [{token: Treasure, is: 1}]}
---
title: An eternalized token is a black 4/4 Zombie with no mana cost
players:
  - {name: Alex, graveyard: [Proven Combatant], battlefield: [6 Island]}
  - {name: Bianca}
steps:
  - {activate: Proven Combatant, by: Alex}
  - resolve: all
  - expect: {count: [{name: Proven Combatant, power: 4, colors: [black], subtypes: [Human, Warrior, Zombie], mana_value: 0, is: 1}]}
---
title: Craft exiles the materials and returns the card transformed
players:
  - {name: Alex, graveyard: [Ornithopter], battlefield: [3 Plains, Oteclan Landmark]}
  - {name: Bianca}
steps:
  - {activate: Oteclan Landmark, by: Alex, choices: [{by: Alex, pick: [Ornithopter], if_asked: true}]}
  - resolve: all
  - expect: {cards: {Oteclan Landmark: {zone: battlefield, transformed: true}, Ornithopter: {zone: exile}}}
---
title: Outlast taps for a counter
players:
  - {name: Alex, battlefield: [2 Swamp, Disowned Ancestor]}
  - {name: Bianca}
steps:
  - {activate: Disowned Ancestor, by: Alex}
  - resolve: all
  - expect: {cards: {Disowned Ancestor: {power: 1, tapped: true}}}
---
title: A creature boasts once, and only after attacking
players:
  - {name: Alex, battlefield: [6 Mountain, Fearless Pup]}
  - {name: Bianca}
steps:
  - {activate: Fearless Pup, by: Alex, refused: true}
  - {attack: {Fearless Pup: Bianca}, by: Alex}
  - {activate: Fearless Pup, by: Alex}
  - resolve: all
  - {activate: Fearless Pup, by: Alex, refused: true}
  - expect: {cards: {Fearless Pup: {power: 3}}}
---
title: Forecast works once, in its owner's upkeep
players:
  - {name: Alex, hand: [Steeling Stance], battlefield: [2 Plains, Hill Giant]}
  - {name: Bianca}
steps:
  - {activate: Steeling Stance, by: Alex, targets: [Hill Giant], refused: true}
  - advance: {turn: Alex, step: upkeep}
  - {activate: Steeling Stance, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {activate: Steeling Stance, by: Alex, targets: [Hill Giant], refused: true}
  - expect: {cards: {Hill Giant: {power: 4}, Steeling Stance: {zone: hand}}}
