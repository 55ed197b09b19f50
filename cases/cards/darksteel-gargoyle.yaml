format: 1
name: Darksteel Gargoyle
mana_cost: "{7}"
types: [Artifact, Creature]
subtypes: [Gargoyle]
power: "3"
toughness: "3"
keywords: [Flying, Indestructible]
text: |-
  Flying
  Indestructible
