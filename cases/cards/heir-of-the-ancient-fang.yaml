format: 1
name: Heir of the Ancient Fang
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Snake, Samurai]
power: "2"
toughness: "3"
text: |-
  This creature enters with a +1/+1 counter on it if you control a modified creature.
