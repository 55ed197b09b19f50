format: 1
name: Harmonic Prodigy
mana_cost: "{1}{R}"
colors: [red]
types: [Creature]
subtypes: [Human, Wizard]
power: "1"
toughness: "3"
keywords: [Prowess]
text: |-
  Prowess
  If a triggered ability of a Shaman or another Wizard you control triggers, that ability triggers an additional time.
