format: 1
name: Crowd of True Believers
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Citizen]
power: "1"
toughness: "2"
text: |-
  {T}: Target creature you control that's attacking alone gets +1/+0 until end of turn. You gain 1 life.
