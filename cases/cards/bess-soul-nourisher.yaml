format: 1
name: "Bess, Soul Nourisher"
mana_cost: "{1}{G}{W}"
colors: [white, green]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Citizen]
power: "1"
toughness: "1"
text: |-
  Whenever one or more other creatures you control with base power and toughness 1/1 enter, put a +1/+1 counter on Bess.
  Whenever Bess attacks, each other creature you control with base power and toughness 1/1 gets +X/+X until end of turn, where X is the number of +1/+1 counters on Bess.
