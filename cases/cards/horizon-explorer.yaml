format: 1
name: Horizon Explorer
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Insect, Scout]
power: "2"
toughness: "4"
text: |-
  Lands you control enter untapped.
  Whenever you attack a player, create a Lander token.
