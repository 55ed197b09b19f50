format: 1
name: "Hazoret, Godseeker"
mana_cost: "{1}{R}"
colors: [red]
supertypes: [Legendary]
types: [Creature]
subtypes: [God]
power: "5"
toughness: "3"
keywords: [Haste, Indestructible, "Start your engines!"]
text: |-
  Indestructible, haste
  Start your engines!
  {1}, {T}: Target creature with power 2 or less can't be blocked this turn.
  Hazoret can't attack or block unless you have max speed.
