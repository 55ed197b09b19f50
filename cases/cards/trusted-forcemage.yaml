format: 1
name: Trusted Forcemage
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Human, Shaman]
power: "2"
toughness: "2"
keywords: [Soulbond]
text: |-
  Soulbond
  As long as this creature is paired with another creature, each of those creatures gets +1/+1.
