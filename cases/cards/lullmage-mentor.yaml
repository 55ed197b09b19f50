format: 1
name: Lullmage Mentor
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Merfolk, Wizard]
power: "2"
toughness: "2"
text: |-
  Whenever a spell or ability you control counters a spell, you may create a 1/1 blue Merfolk creature token.
  Tap seven untapped Merfolk you control: Counter target spell.
