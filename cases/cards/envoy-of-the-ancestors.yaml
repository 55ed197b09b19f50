format: 1
name: Envoy of the Ancestors
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "3"
keywords: [Outlast]
text: |-
  Outlast {W}
  Modified creatures you control have lifelink.
