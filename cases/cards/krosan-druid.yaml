format: 1
name: Krosan Druid
mana_cost: "{2}{G}"
colors: [green]
types: [Creature]
subtypes: [Centaur, Druid]
power: "2"
toughness: "3"
keywords: [Kicker]
text: |-
  Kicker {4}{G}
  When this creature enters, if it was kicked, you gain 10 life.
