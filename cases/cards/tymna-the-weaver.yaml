format: 1
name: Tymna the Weaver
mana_cost: "{1}{W}{B}"
colors: [white, black]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Cleric]
power: "2"
toughness: "2"
keywords: [Lifelink, Partner]
text: |-
  Lifelink
  At the beginning of each of your postcombat main phases, you may pay X life, where X is the number of opponents that were dealt combat damage this turn. If you do, draw X cards.
  Partner
