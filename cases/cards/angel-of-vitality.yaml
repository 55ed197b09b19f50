format: 1
name: Angel of Vitality
mana_cost: "{2}{W}"
colors: [white]
types: [Creature]
subtypes: [Angel]
power: "2"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  If you would gain life, you gain that much life plus 1 instead.
  This creature gets +2/+2 as long as you have 25 or more life.
