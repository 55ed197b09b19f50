format: 1
name: Empyrean Eagle
mana_cost: "{1}{W}{U}"
colors: [white, blue]
types: [Creature]
subtypes: [Bird, Spirit]
power: "2"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  Other creatures you control with flying get +1/+1.
