format: 1
name: Bramble Elemental
mana_cost: "{3}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elemental]
power: "4"
toughness: "4"
text: |-
  Whenever an Aura becomes attached to this creature, create two 1/1 green Saproling creature tokens.
