format: 1
name: Autochthon Wurm
mana_cost: "{10}{G}{G}{G}{W}{W}"
colors: [white, green]
types: [Creature]
subtypes: [Wurm]
power: "9"
toughness: "14"
keywords: [Convoke, Trample]
text: |-
  Convoke
  Trample
