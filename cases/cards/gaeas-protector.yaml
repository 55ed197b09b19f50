format: 1
name: Gaea's Protector
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Elemental, Warrior]
power: "4"
toughness: "2"
text: |-
  This creature must be blocked if able.
