format: 1
name: Fylamarid
mana_cost: "{1}{U}{U}"
colors: [blue]
types: [Creature]
subtypes: [Squid, Beast]
power: "1"
toughness: "3"
keywords: [Flying]
text: |-
  Flying
  This creature can't be blocked by blue creatures.
  {U}: Target creature becomes blue until end of turn.
