format: 1
name: Underworld Charger
mana_cost: "{2}{B}"
colors: [black]
types: [Creature]
subtypes: [Nightmare, Horse]
power: "3"
toughness: "3"
keywords: [Escape]
text: |-
  This creature can't block.
  Escape—{4}{B}, Exile three other cards from your graveyard.
  This creature escapes with two +1/+1 counters on it.
