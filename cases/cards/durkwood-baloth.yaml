format: 1
name: Durkwood Baloth
mana_cost: "{4}{G}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "5"
toughness: "5"
keywords: [Suspend]
text: |-
  Suspend 5—{G}
