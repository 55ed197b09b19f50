format: 1
name: Merfolk Trickster
mana_cost: "{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Wizard]
power: "2"
toughness: "2"
keywords: [Flash]
text: |-
  Flash
  When this creature enters, tap target creature an opponent controls. It loses all abilities until end of turn.
