format: 1
name: Liege of the Tangle
mana_cost: "{6}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Elemental]
power: "8"
toughness: "8"
keywords: [Trample]
text: |-
  Trample
  Whenever this creature deals combat damage to a player, you may choose any number of target lands you control and put an awakening counter on each of them. Each of those lands is an 8/8 green Elemental creature for as long as it has an awakening counter on it. They're still lands.
