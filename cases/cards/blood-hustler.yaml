format: 1
name: Blood Hustler
mana_cost: "{1}{B}"
colors: [black]
types: [Creature]
subtypes: [Vampire, Rogue]
power: "1"
toughness: "1"
text: |-
  Whenever you commit a crime, put a +1/+1 counter on this creature. This ability triggers only once each turn.
  {3}{B}: Target opponent loses 1 life and you gain 1 life.
