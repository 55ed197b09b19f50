format: 1
name: Absolver Thrull
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Thrull, Cleric]
power: "2"
toughness: "3"
keywords: [Haunt]
text: |-
  Haunt
  When this creature enters or the creature it haunts dies, destroy target enchantment.
