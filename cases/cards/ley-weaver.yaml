format: 1
name: Ley Weaver
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Druid]
power: "2"
toughness: "2"
keywords: [Partner, Partner with]
text: |-
  Partner with Lore Weaver
  {T}: Untap two target lands.
