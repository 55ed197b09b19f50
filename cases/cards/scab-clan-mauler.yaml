format: 1
name: Scab-Clan Mauler
mana_cost: "{R}{G}"
colors: [red, green]
types: [Creature]
subtypes: [Human, Berserker]
power: "1"
toughness: "1"
keywords: [Bloodthirst, Trample]
text: |-
  Bloodthirst 2
  Trample
