format: 1
name: Snarling Wolf
mana_cost: "{G}"
colors: [green]
types: [Creature]
subtypes: [Wolf]
power: "1"
toughness: "1"
text: |-
  {1}{G}: This creature gets +2/+2 until end of turn. Activate only once each turn.
