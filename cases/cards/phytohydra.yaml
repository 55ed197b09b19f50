format: 1
name: Phytohydra
mana_cost: "{2}{G}{W}{W}"
colors: [white, green]
types: [Creature]
subtypes: [Plant, Hydra]
power: "1"
toughness: "1"
text: |-
  If damage would be dealt to this creature, put that many +1/+1 counters on it instead.
