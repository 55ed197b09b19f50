format: 1
name: Kami of the Hunt
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Spirit]
power: "2"
toughness: "2"
text: |-
  Whenever you cast a Spirit or Arcane spell, this creature gets +1/+1 until end of turn.
