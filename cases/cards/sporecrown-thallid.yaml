format: 1
name: Sporecrown Thallid
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Fungus]
power: "2"
toughness: "2"
text: |-
  Each other creature you control that's a Fungus or Saproling gets +1/+1.
