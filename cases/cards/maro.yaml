format: 1
name: Maro
mana_cost: "{2}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elemental]
power: "*"
toughness: "*"
text: |-
  Maro's power and toughness are each equal to the number of cards in your hand.
