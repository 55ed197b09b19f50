format: 1
name: Ravenous Chupacabra
mana_cost: "{2}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Beast, Horror]
power: "2"
toughness: "2"
text: |-
  When this creature enters, destroy target creature an opponent controls.
