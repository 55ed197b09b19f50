format: 1
name: Sporemound
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Fungus]
power: "3"
toughness: "3"
keywords: [Landfall]
text: |-
  Landfall — Whenever a land you control enters, create a 1/1 green Saproling creature token.
