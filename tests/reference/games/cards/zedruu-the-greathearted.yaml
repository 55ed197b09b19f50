format: 1
name: Zedruu the Greathearted
mana_cost: "{1}{U}{R}{W}"
colors: [white, blue, red]
supertypes: [Legendary]
types: [Creature]
subtypes: [Minotaur, Monk]
power: "2"
toughness: "4"
text: |-
  At the beginning of your upkeep, you gain X life and draw X cards, where X is the number of permanents you own that your opponents control.
  {U}{R}{W}: Target opponent gains control of target permanent you control.
