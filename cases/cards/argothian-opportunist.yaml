format: 1
name: Argothian Opportunist
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Scout]
power: "3"
toughness: "2"
text: |-
  When this creature enters, create a tapped Powerstone token.
