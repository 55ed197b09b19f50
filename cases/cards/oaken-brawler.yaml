format: 1
name: Oaken Brawler
mana_cost: "{3}{W}"
colors: [white]
types: [Creature]
subtypes: [Treefolk, Warrior]
power: "2"
toughness: "4"
keywords: [Clash]
text: |-
  When this creature enters, clash with an opponent. If you win, put a +1/+1 counter on this creature.
