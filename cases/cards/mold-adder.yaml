format: 1
name: Mold Adder
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Fungus, Snake]
power: "1"
toughness: "1"
text: |-
  Whenever an opponent casts a blue or black spell, you may put a +1/+1 counter on this creature.
