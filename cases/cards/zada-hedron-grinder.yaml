format: 1
name: "Zada, Hedron Grinder"
mana_cost: "{3}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Goblin, Ally]
power: "3"
toughness: "3"
text: |-
  Whenever you cast an instant or sorcery spell that targets only Zada, copy that spell for each other creature you control that the spell could target. Each copy targets a different one of those creatures.
