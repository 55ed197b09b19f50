format: 1
name: Glowering Rogon
mana_cost: "{5}{G}"
colors: [green]
types: [Creature]
subtypes: [Beast]
power: "4"
toughness: "4"
keywords: [Amplify]
text: |-
  Amplify 1
