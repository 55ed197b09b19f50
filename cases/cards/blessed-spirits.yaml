format: 1
name: Blessed Spirits
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Spirit]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  Whenever you cast an enchantment spell, put a +1/+1 counter on this creature.
