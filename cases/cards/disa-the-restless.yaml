format: 1
name: Disa the Restless
mana_cost: "{2}{B}{R}{G}"
colors: [black, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Scout]
power: "5"
toughness: "6"
text: |-
  Whenever a Lhurgoyf permanent card is put into your graveyard from anywhere other than the battlefield, put it onto the battlefield.
  Whenever one or more creatures you control deal combat damage to a player, create a Tarmogoyf token.
