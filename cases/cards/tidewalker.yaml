format: 1
name: Tidewalker
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Elemental]
power: "*"
toughness: "*"
keywords: [Vanishing]
text: |-
  This creature enters with a time counter on it for each Island you control.
  Vanishing
  Tidewalker's power and toughness are each equal to the number of time counters on it.
