format: 1
name: Hushbringer
mana_cost: "{1}{W}"
colors: [white]
types: [Creature]
subtypes: [Faerie]
power: "1"
toughness: "2"
keywords: [Flying, Lifelink]
text: |-
  Flying, lifelink
  Creatures entering or dying don't cause abilities to trigger.
