format: 1
name: Nightmare
mana_cost: "{5}{B}"
colors: [black]
types: [Creature]
subtypes: [Nightmare, Horse]
power: "*"
toughness: "*"
keywords: [Flying]
text: |-
  Flying
  Nightmare's power and toughness are each equal to the number of Swamps you control.
