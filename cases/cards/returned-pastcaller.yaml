format: 1
name: Returned Pastcaller
mana_cost: "{3}{R}{R/W}{W}"
colors: [white, red]
types: [Creature]
subtypes: [Spirit, Cleric]
power: "4"
toughness: "2"
keywords: [Flying]
text: |-
  Flying
  When this creature enters, return target Spirit, instant, or sorcery card from your graveyard to your hand.
