format: 1
name: Teysa Karlov
mana_cost: "{2}{W}{B}"
colors: [white, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Advisor]
power: "2"
toughness: "4"
text: |-
  If a creature dying causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.
  Creature tokens you control have vigilance and lifelink.
