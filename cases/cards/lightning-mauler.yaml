format: 1
name: Lightning Mauler
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Berserker]
power: "2"
toughness: "1"
keywords: [Soulbond]
text: |-
  Soulbond
  As long as this creature is paired with another creature, both creatures have haste.
