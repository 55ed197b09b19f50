format: 1
name: Bedrock Tortoise
mana_cost: "{3}{G}"
colors: [green]
types: [Creature]
subtypes: [Turtle]
power: "0"
toughness: "6"
text: |-
  During your turn, creatures you control have hexproof.
  Each creature you control with toughness greater than its power assigns combat damage equal to its toughness rather than its power.
