format: 1
name: The Ever-Changing 'Dane
mana_cost: "{W}{U}{B}"
colors: [white, blue, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Shapeshifter]
power: "3"
toughness: "3"
text: |-
  {1}, Sacrifice another creature: The Ever-Changing 'Dane becomes a copy of the sacrificed creature, except it has this ability.
