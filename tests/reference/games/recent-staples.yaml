# Rulings on much-played cards of recent years. Expected values come from the rules and the cards' text.
---
title: '"That creature" is the one that was sacrificed, and not "any target"'
players:
  - {name: Alex, battlefield: [{card: 'Minsc & Boo, Timeless Heroes', as: m}, {token: Hamster, power: 4, toughness: 4}]}
  - {name: Bianca}
steps:
  - {activate: m, by: Alex, ability: '-2'}
  - {resolve: all, choices: [{by: Alex, pick: [Bianca]}]}
  - {expect: {players: {Alex: {hand: 4}, Bianca: {life: 16}}}}
---
title: Teysa repeats what triggers on a death, and not what triggers on the sacrifice
players:
  - {name: Alex, battlefield: [Teysa Karlov, Mayhem Devil, Thragtusk, Viscera Seer]}
  - {name: Bianca}
steps:
  - {activate: Viscera Seer, by: Alex, choices: [{by: Alex, pick: [Thragtusk]}, {by: Alex, pick: [Bianca]}, {by: Alex, order: [{ability: Mayhem Devil}, {ability: Thragtusk, nth: 1}, {ability: Thragtusk, nth: 2}], if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, pick: []}]}
  - {expect: {players: {Bianca: {life: 19}}, count: [{token: Beast, is: 2}]}}
---
title: Hushbringer stops what triggers on a death, and not what triggers on the sacrifice
players:
  - {name: Alex, battlefield: [Hushbringer, Mayhem Devil, Doomed Traveler, Viscera Seer]}
  - {name: Bianca}
steps:
  - {activate: Viscera Seer, by: Alex, choices: [{by: Alex, pick: [Doomed Traveler]}, {by: Alex, pick: [Bianca]}]}
  - {resolve: all, choices: [{by: Alex, pick: []}]}
  - {expect: {players: {Bianca: {life: 19}}, count: [{token: Spirit, is: 0}]}}
---
title: Torpor Orb stops neither "leaves your graveyard" nor "you create a token"
players:
  - {name: Alex, battlefield: [Torpor Orb, Desecrated Tomb, Mirkwood Bats, Swamp], hand: [Reanimate], graveyard: [Elvish Visionary]}
  - {name: Bianca}
steps:
  - {cast: Reanimate, by: Alex, targets: [Elvish Visionary]}
  - {resolve: all}
  - {expect: {count: [{token: Bat, is: 1}], players: {Bianca: {life: 19}, Alex: {hand: 0}}}}
