format: 1
name: Azorius First-Wing
mana_cost: "{W}{U}"
colors: [white, blue]
types: [Creature]
subtypes: [Griffin]
power: "2"
toughness: "2"
keywords: [Flying, Protection]
text: |-
  Flying, protection from enchantments
