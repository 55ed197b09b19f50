format: 1
name: Worldgorger Dragon
mana_cost: "{3}{R}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Nightmare, Dragon]
power: "7"
toughness: "7"
keywords: [Flying, Trample]
text: |-
  Flying, trample
  When this creature enters, exile all other permanents you control.
  When this creature leaves the battlefield, return the exiled cards to the battlefield under their owners' control.
