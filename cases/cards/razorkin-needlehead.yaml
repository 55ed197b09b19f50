format: 1
name: Razorkin Needlehead
mana_cost: "{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Assassin]
power: "2"
toughness: "2"
text: |-
  This creature has first strike during your turn.
  Whenever an opponent draws a card, this creature deals 1 damage to them.
