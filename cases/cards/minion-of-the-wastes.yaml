format: 1
name: Minion of the Wastes
mana_cost: "{3}{B}{B}{B}"
colors: [black]
types: [Creature]
subtypes: [Minion]
power: "*"
toughness: "*"
keywords: [Trample]
text: |-
  Trample
  As this creature enters, pay any amount of life.
  Minion of the Wastes's power and toughness are each equal to the life paid as it entered.
