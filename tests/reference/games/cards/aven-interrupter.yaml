format: 1
name: Aven Interrupter
mana_cost: "{1}{W}{W}"
colors: [white]
types: [Creature]
subtypes: [Bird, Rogue]
power: "2"
toughness: "2"
keywords: [Flash, Flying, Plot]
text: |-
  Flash
  Flying
  When this creature enters, exile target spell. It becomes plotted.
  Spells your opponents cast from graveyards or from exile cost {2} more to cast.
