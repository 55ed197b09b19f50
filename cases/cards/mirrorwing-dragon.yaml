format: 1
name: Mirrorwing Dragon
mana_cost: "{3}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Dragon]
power: "4"
toughness: "5"
keywords: [Flying]
text: |-
  Flying
  Whenever a player casts an instant or sorcery spell that targets only this creature, that player copies that spell for each other creature they control that the spell could target. Each copy targets a different one of those creatures.
