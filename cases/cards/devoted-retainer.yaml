format: 1
name: Devoted Retainer
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Samurai]
power: "1"
toughness: "1"
keywords: [Bushido]
text: |-
  Bushido 1
