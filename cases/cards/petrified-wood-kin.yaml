format: 1
name: Petrified Wood-Kin
mana_cost: "{6}{G}"
colors: [green]
types: [Creature]
subtypes: [Elemental, Warrior]
power: "3"
toughness: "3"
keywords: [Bloodthirst, Protection]
text: |-
  This spell can't be countered.
  Bloodthirst X
  Protection from instants
