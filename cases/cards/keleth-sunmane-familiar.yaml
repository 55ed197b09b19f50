format: 1
name: "Keleth, Sunmane Familiar"
mana_cost: "{1}{W}"
colors: [white]
supertypes: [Legendary]
types: [Creature]
subtypes: [Horse]
power: "1"
toughness: "1"
keywords: [Partner]
text: |-
  Whenever a commander you control attacks, put a +1/+1 counter on it.
  Partner
