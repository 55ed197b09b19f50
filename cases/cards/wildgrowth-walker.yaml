format: 1
name: Wildgrowth Walker
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Elemental]
power: "1"
toughness: "3"
keywords: [Explore]
text: |-
  Whenever a creature you control explores, put a +1/+1 counter on this creature and you gain 3 life.
