format: 1
name: Flickerwisp
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Elemental]
power: "3"
toughness: "1"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, exile another target permanent. Return that card to the battlefield under its owner's control at the beginning of the next end step.
