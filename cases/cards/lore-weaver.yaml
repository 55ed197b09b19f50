format: 1
name: Lore Weaver
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "2"
toughness: "2"
keywords: [Partner, Partner with]
text: |-
  Partner with Ley Weaver
  {5}{U}{U}: Target player draws two cards.
