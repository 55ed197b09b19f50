format: 1
name: Boneyard Wurm
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Wurm]
power: "*"
toughness: "*"
text: |-
  Boneyard Wurm's power and toughness are each equal to the number of creature cards in your graveyard.
