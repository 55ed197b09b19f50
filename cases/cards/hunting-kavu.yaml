format: 1
name: Hunting Kavu
mana_cost: "{1}{R}{G}"
colors: [red, green]
types: [Creature]
subtypes: [Kavu]
power: "2"
toughness: "3"
text: |-
  {1}{R}{G}, {T}: Exile this creature and target creature without flying that's attacking you.
