format: 1
name: Stormscape Battlemage
mana_cost: "{2}{U}"
colors: [blue]
types: [Creature]
subtypes: [Metathran, Wizard]
power: "2"
toughness: "2"
keywords: [Kicker]
text: |-
  Kicker {W} and/or {2}{B}
  When this creature enters, if it was kicked with its {W} kicker, you gain 3 life.
  When this creature enters, if it was kicked with its {2}{B} kicker, destroy target nonblack creature. That creature can't be regenerated.
