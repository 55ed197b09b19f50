format: 1
name: Caprichrome
mana_cost: "{3}{W}"
colors: [white]
types: [Artifact, Creature]
subtypes: [Goat]
power: "2"
toughness: "2"
keywords: [Devour, Flash, Vigilance]
text: |-
  Flash
  Vigilance
  Devour artifact 1
