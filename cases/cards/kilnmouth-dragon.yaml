format: 1
name: Kilnmouth Dragon
mana_cost: "{5}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Dragon]
power: "5"
toughness: "5"
keywords: [Amplify, Flying]
text: |-
  Amplify 3
  Flying
  {T}: This creature deals damage equal to the number of +1/+1 counters on it to any target.
