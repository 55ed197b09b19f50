format: 1
name: Benalish Marshal
mana_cost: "{W}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Knight]
power: "3"
toughness: "3"
text: |-
  Other creatures you control get +1/+1.
