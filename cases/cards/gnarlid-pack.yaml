format: 1
name: Gnarlid Pack
mana_cost: "{1}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "2"
toughness: "2"
keywords: [Multikicker]
text: |-
  Multikicker {1}{G}
  This creature enters with a +1/+1 counter on it for each time it was kicked.
