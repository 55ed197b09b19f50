format: 1
name: Lovestruck Beast
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast, Noble]
power: "5"
toughness: "5"
text: |-
  This creature can't attack unless you control a 1/1 creature.
layout: adventure
back:
  name: Heart's Desire
  mana_cost: "{G}"
  colors: [green]
  types: [Sorcery]
  subtypes: [Adventure]
  text: |-
    Create a 1/1 white Human creature token.
