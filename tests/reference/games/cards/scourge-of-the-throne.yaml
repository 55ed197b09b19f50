format: 1
name: Scourge of the Throne
mana_cost: "{4}{R}{R}"
colors: [red]
types: [Creature]
subtypes: [Dragon]
power: "5"
toughness: "5"
keywords: [Dethrone, Flying]
text: |-
  Flying
  Dethrone
  Whenever this creature attacks for the first time each turn, if it's attacking the player with the most life or tied for most life, untap all attacking creatures. After this phase, there is an additional combat phase.
