format: 1
name: Frost Titan
mana_cost: "{4}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Giant]
power: "6"
toughness: "6"
text: |-
  Whenever this creature becomes the target of a spell or ability an opponent controls, counter that spell or ability unless its controller pays {2}.
  Whenever this creature enters or attacks, tap target permanent. It doesn't untap during its controller's next untap step.
