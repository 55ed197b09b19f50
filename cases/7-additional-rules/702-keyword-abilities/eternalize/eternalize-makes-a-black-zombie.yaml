format: 1
id: eternalize-makes-a-black-zombie
title: An eternalized token is a black 4/4 Zombie with no mana cost
rules:
  2026-04: ["702.129a"]
players:
  - {name: Alex, graveyard: [Proven Combatant], battlefield: [6 Island]}
  - {name: Bianca}
steps:
  - {activate: Proven Combatant, by: Alex}
  - resolve: all
  - expect: {count: [{name: Proven Combatant, power: 4, colors: [black], subtypes: [Human, Warrior, Zombie], mana_value: 0, is: 1}]}
