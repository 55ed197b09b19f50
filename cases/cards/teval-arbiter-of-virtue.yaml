format: 1
name: "Teval, Arbiter of Virtue"
mana_cost: "{2}{B}{G}{U}"
colors: [blue, black, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Spirit, Dragon]
power: "6"
toughness: "6"
keywords: [Flying, Lifelink]
text: |-
  Flying, lifelink
  Spells you cast have delve.
  Whenever you cast a spell, you lose life equal to its mana value.
