format: 1
name: Bruvac the Grandiloquent
mana_cost: "{2}{U}"
colors: [blue]
supertypes: [Legendary]
types: [Creature]
subtypes: [Human, Advisor]
power: "1"
toughness: "4"
keywords: [Mill]
text: |-
  If an opponent would mill one or more cards, they mill twice that many cards instead.
