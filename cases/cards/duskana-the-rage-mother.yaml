format: 1
name: "Duskana, the Rage Mother"
mana_cost: "{2}{R}{G}{W}"
colors: [white, red, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Bear]
power: "5"
toughness: "5"
text: |-
  When Duskana enters, draw a card for each creature you control with base power and toughness 2/2.
  Whenever a creature you control with base power and toughness 2/2 attacks, it gets +3/+3 until end of turn.
