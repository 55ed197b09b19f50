format: 1
name: Ingenious Prodigy
mana_cost: "{X}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Wizard]
power: "0"
toughness: "1"
keywords: [Skulk]
text: |-
  Skulk
  This creature enters with X +1/+1 counters on it.
  At the beginning of your upkeep, if this creature has one or more +1/+1 counters on it, you may remove a +1/+1 counter from it. If you do, draw a card.
