format: 1
name: Expedition Envoy
mana_cost: "{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Scout, Ally]
power: "2"
toughness: "1"
