format: 1
name: Wild Mongrel
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Dog]
power: "2"
toughness: "2"
text: |-
  Discard a card: This creature gets +1/+1 and becomes the color of your choice until end of turn.
