format: 1
name: Dream Prowler
mana_cost: "{2}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Illusion]
power: "1"
toughness: "5"
text: |-
  This creature can't be blocked as long as it's attacking alone.
