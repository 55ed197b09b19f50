format: 1
name: Neurok Spy
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Human, Rogue]
power: "2"
toughness: "2"
text: |-
  This creature can't be blocked as long as defending player controls an artifact.
