format: 1
name: Hellkite Overlord
mana_cost: "{4}{B}{R}{R}{G}"
colors: [black, red, green]
types: [Creature]
subtypes: [Dragon]
power: "8"
toughness: "8"
keywords: [Flying, Haste, Trample]
text: |-
  Flying, trample, haste
  {R}: This creature gets +1/+0 until end of turn.
  {B}{G}: Regenerate this creature.
