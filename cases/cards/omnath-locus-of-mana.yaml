format: 1
name: "Omnath, Locus of Mana"
mana_cost: "{2}{G}"
colors: [green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Elemental]
power: "1"
toughness: "1"
text: |-
  You don't lose unspent green mana as steps and phases end.
  Omnath gets +1/+1 for each unspent green mana you have.
