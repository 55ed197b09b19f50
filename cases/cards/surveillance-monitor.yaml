format: 1
name: Surveillance Monitor
mana_cost: "{3}{U}"
colors: [blue]
types: [Creature]
subtypes: [Vedalken, Detective]
power: "3"
toughness: "3"
keywords: [Collect evidence]
text: |-
  When this creature enters, you may collect evidence 4.
  Whenever you collect evidence, create a 1/1 colorless Thopter artifact creature token with flying.
