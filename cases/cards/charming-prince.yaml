format: 1
name: Charming Prince
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Human, Noble]
power: "2"
toughness: "2"
keywords: [Scry]
text: |-
  When this creature enters, choose one —
  • Scry 2.
  • You gain 3 life.
  • Exile another target creature you own. Return it to the battlefield under your control at the beginning of the next end step.
