format: 1
name: Meddling Mage
mana_cost: "{W}{U}"
colors: [white, blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "2"
toughness: "2"
text: |-
  As this creature enters, choose a nonland card name.
  Spells with the chosen name can't be cast.
