format: 1
name: "Iron Monger, Sadistic Tycoon"
mana_cost: "{2}{B}"
colors: [black]
supertypes: [Legendary]
types: [Artifact, Creature]
subtypes: [Human, Villain]
power: "2"
toughness: "2"
keywords: [Connive, Flying]
text: |-
  Flying
  Whenever a creature you control connives, put a +1/+1 counter on each Villain you control.
