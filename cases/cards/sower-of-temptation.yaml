format: 1
name: Sower of Temptation
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Faerie, Wizard]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, gain control of target creature for as long as this creature remains on the battlefield.
