format: 1
name: "Jin-Gitaxias, Core Augur"
mana_cost: "{8}{U}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Phyrexian, Praetor]
power: "5"
toughness: "4"
keywords: [Flash]
text: |-
  Flash
  At the beginning of your end step, draw seven cards.
  Each opponent's maximum hand size is reduced by seven.
