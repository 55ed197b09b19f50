format: 1
name: Fugitive Droid
mana_cost: "{U}"
colors: [blue]
types: [Artifact, Creature]
subtypes: [Robot, Scientist]
power: "1"
toughness: "1"
text: |-
  This creature can't be blocked if an artifact entered the battlefield under your control this turn.
  {U}, Sacrifice this creature: Counter target spell that targets an artifact or creature you control.
