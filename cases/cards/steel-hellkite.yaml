format: 1
name: Steel Hellkite
mana_cost: "{6}"
types: [Artifact, Creature]
subtypes: [Dragon]
power: "5"
toughness: "5"
keywords: [Flying]
text: |-
  Flying
  {2}: This creature gets +1/+0 until end of turn.
  {X}: Destroy each nonland permanent with mana value X whose controller was dealt combat damage by this creature this turn. Activate only once each turn.
