format: 1
name: History of Benalia
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Enchantment]
subtypes: [Saga]
text: |-
  I, II — Create a 2/2 white Knight creature token with vigilance.
  III — Knights you control get +2/+1 until end of turn.
layout: saga
